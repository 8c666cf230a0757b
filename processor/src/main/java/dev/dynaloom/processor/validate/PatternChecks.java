package dev.dynaloom.processor.validate;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.processor.diagnostic.Findings;
import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.diagnostic.Site;
import dev.dynaloom.processor.model.ScalarKind;
import dev.dynaloom.processor.model.ValueType;
import java.time.DateTimeException;
import java.time.MonthDay;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tries a date pattern on a sample, to learn whether it gives the value back. */
public final class PatternChecks {
  private static final ZonedDateTime SAMPLE =
      ZonedDateTime.of(2024, 11, 23, 17, 45, 56, 0, ZoneOffset.UTC);
  private static final Map<ScalarKind, TemporalAccessor> SAMPLES =
      Map.of(
          ScalarKind.INSTANT, SAMPLE,
          ScalarKind.DATE, SAMPLE,
          ScalarKind.LOCAL_DATE, SAMPLE.toLocalDate(),
          ScalarKind.LOCAL_DATE_TIME, SAMPLE.toLocalDateTime(),
          ScalarKind.LOCAL_TIME, SAMPLE.toLocalTime(),
          ScalarKind.YEAR, Year.from(SAMPLE),
          ScalarKind.YEAR_MONTH, YearMonth.from(SAMPLE),
          ScalarKind.MONTH_DAY, MonthDay.from(SAMPLE),
          ScalarKind.OFFSET_DATE_TIME, SAMPLE.toOffsetDateTime(),
          ScalarKind.ZONED_DATE_TIME, SAMPLE);
  private static final List<ChronoField> LARGEST_FIRST =
      List.of(
          ChronoField.YEAR,
          ChronoField.MONTH_OF_YEAR,
          ChronoField.DAY_OF_MONTH,
          ChronoField.HOUR_OF_DAY,
          ChronoField.MINUTE_OF_HOUR,
          ChronoField.SECOND_OF_MINUTE);

  private PatternChecks() {}

  public static void check(ValueType.Scalar type, String label, Site site, Findings findings) {
    String pattern = requireNonNull(type.pattern());
    String flaw = flaw(pattern, type.kind());
    if (flaw != null) {
      findings.add(Problem.BAD_PATTERN, site, pattern, label, flaw);
    }
  }

  /** Why a value of this kind cannot be written and read back in the pattern, or null. */
  static @Nullable String flaw(String pattern, ScalarKind kind) {
    TemporalAccessor sample = requireNonNull(SAMPLES.get(kind));
    TemporalAccessor parsed;
    try {
      DateTimeFormatter formatter = DateTimeFormatter.ofPattern(pattern, Locale.US);
      parsed = formatter.parse(formatter.format(sample));
    } catch (IllegalArgumentException | DateTimeException e) {
      return String.valueOf(e.getMessage());
    }
    if (kind.isZoned() && parsed.query(TemporalQueries.zone()) == null) {
      return "it has no offset or zone";
    }
    // The smallest units may be left out, but none above one that is there.
    List<ChronoField> units = LARGEST_FIRST.stream().filter(sample::isSupported).toList();
    int kept = (int) units.stream().takeWhile(parsed::isSupported).count();
    boolean hasGap =
        kept < units.size()
            && (kept == 0
                || kind == ScalarKind.MONTH_DAY
                || parsed.isSupported(ChronoField.HOUR_OF_AMPM)
                    != parsed.isSupported(ChronoField.HOUR_OF_DAY)
                || units.stream().skip(kept).anyMatch(parsed::isSupported));
    return hasGap ? "it does not give the " + units.get(kept) : null;
  }
}
