package dev.dynaloom.spi.codec;

import org.jspecify.annotations.Nullable;

/** Refuses a number that is stored as text, which DynamoDB's TTL would ignore. */
public final class NumberOnlyCodec<T> extends SameTypeCodec<T> {
  /** Takes a codec that stores N. */
  public NumberOnlyCodec(Codec<T> inner) {
    super(inner);
  }

  @Override
  public @Nullable T read(ItemReader in, StoredType type) {
    if (type != StoredType.N) {
      throw wrongType(type);
    }
    return inner.read(in, type);
  }

  @Override
  public boolean isExact() {
    return inner.isExact();
  }
}
