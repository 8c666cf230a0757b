package dev.dynaloom.spi.codec.value;

import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Description;
import dev.dynaloom.spi.codec.Forms;
import dev.dynaloom.spi.codec.StoredType;

/** One character, as S. */
final class CharCodec extends ScalarCodec<Character> {
  CharCodec() {
    super(StoredType.S);
  }

  @Override
  public String format(Character value) {
    return value.toString();
  }

  @Override
  protected Character parseChars(CharSequence text) {
    if (text.length() != 1) {
      throw CodecException.unreadable("a single char");
    }
    return text.charAt(0);
  }

  @Override
  public Forms forms() {
    return Forms.TEXT;
  }

  @Override
  public Description describe() {
    return Description.of("char");
  }
}
