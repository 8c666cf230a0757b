package dev.dynaloom.keys;

/**
 * A sort key, or a part of one, that is stored as text in no useful order, such as an enum or a
 * UUID.
 *
 * @param <T> the value's type
 * @param <N> the query after an equality, which may go on to the next part
 * @param <Q> the query after a range
 */
public interface CodedKeyMatch<T, N, Q> extends KeyMatch<T, N, Q> {
  /** The stored text, with text's ranges. */
  StoredText<Q> asStoredText();
}
