package dev.dynaloom.internal.read;

import dev.dynaloom.internal.table.Target;
import dev.dynaloom.spi.codec.Weighed;
import java.util.List;

/** How many items to ask for by key at a time, given the heap and the items seen so far. */
final class BatchSizes {
  private static final int MAX_KEYS = 100;
  private static final long BYTES_A_REQUEST = 2 << 20;
  private static final long BYTES_IN_FLIGHT = 8 << 20;

  private final long safeKeys;
  private final long firstKeys;

  /** Of the last items that came; zero before any did. */
  private long bytesAnItem;

  BatchSizes(Target<?> target) {
    safeKeys = Heap.keys(target);
    long fit = Heap.keysOfAnyShape(target);
    // Whole requests, so that the first round does not cost one more.
    firstKeys = fit < MAX_KEYS ? fit : fit - fit % MAX_KEYS;
  }

  void observe(List<? extends Weighed<?>> items) {
    if (!items.isEmpty()) {
      bytesAnItem = items.stream().mapToLong(Weighed::bytes).sum() / items.size();
    }
  }

  int keysARequest() {
    return (int) Math.min(MAX_KEYS, bytesAnItem == 0 ? safeKeys : fitting(BYTES_A_REQUEST));
  }

  /** For a call that hands its items on: so few that they fit whatever their size. */
  long keysToStream() {
    return Math.min(safeKeys, bytesAnItem == 0 ? firstKeys : fitting(BYTES_IN_FLIGHT));
  }

  /** For a call that keeps its items, whose replies are the lesser part. */
  long keysInFlight() {
    return bytesAnItem == 0 ? safeKeys : Math.max(safeKeys / 4, fitting(BYTES_IN_FLIGHT));
  }

  private long fitting(long bytes) {
    return Math.max(1, bytes / Math.max(1, bytesAnItem));
  }
}
