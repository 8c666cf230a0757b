package dev.dynaloom.keys;

/** What a backfill or a rewrite believes, where an index key and its parts' attributes disagree. */
public enum KeyRepair {
  /**
   * The attributes that are there win. An item that lacks one is refused, since its key may be that
   * part's only copy.
   */
  CAUTIOUS,

  /** The attributes win, also those that are missing: the key is composed anew, or removed. */
  ATTRIBUTES_WIN,

  /**
   * A key that fits today's template gives its parts to the attributes, whether those are missing
   * or differ. That counts as a write of the entity. Any other key is treated as {@link #CAUTIOUS}
   * does.
   */
  KEY_WINS
}
