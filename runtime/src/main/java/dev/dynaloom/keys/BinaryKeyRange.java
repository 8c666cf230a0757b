package dev.dynaloom.keys;

/**
 * A sort key that is bytes, which DynamoDB orders unsigned.
 *
 * @param <T> the value's type
 * @param <N> the query after an equality, which may go on to the next part
 * @param <Q> the query after a range
 */
public interface BinaryKeyRange<T, N, Q> extends KeyRange<T, N, Q> {
  /** Starts with some bytes. */
  Q beginsWith(T prefix);
}
