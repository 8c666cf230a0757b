package dev.dynaloom.schema;

import java.util.Objects;

/**
 * A key together with its kind, for a call on a sealed family.
 *
 * @param schema the {@code INSTANCE} of the entity's generated schema
 * @param key a key of that entity
 * @param <E> the entity
 * @param <K> its key
 */
public record EntityKey<E, K>(ItemSchema<E, K> schema, K key) {
  /** Refuses null. */
  public EntityKey {
    Objects.requireNonNull(schema, "schema");
    Objects.requireNonNull(key, "key");
  }
}
