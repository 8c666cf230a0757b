package dev.dynaloom.spi.codec.time;

import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Description;
import dev.dynaloom.spi.codec.ItemWriter;
import dev.dynaloom.spi.codec.StoredType;
import dev.dynaloom.spi.codec.value.ScalarCodec;
import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.util.List;

/**
 * A date or time as ISO text: of one width, so that it sorts, or its {@code toString()}, as the
 * Enhanced Client has it. Either reads both.
 */
abstract class IsoCodec<T> extends ScalarCodec<T> {
  private final String name;
  private final String expected;

  /** The fixed text with zeros for its digits; empty for {@code toString()}. */
  private final byte[] blank;

  IsoCodec(String name, String expected, String blank) {
    super(StoredType.S);
    this.name = name;
    this.expected = expected;
    this.blank = blank.getBytes(StandardCharsets.ISO_8859_1);
  }

  /** Fills in the digits of the fixed text. */
  abstract void print(T value, byte[] out);

  abstract T scan(CharSequence text);

  @Override
  public String format(T value) {
    if (blank.length == 0) {
      return value.toString();
    }
    byte[] text = blank.clone();
    print(value, text);
    return new String(text, StandardCharsets.ISO_8859_1);
  }

  @Override
  public final int fixedWidth() {
    return blank.length;
  }

  @Override
  protected final T parseChars(CharSequence text) {
    try {
      return scan(text);
    } catch (DateTimeException e) {
      throw new CodecException(
          "The stored value is not "
              + expected
              + ". Correct the item, or state its form with @StoredAs, @DatePattern or a"
              + " @Converter.");
    }
  }

  @Override
  public final void write(ItemWriter out, T value) {
    if (blank.length == 0) {
      out.putText(StoredType.S, format(value));
    } else {
      System.arraycopy(blank, 0, out.scratch, 0, blank.length);
      print(value, out.scratch);
      out.ascii(StoredType.S, blank.length);
    }
  }

  @Override
  public final boolean isExact() {
    return true;
  }

  @Override
  protected final boolean writesBack(T value, StoredType type, CharSequence stored) {
    if (blank.length == 0) {
      return super.writesBack(value, type, stored);
    }
    boolean alike = stored.length() == blank.length;
    for (int at = 0; alike && at < blank.length; at++) {
      char c = stored.charAt(at);
      alike = blank[at] == '0' ? c >= '0' && c <= '9' : c == blank[at];
    }
    return alike;
  }

  @Override
  protected final String keyRemedy() {
    return blank.length == 0
        ? "@DatePattern or a @Converter"
        : "@StoredAs(Form.ENHANCED_TEXT) if the Enhanced Client wrote it, or else @DatePattern,";
  }

  @Override
  protected final Object form() {
    return List.of(getClass(), blank.length);
  }

  @Override
  public final Description describe() {
    return blank.length == 0 ? Description.of(name, "enhanced") : Description.of(name);
  }
}
