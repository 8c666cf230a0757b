package dev.dynaloom.spi.codec.time;

import dev.dynaloom.spi.codec.CodecException;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;

/**
 * ISO 8601 dates and times without a {@code DateTimeFormatter}, which is slow to load and to run.
 * Text that is none throws {@link DateTimeException}.
 */
final class IsoText {
  private static final int DATE_LENGTH = 10;
  static final int LAST_YEAR = 9999;
  private static final int FRACTION_DIGITS = 9;

  private IsoText() {}

  /** Reads the date that ends at the position. */
  static LocalDate date(CharSequence text, int end) {
    if (end != DATE_LENGTH) {
      return LocalDate.parse(text.subSequence(0, end));
    }
    expect(text.charAt(4) == '-' && text.charAt(7) == '-');
    return LocalDate.of(digits(text, 0, 4), digits(text, 5, 7), digits(text, 8, 10));
  }

  /** Reads a time, with or without seconds, and with any fraction that nanoseconds can hold. */
  static LocalTime time(CharSequence text, int from, int to) {
    int length = to - from;
    expect((length == 5 || length == 8 || length > 9) && text.charAt(from + 2) == ':');
    int second = 0;
    if (length > 5) {
      expect(text.charAt(from + 5) == ':');
      second = digits(text, from + 6, from + 8);
    }
    int nano = length > 8 ? fraction(text, from + 8, to) : 0;
    return LocalTime.of(
        digits(text, from, from + 2), digits(text, from + 3, from + 5), second, nano);
  }

  /** Reads the date and time that end at the position. */
  static LocalDateTime dateTime(CharSequence text, int end) {
    int at = DATE_LENGTH;
    while (at < end && !isTimeSeparator(text.charAt(at))) {
      at++;
    }
    expect(at < end);
    return LocalDateTime.of(date(text, at), time(text, at + 1, end));
  }

  /** Where the offset that ends at the position begins. */
  static int offsetStart(CharSequence text, int end) {
    int at = end - 1;
    while (at > DATE_LENGTH && "Zz+-".indexOf(text.charAt(at)) < 0) {
      at--;
    }
    expect(at > DATE_LENGTH);
    return at;
  }

  static ZoneOffset offset(CharSequence text, int from, int to) {
    boolean utc = to - from == 1 && Character.toUpperCase(text.charAt(from)) == 'Z';
    return utc ? ZoneOffset.UTC : ZoneOffset.of(text.subSequence(from, to).toString());
  }

  /** Fills in the digits of {@code 0000-00-00}, at the start of the buffer. */
  static void printDate(LocalDate date, byte[] out) {
    print(sortableYear(date.getYear()), out, 0, 4);
    print(date.getMonthValue(), out, 5, 7);
    print(date.getDayOfMonth(), out, 8, 10);
  }

  /** Fills in the digits of {@code 00:00:00.000000000}. */
  static void printTime(LocalTime time, byte[] out, int at) {
    print(time.getHour(), out, at, at + 2);
    print(time.getMinute(), out, at + 3, at + 5);
    print(time.getSecond(), out, at + 6, at + 8);
    print(time.getNano(), out, at + 9, at + 9 + FRACTION_DIGITS);
  }

  static void printDateTime(LocalDateTime dateTime, byte[] out) {
    printDate(dateTime.toLocalDate(), out);
    printTime(dateTime.toLocalTime(), out, DATE_LENGTH + 1);
  }

  static int sortableYear(int year) {
    if (year < 0 || year > LAST_YEAR) {
      throw unsortableYear();
    }
    return year;
  }

  static CodecException unsortableYear() {
    return new CodecException(
        "The year is outside 0000 to 9999, where text order is not time order. Use a year in that"
            + " range, or give up ranges with @StoredAs(Form.ENHANCED_TEXT).");
  }

  private static void print(int number, byte[] out, int from, int to) {
    int rest = number;
    for (int at = to - 1; at >= from; at--) {
      out[at] = (byte) ('0' + rest % 10);
      rest /= 10;
    }
  }

  private static int fraction(CharSequence text, int point, int to) {
    expect(text.charAt(point) == '.' || text.charAt(point) == ',');
    int limit = point + 1 + FRACTION_DIGITS;
    int nano = digits(text, point + 1, Math.min(to, limit));
    for (int at = to; at < limit; at++) {
      nano *= 10;
    }
    for (int at = limit; at < to; at++) {
      expect(text.charAt(at) == '0');
    }
    return nano;
  }

  private static int digits(CharSequence text, int from, int to) {
    int number = 0;
    for (int at = from; at < to; at++) {
      char c = text.charAt(at);
      expect(c >= '0' && c <= '9');
      number = number * 10 + (c - '0');
    }
    return number;
  }

  private static boolean isTimeSeparator(char c) {
    return c == 'T' || c == 't' || c == ' ';
  }

  private static void expect(boolean holds) {
    if (!holds) {
      throw new DateTimeException("Not ISO 8601");
    }
  }
}
