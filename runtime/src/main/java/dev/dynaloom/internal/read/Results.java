package dev.dynaloom.internal.read;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.flow.Chunks;
import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.read.ReadPlan;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A read's results, up to its limit. Nothing is prepared or sent until the first are asked for. */
public final class Results<R> implements Chunks<R> {
  private final ReadPlan<?, R> plan;
  private final Consumer<List<Values>> given;
  private volatile @Nullable Source<?, R> source;
  private volatile @Nullable Rows rows;
  private volatile boolean closed;
  private long remaining;

  public Results(ReadPlan<?, R> plan) {
    this.plan = plan;
    this.given = rows -> {};
    this.remaining = plan.options().limit();
  }

  /** Tells {@code given} of the rows that became results. */
  Results(Source<?, R> source, Rows rows, long limit, Consumer<List<Values>> given) {
    this.given = given;
    this.plan = source.plan;
    this.source = source;
    this.rows = rows;
    this.remaining = limit;
  }

  @Override
  public Flow<List<R>> next() {
    return plan.target().attempt(() -> next(0));
  }

  /** Asks DynamoDB for some items more than are needed, to learn whether there are more. */
  Flow<List<R>> next(int lookAhead) {
    Source<?, R> known = source;
    Source<?, R> opened = known != null ? known : new Source<>(plan, false);
    if (known == null) {
      source = opened;
      int segments = plan.options().segments();
      List<Lane> lanes = opened.lanes(segments);
      rows =
          segments > 1
              ? new ParallelRows(plan.target(), lanes)
              : OrderedRows.of(opened, lanes, Place.START, Allowance.unbounded());
    }
    if (remaining == 0 || closed) {
      return Flow.of(List.of());
    }
    Hydration<?> hydration = opened.hydration;
    long wanted = remaining + lookAhead;
    Flow<List<Values>> taken =
        hydration == null
            ? requireNonNull(rows).take(remaining, wanted)
            : hydration.take(requireNonNull(rows), remaining, wanted);
    return taken.then(
        items -> {
          if (items.isEmpty()) {
            return Flow.of(List.of());
          }
          return hydration == null
              ? give(items, items, lookAhead)
              : hydration.fetch(items).then(found -> give(found.rows(), found.items(), lookAhead));
        });
  }

  private Flow<List<R>> give(List<Values> asIndexed, List<Values> items, int lookAhead) {
    List<R> results = new ArrayList<>(items.size());
    for (Values item : items) {
      results.add(plan.result(item));
    }
    given.accept(asIndexed);
    remaining -= results.size();
    if (remaining == 0) {
      close();
    }
    return results.isEmpty() ? next(lookAhead) : Flow.of(results);
  }

  /** All that is left. */
  Flow<List<R>> all(List<R> into, int lookAhead) {
    return next(lookAhead)
        .then(
            some -> {
              into.addAll(some);
              return some.isEmpty()
                  ? Flow.of(Collections.unmodifiableList(into))
                  : all(into, lookAhead);
            });
  }

  @Override
  public void close() {
    closed = true;
    Source<?, R> opened = source;
    if (opened != null) {
      opened.close();
    }
    Rows open = rows;
    if (open != null) {
      open.close();
    }
  }
}
