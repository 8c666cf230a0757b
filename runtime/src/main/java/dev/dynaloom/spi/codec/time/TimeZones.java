package dev.dynaloom.spi.codec.time;

import dev.dynaloom.spi.codec.CodecException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.TimeZone;

/** A {@link TimeZone} by its id. The JDK gives GMT for an id that it does not know. */
final class TimeZones {
  private TimeZones() {}

  static TimeZone parse(String id) {
    TimeZone zone = TimeZone.getTimeZone(id);
    if (isFallback(zone, id)) {
      throw CodecException.unreadable("a known time zone");
    }
    return zone;
  }

  static TimeZone of(ZoneId id) {
    TimeZone zone = TimeZone.getTimeZone(id);
    if (isFallback(zone, id.getId()) && !id.normalized().equals(ZoneOffset.UTC)) {
      throw CodecException.unreadable("in a zone that TimeZone knows");
    }
    return zone;
  }

  static String idOf(TimeZone zone) {
    String id = zone.getID();
    TimeZone known = TimeZone.getTimeZone(id);
    if (isFallback(known, id) || !known.hasSameRules(zone)) {
      throw new CodecException(
          "Only the id of a time zone is stored, and it would not give this zone's rules back. Make"
              + " the zone with TimeZone.getTimeZone.");
    }
    return id;
  }

  private static boolean isFallback(TimeZone zone, String id) {
    return zone.getID().equals("GMT") && !id.equals("GMT0") && !id.equals("GMT");
  }
}
