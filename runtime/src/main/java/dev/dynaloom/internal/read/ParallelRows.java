package dev.dynaloom.internal.read;

import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.internal.table.InFlight;
import dev.dynaloom.internal.table.Target;
import dev.dynaloom.internal.wire.ItemPage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;

/** Several lanes' pages in whatever order they arrive. A lane reads one page ahead at most. */
final class ParallelRows implements Rows {
  private final Queue<Lane> waiting;
  private final int width;
  private final InFlight<Arrival> inFlight = new InFlight<>();
  private List<Row> untaken = List.of();

  ParallelRows(Target<?> target, List<Lane> lanes) {
    width = Heap.pages(target);
    waiting = new ArrayDeque<>(lanes);
    waiting.removeIf(Lane::isFinished);
  }

  private record Arrival(Lane lane, ItemPage<Row> page) {}

  @Override
  public Flow<List<Row>> take(long most, long wanted) {
    if (untaken.isEmpty()) {
      return next(wanted)
          .then(
              arrival -> {
                if (arrival.isEmpty()) {
                  return Flow.of(List.of());
                }
                untaken = arrival.get().items();
                return take(most, wanted);
              });
    }
    List<Row> page = untaken;
    int count = (int) Math.min(most, page.size());
    untaken = count == page.size() ? List.of() : new ArrayList<>(page.subList(count, page.size()));
    return Flow.of(page.subList(0, count));
  }

  /** The next page of any lane; empty at the end. */
  Flow<Optional<ItemPage<Row>>> next(long wanted) {
    if (inFlight.size() == 0 && waiting.size() <= 1) {
      return waiting.isEmpty()
          ? Flow.of(Optional.empty())
          : fetchWaiting(wanted).map(this::arrived);
    }
    return startWaiting(wanted)
        .then(started -> inFlight.next())
        .map(this::arrived)
        .then(
            arrival ->
                arrival.orElseThrow().count() >= wanted
                    ? Flow.of(arrival)
                    : startWaiting(wanted).map(started -> arrival));
  }

  private Flow<Arrival> fetchWaiting(long wanted) {
    Lane lane = waiting.remove();
    return lane.fetch(wanted, Long.MAX_VALUE).map(page -> new Arrival(lane, page));
  }

  private Optional<ItemPage<Row>> arrived(Arrival arrival) {
    if (!arrival.lane().isFinished()) {
      waiting.add(arrival.lane());
    }
    return Optional.of(arrival.page());
  }

  private Flow<Boolean> startWaiting(long wanted) {
    if (waiting.isEmpty() || inFlight.size() >= width) {
      return Flow.of(true);
    }
    return inFlight.start(fetchWaiting(wanted)).then(started -> startWaiting(wanted));
  }

  @Override
  public void close() {
    inFlight.cancel();
  }
}
