package dev.dynaloom.spi.codec.time;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Description;
import dev.dynaloom.spi.codec.Forms;
import dev.dynaloom.spi.codec.ItemReader;
import dev.dynaloom.spi.codec.ItemWriter;
import dev.dynaloom.spi.codec.Numbers;
import dev.dynaloom.spi.codec.StoredType;
import dev.dynaloom.spi.codec.value.ScalarCodec;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.temporal.ChronoField;
import java.util.List;

/** An instant as a whole number of seconds or milliseconds since 1970, rounded down. */
final class EpochCodec extends ScalarCodec<Instant> {
  static final Codec<Instant> SECONDS = new EpochCodec(false);
  static final Codec<Instant> MILLIS = new EpochCodec(true);

  private static final int NANOS_PER_MILLI = 1_000_000;

  private final boolean millis;

  private EpochCodec(boolean millis) {
    super(StoredType.N);
    this.millis = millis;
  }

  @Override
  public String format(Instant value) {
    return Long.toString(count(value));
  }

  @Override
  public void write(ItemWriter out, Instant value) {
    long count = count(value);
    int nanos = value.get(ChronoField.NANO_OF_SECOND);
    int rest = millis ? nanos % NANOS_PER_MILLI : nanos;
    if (rest == 0 || !out.isExact()) {
      out.whole(count);
    } else {
      BigDecimal fraction = BigDecimal.valueOf(rest, DurationCodec.NANO_DIGITS - (millis ? 3 : 0));
      out.putText(
          StoredType.N,
          fraction.add(BigDecimal.valueOf(count)).stripTrailingZeros().toPlainString());
    }
  }

  /** Text is refused: TTL ignores it, so such an item must not count as expired. */
  @Override
  public Instant read(ItemReader in, StoredType type) {
    if (type != StoredType.N) {
      throw wrongType(type);
    }
    return parseChars(in.chars());
  }

  @Override
  protected Instant parseChars(CharSequence text) {
    BigDecimal number = Numbers.parseDecimal(text);
    try {
      if (number.scale() > 0) {
        return Instant.EPOCH.plus(
            DurationCodec.ofSeconds(millis ? number.movePointLeft(3) : number));
      }
      long count = number.longValueExact();
      return millis ? Instant.ofEpochMilli(count) : Instant.ofEpochSecond(count);
    } catch (ArithmeticException | DateTimeException e) {
      throw CodecException.unreadable(
          millis ? "an instant in epoch milliseconds" : "an instant in epoch seconds");
    }
  }

  @Override
  protected Object form() {
    return List.of(EpochCodec.class, millis);
  }

  private long count(Instant value) {
    try {
      return millis ? value.toEpochMilli() : value.getEpochSecond();
    } catch (ArithmeticException e) {
      throw new CodecException(
          "The instant is too far from 1970 to count in milliseconds. Use a nearer one, or"
              + " @StoredAs(Form.EPOCH_SECONDS).");
    }
  }

  @Override
  public Forms forms() {
    return Forms.ONE;
  }

  @Override
  public boolean dropsFraction() {
    return true;
  }

  @Override
  public Description describe() {
    return Description.of(millis ? "epoch-millis" : "epoch-seconds");
  }
}
