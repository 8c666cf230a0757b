package dev.dynaloom.table;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.errors.DynaloomException;
import dev.dynaloom.keys.KeyRepair;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * How a backfill or a rewrite runs. Its listeners are called one at a time; with an asynchronous
 * client they must not block.
 *
 * @param segments the parts of the table that are worked on at once, 1 to 256
 * @param pageSize the items of a segment between two checkpoints
 * @param checkpoint where to carry on, or null to start at the beginning
 * @param progress told after each page
 * @param failures told of each item that fails, or null to stop at the first
 * @param isDryRun whether items are only counted, and not written
 * @param capacityLimit the read and write units to consume in a second, or infinity
 * @param keyRepair what wins where an index key and its parts' attributes disagree
 */
public record BackfillOptions(
    int segments,
    int pageSize,
    @Nullable String checkpoint,
    Consumer<BackfillProgress> progress,
    @Nullable BiConsumer<Map<String, AttributeValue>, DynaloomException> failures,
    boolean isDryRun,
    double capacityLimit,
    KeyRepair keyRepair) {
  private static final int MAX_SEGMENTS = 256;

  /** Refuses numbers out of range. */
  public BackfillOptions {
    requireNonNull(progress, "progress");
    requireNonNull(keyRepair, "keyRepair");
    if (segments < 1 || segments > MAX_SEGMENTS || pageSize < 1) {
      throw new IllegalArgumentException(
          "A backfill takes 1 to " + MAX_SEGMENTS + " segments, and pages of at least 1 item.");
    }
    if (Double.isNaN(capacityLimit) || capacityLimit <= 0) {
      throw new IllegalArgumentException("A capacity limit must be more than 0 units a second.");
    }
  }

  /** Four segments and pages of 100 items, from the beginning, with no limit on capacity. */
  public static BackfillOptions defaults() {
    return new BackfillOptions(
        4, 100, null, ignored -> {}, null, false, Double.POSITIVE_INFINITY, KeyRepair.CAUTIOUS);
  }

  /** Sets how many requests are in flight. A checkpoint keeps the segments that it began with. */
  public BackfillOptions withSegments(int count) {
    return new BackfillOptions(
        count, pageSize, checkpoint, progress, failures, isDryRun, capacityLimit, keyRepair);
  }

  /** Sets how many items a scan request reads. */
  public BackfillOptions withPageSize(int items) {
    return new BackfillOptions(
        segments, items, checkpoint, progress, failures, isDryRun, capacityLimit, keyRepair);
  }

  /** Carries on from a checkpoint that a listener got; null starts at the beginning. */
  public BackfillOptions resumeFrom(@Nullable String saved) {
    return new BackfillOptions(
        segments, pageSize, saved, progress, failures, isDryRun, capacityLimit, keyRepair);
  }

  /** Sets the listener that gets the counts and the checkpoint. */
  public BackfillOptions onProgress(Consumer<BackfillProgress> listener) {
    return new BackfillOptions(
        segments, pageSize, checkpoint, listener, failures, isDryRun, capacityLimit, keyRepair);
  }

  /** Carries on past an item that fails, after giving its stored key to a listener. */
  public BackfillOptions onFailure(
      BiConsumer<Map<String, AttributeValue>, DynaloomException> listener) {
    requireNonNull(listener, "listener");
    return new BackfillOptions(
        segments, pageSize, checkpoint, progress, listener, isDryRun, capacityLimit, keyRepair);
  }

  /** Writes nothing, and counts as updated the items that a real run would write. */
  public BackfillOptions dryRun() {
    return new BackfillOptions(
        segments, pageSize, checkpoint, progress, failures, true, capacityLimit, keyRepair);
  }

  /**
   * Keeps to an average of capacity units a second: reads and writes together, indexes included, as
   * DynamoDB reports them. Each request counts for at least one.
   */
  public BackfillOptions withCapacityLimit(double unitsPerSecond) {
    return new BackfillOptions(
        segments, pageSize, checkpoint, progress, failures, isDryRun, unitsPerSecond, keyRepair);
  }

  /** Sets what wins where an index key and its parts' attributes disagree. */
  public BackfillOptions withKeyRepair(KeyRepair repair) {
    return new BackfillOptions(
        segments, pageSize, checkpoint, progress, failures, isDryRun, capacityLimit, repair);
  }
}
