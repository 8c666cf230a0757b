package dev.dynaloom.internal.read;

import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.internal.table.InFlight;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Several shards' items in the index's order. A shard is read only as far as the merge has come,
 * not as far as its next match, so that a page costs about what it covers.
 */
final class MergedRows implements OrderedRows {
  private final List<Shard> shards = new ArrayList<>();
  private final Comparator<Shard> byBound;
  private final Allowance allowance;
  private final ShardMemory memory;
  private final int width;

  MergedRows(Source<?, ?> source, List<Lane> lanes, Place from, Allowance allowance) {
    for (Lane lane : lanes) {
      shards.add(new Shard(source, lane, shards.size(), from));
    }
    this.byBound = (left, right) -> source.order.compare(left.bound(), right.bound());
    this.allowance = allowance;
    this.width = Heap.pages(source.plan.target());
    this.memory = new ShardMemory(shards);
  }

  @Override
  public Flow<List<Row>> take(long most, long wanted) {
    List<Row> merged = merge(most);
    if (!merged.isEmpty()) {
      allowance.yielded();
      return Flow.of(merged);
    }
    // A hash spreads items evenly, so twice a shard's share nearly always does.
    long share = Math.min(wanted / shards.size(), Integer.MAX_VALUE) * 2 + 4;
    List<Shard> due = due(share);
    if (due.isEmpty() || !allowance.covers(due.size())) {
      return Flow.of(List.of());
    }
    long allowed = allowance.split(due.size());
    // Each request is made when its turn comes, and so sized by the replies before it.
    Iterator<Flow<Shard.Arrival>> requests =
        due.stream()
            .map(shard -> shard.fetch(share, wanted, Math.min(allowed, memory.itemsFor(shard))))
            .iterator();
    return InFlight.forEachDue(requests, width, this::receive).then(filled -> take(most, wanted));
  }

  @Override
  public boolean hasMore() {
    return shards.stream().anyMatch(Shard::hasMore);
  }

  @Override
  public List<@Nullable Map<String, AttributeValue>> progress() {
    List<@Nullable Map<String, AttributeValue>> positions = new ArrayList<>();
    shards.forEach(shard -> positions.add(shard.progress()));
    return positions;
  }

  /** Takes items in order, until one that is not at hand might be next. */
  private List<Row> merge(long most) {
    PriorityQueue<Shard> queue = new PriorityQueue<>(shards.size(), byBound);
    shards.stream().filter(Shard::hasMore).forEach(queue::add);
    List<Row> merged = new ArrayList<>();
    while (merged.size() < most && !queue.isEmpty() && queue.element().hasItem()) {
      Shard first = queue.remove();
      merged.add(first.take());
      if (first.hasMore()) {
        queue.add(first);
      }
    }
    return merged;
  }

  /** The shard that holds the merge up, and those that soon will. */
  private List<Shard> due(long share) {
    Shard slowest = shards.stream().filter(Shard::hasMore).min(byBound).orElse(null);
    if (slowest == null) {
      return List.of();
    }
    Shard first = first().orElse(null);
    Predicate<Shard> holdsUp =
        shard -> first == null ? !shard.hasOutrun(slowest) : byBound.compare(shard, first) <= 0;
    return shards.stream()
        .filter(Shard::hasPages)
        .filter(shard -> shard.hasItem() ? memory.isRunningLow(shard, share) : holdsUp.test(shard))
        .toList();
  }

  /** The shard with the first of the items that were read and not yet taken. */
  private Optional<Shard> first() {
    return shards.stream().filter(shard -> shard.hasItem() || shard.hasShed()).min(byBound);
  }

  private void receive(Shard.Arrival arrival) {
    allowance.spend(arrival.page());
    arrival.shard().receive(arrival);
    memory.admit(arrival.page(), this::first);
  }
}
