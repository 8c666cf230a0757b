package dev.dynaloom.keys;

/**
 * The text that a sort key, or a part of one, is stored as.
 *
 * @param <Q> the query after the condition
 */
public interface StoredText<Q> extends KeyRange<String, Q, Q> {
  /** Equal to some text. */
  @Override
  Q eq(String text);

  /** Starts with some text. */
  Q beginsWith(String prefix);
}
