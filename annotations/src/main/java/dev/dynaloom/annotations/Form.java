package dev.dynaloom.annotations;

/** A way to store a value other than the default for its type. */
public enum Form {
  /**
   * The Enhanced Client's text: {@code toString()} of an enum, an {@code Instant}, a local date or
   * time, a {@code Year} or a {@code YearMonth}, and that of a {@code Date}'s instant. It does not
   * sort in order, so it offers no ranges.
   */
  ENHANCED_TEXT,

  /** An {@code Instant}, a {@code Date} or a {@code Calendar} as a number of seconds since 1970. */
  EPOCH_SECONDS,

  /**
   * An {@code Instant}, a {@code Date} or a {@code Calendar} as a number of milliseconds since
   * 1970.
   */
  EPOCH_MILLIS,

  /** A number as text. It offers no ranges and no arithmetic. */
  TEXT,

  /** A record with one component as that component's value. */
  VALUE,
  /**
   * Any value as plain JSON text, with the names and forms of Jackson databind's defaults. A
   * collection is one text, not one for each element.
   */
  JSON,
  /** A boolean as the number 1 or 0. */
  NUMBER,
  /** A boolean as a BOOL, which is its default outside {@link Format#MAPPER}. */
  BOOL,
  /** A {@code UUID} in upper case. */
  UPPER_CASE,
  /** A set as a list, in the order of its iterator. An empty one is stored. */
  LIST,

  /**
   * Text, bytes, an object or a collection, compressed with gzip. Conditions cannot look into it.
   * Values that were stored without it are still read.
   */
  GZIP
}
