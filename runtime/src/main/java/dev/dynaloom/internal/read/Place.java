package dev.dynaloom.internal.read;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Where a paged read stands. Only {@code starts} can hold the key of an item that was no result.
 *
 * @param returned the count of results so far
 * @param last the position of the last result, if there was one
 * @param shard the lane that it came from
 * @param earlier the position of the last result with another sort key, where lanes need it
 * @param starts where each lane goes on, null at its start; empty if the results alone tell
 */
record Place(
    long returned,
    @Nullable Map<String, AttributeValue> last,
    int shard,
    @Nullable Map<String, AttributeValue> earlier,
    List<@Nullable Map<String, AttributeValue>> starts) {
  static final int NO_SHARD = -1;
  static final Place START = new Place(0, null, NO_SHARD, null, List.of());

  /** The place after some more results, given as the index holds them. */
  Place after(
      List<Row> results,
      IndexOrder order,
      List<Lane> lanes,
      List<@Nullable Map<String, AttributeValue>> progress) {
    if (results.isEmpty()) {
      return new Place(returned, last, shard, earlier, progress);
    }
    Map<String, AttributeValue> reached = order.positionOf(results.get(results.size() - 1));
    return new Place(
        returned + results.size(),
        reached,
        IntStream.range(0, lanes.size())
            .filter(lane -> lanes.get(lane).holds(reached))
            .findFirst()
            .orElse(NO_SHARD),
        lanes.size() == 1 || order.isStrict()
            ? null
            : lastBefore(order.sortKeyAt(reached), results, order),
        progress);
  }

  private @Nullable Map<String, AttributeValue> lastBefore(
      List<AttributeValue> sortKey, List<Row> results, IndexOrder order) {
    for (int i = results.size() - 1; i >= 0; i--) {
      if (order.compare(order.sortKeyOf(results.get(i)), sortKey) < 0) {
        return order.positionOf(results.get(i));
      }
    }
    return last != null && order.compare(order.sortKeyAt(last), sortKey) < 0 ? last : earlier;
  }

  /**
   * The position that a shard is read from. DynamoDB takes one where no item is, so another shard's
   * serves. That falls anywhere among the items with its sort key, so a shard whose turn at the
   * last sort key is still to come starts at the one before.
   */
  @Nullable Map<String, AttributeValue> startOf(int lane, IndexOrder order) {
    if (!starts.isEmpty()) {
      return starts.get(lane);
    }
    return order.isStrict() || lane == shard || hadItsTurn(lane, order) ? last : earlier;
  }

  /** The mark before which a shard's items are behind this place; null at the start. */
  IndexOrder.@Nullable Mark floorOf(int lane, IndexOrder order) {
    return last == null
        ? null
        : new IndexOrder.Mark(
            order.sortKeyAt(last),
            hadItsTurn(lane, order) ? Integer.MAX_VALUE : order.rankOf(lane));
  }

  private boolean hadItsTurn(int lane, IndexOrder order) {
    return shard != NO_SHARD && order.rankOf(lane) < order.rankOf(shard);
  }
}
