package dev.dynaloom.spi.schema;

/** Whose a stored item is, as one entity sees it. */
public enum Claim {
  /** The entity's. */
  OWN,
  /** Provably of another kind. */
  FOREIGN,
  /** Nothing tells, so it may be neither used nor passed over. */
  DOUBTFUL
}
