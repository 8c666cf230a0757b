package dev.dynaloom.spi.codec.value;

import dev.dynaloom.spi.codec.AttributeValues;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Description;
import dev.dynaloom.spi.codec.Forms;
import dev.dynaloom.spi.codec.ItemWriter;
import dev.dynaloom.spi.codec.StoredType;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Hyphenated text in one case. Stricter than {@code UUID.fromString}, which takes "1-2-3-4-5". */
final class UuidCodec extends ScalarCodec<UUID> {
  private static final int WIDTH = 36;

  private final boolean upperCase;

  UuidCodec(boolean upperCase) {
    super(StoredType.S);
    this.upperCase = upperCase;
  }

  @Override
  public String format(UUID value) {
    return upperCase ? value.toString().toUpperCase(Locale.ROOT) : value.toString();
  }

  @Override
  public int fixedWidth() {
    return WIDTH;
  }

  @Override
  protected UUID parseChars(CharSequence text) {
    if (text.length() != WIDTH
        || text.charAt(8) != '-'
        || text.charAt(13) != '-'
        || text.charAt(18) != '-'
        || text.charAt(23) != '-') {
      throw CodecException.unreadable("a UUID");
    }
    // With two spellings, a condition can name both.
    if (mixesCases(text)) {
      throw CodecException.unreadable("a UUID in one case");
    }
    return new UUID(
        hex(text, 0, 8) << 32 | hex(text, 9, 13) << 16 | hex(text, 14, 18),
        hex(text, 19, 23) << 48 | hex(text, 24, WIDTH));
  }

  @Override
  public void write(ItemWriter out, UUID value) {
    out.putText(StoredType.S, format(value));
  }

  @Override
  public boolean isExact() {
    return true;
  }

  @Override
  protected boolean writesBack(UUID value, StoredType type, CharSequence stored) {
    if (upperCase) {
      return super.writesBack(value, type, stored);
    }
    // Digits, hyphens and lower-case letters share this bit; upper-case letters lack it.
    int lowerCase = 0x20;
    for (int at = 0; at < WIDTH; at++) {
      lowerCase &= stored.charAt(at);
    }
    return lowerCase != 0;
  }

  @Override
  protected String keyRemedy() {
    return upperCase
        ? "a @Converter, or remove @StoredAs(Form.UPPER_CASE),"
        : "@StoredAs(Form.UPPER_CASE) or a @Converter";
  }

  @Override
  protected Object form() {
    return List.of(UuidCodec.class, upperCase);
  }

  private static boolean mixesCases(CharSequence text) {
    // Bits 5 and 6 of a hex digit give 1 for a digit, 2 for upper case and 3 for lower case.
    int classes = 0;
    for (int at = 0; at < WIDTH; at++) {
      classes |= 1 << (text.charAt(at) >> 5 & 3);
    }
    return classes >= (1 << 2 | 1 << 3);
  }

  private static long hex(CharSequence text, int from, int to) {
    try {
      return HexFormat.fromHexDigitsToLong(text, from, to);
    } catch (IllegalArgumentException e) {
      throw CodecException.unreadable("a UUID");
    }
  }

  @Override
  public Forms forms() {
    return new Cased();
  }

  private final class Cased extends Forms {
    Cased() {
      super(
          Kind.SCALAR,
          new Marks(List.of(), List.of(), List.of((upperCase ? "abcdef" : "ABCDEF").split(""))));
    }

    @Override
    public List<AttributeValue> aliases(AttributeValue own) {
      String other =
          upperCase ? own.s().toLowerCase(Locale.ROOT) : own.s().toUpperCase(Locale.ROOT);
      return other.equals(own.s()) ? List.of() : List.of(AttributeValues.text(other));
    }
  }

  @Override
  public Description describe() {
    return upperCase ? Description.of("uuid", "upper-case") : Description.of("uuid");
  }
}
