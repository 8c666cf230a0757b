package dev.dynaloom.spi.codec.value;

import com.fasterxml.jackson.core.io.NumberInput;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Description;
import dev.dynaloom.spi.codec.Forms;
import dev.dynaloom.spi.codec.ItemWriter;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.Numbers;
import dev.dynaloom.spi.codec.StoredType;
import java.math.BigDecimal;

/** DynamoDB drops a number's scale, so reads drop it too. Text keeps it, at any size. */
final class BigDecimalCodec extends ScalarCodec<BigDecimal> {
  BigDecimalCodec() {
    super(StoredType.N);
  }

  @Override
  public String format(BigDecimal value) {
    return Numbers.normalized(value).toPlainString();
  }

  @Override
  protected BigDecimal parseChars(CharSequence text) {
    return Numbers.parseDecimal(text);
  }

  @Override
  public String formatMapKey(BigDecimal value) {
    return bounded(value).toString();
  }

  @Override
  public BigDecimal parseMapKey(String text) {
    try {
      return bounded(NumberInput.parseBigDecimal(text, true));
    } catch (NumberFormatException e) {
      throw Numbers.notNumber();
    }
  }

  @Override
  public void write(ItemWriter out, BigDecimal value) {
    out.putText(StoredType.N, Numbers.storable(value).toString());
  }

  @Override
  protected boolean writesBack(BigDecimal value, StoredType type, CharSequence stored) {
    return type == StoredType.N || super.writesBack(value, type, stored);
  }

  /** Adding 1 to 1E+999999999 would take minutes and a gigabyte. */
  private static BigDecimal bounded(BigDecimal number) {
    Numbers.bounded(number.unscaledValue());
    if (Math.abs((long) number.scale()) > Items.MAX_BYTES) {
      throw new CodecException(
          "The number's exponent gives it more digits than an item has bytes. Correct it, or make"
              + " the property a String.");
    }
    return number;
  }

  @Override
  public Forms forms() {
    return Forms.NUMBER;
  }

  @Override
  public Description describe() {
    return Description.of("decimal");
  }
}
