package dev.dynaloom.table;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.schema.ItemSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;

/** How an audit runs. Immutable. */
public final class AuditOptions {
  private static final int MAX_SEGMENTS = 256;

  private final long maxItems;
  private final int segments;
  private final double capacityLimit;
  private final List<ItemSchema<?, ?>> otherKinds;
  private final LongConsumer progress;

  private AuditOptions(
      long maxItems,
      int segments,
      double capacityLimit,
      List<ItemSchema<?, ?>> otherKinds,
      LongConsumer progress) {
    this.maxItems = maxItems;
    this.segments = segments;
    this.capacityLimit = capacityLimit;
    this.otherKinds = List.copyOf(otherKinds);
    this.progress = progress;
  }

  /** The whole table, in four segments, as fast as DynamoDB allows. */
  public static AuditOptions defaults() {
    return new AuditOptions(Long.MAX_VALUE, 4, Double.POSITIVE_INFINITY, List.of(), read -> {});
  }

  /** Reads at most so many items: the first of each segment, which are the same each time. */
  public AuditOptions withSample(long items) {
    require(items >= 1, "A sample has at least 1 item.");
    return new AuditOptions(items, segments, capacityLimit, otherKinds, progress);
  }

  /** Sets the parts of the table that are read at once, 1 to 256. */
  public AuditOptions withSegments(int count) {
    require(count >= 1 && count <= MAX_SEGMENTS, "An audit takes 1 to 256 segments.");
    return new AuditOptions(maxItems, count, capacityLimit, otherKinds, progress);
  }

  /** Limits the read units that it consumes in a second, on average. */
  public AuditOptions withCapacityLimit(double unitsPerSecond) {
    require(unitsPerSecond > 0, "A capacity limit is more than 0 units a second.");
    return new AuditOptions(maxItems, segments, unitsPerSecond, otherKinds, progress);
  }

  /** Passes over the items of an entity or a family that shares the table and not the family. */
  public AuditOptions besides(ItemSchema<?, ?> other) {
    List<ItemSchema<?, ?>> more = new ArrayList<>(otherKinds);
    more.add(requireNonNull(other, "other"));
    return new AuditOptions(maxItems, segments, capacityLimit, more, progress);
  }

  /**
   * Sets the listener that gets the number of items read, after each page. It is called one at a
   * time; with an asynchronous client it must not block.
   */
  public AuditOptions onProgress(LongConsumer listener) {
    return new AuditOptions(
        maxItems, segments, capacityLimit, otherKinds, requireNonNull(listener, "listener"));
  }

  /** The size of the sample; {@code Long.MAX_VALUE} for the whole table. */
  public long maxItems() {
    return maxItems;
  }

  /** The parts of the table that are read at once. */
  public int segments() {
    return segments;
  }

  /** The read units a second; infinite for no limit. */
  public double capacityLimit() {
    return capacityLimit;
  }

  /** What was given to {@link #besides}. */
  public List<ItemSchema<?, ?>> otherKinds() {
    return otherKinds;
  }

  /** The listener of {@link #onProgress}. */
  public LongConsumer progress() {
    return progress;
  }

  private static void require(boolean holds, String rule) {
    if (!holds) {
      throw new IllegalArgumentException(rule);
    }
  }
}
