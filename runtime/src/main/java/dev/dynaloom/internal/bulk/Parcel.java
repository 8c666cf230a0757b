package dev.dynaloom.internal.bulk;

import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.internal.plan.Draft;
import dev.dynaloom.internal.table.Failures;
import dev.dynaloom.internal.table.ItemKey;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The entries of one request, and what became of each. The coordinator fills it; then one flow
 * sends it.
 */
abstract class Parcel {
  final List<Entry> entries = new ArrayList<>();

  /** Whether DynamoDB held any of it back. */
  volatile boolean throttled;

  /** One element of the input. It may be written by a later one with the same key. */
  static final class Entry {
    final long position;
    final Draft<?> draft;
    final ItemKey key;
    volatile boolean written;

    /** Whether DynamoDB rejected it when it was sent alone, or a hook did. */
    volatile boolean rejected;

    volatile @Nullable RuntimeException failure;

    Entry(long position, Draft<?> draft) {
      this.position = position;
      this.draft = draft;
      this.key = draft.itemKey();
    }

    /** The reason for an entry that may have applied. */
    RuntimeException unknown(@Nullable Throwable cause) {
      return Failures.unknown(draft.table(), draft.entity().stream().toList(), cause);
    }
  }

  /** What it counts for in the bound on the bytes in flight. It stays the same once it is sent. */
  abstract long bytes();

  /** The most requests that may be in flight with it, whatever the caller allows. */
  int mostInFlight() {
    return Integer.MAX_VALUE;
  }

  /** Settles every entry, and does not fail. */
  abstract Flow<Parcel> send();

  /** Frees what it holds, if it will never be sent. */
  void discard() {}

  /** Gives whether the failure is one of throttling. */
  final boolean noteThrottling(RuntimeException failure) {
    boolean held = Failures.isThrottling(failure);
    if (held) {
      throttled = true;
    }
    return held;
  }
}
