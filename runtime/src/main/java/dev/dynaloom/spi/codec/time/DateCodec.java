package dev.dynaloom.spi.codec.time;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Description;
import dev.dynaloom.spi.codec.ForwardingCodec;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Date;

/** A {@link Date}, stored as its instant. Neither way may a fraction of a millisecond be lost. */
@SuppressWarnings("JavaUtilDate") // Users' classes have them.
final class DateCodec extends ForwardingCodec<Date, Instant> {
  private DateCodec(Codec<Instant> inner) {
    super(inner);
  }

  static Codec<Date> of(Codec<Instant> inner) {
    return new DateCodec(inner);
  }

  @Override
  protected Date wrap(Instant stored) {
    try {
      return Date.from(wholeMillis(stored));
    } catch (IllegalArgumentException e) {
      throw CodecException.unreadable("within the range of a Date");
    }
  }

  @Override
  protected Instant unwrap(Date value) {
    try {
      return wholeMillis(value.toInstant());
    } catch (UnsupportedOperationException e) {
      throw new CodecException(
          "A "
              + value.getClass().getName()
              + " is no instant. Pass a java.util.Date, or make the property a LocalDate or a"
              + " LocalTime.");
    }
  }

  private static Instant wholeMillis(Instant instant) {
    if (!instant.truncatedTo(ChronoUnit.MILLIS).equals(instant)) {
      throw new CodecException(
          "The time is finer than the milliseconds of a Date. Make the property an Instant.");
    }
    return instant;
  }

  @Override
  public Description describe() {
    return Description.around("date", parts());
  }
}
