package dev.dynaloom.keys;

/**
 * A sort key, or a part of one, that is text.
 *
 * @param <T> the value's type
 * @param <N> the query after an equality, which may go on to the next part
 * @param <Q> the query after a range
 */
public interface TextKeyRange<T, N, Q> extends KeyRange<T, N, Q> {
  /** Starts with some text. */
  Q beginsWith(String prefix);
}
