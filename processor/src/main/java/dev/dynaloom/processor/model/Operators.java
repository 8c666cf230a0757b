package dev.dynaloom.processor.model;

/** Which operators are right for a value as it is stored. */
public enum Operators {
  /** Equality and existence only: booleans, raw attribute values. */
  PLAIN,
  /** A String: ranges, begins-with, contains, size. */
  TEXT,
  /** Bytes: ranges, begins-with, size. */
  BINARY,
  /** Ranges and arithmetic. */
  NUMBER,
  /** Ranges alone: durations, epoch times, characters. */
  ORDERED,
  /** A time as text whose order is time order: ranges, and the stored text. */
  ORDERED_TIME,
  /** Equality and the stored text: enums, UUIDs, zoned times, numbers as text, converters. */
  CODED_TEXT,
  LIST,
  SET,
  /** A set that is stored as a list. */
  LISTED_SET,
  /** A value of any type within a document. */
  ANY,
  MAP,
  OBJECT,
  SEALED,
  /** Existence alone. */
  COMPRESSED;

  /** Whether stored order is natural order. */
  public boolean hasRange() {
    return this == TEXT
        || this == BINARY
        || this == NUMBER
        || this == ORDERED
        || this == ORDERED_TIME;
  }
}
