package dev.dynaloom.keys;

/**
 * A sort key, or a part of one, that is a time stored as text that sorts in time order.
 *
 * @param <T> the value's type
 * @param <N> the query after an equality, which may go on to the next part
 * @param <Q> the query after a range
 */
public interface TimeKeyRange<T, N, Q> extends KeyRange<T, N, Q> {
  /** The stored text, with text's ranges. */
  StoredText<Q> asStoredText();
}
