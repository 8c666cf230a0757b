package dev.dynaloom.spi.codec.time;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.value.Codecs;
import dev.dynaloom.spi.codec.value.TextCodec;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.Date;
import java.util.List;
import java.util.TimeZone;

/**
 * Codecs of dates and times. A default form that sorts refuses a year outside 0000 to 9999; an
 * enhanced form is the value's {@code toString()}.
 */
public final class TimeCodecs {
  private static final String YEAR = "a year such as 2024";
  private static final String YEAR_MONTH = "an ISO month such as 2024-01";

  private TimeCodecs() {}

  /** S: {@code 2024-01-02T03:04:05.000000000Z}. */
  public static Codec<Instant> instant() {
    return InstantCodec.FIXED;
  }

  /** S: {@code 2024-01-02T03:04:05Z}. */
  public static Codec<Instant> enhancedInstant() {
    return InstantCodec.ENHANCED;
  }

  /** N: whole seconds since 1970, rounded down. */
  public static Codec<Instant> epochSeconds() {
    return EpochCodec.SECONDS;
  }

  /** N: whole milliseconds since 1970, rounded down. */
  public static Codec<Instant> epochMillis() {
    return EpochCodec.MILLIS;
  }

  /** As {@link #instant}. */
  public static Codec<Date> date() {
    return date(instant());
  }

  /** In a form of its instant. */
  public static Codec<Date> date(Codec<Instant> form) {
    return DateCodec.of(form);
  }

  /** As {@link #enhancedInstant}. */
  public static Codec<Date> enhancedDate() {
    return date(enhancedInstant());
  }

  /** For a {@link #date(Codec)}. S: {@code 2024-01-02T03:04:05.000Z}. */
  public static Codec<Instant> isoMillis() {
    return new MillisCodec();
  }

  /** As {@link #zonedDateTime}. */
  public static Codec<Calendar> calendar() {
    return CalendarCodec.zoned(zonedDateTime());
  }

  /** In a form of its instant, without its zone. */
  public static Codec<Calendar> calendar(Codec<Instant> form) {
    return CalendarCodec.ofInstant(date(form));
  }

  /** S: {@code Europe/Paris}. */
  public static Codec<TimeZone> timeZone() {
    return TextCodec.of(
        List.of("time-zone"), "the id of a known TimeZone", TimeZones::parse, TimeZones::idOf, 0);
  }

  /** S: {@code 03:04+02:00}. */
  public static Codec<OffsetTime> offsetTime() {
    return TextCodec.of(List.of("offset-time"), "an ISO time with an offset", OffsetTime::parse);
  }

  /** S: {@code 2024-01-02}. */
  public static Codec<LocalDate> localDate() {
    return LocalDateCodec.FIXED;
  }

  /** S, in any year. */
  public static Codec<LocalDate> enhancedLocalDate() {
    return LocalDateCodec.ENHANCED;
  }

  /** S: {@code 2024-01-02T03:04:00.000000000}. */
  public static Codec<LocalDateTime> localDateTime() {
    return LocalDateTimeCodec.FIXED;
  }

  /** S: {@code 2024-01-02T03:04}. */
  public static Codec<LocalDateTime> enhancedLocalDateTime() {
    return LocalDateTimeCodec.ENHANCED;
  }

  /** S: {@code 03:04:00.000000000}. */
  public static Codec<LocalTime> localTime() {
    return LocalTimeCodec.FIXED;
  }

  /** S: {@code 03:04}. */
  public static Codec<LocalTime> enhancedLocalTime() {
    return LocalTimeCodec.ENHANCED;
  }

  /** S: four digits. */
  public static Codec<Year> year() {
    return TextCodec.of(List.of("year"), YEAR, TimeCodecs::parseYear, TimeCodecs::fourDigits, 4);
  }

  /** S, without padding. */
  public static Codec<Year> enhancedYear() {
    return TextCodec.of(List.of("year", "enhanced"), YEAR, TimeCodecs::parseYear);
  }

  /** S: {@code 2024-01}. */
  public static Codec<YearMonth> yearMonth() {
    return TextCodec.of(
        List.of("year-month"), YEAR_MONTH, TimeCodecs::parseYearMonth, TimeCodecs::sortable, 7);
  }

  /** S, in any year. */
  public static Codec<YearMonth> enhancedYearMonth() {
    return TextCodec.of(List.of("year-month", "enhanced"), YEAR_MONTH, TimeCodecs::parseYearMonth);
  }

  /** S: {@code --01-02}. */
  public static Codec<MonthDay> monthDay() {
    return TextCodec.of(
        List.of("month-day"), "an ISO day such as --01-02", MonthDay::parse, MonthDay::toString, 7);
  }

  /** S: {@code 2024-01-02T03:04+02:00}. */
  public static Codec<OffsetDateTime> offsetDateTime() {
    return TextCodec.of(
        List.of("offset-date-time"),
        "an ISO date and time with an offset",
        text -> parseOffsetDateTime(text, text.length()));
  }

  /** S: {@code 2024-01-02T03:04+01:00[Europe/Paris]}. */
  public static Codec<ZonedDateTime> zonedDateTime() {
    return TextCodec.of(
        List.of("zoned-date-time"),
        "an ISO date and time with a known zone",
        TimeCodecs::parseZonedDateTime);
  }

  /** N: seconds, with nine decimals or none. */
  public static Codec<Duration> duration() {
    return DurationCodec.INSTANCE;
  }

  /** S: {@code P1Y2M3D}. */
  public static Codec<Period> period() {
    return TextCodec.of(List.of("period"), "an ISO period such as P1Y2M3D", Period::parse);
  }

  /** S: {@code Europe/Paris}. */
  public static Codec<ZoneId> zoneId() {
    return TextCodec.of(List.of("zone-id"), "a known time zone", ZoneId::of);
  }

  /** S: {@code +02:00}. */
  public static Codec<ZoneOffset> zoneOffset() {
    return TextCodec.of(List.of("zone-offset"), "an offset such as +02:00", ZoneOffset::of);
  }

  private static Year parseYear(String text) {
    return Year.of(Codecs.INT.parse(text));
  }

  private static String fourDigits(Year year) {
    return Integer.toString(10_000 + IsoText.sortableYear(year.getValue())).substring(1);
  }

  /** Unlike {@code YearMonth.parse}, it reads all that {@code toString()} gives. */
  private static YearMonth parseYearMonth(String text) {
    boolean longYear = text.length() > 7 && Character.isDigit(text.charAt(0));
    return YearMonth.parse(longYear ? "+" + text : text);
  }

  private static String sortable(YearMonth month) {
    IsoText.sortableYear(month.getYear());
    return month.toString();
  }

  private static OffsetDateTime parseOffsetDateTime(String text, int end) {
    int offset = IsoText.offsetStart(text, end);
    return OffsetDateTime.of(IsoText.dateTime(text, offset), IsoText.offset(text, offset, end));
  }

  /** The offset settles the instant, also if the zone's rules have changed since. */
  private static ZonedDateTime parseZonedDateTime(String text) {
    if (!text.endsWith("]")) {
      return parseOffsetDateTime(text, text.length()).toZonedDateTime();
    }
    int zone = text.indexOf('[');
    return parseOffsetDateTime(text, zone)
        .atZoneSameInstant(ZoneId.of(text.substring(zone + 1, text.length() - 1)));
  }
}
