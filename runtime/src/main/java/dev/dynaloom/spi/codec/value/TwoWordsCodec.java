package dev.dynaloom.spi.codec.value;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Description;
import dev.dynaloom.spi.codec.Forms;
import dev.dynaloom.spi.codec.ItemReader;
import dev.dynaloom.spi.codec.StoredType;
import java.util.List;

/** A boolean as one of two texts or numbers. It reads a BOOL too. */
final class TwoWordsCodec extends ScalarCodec<Boolean> {
  private final String whenTrue;
  private final String whenFalse;

  TwoWordsCodec(StoredType type, String whenTrue, String whenFalse) {
    super(type);
    this.whenTrue = whenTrue;
    this.whenFalse = whenFalse;
  }

  @Override
  public String format(Boolean value) {
    return value ? whenTrue : whenFalse;
  }

  @Override
  protected Boolean parseChars(CharSequence text) {
    boolean isTrue = whenTrue.contentEquals(text);
    if (!isTrue && !whenFalse.contentEquals(text)) {
      throw CodecException.unreadable(whenTrue + " or " + whenFalse);
    }
    return isTrue;
  }

  @Override
  public Boolean read(ItemReader in, StoredType type) {
    return (type == StoredType.BOOL || storedType() == StoredType.N)
        ? requireNonNull(Codecs.BOOLEAN.read(in, type))
        : super.read(in, type);
  }

  @Override
  public boolean isExact() {
    return true;
  }

  @Override
  protected Object form() {
    return List.of(storedType(), whenTrue, whenFalse);
  }

  @Override
  public Forms forms() {
    return new FlagForms(this);
  }

  @Override
  public Description describe() {
    return storedType() == StoredType.N
        ? Description.of("boolean", "number")
        : Description.of("two-words", whenTrue, whenFalse);
  }
}
