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

  /** The bytes of items that wait to be merged, for a query of many shards. */
  static final long MERGED_BYTES = (MEGABYTES << 20) / 8;

  private Heap() {}

  /** Pages of a query or a scan. On the map carrier, 1 MB of small values takes dozens. */
  static int pages(Target<?> target) {
    return (int) Math.max(1, Math.min(InFlight.READ_WIDTH, MEGABYTES / (isMap(target) ? 100 : 15)));
  }

  /** Keys of items that may each be a list of as many small values as fit. */
  static long keysOfAnyShape(Target<?> target) {
    return Math.max(1, MEGABYTES / (isMap(target) ? 48 : 12));
  }

  private static boolean isMap(Target<?> target) {
    return target.wire().carrier().kind() == Carrier.Kind.MAP;
  }

  /** Keys of items of any size. A hundred can bring 16 MB at once, and 40 MB in all. */
  static long keys(Target<?> target) {
    long keys = Math.max(1, MEGABYTES / 120) * 100;
    // There the SDK collects a reply in an array that doubles, and more than 8 MB in one piece can
    // fail.
    boolean doubles = target.face().runner() instanceof AsyncRunner && isMap(target);
    return doubles ? keys / 5 : keys;
  }
}
