package dev.dynaloom.internal.read;

import dev.dynaloom.insight.Carrier;
import dev.dynaloom.internal.flow.AsyncRunner;
import dev.dynaloom.internal.table.InFlight;
import dev.dynaloom.internal.table.Target;

/**
 * One read's share of the heap. The SDK holds a reply several times over while it reads it, and no
 * reply's size is known ahead, so a small heap takes fewer at a time.
 */
final class Heap {
  private static final long MEGABYTES = Runtime.getRuntime().maxMemory() >> 20;

  /** Pages of a query or a scan, of 1 MB each. */
  static final int PAGES = (int) Math.max(1, Math.min(InFlight.READ_WIDTH, MEGABYTES / 15));

  /** The bytes of items that wait to be merged, for a query of many shards. */
  static final long MERGED_BYTES = (MEGABYTES << 20) / 8;

  private Heap() {}

  /** Keys of items of any size. A hundred can bring 16 MB at once, and 40 MB in all. */
  static long keys(Target<?> target) {
    long keys = Math.max(1, MEGABYTES / 120) * 100;
    // There the SDK collects a reply in an array that doubles, and 32 MB in one piece can fail.
    boolean doubles =
        target.face().runner() instanceof AsyncRunner
            && target.wire().carrier().kind() == Carrier.Kind.MAP;
    return doubles ? keys / 4 : keys;
  }
}
