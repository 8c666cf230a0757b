package dev.dynaloom.spi.codec.value;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.Forms;
import dev.dynaloom.spi.codec.ItemReader;
import dev.dynaloom.spi.codec.ItemWriter;
import dev.dynaloom.spi.codec.StoredType;
import org.jspecify.annotations.Nullable;

/** A value stored as S or N. It reads either, if the text is right. */
public abstract class ScalarCodec<T> extends Codec<T> {
  protected ScalarCodec(StoredType storedType) {
    super(storedType);
  }

  protected abstract T parseChars(CharSequence text);

  @Override
  public abstract String format(T value);

  @Override
  public final T parse(String text) {
    return parseChars(text);
  }

  @Override
  public T read(ItemReader in, StoredType type) {
    if (type != StoredType.S && type != StoredType.N) {
      throw wrongType(type);
    }
    return parseChars(in.chars());
  }

  @Override
  public void write(ItemWriter out, T value) {
    if (storedType() == StoredType.S) {
      out.text(format(value));
    } else {
      out.putText(StoredType.N, format(value));
    }
  }

  @Override
  public @Nullable T reread(T value) {
    return isExact() ? value : isAbsent(value) ? null : parseChars(format(value));
  }

  @Override
  public Forms forms() {
    return new Forms(
        Forms.Kind.SCALAR, null, storedType() == StoredType.S ? StoredType.N : StoredType.S);
  }
}
