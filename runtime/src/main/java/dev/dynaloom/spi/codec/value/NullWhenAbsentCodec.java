package dev.dynaloom.spi.codec.value;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.EmptiedSets;
import dev.dynaloom.spi.codec.ItemWriter;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.SameTypeCodec;
import org.jspecify.annotations.Nullable;

/** See {@link ValueCodecs#nullWhenAbsent}. */
final class NullWhenAbsentCodec<T> extends SameTypeCodec<T> {
  private NullWhenAbsentCodec(Codec<T> inner) {
    super(inner);
  }

  static <T> Codec<T> of(Codec<T> inner) {
    return new NullWhenAbsentCodec<>(inner);
  }

  @Override
  protected void writeAttribute(ItemWriter out, Property<T> property, T value) {
    countIfEmpty(out, value);
    super.writeAttribute(out, property, value);
  }

  @Override
  public void writeElement(ItemWriter out, @Nullable T value) {
    countIfEmpty(out, value);
    super.writeElement(out, value);
  }

  private static void countIfEmpty(ItemWriter out, @Nullable Object value) {
    if (value != null && EmptiedSets.isEmpty(value)) {
      out.emptySets++;
    }
  }
}
