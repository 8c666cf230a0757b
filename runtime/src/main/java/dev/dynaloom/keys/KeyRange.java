package dev.dynaloom.keys;

/**
 * A sort key, or a part of one, whose stored order is its natural order.
 *
 * @param <T> the value's type
 * @param <N> the query after an equality, which may go on to the next part
 * @param <Q> the query after a range
 */
public interface KeyRange<T, N, Q> extends KeyMatch<T, N, Q> {
  /** Less than a value. */
  Q lt(T value);

  /** At most a value. */
  Q le(T value);

  /** Greater than a value. */
  Q gt(T value);

  /** At least a value. */
  Q ge(T value);

  /** Between two values, both included. The lower comes first. */
  Q between(T low, T high);
}
