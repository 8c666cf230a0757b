package dev.dynaloom.processor.model;

/** What a property means beyond its value. */
public enum Role {
  /** An Integer or a Long, perhaps primitive. At most one property has it. */
  VERSION,
  /** A time that is set from the clock, once. It does not also have {@link #SET_ONCE}. */
  CREATED,
  /** A time that every write sets from the clock. */
  UPDATED,
  /** An Integer or a Long, perhaps primitive, that each change raises. */
  COUNTER,
  /** A String, a UUID or a wrapper of one, set once. It does not also have {@link #SET_ONCE}. */
  GENERATED_ID,
  /** Keeps its stored value in an update: the Enhanced Client's WRITE_IF_NOT_EXISTS. */
  SET_ONCE,
  /** An Instant or a Long, in epoch seconds. At most one property has it. */
  TTL,
  /** Computed by its getter: exported, and never given to a new instance. */
  DERIVED,
  /**
   * Is read and written but has no state, so it can only be computed from other properties. It has
   * no other role but {@link #TTL}, and is guarded as if it were derived from them all.
   */
  STATELESS,
  /** As {@link #STATELESS}, but a field that is not stored may be behind it. It is not guarded. */
  MAYBE_STATELESS,
  /** Has no attribute of its own, and is parsed from a composed key. */
  KEY_ONLY
}
