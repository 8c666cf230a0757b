package dev.dynaloom.spi.codec.value;

import com.fasterxml.jackson.core.io.NumberInput;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Description;
import dev.dynaloom.spi.codec.Forms;
import dev.dynaloom.spi.codec.Numbers;
import dev.dynaloom.spi.codec.StoredType;
import java.math.BigDecimal;
import java.math.BigInteger;

/** A whole number within DynamoDB's limits. As text it may have any size. */
final class BigIntegerCodec extends ScalarCodec<BigInteger> {
  BigIntegerCodec() {
    super(StoredType.N);
  }

  @Override
  public String format(BigInteger value) {
    Numbers.storable(new BigDecimal(value));
    return value.toString();
  }

  @Override
  protected BigInteger parseChars(CharSequence text) {
    BigDecimal number = Numbers.parseDecimal(text);
    if (number.scale() > 0) {
      throw CodecException.unreadable("a whole number");
    }
    return number.toBigInteger();
  }

  @Override
  public String formatMapKey(BigInteger value) {
    return Numbers.bounded(value).toString();
  }

  @Override
  public BigInteger parseMapKey(String text) {
    if (text.isEmpty()) {
      throw Numbers.notNumber();
    }
    try {
      return NumberInput.parseBigInteger(text, true);
    } catch (NumberFormatException e) {
      return parseChars(text);
    }
  }

  @Override
  public boolean isExact() {
    return true;
  }

  @Override
  public Forms forms() {
    return Forms.NUMBER;
  }

  @Override
  public Description describe() {
    return Description.of("big-integer");
  }
}
