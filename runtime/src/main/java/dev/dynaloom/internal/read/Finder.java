package dev.dynaloom.internal.read;

import dev.dynaloom.internal.table.Target;
import dev.dynaloom.spi.codec.ItemDecoder;
import dev.dynaloom.spi.codec.ItemReader;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.Kinds;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads items that were asked for by key, where one of another kind or an expired one is absent.
 */
final class Finder<E> implements ItemDecoder<Optional<Values>> {
  private final Kinds<E> schema;
  private final boolean partial;
  private final @Nullable Instant now;

  /** With no time given, expired items are found too. */
  Finder(Kinds<E> schema, boolean partial, @Nullable Instant now) {
    this.schema = schema;
    this.partial = partial;
    this.now = now;
  }

  /** The time for a schema that has an expiry; other reads need not look at the clock. */
  static @Nullable Instant timeFor(Target<?> target, EntitySchema<?, ?> schema) {
    return schema.roles().ttl() == null ? null : target.now();
  }

  @Override
  public Optional<Values> decode(ItemReader in) {
    Values values = schema.readIfMember(in, partial);
    return values == null || (now != null && schema.memberOf(values).roles().isExpired(values, now))
        ? Optional.empty()
        : Optional.of(values);
  }
}
