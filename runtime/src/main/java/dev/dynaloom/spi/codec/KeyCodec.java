package dev.dynaloom.spi.codec;

import org.jspecify.annotations.Nullable;

/** See {@link Codec#asKey}. */
final class KeyCodec<T> extends SameTypeCodec<T> {
  KeyCodec(Codec<T> inner) {
    super(inner);
  }

  @Override
  public @Nullable T absent() {
    return inner.absent();
  }

  @Override
  public Codec<T> asKey() {
    return this;
  }

  @Override
  public T parse(String text) {
    return checked(inner.parse(text), StoredType.S, text);
  }

  @Override
  public @Nullable T read(ItemReader in, StoredType type) {
    T value = inner.read(in, type);
    boolean hasText = type == StoredType.S || type == StoredType.N;
    return value != null && hasText ? checked(value, type, in.chars()) : value;
  }

  @Override
  public boolean isExact() {
    return inner.isExact();
  }

  /** Through the stored form, which is what it checks. */
  @Override
  public @Nullable T reread(T value) {
    return slotOf(toAttribute(value));
  }

  private T checked(T value, StoredType type, CharSequence stored) {
    if (!inner.writesBack(value, type, stored)) {
      throw new CodecException(
          "The stored key differs from what this property writes for the same value, so saving"
              + " would make a second item and ranges would miss this one. Add "
              + inner.keyRemedy()
              + " to keep the stored form.");
    }
    return value;
  }
}
