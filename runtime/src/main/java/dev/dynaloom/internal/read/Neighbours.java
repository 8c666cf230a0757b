package dev.dynaloom.internal.read;

import dev.dynaloom.spi.codec.AttributeValues;
import dev.dynaloom.spi.codec.Numbers;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Key values so near to another that few items, if any, lie in between. */
final class Neighbours {
  private static final int DIGITS = 38;
  private static final BigDecimal LEAST = new BigDecimal("1E-130");

  private Neighbours() {}

  /** One above or below a value. It may be empty, or too long for a key. */
  static AttributeValue of(AttributeValue value, boolean above) {
    if (value.s() != null) {
      return AttributeValues.text(above ? value.s() + '\0' : below(value.s()));
    } else if (value.n() != null) {
      BigDecimal number = new BigDecimal(value.n());
      BigDecimal near =
          above
              ? number.add(LEAST, new MathContext(DIGITS, RoundingMode.CEILING))
              : number.subtract(LEAST, new MathContext(DIGITS, RoundingMode.FLOOR));
      return AttributeValues.number(Numbers.normalized(near).toPlainString());
    }
    byte[] bytes = value.b().asByteArrayUnsafe();
    int end = bytes.length - 1;
    byte[] near = Arrays.copyOf(bytes, above || bytes[end] != 0 ? end + 2 : end);
    if (!above && bytes[end] != 0) {
      near[end]--;
      near[end + 1] = -1;
    }
    return AttributeValue.fromB(SdkBytes.fromByteArrayUnsafe(near));
  }

  private static String below(String text) {
    int last = text.codePointBefore(text.length());
    String start = text.substring(0, text.length() - Character.charCount(last));
    int lower = last == Character.MAX_SURROGATE + 1 ? Character.MIN_SURROGATE - 1 : last - 1;
    return last == 0
        ? start
        : start + Character.toString(lower) + Character.toString(Character.MAX_CODE_POINT);
  }
}
