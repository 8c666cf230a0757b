package dev.dynaloom.internal.read;

import dev.dynaloom.internal.wire.ItemPage;

/** The items that DynamoDB may still examine for one call. */
final class Allowance {
  private long left;
  private boolean binds;
  private final boolean mayEndEmpty;

  /**
   * The first requests are always allowed.
   *
   * @param mayEndEmpty whether the call's cursor can record progress that brought no item
   */
  Allowance(long items, boolean mayEndEmpty) {
    this.left = items;
    this.mayEndEmpty = mayEndEmpty;
  }

  static Allowance unbounded() {
    return new Allowance(Long.MAX_VALUE, false);
  }

  boolean covers(int requests) {
    return !binds || left >= requests;
  }

  /** What each of some requests may examine. */
  long split(int requests) {
    return Math.max(1, left / requests);
  }

  void spend(ItemPage<?> page) {
    left -= Math.max(1, page.scanned());
    binds |= mayEndEmpty;
  }

  /** Notes that the call has an item to show. */
  void yielded() {
    binds = true;
  }
}
