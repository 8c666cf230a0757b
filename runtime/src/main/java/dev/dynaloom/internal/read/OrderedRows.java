package dev.dynaloom.internal.read;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Rows in the order of their table or index, which a later read can go on with. */
interface OrderedRows extends Rows {
  /** The rows after a place. */
  static OrderedRows of(Source<?, ?> source, List<Lane> lanes, Place from, Allowance allowance) {
    return lanes.size() == 1
        ? new LaneRows(lanes.get(0), from, allowance)
        : new MergedRows(source, lanes, from, allowance);
  }

  /** Whether there may be items that were not taken. */
  boolean hasMore();

  /**
   * Where each lane goes on once the allowance is spent; null at its start. These may be the keys
   * of items that were dropped.
   */
  List<@Nullable Map<String, AttributeValue>> progress();
}
