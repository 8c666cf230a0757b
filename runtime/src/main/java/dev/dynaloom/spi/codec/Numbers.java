package dev.dynaloom.spi.codec;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * Number text, and DynamoDB's limits on it. Nothing here expands an exponent before checking it.
 */
public final class Numbers {
  private static final int MAX_DIGITS = 38;
  private static final int MIN_EXPONENT = -130;
  private static final int MAX_EXPONENT = 125;

  /** Far beyond any storable number; parsing is quadratic in the length. */
  private static final int MAX_TEXT_LENGTH = 1000;

  /** A digit takes less than 10/3 bits. */
  private static final int MAX_BITS = Items.MAX_BYTES * 10 / 3;

  /** This many digits always fit a long. */
  private static final int LONG_DIGITS = 18;

  private Numbers() {}

  /** Reads any spelling of a whole number in the range: 100, 100.0, 1E+2. */
  public static long parseWhole(CharSequence text, long min, long max, String expected) {
    int length = text.length();
    int start = signLength(text);
    int at = start;
    long value = 0;
    if (length - start <= LONG_DIGITS) {
      for (; at < length; at++) {
        int digit = text.charAt(at) - '0';
        if (digit < 0 || digit > 9) {
          break;
        }
        value = value * 10 + digit;
      }
    }
    if (at == start || at < length) {
      try {
        value = parseDecimal(text).longValueExact();
      } catch (ArithmeticException e) {
        throw CodecException.unreadable(expected);
      }
    } else if (start > 0) {
      value = -value;
    }
    if (value < min || value > max) {
      throw CodecException.unreadable(expected);
    }
    return value;
  }

  /** Reads a storable number, without trailing zeros in its fraction or a negative scale. */
  public static BigDecimal parseDecimal(CharSequence text) {
    int length = text.length();
    int start = signLength(text);
    if (length == start || length - start > LONG_DIGITS) {
      return normalized(parseExact(text));
    }
    long unscaled = 0;
    int scale = 0;
    for (int at = start; at < length; at++) {
      char c = text.charAt(at);
      if (c >= '0' && c <= '9') {
        unscaled = unscaled * 10 + (c - '0');
      } else if (c == '.' && scale == 0 && at < length - 1) {
        scale = length - at - 1;
      } else {
        return normalized(parseExact(text));
      }
    }
    for (; scale > 0 && unscaled % 10 == 0; scale--) {
      unscaled /= 10;
    }
    return BigDecimal.valueOf(start > 0 ? -unscaled : unscaled, scale);
  }

  /** A storable number as it reads back. */
  public static BigDecimal normalized(BigDecimal number) {
    BigDecimal stripped = storable(number).stripTrailingZeros();
    return stripped.scale() < 0 ? stripped.setScale(0) : stripped;
  }

  /** The number, less any zeros beyond DynamoDB's precision. */
  public static BigDecimal storable(BigDecimal number) {
    bounded(number.unscaledValue());
    long exponent = (long) number.precision() - number.scale() - 1;
    if (exponent < MIN_EXPONENT || exponent > MAX_EXPONENT) {
      if (number.signum() == 0) {
        return BigDecimal.ZERO;
      }
      throw outOfRange();
    }
    if (number.precision() <= MAX_DIGITS) {
      return number;
    }
    BigDecimal rounded = number.round(new MathContext(MAX_DIGITS, RoundingMode.DOWN));
    if (rounded.compareTo(number) != 0) {
      throw new CodecException(
          "The number has more than DynamoDB's 38 significant digits. Round it, or keep it as text"
              + " with @StoredAs(Form.TEXT).");
    }
    return rounded;
  }

  /** Without an exponent, as DynamoDB gives numbers, unless it is far outside DynamoDB's range. */
  public static String plainIfShort(BigDecimal number) {
    boolean isShort = Math.abs((long) number.scale()) <= MAX_DIGITS - MIN_EXPONENT;
    return isShort ? number.toPlainString() : number.toString();
  }

  /** For a magnitude that DynamoDB cannot hold. */
  public static CodecException outOfRange() {
    return new CodecException(
        "The number is outside DynamoDB's range: zero, or a magnitude from 1E-130 to below 1E+126."
            + " Round it, or keep it as text with @StoredAs(Form.TEXT).");
  }

  /** The text itself, if it is a storable number. */
  public static String checked(String text) {
    if (!isPlainInteger(text)) {
      parseDecimal(text);
    }
    return text;
  }

  /** The one text of a storable number: no exponent and no needless zeros. */
  public static String canonical(String text) {
    return isPlainInteger(text) ? text : parseDecimal(text).toPlainString();
  }

  /** One byte, one for each pair of digits that is counted from the point, and one for a minus. */
  static int storedSize(String text) {
    BigDecimal number = new BigDecimal(text).stripTrailingZeros();
    if (number.signum() == 0) {
      return 1;
    }
    int lowest = -number.scale();
    int highest = lowest + number.precision() - 1;
    int pairs = Math.floorDiv(highest, 2) - Math.floorDiv(lowest, 2) + 1;
    return 1 + pairs + (number.signum() < 0 ? 1 : 0);
  }

  /** Refuses digits that no item can hold, before anything takes the time to spell them out. */
  public static BigInteger bounded(BigInteger digits) {
    if (digits.bitLength() > MAX_BITS) {
      throw new CodecException(
          "The number has more digits than an item has bytes, and a DynamoDB number has 38. Round"
              + " it.");
    }
    return digits;
  }

  /** The digits from the first to the last that is not zero. */
  public static int significantDigits(String text) {
    int digits = 0;
    int significant = 0;
    for (int at = 0; at < text.length() && Character.toUpperCase(text.charAt(at)) != 'E'; at++) {
      char c = text.charAt(at);
      if (c >= '1' && c <= '9') {
        significant = ++digits;
      } else if (c == '0' && digits > 0) {
        digits++;
      }
    }
    return significant;
  }

  /** Reads a number with its scale, storable or not. */
  public static BigDecimal parseExact(CharSequence text) {
    if (text.length() > MAX_TEXT_LENGTH) {
      throw notNumber();
    }
    for (int at = 0; at < text.length(); at++) {
      // BigDecimal takes the digits of every script, and DynamoDB does not.
      if (text.charAt(at) > 'e') {
        throw notNumber();
      }
    }
    try {
      return new BigDecimal(text.toString());
    } catch (NumberFormatException e) {
      throw notNumber();
    }
  }

  /** For text that is no number. */
  public static CodecException notNumber() {
    return new CodecException(
        "The value is not a decimal number. Correct it, or change the property's type or add a"
            + " @Converter.");
  }

  private static boolean isPlainInteger(String text) {
    int start = signLength(text);
    int digits = text.length() - start;
    if (digits == 0 || digits > MAX_DIGITS || (text.charAt(start) == '0' && text.length() > 1)) {
      return false;
    }
    for (int at = start; at < text.length(); at++) {
      if (text.charAt(at) < '0' || text.charAt(at) > '9') {
        return false;
      }
    }
    return true;
  }

  private static int signLength(CharSequence text) {
    return text.length() > 0 && text.charAt(0) == '-' ? 1 : 0;
  }
}
