package dev.dynaloom.spi.codec.value;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.ForwardingCodec;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A type that is stored as another. */
final class MappedCodec<T, S> extends ForwardingCodec<T, S> {
  private final Wrapping<T, S> wrapping;
  private final @Nullable T empty;

  private MappedCodec(Codec<S> inner, Wrapping<T, S> wrapping, @Nullable T empty) {
    super(inner);
    this.wrapping = wrapping;
    this.empty = empty;
  }

  static <T, S> Codec<T> of(Codec<S> inner, Wrapping<T, S> wrapping) {
    return new MappedCodec<T, S>(inner, wrapping, null);
  }

  static <T, S> Codec<T> of(Codec<S> inner, Function<S, T> wrap, Function<T, S> unwrap) {
    return of(inner, new Functions<T, S>(wrap, unwrap));
  }

  /** For a type with an empty value, for which {@code unwrap} gives null. */
  static <T, S> Codec<T> optional(
      Codec<S> inner,
      Function<S, T> wrap,
      Function<? super T, ? extends @Nullable S> unwrap,
      T empty) {
    return new MappedCodec<T, S>(inner, new Functions<T, S>(wrap, unwrap), empty);
  }

  @Override
  protected T wrap(S stored) {
    try {
      return wrapping.wrap(stored);
    } catch (RuntimeException e) {
      throw CodecException.thrownBy("The value's constructor", e);
    }
  }

  @Override
  protected @Nullable S unwrap(T value) {
    try {
      return wrapping.unwrap(value);
    } catch (RuntimeException e) {
      throw CodecException.thrownBy("The value's accessor", e);
    }
  }

  @Override
  public boolean isHollow(T value) {
    return empty == null ? isAbsent(value) : super.isHollow(value);
  }

  @Override
  public @Nullable T absent() {
    return empty;
  }

  private record Functions<T, S>(Function<S, T> to, Function<? super T, ? extends @Nullable S> from)
      implements Wrapping<T, S> {
    @Override
    public T wrap(S value) {
      return to.apply(value);
    }

    @Override
    public @Nullable S unwrap(T wrapper) {
      return from.apply(wrapper);
    }
  }
}
