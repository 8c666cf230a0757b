package dev.dynaloom.spi.codec.time;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.Forms;
import java.time.LocalDateTime;

/** A date and time. Text with an offset is refused, since the offset would be lost. */
final class LocalDateTimeCodec extends IsoCodec<LocalDateTime> {
  static final Codec<LocalDateTime> FIXED = new LocalDateTimeCodec("0000-00-00T00:00:00.000000000");
  static final Codec<LocalDateTime> ENHANCED = new LocalDateTimeCodec("");

  private LocalDateTimeCodec(String blank) {
    super(
        "local-date-time",
        "an ISO date and time without an offset, such as 2024-01-02T03:04:05",
        blank);
  }

  @Override
  void print(LocalDateTime value, byte[] out) {
    IsoText.printDateTime(value, out);
  }

  @Override
  LocalDateTime scan(CharSequence text) {
    return IsoText.dateTime(text, text.length());
  }

  @Override
  public Forms forms() {
    return new DateTimeForms(fixedWidth() == 0 ? null : Forms.Marks.of(fixedWidth(), "T", "."));
  }
}
