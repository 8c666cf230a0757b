package dev.dynaloom.spi.codec;

/** A codec that writes what another does, and differs only in how it reads. */
public abstract class SameTypeCodec<T> extends ForwardingCodec<T, T> {
  protected SameTypeCodec(Codec<T> inner) {
    super(inner);
  }

  @Override
  protected final T wrap(T stored) {
    return stored;
  }

  @Override
  protected final T unwrap(T value) {
    return value;
  }

  @Override
  protected final Object form() {
    return inner.form();
  }
}
