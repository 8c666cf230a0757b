package dev.dynaloom.annotations;

/** What a composed key does with a value that holds the text after its part. */
public enum Escaping {
  /**
   * Takes every value. Within a part, the first character of the text after it is written as
   * itself, a backslash and itself: <code>{tenant}-{id}</code> gives {@code eu-\-west-1}.
   */
  ESCAPED,

  /**
   * Joins values as they are, as other code does: <code>{tenant}-ORDER-{id}</code> gives {@code
   * eu-west-ORDER-1}. A value that would make the key ambiguous, here a tenant with {@code -ORDER-}
   * in it, is refused.
   */
  VERBATIM
}
