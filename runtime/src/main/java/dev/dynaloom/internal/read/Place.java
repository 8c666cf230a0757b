package dev.dynaloom.internal.read;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Where a paged read stands. Only {@code starts} can hold the key of an item that was no result.
 * What follows it is in the direction in which it goes.
 *
 * @param backwards whether it goes against the order of the read
 * @param returned the count of results that come before it, in the order of the read
 * @param last the position of the last result, if there was one
 * @param shard the lane that it came from
 * @param repeatsLast whether the items with its sort key follow again in that lane
 * @param starts where each lane goes on, null at its start; empty if the results alone tell
 */
record Place(
    boolean backwards,
    long returned,
    @Nullable Map<String, AttributeValue> last,
    int shard,
    boolean repeatsLast,
    List<@Nullable Map<String, AttributeValue>> starts) {
  static final int NO_SHARD = -1;
  static final Place START = new Place(false, 0, null, NO_SHARD, false, List.of());

  /** The place after some more results, given as the index holds them. */
  Place after(
      List<Row> results,
      IndexOrder order,
      List<Lane> lanes,
      List<@Nullable Map<String, AttributeValue>> progress) {
    if (results.isEmpty()) {
      return new Place(backwards, returned, last, shard, repeatsLast, progress);
    }
    Map<String, AttributeValue> reached = order.positionOf(results.get(results.size() - 1));
    long count = backwards ? Math.max(0, returned - results.size()) : returned + results.size();
    return new Place(backwards, count, reached, shardOf(reached, lanes), false, progress);
  }

  /**
   * The way back from the results that were read from here.
   *
   * @param count the results that come before it, in the order of the read
   */
  Place turned(
      List<Row> results, IndexOrder order, List<Lane> lanes, OrderedRows rows, long count) {
    if (!results.isEmpty()) {
      Map<String, AttributeValue> first = order.positionOf(results.get(0));
      return new Place(!backwards, count, first, shardOf(first, lanes), false, List.of());
    } else if (!rows.hasMore()) {
      return new Place(!backwards, count, null, NO_SHARD, false, List.of());
    }
    // DynamoDB starts after a position, never at it. One lane has stopped at an item that it
    // dropped.
    return lanes.size() == 1
        ? new Place(!backwards, count, last, shard, false, rows.progress())
        : new Place(!backwards, count, last, shard, true, List.of());
  }

  /** Whether any result comes before it, in the direction in which it goes. */
  boolean hasPassedResults() {
    return backwards || last != null || returned > 0;
  }

  private static int shardOf(Map<String, AttributeValue> position, List<Lane> lanes) {
    return IntStream.range(0, lanes.size())
        .filter(lane -> lanes.get(lane).holds(position))
        .findFirst()
        .orElse(NO_SHARD);
  }

  /**
   * The position that a shard is read from. DynamoDB takes one where no item is, so another shard's
   * serves. That falls anywhere among the items with its sort key, so a shard whose turn at the
   * last sort key is still to come starts just before them.
   */
  @Nullable Map<String, AttributeValue> startOf(int lane, Source<?, ?> source) {
    IndexOrder order = source.order;
    if (!starts.isEmpty()) {
      return starts.get(lane);
    } else if (last == null
        || (lane == shard ? !repeatsLast : order.isStrict() || hadItsTurn(lane, order))) {
      return last;
    }
    Map<String, AttributeValue> before = order.justBefore(last);
    return before != null && requireNonNull(source.keys).covers(before) ? before : null;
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
