package dev.dynaloom.internal.table;

import java.util.List;

/** Finds an operation among those of a transaction. */
public final class Positions {
  private Positions() {}

  /** The very object first: two equal inserts get different ids, and comparing takes time. */
  @SuppressWarnings("ReferenceEquality")
  public static int of(Object operation, List<?> all) {
    for (int i = 0; i < all.size(); i++) {
      if (all.get(i) == operation) {
        return i;
      }
    }
    int equal = all.indexOf(operation);
    if (equal < 0) {
      throw new IllegalArgumentException("That operation was not part of this transaction.");
    }
    return equal;
  }
}
