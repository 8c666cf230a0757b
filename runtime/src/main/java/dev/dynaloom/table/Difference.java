package dev.dynaloom.table;

/**
 * One way in which a live table differs from its definition.
 *
 * @param kind what differs
 * @param subject the index or attribute concerned, else the table's name
 * @param resolution who can resolve it
 * @param problem the difference, in plain words
 * @param remedy what resolves it
 */
public record Difference(
    Kind kind, String subject, Resolution resolution, String problem, String remedy) {
  /** What differs. */
  public enum Kind {
    /** The table does not exist. */
    TABLE_MISSING,
    /** The table is being created or deleted, or cannot be used. */
    TABLE_NOT_READY,
    /** The table's key has other attributes. */
    TABLE_KEY,
    /** A key attribute has another type. */
    KEY_TYPE,
    /** A declared index does not exist. */
    INDEX_MISSING,
    /** A declared index is being built or deleted. */
    INDEX_NOT_READY,
    /** An index has another key, or is local where it should be global, or the reverse. */
    INDEX_KEY,
    /** An index holds fewer or more attributes. */
    INDEX_PROJECTION,
    /** The table has an index that no entity declares. */
    INDEX_UNDECLARED,
    /** TTL is off, or is on for another attribute. */
    TTL,
    /** The table is on demand, and the definition provisioned. */
    CAPACITY,
    /** The stream is off, or has another view type. */
    STREAM,
    /** Deletion protection is off. */
    DELETION_PROTECTION,
    /** Point-in-time recovery is off. */
    POINT_IN_TIME_RECOVERY,
    /** The table for the claims on unique values does not exist, or is not ready. */
    CLAIMS_TABLE_MISSING,
    /** That table differs in another way. */
    CLAIMS_TABLE
  }

  /** Who can resolve a difference. */
  public enum Resolution {
    /** A migration resolves it. */
    MIGRATION,
    /** A migration refuses it, since it takes a new table, a deletion or a decision. */
    MANUAL,
    /** The entities work as they are, and a migration leaves it alone. */
    NOT_NEEDED
  }

  @Override
  public String toString() {
    return problem + " " + remedy;
  }
}
