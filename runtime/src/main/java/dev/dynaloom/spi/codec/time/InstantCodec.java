package dev.dynaloom.spi.codec.time;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.Forms;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.List;

/** An instant in UTC. It reads any offset. */
final class InstantCodec extends IsoCodec<Instant> {
  static final Codec<Instant> FIXED = new InstantCodec("0000-00-00T00:00:00.000000000Z");
  static final Codec<Instant> ENHANCED = new InstantCodec("");

  private static final long START_OF_YEAR_0 = -62_167_219_200L;
  private static final long START_OF_YEAR_10000 = 253_402_300_800L;

  private InstantCodec(String blank) {
    super("instant", "an ISO instant such as 2024-01-02T03:04:05Z", blank);
  }

  @Override
  public String format(Instant value) {
    if (fixedWidth() > 0 || !isSortable(value)) {
      return super.format(value);
    }
    // What toString() gives, without its formatter: the fraction has 0, 3, 6 or 9 digits.
    int nano = value.get(ChronoField.NANO_OF_SECOND);
    int length = nano == 0 ? 19 : nano % 1_000_000 == 0 ? 23 : nano % 1000 == 0 ? 26 : 29;
    return FIXED.format(value).substring(0, length).concat("Z");
  }

  @Override
  void print(Instant value, byte[] out) {
    if (!isSortable(value)) {
      throw IsoText.unsortableYear();
    }
    IsoText.printDateTime(
        LocalDateTime.ofEpochSecond(value.getEpochSecond(), value.getNano(), ZoneOffset.UTC), out);
  }

  @Override
  Instant scan(CharSequence text) {
    int length = text.length();
    int offset = IsoText.offsetStart(text, length);
    if (text.charAt(4) != '-') {
      // The first and last instants lie beyond every LocalDate.
      return Instant.parse(text);
    }
    return IsoText.dateTime(text, offset).toInstant(IsoText.offset(text, offset, length));
  }

  private static boolean isSortable(Instant value) {
    return value.getEpochSecond() >= START_OF_YEAR_0
        && value.getEpochSecond() < START_OF_YEAR_10000;
  }

  @Override
  public Forms forms() {
    return new DateTimeForms(
        fixedWidth() == 0
            ? new Forms.Marks(List.of(20, 24, 27, 30), List.of("T", "Z"), List.of("000Z", ","))
            : Forms.Marks.of(fixedWidth(), "T", ".", "Z"));
  }
}
