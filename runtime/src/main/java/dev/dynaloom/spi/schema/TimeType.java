package dev.dynaloom.spi.schema;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Date;
import java.util.GregorianCalendar;

/** The Java type of a time that a write sets. One with a zone, or without any, is in UTC. */
public enum TimeType {
  INSTANT,
  DATE,
  CALENDAR,
  OFFSET_DATE_TIME,
  ZONED_DATE_TIME,
  LOCAL_DATE_TIME,
  LOCAL_DATE,
  /** Milliseconds since 1970. */
  LONG;

  @SuppressWarnings("JavaUtilDate") // Users' classes have them.
  Object at(Instant now) {
    return switch (this) {
      case INSTANT -> now;
      case DATE -> Date.from(now);
      case CALENDAR -> GregorianCalendar.from(now.atZone(ZoneOffset.UTC));
      case OFFSET_DATE_TIME -> now.atOffset(ZoneOffset.UTC);
      case ZONED_DATE_TIME -> now.atZone(ZoneOffset.UTC);
      case LOCAL_DATE_TIME -> LocalDateTime.ofInstant(now, ZoneOffset.UTC);
      case LOCAL_DATE -> LocalDate.ofInstant(now, ZoneOffset.UTC);
      case LONG -> now.toEpochMilli();
    };
  }
}
