package dev.dynaloom.spi.codec.value;

import dev.dynaloom.spi.codec.AttributeValues;
import dev.dynaloom.spi.codec.Description;
import dev.dynaloom.spi.codec.Forms;
import dev.dynaloom.spi.codec.ItemWriter;
import dev.dynaloom.spi.codec.Numbers;
import dev.dynaloom.spi.codec.StoredType;
import java.math.BigDecimal;
import java.util.List;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Byte, Short, Integer and Long, by their number of bits. */
final class WholeCodec<T extends Number> extends ScalarCodec<T> {
  private final int bits;
  private final long min;
  private final String expected;

  WholeCodec(int bits, String expected) {
    super(StoredType.N);
    this.bits = bits;
    this.min = -1L << (bits - 1);
    this.expected = expected;
  }

  @Override
  public String format(T value) {
    return value.toString();
  }

  @Override
  @SuppressWarnings("unchecked") // Codecs pairs each T with its number of bits.
  protected T parseChars(CharSequence text) {
    long value = Numbers.parseWhole(text, min, ~min, expected);
    Number boxed =
        switch (bits) {
          case Byte.SIZE -> Byte.valueOf((byte) value);
          case Short.SIZE -> Short.valueOf((short) value);
          case Integer.SIZE -> Integer.valueOf((int) value);
          default -> Long.valueOf(value);
        };
    return (T) boxed;
  }

  @Override
  public void write(ItemWriter out, T value) {
    out.whole(value.longValue());
  }

  @Override
  protected AttributeValue storedForm(T value) {
    return AttributeValues.number(format(value));
  }

  @Override
  public BigDecimal limit(boolean upper) {
    return BigDecimal.valueOf(upper ? ~min : min);
  }

  @Override
  public boolean isExact() {
    return true;
  }

  @Override
  protected boolean writesBack(T value, StoredType type, CharSequence stored) {
    return type == StoredType.N || super.writesBack(value, type, stored);
  }

  @Override
  protected Object form() {
    return List.of(WholeCodec.class, bits);
  }

  @Override
  public Forms forms() {
    return Forms.NUMBER;
  }

  @Override
  public Description describe() {
    return Description.of(
        switch (bits) {
          case Byte.SIZE -> "byte";
          case Short.SIZE -> "short";
          case Integer.SIZE -> "int";
          default -> "long";
        });
  }
}
