package dev.dynaloom.spi.codec.value;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.SameTypeCodec;

/** See {@link ValueCodecs#nullWhenAbsent}. */
final class NullWhenAbsentCodec<T> extends SameTypeCodec<T> {
  private NullWhenAbsentCodec(Codec<T> inner) {
    super(inner);
  }

  static <T> Codec<T> of(Codec<T> inner) {
    return new NullWhenAbsentCodec<>(inner);
  }
}
