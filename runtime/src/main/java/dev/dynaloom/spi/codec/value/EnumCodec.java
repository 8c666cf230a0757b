package dev.dynaloom.spi.codec.value;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Description;
import dev.dynaloom.spi.codec.Forms;
import dev.dynaloom.spi.codec.StoredType;
import dev.dynaloom.spi.codec.Unknowns;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** An enum constant as S, found by a hash of the stored characters so that no String is made. */
final class EnumCodec<E extends Enum<E>> extends ScalarCodec<E> {
  private final E[] constants;
  private final String[] texts;
  private final boolean byName;
  private final @Nullable E standIn;

  /** Open addressing: an ordinal plus one, or zero where free. */
  private final int[] table;

  /** Whether two constants have one text; thrown on use, to keep it out of class initialisation. */
  private final boolean ambiguous;

  private EnumCodec(E[] constants, boolean byName, @Nullable E standIn) {
    super(StoredType.S);
    this.constants = constants.clone();
    this.byName = byName;
    this.standIn = standIn;
    texts = new String[constants.length];
    table = new int[Integer.highestOneBit(constants.length + 1) * 4];
    boolean repeated = false;
    for (int i = 0; i < constants.length; i++) {
      texts[i] = byName ? constants[i].name() : constants[i].toString();
      int at = probe(texts[i]);
      repeated |= table[at] != 0;
      table[at] = i + 1;
    }
    ambiguous = repeated;
  }

  static <E extends Enum<E>> Codec<E> of(E[] constants, boolean byName, @Nullable E standIn) {
    return new EnumCodec<>(constants, byName, standIn);
  }

  @Override
  @SuppressWarnings("EnumOrdinal") // An index into values(); it is never stored.
  public String format(E value) {
    checkUnambiguous();
    return texts[value.ordinal()];
  }

  @Override
  protected E parseChars(CharSequence text) {
    checkUnambiguous();
    int found = table[probe(text)];
    if (found == 0 && standIn != null) {
      return standIn;
    } else if (found == 0) {
      throw new CodecException(
          "The stored text is no constant of the enum, by "
              + (byName ? "name()" : "toString()")
              + ". Add the constant, mark one @UnknownValue, or correct the item"
              + (byName
                  ? "; if it was written by toString(), add @StoredAs(Form.ENHANCED_TEXT)."
                  : "."));
    }
    return constants[found - 1];
  }

  @Override
  public Codec<E> asKey() {
    return this;
  }

  @Override
  public boolean isExact() {
    return true;
  }

  /** The place in the table that holds the text, or the free one where it belongs. */
  private int probe(CharSequence text) {
    int hash = 0;
    for (int i = 0; i < text.length(); i++) {
      hash = 31 * hash + text.charAt(i);
    }
    int mask = table.length - 1;
    int at = (hash ^ (hash >>> 16)) & mask;
    while (table[at] != 0 && !texts[table[at] - 1].contentEquals(text)) {
      at = (at + 1) & mask;
    }
    return at;
  }

  private void checkUnambiguous() {
    if (ambiguous) {
      throw new CodecException(
          "Two constants of the enum have the same toString(), so they cannot be told apart once"
              + " stored. Make the texts differ, or store name().");
    }
  }

  @Override
  protected Object form() {
    return List.of(EnumCodec.class, List.of(texts), standIn == null ? "" : standIn.name());
  }

  @Override
  public Forms forms() {
    return Forms.ofTexts(List.of(texts), standIn == null ? null : format(standIn));
  }

  @Override
  public boolean hasStandIn() {
    return standIn != null;
  }

  @Override
  public boolean isStandIn(E value) {
    return value.equals(standIn);
  }

  @Override
  public String formatMapKey(E value) {
    if (isStandIn(value)) {
      throw Unknowns.standIn();
    }
    return format(value);
  }

  @Override
  protected AttributeValue keepUnknown(AttributeValue own, @Nullable AttributeValue stored) {
    if (standIn == null || !format(standIn).equals(own.s())) {
      return own;
    } else if (stored == null || !own.equals(Unknowns.asRead(this, stored))) {
      throw Unknowns.standIn();
    }
    return stored;
  }

  @Override
  public Description describe() {
    Map<String, String> stored = new HashMap<>();
    for (int i = 0; i < constants.length; i++) {
      if (!isStandIn(constants[i])) {
        stored.put(constants[i].name(), texts[i]);
      }
    }
    return Description.ofEnum(
        constants.getClass().getComponentType(), stored, standIn == null ? null : standIn.name());
  }
}
