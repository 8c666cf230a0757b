package dev.dynaloom.it.matrix;

import java.util.Set;

/** The columns of the matrix: every way to change an item. */
enum WritePath {
  INSERT(Effect.CREATES),
  PUT(Effect.REPLACES),
  SAVE(Effect.MERGES),
  PUT_ALL(Effect.REPLACES),
  PUT_ALL_UNCHECKED(Effect.REPLACES),
  SAVE_ALL(Effect.MERGES),
  FAMILY_PUT(Effect.REPLACES),
  FAMILY_SAVE(Effect.MERGES),
  FAMILY_SAVE_ALL(Effect.MERGES),
  UPSERT(Effect.MERGES),
  UPDATE(Effect.CHANGES),
  MODIFY(Effect.CHANGES),
  BACKFILL(Effect.REPAIRS),
  DELETE(Effect.DELETES),
  DELETE_BY_KEY(Effect.DELETES),
  DELETE_ALL_BY_KEY(Effect.DELETES),
  ENHANCED_PUT(Effect.REPLACES),
  ENHANCED_UPDATE(Effect.MERGES),
  TX_INSERT(Effect.CREATES),
  TX_PUT(Effect.REPLACES),
  TX_SAVE(Effect.MERGES),
  TX_UPSERT(Effect.MERGES),
  TX_UPDATE(Effect.CHANGES),
  TX_DELETE(Effect.DELETES),
  TX_DELETE_BY_KEY(Effect.DELETES);

  /** What a path does to a stored item, and to the attributes that the class does not map. */
  enum Effect {
    CREATES,
    REPLACES,
    MERGES,
    CHANGES,
    REPAIRS,
    DELETES
  }

  static final Set<WritePath> UPDATES = Set.of(UPSERT, UPDATE, TX_UPSERT, TX_UPDATE);

  final Effect effect;

  WritePath(Effect effect) {
    this.effect = effect;
  }

  boolean isTransactional() {
    return name().startsWith("TX_");
  }
}
