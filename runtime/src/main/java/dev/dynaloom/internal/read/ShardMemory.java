package dev.dynaloom.internal.read;

import dev.dynaloom.internal.table.InFlight;
import dev.dynaloom.internal.wire.ItemPage;
import dev.dynaloom.spi.codec.Weighed;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Bounds the bytes that the shards of a merge hold. A few may each hold a whole page. More of them
 * share one room, which may be less than an item each.
 */
final class ShardMemory {
  /** What a page of 1 MB takes if it is all small values. */
  private static final long DENSE_PAGE_BYTES = 5 << 20;

  private final List<Shard> shards;
  private final boolean tight;
  private final long bytesEach;

  /** The bytes that came for each item examined, lately; at first a guess. */
  private long bytesAnItem = 256;

  ShardMemory(List<Shard> shards) {
    this.shards = shards;
    tight = shards.size() > Math.min(InFlight.READ_WIDTH, Heap.MERGED_BYTES / DENSE_PAGE_BYTES);
    bytesEach = Heap.MERGED_BYTES / shards.size();
  }

  /** The items that a shard's next request should examine at most. */
  long itemsFor(Shard shard) {
    if (!tight) {
      return Long.MAX_VALUE;
    }
    // One that was shed is due at once. Seeing the next with it saves a request.
    return Math.max(1, (bytesEach - shard.bytes()) / bytesAnItem) + (shard.hasShed() ? 1 : 0);
  }

  /**
   * Whether a shard should read on before it must. Pages that are kept small would otherwise cost a
   * round trip each, as the shards run dry one after another.
   */
  boolean isRunningLow(Shard shard, long share) {
    return tight
        && share > bytesEach / bytesAnItem
        && !shard.hasShed()
        && shard.bytes() < bytesEach / 2;
  }

  /**
   * Makes room after a page came.
   *
   * @param first gives the shard with the first item, which is kept so that the merge moves on
   */
  void admit(ItemPage<Weighed<Row>> page, Supplier<Optional<Shard>> first) {
    if (!tight) {
      return;
    }
    long arrived = page.items().stream().mapToLong(Weighed::bytes).sum();
    bytesAnItem = Math.max(1, (bytesAnItem + arrived / Math.max(1, page.scanned())) / 2);
    long excess = -Heap.MERGED_BYTES;
    for (Shard shard : shards) {
      shard.releaseTaken();
      excess += shard.bytes();
    }
    Shard spared = excess > 0 ? first.get().orElse(null) : null;
    // A shard with a request in flight is within its room, so it is never moved back.
    for (int i = 0; excess > 0 && i < shards.size(); i++) {
      Shard shard = shards.get(i);
      long before = shard.bytes();
      shard.shed(Math.max(bytesEach, before - excess), shard.equals(spared) ? 1 : 0);
      excess -= before - shard.bytes();
    }
  }
}
