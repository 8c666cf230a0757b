package dev.dynaloom.spi.schema;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.StoredType;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.codec.value.Codecs;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * One property within a composed key.
 *
 * @param property where the value comes from
 * @param padding the number of digits that a whole number is padded to, or 0
 */
public record KeyPart(Property<?> property, int padding) {
  /** The part's text before escaping, or null if it has no value. */
  public @Nullable String textIn(Values values) {
    String stored = Slots.text(property, values);
    return stored == null ? null : spell(stored);
  }

  /** Whether the text's own length marks its end, so that it needs no escaping. */
  boolean delimitsItself() {
    return padding > 0 || property.codec().fixedWidth() > 0;
  }

  /** Whether the empty text may be a value. */
  boolean mayBeEmpty() {
    return property.codec().storedType() == StoredType.S && !delimitsItself();
  }

  int widthAt(String key, int start) {
    if (padding == 0) {
      return property.codec().fixedWidth();
    }
    return key.startsWith("-", start) ? padding + 1 : padding;
  }

  /** Reads the text, and refuses any spelling but the one that would be written back. */
  Object parse(String text) {
    return parse(property.codec(), text);
  }

  /** Whether a text is that of some value. */
  boolean reads(String text) {
    try {
      return isKnown(property.codec(), text);
    } catch (CodecException e) {
      return false;
    }
  }

  private <T> boolean isKnown(Codec<T> codec, String text) {
    parse(text);
    return !codec.hasStandIn() || !codec.isStandIn(codec.parse(text));
  }

  private <T> Object parse(Codec<T> codec, String text) {
    if (codec.equals(Codecs.STRING)) {
      return text;
    }
    T value = codec.parse(padding > 0 && text.matches("-?[0-9]+") ? unpad(text) : text);
    if (!codec.isStandIn(value) && !spell(codec.format(value)).equals(text)) {
      throw new CodecException(
          "spells its part "
              + property.name()
              + " otherwise than it would be written, so ranges would miss it. Give the property"
              + " the stored form with @StoredAs or @DatePattern, or change the template's"
              + " padding.");
    }
    return value;
  }

  /** The text for a value's stored text. Equal numbers give one key, whatever their scale. */
  public String spell(String stored) {
    if (padding > 0) {
      return pad(stored);
    }
    boolean scaled =
        property.codec().storedType() == StoredType.N
            && (stored.indexOf('.') >= 0 || stored.indexOf('E') >= 0);
    return scaled ? new BigDecimal(stored).stripTrailingZeros().toPlainString() : stored;
  }

  private String unpad(String text) {
    BigInteger number = new BigInteger(text).abs();
    return (text.startsWith("-") ? number.subtract(BigInteger.TEN.pow(padding)) : number)
        .toString();
  }

  /** A negative number is stored as its ten's complement after a minus, which sorts in order. */
  private String pad(String number) {
    boolean negative = number.startsWith("-");
    if (number.length() - (negative ? 1 : 0) > padding) {
      throw new CodecException(
              "has more than the " + padding + " digits that its key template allows.")
          .within(property.name());
    }
    String digits =
        negative ? BigInteger.TEN.pow(padding).add(new BigInteger(number)).toString() : number;
    return (negative ? "-" : "") + "0".repeat(padding - digits.length()) + digits;
  }
}
