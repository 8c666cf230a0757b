package dev.dynaloom.spi.codec.value;

import dev.dynaloom.spi.codec.Description;
import dev.dynaloom.spi.codec.Forms;
import dev.dynaloom.spi.codec.StoredType;

/** A char array, as S. */
final class CharsCodec extends ScalarCodec<char[]> {
  CharsCodec() {
    super(StoredType.S);
  }

  @Override
  public String format(char[] value) {
    return new String(value);
  }

  @Override
  protected char[] parseChars(CharSequence text) {
    return text.toString().toCharArray();
  }

  @Override
  public Forms forms() {
    return Forms.TEXT;
  }

  @Override
  public Description describe() {
    return Description.of("text");
  }
}
