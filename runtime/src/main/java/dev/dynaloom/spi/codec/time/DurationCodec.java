package dev.dynaloom.spi.codec.time;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Description;
import dev.dynaloom.spi.codec.Forms;
import dev.dynaloom.spi.codec.Numbers;
import dev.dynaloom.spi.codec.StoredType;
import dev.dynaloom.spi.codec.value.ScalarCodec;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.Duration;

/** N, in seconds. As a map key it is ISO text, which is read anywhere. */
final class DurationCodec extends ScalarCodec<Duration> {
  static final Codec<Duration> INSTANCE = new DurationCodec();
  static final int NANO_DIGITS = 9;

  private DurationCodec() {
    super(StoredType.N);
  }

  /** Throws {@link ArithmeticException} if the number is too large or finer than nanoseconds. */
  static Duration ofSeconds(BigDecimal seconds) {
    BigDecimal whole = seconds.setScale(0, RoundingMode.FLOOR);
    return Duration.ofSeconds(
        whole.longValueExact(),
        seconds.subtract(whole).movePointRight(NANO_DIGITS).intValueExact());
  }

  @Override
  @SuppressWarnings("JavaDurationGetSecondsToToSeconds") // Goes with getNano().
  public String format(Duration value) {
    long seconds = value.getSeconds();
    int nano = value.getNano();
    return nano == 0
        ? Long.toString(seconds)
        : BigDecimal.valueOf(seconds).add(BigDecimal.valueOf(nano, NANO_DIGITS)).toPlainString();
  }

  @Override
  public String formatMapKey(Duration value) {
    return value.toString();
  }

  @Override
  protected Duration parseChars(CharSequence text) {
    try {
      boolean iso = text.length() > 2 && (text.charAt(0) == 'P' || text.charAt(1) == 'P');
      return iso ? Duration.parse(text) : ofSeconds(Numbers.parseDecimal(text));
    } catch (ArithmeticException | DateTimeException e) {
      throw CodecException.unreadable("a Duration: seconds with up to nine decimals, or ISO text");
    }
  }

  @Override
  public boolean isExact() {
    return true;
  }

  @Override
  public Forms forms() {
    return Forms.NUMBER;
  }

  @Override
  public Description describe() {
    return Description.of("duration");
  }
}
