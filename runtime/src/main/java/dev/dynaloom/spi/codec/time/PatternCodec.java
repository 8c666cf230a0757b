package dev.dynaloom.spi.codec.time;

import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Description;
import dev.dynaloom.spi.codec.Forms;
import dev.dynaloom.spi.codec.ItemWriter;
import dev.dynaloom.spi.codec.StoredType;
import dev.dynaloom.spi.codec.value.ScalarCodec;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * A date or time in a user's pattern. A pattern may leave out the smallest units. A value that
 * would come back changed in any other way, as 1999 does from {@code yy}, is refused.
 */
final class PatternCodec<T extends TemporalAccessor> extends ScalarCodec<T> {
  private static final List<ChronoField> LARGEST_FIRST =
      List.of(
          ChronoField.YEAR,
          ChronoField.MONTH_OF_YEAR,
          ChronoField.DAY_OF_MONTH,
          ChronoField.HOUR_OF_DAY,
          ChronoField.MINUTE_OF_HOUR,
          ChronoField.SECOND_OF_MINUTE,
          ChronoField.NANO_OF_SECOND);

  private static final Pattern FIXED_WIDTH =
      Pattern.compile(
          "(?:(uuuu|yyyy|MM|dd|DDD|HH|mm|ss)(?!(?<=(.))\\2)|S|'[^']*'|[^A-Za-z\\[\\]'])++");

  private final String name;
  private final String pattern;
  private final DateTimeFormatter formatter;
  private final Function<TemporalAccessor, T> resolver;
  private final int width;

  PatternCodec(String name, String pattern, Function<TemporalAccessor, T> resolver) {
    super(StoredType.S);
    this.name = name;
    this.pattern = pattern;
    this.resolver = resolver;
    formatter =
        new DateTimeFormatterBuilder()
            .appendPattern(pattern)
            // Strict parsing takes "yyyy" for a year only once it has an era.
            .parseDefaulting(ChronoField.ERA, 1)
            .toFormatter(Locale.US)
            .withResolverStyle(ResolverStyle.STRICT);
    width =
        FIXED_WIDTH.matcher(pattern).matches()
            ? formatter.format(LocalDate.EPOCH.atStartOfDay()).length()
            : 0;
  }

  @Override
  public String format(T value) {
    try {
      TemporalAccessor written = withFields(value);
      if (written.isSupported(ChronoField.YEAR)) {
        checkYear(written.get(ChronoField.YEAR));
      }
      String text = formatter.format(written);
      if (isTruncation(withFields(resolver.apply(formatter.parse(text))), written)) {
        return text;
      }
    } catch (DateTimeException e) {
      throw doesNotComeBack();
    }
    throw doesNotComeBack();
  }

  /** No text in the pattern equals that of a value that it cuts short, and the next sorts later. */
  @Override
  public void write(ItemWriter out, T value) {
    String text = format(value);
    out.text(out.isExact() && !parseChars(text).equals(value) ? text + "+" : text);
  }

  @Override
  public int fixedWidth() {
    return width;
  }

  @Override
  protected T parseChars(CharSequence text) {
    try {
      return resolver.apply(formatter.parse(text));
    } catch (DateTimeException e) {
      throw CodecException.unreadable("a date or time in the pattern " + pattern);
    }
  }

  @Override
  protected String keyRemedy() {
    return "another @DatePattern or a @Converter";
  }

  @Override
  protected Object form() {
    return List.of(PatternCodec.class, pattern);
  }

  private static TemporalAccessor withFields(TemporalAccessor value) {
    return value instanceof Instant instant ? instant.atZone(ZoneOffset.UTC) : value;
  }

  private static void checkYear(int year) {
    if (year < 1 || year > IsoText.LAST_YEAR) {
      throw new CodecException(
          "A @DatePattern holds the years 0001 to 9999. Use one of them, or"
              + " @StoredAs(Form.ENHANCED_TEXT).");
    }
  }

  private static boolean isTruncation(TemporalAccessor read, TemporalAccessor written) {
    boolean cut = false;
    for (ChronoField field : LARGEST_FIRST) {
      if (written.isSupported(field)) {
        cut |= read.get(field) != written.get(field) && field != ChronoField.NANO_OF_SECOND;
        if (cut && read.get(field) != field.range().getMinimum()) {
          return false;
        }
      }
    }
    // An hour that a zone repeats needs its offset.
    ChronoField offset = ChronoField.OFFSET_SECONDS;
    return !written.isSupported(offset) || read.get(offset) == written.get(offset);
  }

  private CodecException doesNotComeBack() {
    return new CodecException(
        "The pattern "
            + pattern
            + " would not give this value back. Use one with the whole year (uuuu), each unit down"
            + " to the smallest that is wanted (HH for the hour), and the offset if there is one.");
  }

  @Override
  public Forms forms() {
    return width == 0 ? super.forms() : new FixedForms(width);
  }

  @Override
  public Description describe() {
    return Description.of("pattern", name, pattern);
  }
}
