package dev.dynaloom.expression;

/**
 * A value within a {@code Map<String, Object>} or a {@code List<Object>}, whose type only the
 * stored item knows.
 *
 * @param <E> the entity
 */
public interface DocumentField<E> extends Field<E, Object> {
  /** The value under a key, if this is a map. An update of it needs that map to be stored. */
  DocumentField<E> at(String key);

  /** The element at an index from 0, if this is a list. */
  DocumentField<E> at(int index);
}
