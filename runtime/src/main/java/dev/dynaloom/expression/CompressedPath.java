package dev.dynaloom.expression;

/**
 * A compressed value. DynamoDB cannot look into it, so a condition can only ask if it is stored.
 *
 * @param <E> the entity
 * @param <T> the value's type
 */
public interface CompressedPath<E, T> {
  /** As {@link Path#exists}. */
  Condition<E> exists();

  /** As {@link Path#notExists}. */
  Condition<E> notExists();
}
