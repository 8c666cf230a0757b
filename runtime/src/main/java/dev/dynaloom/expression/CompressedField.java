package dev.dynaloom.expression;

import org.jspecify.annotations.Nullable;

/**
 * A compressed value, which an update changes whole.
 *
 * @param <E> the entity
 * @param <T> the value's type
 */
public interface CompressedField<E, T> extends CompressedPath<E, T> {
  /** As {@link Field#set}. */
  Update<E> set(T value);

  /** As {@link Field#setIfAbsent}. */
  Update<E> setIfAbsent(T value);

  /** As {@link Field#setOrRemove}. */
  Update<E> setOrRemove(@Nullable T value);

  /** As {@link Field#remove}. */
  Update<E> remove();
}
