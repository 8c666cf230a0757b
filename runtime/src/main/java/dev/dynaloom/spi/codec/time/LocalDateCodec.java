package dev.dynaloom.spi.codec.time;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.Forms;
import java.time.LocalDate;

/** A date. The two forms differ only outside the years 0000 to 9999. */
final class LocalDateCodec extends IsoCodec<LocalDate> {
  static final Codec<LocalDate> FIXED = new LocalDateCodec("0000-00-00");
  static final Codec<LocalDate> ENHANCED = new LocalDateCodec("");

  private LocalDateCodec(String blank) {
    super("local-date", "an ISO date such as 2024-01-02", blank);
  }

  @Override
  void print(LocalDate value, byte[] out) {
    IsoText.printDate(value, out);
  }

  @Override
  LocalDate scan(CharSequence text) {
    return IsoText.date(text, text.length());
  }

  @Override
  public Forms forms() {
    return new FixedForms(FIXED.fixedWidth());
  }
}
