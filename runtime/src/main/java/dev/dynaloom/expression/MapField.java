package dev.dynaloom.expression;

/**
 * A map.
 *
 * @param <E> the entity
 * @param <T> the map's type
 * @param <K> its keys' type
 * @param <F> the field of one value
 */
public interface MapField<E, T, K, F> extends Field<E, T>, SizedPath<E, T> {
  /** The value under a key. An update of it creates the map, if that is not stored. */
  F at(K key);
}
