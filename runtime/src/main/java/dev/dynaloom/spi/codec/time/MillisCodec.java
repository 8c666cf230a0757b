package dev.dynaloom.spi.codec.time;

import dev.dynaloom.spi.codec.Description;
import dev.dynaloom.spi.codec.Forms;
import dev.dynaloom.spi.codec.StoredType;
import dev.dynaloom.spi.codec.value.ScalarCodec;
import java.time.Instant;

/** An instant of whole milliseconds, as ISO text with three fraction digits. It reads any width. */
final class MillisCodec extends ScalarCodec<Instant> {
  private static final int WIDTH = "0000-00-00T00:00:00.000Z".length();

  MillisCodec() {
    super(StoredType.S);
  }

  @Override
  public String format(Instant value) {
    return InstantCodec.FIXED.format(value).substring(0, WIDTH - 1).concat("Z");
  }

  @Override
  public int fixedWidth() {
    return WIDTH;
  }

  @Override
  protected Instant parseChars(CharSequence text) {
    return InstantCodec.FIXED.parse(text.toString());
  }

  @Override
  protected String keyRemedy() {
    return "@DatePattern or a @Converter";
  }

  @Override
  public Forms forms() {
    return new DateTimeForms(Forms.Marks.of(WIDTH, "T", ".", "Z"));
  }

  @Override
  public Description describe() {
    return Description.of("instant", "millis");
  }
}
