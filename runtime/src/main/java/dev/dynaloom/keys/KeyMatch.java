package dev.dynaloom.keys;

/**
 * A sort key, or a part of one, whose stored order means nothing.
 *
 * @param <T> the value's type
 * @param <N> the query after an equality, which may go on to the next part
 * @param <Q> the query after a range
 */
public interface KeyMatch<T, N, Q> {
  /** Equal to a value. */
  N eq(T value);
}
