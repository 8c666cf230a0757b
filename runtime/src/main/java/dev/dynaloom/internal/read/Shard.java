package dev.dynaloom.internal.read;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.internal.read.IndexOrder.Mark;
import dev.dynaloom.internal.wire.ItemPage;
import dev.dynaloom.spi.codec.Weighed;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** One shard of a merge: the items that it has at hand, and what is known of those that follow. */
final class Shard {
  private static final int GROWTH = 4;

  private final Source<?, ?> source;
  private final IndexOrder order;
  private final Lane lane;
  private final int rank;
  private final Deque<Weighed<Row>> items = new ArrayDeque<>(0);
  private long bytes;
  private long asked;
  private long examined;

  /** Items before it are dropped as they arrive. */
  private @Nullable Mark floor;

  /** Whether the item at the floor was read and let go again. */
  private boolean hasShed;

  /** No item that is yet to be taken comes before it. */
  private @Nullable Mark bound;

  /** Where a request for the items at hand would start, unless one was taken since. */
  private @Nullable Map<String, AttributeValue> behind;

  private @Nullable Row lastTaken;

  Shard(Source<?, ?> source, Lane lane, int number, Place from) {
    this.source = source;
    this.order = source.order;
    this.lane = lane;
    this.rank = order.rankOf(number);
    lane.resumeAfter(from.startOf(number, source));
    behind = lane.position();
    floor = from.floorOf(number, order);
    // Without a sort key the shards take turns, and each has only one.
    if (floor != null && floor.sortKey().isEmpty() && floor.rank() > rank) {
      lane.finish();
    }
    findBound();
  }

  /** A page for a shard, and where it started. */
  record Arrival(
      Shard shard, @Nullable Map<String, AttributeValue> start, ItemPage<Weighed<Row>> page) {}

  /** Asks for its share of the results wanted, and for more each time that was too little. */
  Flow<Arrival> fetch(long share, long wanted, long allowed) {
    asked = Math.min(wanted, Math.max(share, Math.min(asked, Integer.MAX_VALUE) * GROWTH));
    Map<String, AttributeValue> start = lane.position();
    Mark lowest = floor;
    return lane.fetch(
            asked,
            allowed,
            Weighed.decoder(source.sieve),
            read ->
                read.item().isKept()
                    && (lowest == null || order.compare(markOf(read), lowest) >= 0))
        .map(page -> new Arrival(this, start, page));
  }

  void receive(Arrival arrival) {
    if (items.isEmpty()) {
      behind = arrival.start();
      lastTaken = null;
    }
    for (Weighed<Row> item : arrival.page().items()) {
      items.add(item);
      bytes += item.bytes();
    }
    examined += arrival.page().scanned();
    hasShed = false;
    findBound();
  }

  Row take() {
    Weighed<Row> first = items.remove();
    bytes -= first.bytes();
    lastTaken = first.item();
    findBound();
    return first.item();
  }

  /** Lets go of its last items, to read them again in their turn. */
  void shed(long bytesToKeep, int itemsToKeep) {
    Weighed<Row> firstShed = null;
    while (bytes > bytesToKeep && items.size() > itemsToKeep) {
      firstShed = items.removeLast();
      bytes -= firstShed.bytes();
    }
    if (firstShed != null) {
      floor = markOf(firstShed);
      hasShed = true;
      lane.resumeAfter(items.isEmpty() ? behind() : order.positionOf(items.getLast().item()));
      findBound();
    }
  }

  /** Keeps only the position of the item that was taken last. */
  void releaseTaken() {
    if (lastTaken != null) {
      behind = order.positionOf(lastTaken);
      lastTaken = null;
    }
  }

  /** Where a later read goes on, past as many dropped items as can be; null at the start. */
  @Nullable Map<String, AttributeValue> progress() {
    // Even one that has ended keeps a position, since it may gain items.
    return items.isEmpty() && !lane.isFinished() ? lane.position() : behind();
  }

  boolean hasItem() {
    return !items.isEmpty();
  }

  boolean hasShed() {
    return hasShed;
  }

  boolean hasPages() {
    return !lane.isFinished();
  }

  boolean hasMore() {
    return hasItem() || hasPages();
  }

  /** Whether it has examined so many more items than another that it is likely to stay ahead. */
  boolean hasOutrun(Shard other) {
    return examined > other.examined + other.examined / 2;
  }

  long bytes() {
    return bytes;
  }

  /** The mark of its next item if that was read, and otherwise one that is no later. */
  @Nullable Mark bound() {
    return bound;
  }

  private void findBound() {
    Map<String, AttributeValue> position = lane.position();
    if (hasItem()) {
      bound = markOf(requireNonNull(items.peek()));
    } else {
      Mark reach = position == null ? null : new Mark(order.sortKeyAt(position), rank);
      bound = order.compare(reach, floor) > 0 ? reach : floor;
    }
  }

  private @Nullable Map<String, AttributeValue> behind() {
    releaseTaken();
    return behind;
  }

  private Mark markOf(Weighed<Row> read) {
    return new Mark(order.sortKeyOf(read.item()), rank);
  }
}
