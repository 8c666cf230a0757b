package dev.dynaloom.schema;

/**
 * How an entity, or a sealed family of them, is stored: the {@code INSTANCE} of a generated schema.
 * Only generated code implements it.
 *
 * @param <E> the entity, or the sealed interface
 * @param <K> its key; {@code Object} for a family
 */
public interface ItemSchema<E, K> {
  /** The table's name as declared, without a prefix. */
  String tableName();

  /** One of this entity's keys, for the {@code getAll} of its family. */
  default EntityKey<E, K> key(K key) {
    return new EntityKey<>(this, key);
  }
}
