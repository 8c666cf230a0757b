package dev.dynaloom.spi.codec.time;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Description;
import dev.dynaloom.spi.codec.ForwardingCodec;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.TimeZone;

/** A Gregorian {@link Calendar}, stored with its zone or as its instant alone. */
@SuppressWarnings("JavaUtilDate") // Users' classes have them.
abstract class CalendarCodec<S> extends ForwardingCodec<Calendar, S> {
  private CalendarCodec(Codec<S> inner) {
    super(inner);
  }

  static Codec<Calendar> zoned(Codec<ZonedDateTime> form) {
    return new CalendarCodec<>(form) {
      @Override
      protected Calendar wrap(ZonedDateTime stored) {
        return at(
            TimeCodecs.date().parse(stored.toInstant().toString()), TimeZones.of(stored.getZone()));
      }

      @Override
      protected ZonedDateTime unwrap(Calendar value) {
        String id = TimeZones.idOf(value.getTimeZone());
        return timeOf(value).toInstant().atZone(ZoneId.of(id, ZoneId.SHORT_IDS));
      }

      @Override
      public Description describe() {
        return Description.of("calendar");
      }
    };
  }

  /** It reads into the JVM's default zone, as SDK 1's mapper does. */
  static Codec<Calendar> ofInstant(Codec<Date> form) {
    return new CalendarCodec<>(form) {
      @Override
      protected Calendar wrap(Date stored) {
        return at(stored, TimeZone.getDefault());
      }

      @Override
      protected Date unwrap(Calendar value) {
        return timeOf(value);
      }
    };
  }

  private static Calendar at(Date time, TimeZone zone) {
    Calendar calendar = new GregorianCalendar(zone);
    calendar.setTime(time);
    return calendar;
  }

  private static Date timeOf(Calendar value) {
    if (value.getClass() != GregorianCalendar.class) {
      throw new CodecException(
          "A "
              + value.getClass().getName()
              + " would read back as a GregorianCalendar. Pass one of those.");
    }
    try {
      return value.getTime();
    } catch (IllegalArgumentException e) {
      throw new CodecException("The calendar's fields make no time. Correct them.");
    }
  }
}
