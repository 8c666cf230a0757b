package dev.dynaloom.spi.codec.time;

import dev.dynaloom.spi.codec.Codec;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Date;

/**
 * Codecs of dates and times as S, in a {@code DateTimeFormatter} pattern with US English names. The
 * smallest units may be left out, and read as their first value.
 */
public final class PatternCodecs {
  private PatternCodecs() {}

  /** Written in UTC, and read in UTC unless the text has an offset or a zone. */
  public static Codec<Instant> instant(String pattern) {
    return new PatternCodec<>("instant", pattern, PatternCodecs::instantOf);
  }

  /** As {@link #instant}. */
  public static Codec<Date> date(String pattern) {
    return TimeCodecs.date(instant(pattern));
  }

  /** A date. */
  public static Codec<LocalDate> localDate(String pattern) {
    return new PatternCodec<>("local-date", pattern, PatternCodecs::dateOf);
  }

  /** A date and time. */
  public static Codec<LocalDateTime> localDateTime(String pattern) {
    return new PatternCodec<>("local-date-time", pattern, PatternCodecs::dateTimeOf);
  }

  /** A time of day. */
  public static Codec<LocalTime> localTime(String pattern) {
    return new PatternCodec<>("local-time", pattern, LocalTime::from);
  }

  /** A year. */
  public static Codec<Year> year(String pattern) {
    return new PatternCodec<>("year", pattern, Year::from);
  }

  /** A month. */
  public static Codec<YearMonth> yearMonth(String pattern) {
    return new PatternCodec<>("year-month", pattern, parsed -> YearMonth.from(dateOf(parsed)));
  }

  /** A day of the year. */
  public static Codec<MonthDay> monthDay(String pattern) {
    return new PatternCodec<>("month-day", pattern, MonthDay::from);
  }

  /** The pattern must hold the offset. */
  public static Codec<OffsetDateTime> offsetDateTime(String pattern) {
    return new PatternCodec<>(
        "offset-date-time", pattern, parsed -> zonedOf(parsed).toOffsetDateTime());
  }

  /** The pattern must hold the zone or the offset. */
  public static Codec<ZonedDateTime> zonedDateTime(String pattern) {
    return new PatternCodec<>("zoned-date-time", pattern, PatternCodecs::zonedOf);
  }

  private static LocalDate dateOf(TemporalAccessor parsed) {
    LocalDate date = parsed.query(TemporalQueries.localDate());
    if (date != null) {
      return date;
    }
    refuseUnresolved(parsed, ChronoField.DAY_OF_MONTH);
    boolean hasMonth = parsed.isSupported(ChronoField.MONTH_OF_YEAR);
    return LocalDate.of(
        parsed.get(ChronoField.YEAR), hasMonth ? parsed.get(ChronoField.MONTH_OF_YEAR) : 1, 1);
  }

  private static LocalDateTime dateTimeOf(TemporalAccessor parsed) {
    LocalTime time = parsed.query(TemporalQueries.localTime());
    if (time != null) {
      return dateOf(parsed).atTime(time);
    }
    refuseUnresolved(parsed, ChronoField.HOUR_OF_AMPM);
    refuseUnresolved(parsed, ChronoField.MINUTE_OF_HOUR);
    return dateOf(parsed).atStartOfDay();
  }

  private static ZonedDateTime zonedOf(TemporalAccessor parsed) {
    ZoneId zone = ZoneId.from(parsed);
    ZoneOffset offset = parsed.query(TemporalQueries.offset());
    return offset == null
        ? dateTimeOf(parsed).atZone(zone)
        : ZonedDateTime.ofInstant(dateTimeOf(parsed), offset, zone);
  }

  private static Instant instantOf(TemporalAccessor parsed) {
    return parsed.query(TemporalQueries.zone()) == null
        ? dateTimeOf(parsed).toInstant(ZoneOffset.UTC)
        : zonedOf(parsed).toInstant();
  }

  /** A unit without the one above it, such as an hour without am or pm, would be dropped. */
  private static void refuseUnresolved(TemporalAccessor parsed, ChronoField field) {
    if (parsed.isSupported(field)) {
      throw new DateTimeException("Unresolved " + field);
    }
  }
}
