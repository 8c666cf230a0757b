package dev.dynaloom.spi.codec.time;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.Forms;
import java.time.LocalTime;

/** A time of day. */
final class LocalTimeCodec extends IsoCodec<LocalTime> {
  static final Codec<LocalTime> FIXED = new LocalTimeCodec("00:00:00.000000000");
  static final Codec<LocalTime> ENHANCED = new LocalTimeCodec("");

  private LocalTimeCodec(String blank) {
    super("local-time", "an ISO time such as 03:04:05", blank);
  }

  @Override
  void print(LocalTime value, byte[] out) {
    IsoText.printTime(value, out, 0);
  }

  @Override
  LocalTime scan(CharSequence text) {
    return IsoText.time(text, 0, text.length());
  }

  @Override
  public Forms forms() {
    return fixedWidth() == 0
        ? super.forms()
        : new Forms(Forms.Kind.SCALAR, Forms.Marks.of(fixedWidth(), "."));
  }
}
