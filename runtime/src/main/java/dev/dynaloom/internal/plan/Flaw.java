package dev.dynaloom.internal.plan;

/**
 * One way in which stored items may differ from what their entity would store. It holds no keys or
 * values, but for the detail of {@link Cause#OTHER_TAG} and {@link Cause#RENAMED}.
 *
 * @param entity its simple name, or empty
 * @param path without the indexes of lists and the keys of maps
 * @param detail what its cause says, or empty
 */
public record Flaw(Cause cause, String entity, String path, String detail) {

  /** Each has a remedy of its own. */
  public enum Cause {
    /** With the failure's problem and remedy. */
    UNREADABLE,
    /** Its discriminator is no entity's, and one entity reads it. With the stored text. */
    RENAMED,
    /** Its discriminator is no entity's. With the stored text. */
    OTHER_TAG,
    /** It has no discriminator, and its key begins as that of no entity. */
    OTHER_KEY,
    /** Nothing tells its kind. With the failure's problem and remedy. */
    DOUBTFUL_KIND,
    /** It lacks an attribute of the entity's table key. */
    NO_KEY,
    /** Its table key fails a read. With the failure's problem and remedy. */
    MISSPELLED_KEY,
    /** Its entity gives another table key than it has. */
    MOVED_KEY,
    /** With the failure's problem and remedy. */
    UNWRITABLE,
    MISSING_VERSION,
    /** Another live item has the claim on its unique value. */
    DUPLICATE,
    UNCLAIMED,
    NO_CLAIMS_TABLE,
    MISSING_KEY,
    /** An index's key is a property, which the item lacks and the class has a default for. */
    DEFAULTED_KEY,
    STALE_KEY,
    /** With the template. */
    OTHER_TEMPLATE,
    /** With the failure's problem and remedy. */
    ONLY_COPY,
    STALE_DERIVED,
    MISSING_TAG,
    EXPIRY_IN_FINER_UNIT,
    EXPIRY_LONG_AGO,
    EXPIRY_NO_NUMBER,
    UNMAPPED,
    /** The class reads a value, and holds nothing in its place. */
    DROPPED,
    DROPPED_MEMBERS,
    /** The class reads a value, and holds another in its place. */
    ALTERED,
    ROUNDED,
    UNKNOWN_VALUE,
    /** With the stored type and the written one, in words. */
    OTHER_TYPE,
    OTHER_SPELLING
  }
}
