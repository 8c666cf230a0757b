package dev.dynaloom.internal.read;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.flow.Chunks;
import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.read.ReadPlan;
import dev.dynaloom.spi.schema.Kinds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A read's results, up to its limit. Nothing is prepared or sent until the first are asked for. */
public final class Results<R> implements Chunks<R> {
  private final ReadPlan<?, R> plan;
  private final Consumer<Row> given;
  private volatile @Nullable Source<?, R> source;
  private volatile @Nullable Rows rows;
  private volatile boolean closed;
  private long remaining;
  private long skipped;

  /** The rows that were taken, as the index holds them and as results are built from them. */
  private List<Row> indexed = List.of();

  private List<Row> items = List.of();
  private int turn;

  /** The one whose turn it is, if it is known to be unreadable. */
  private Row.@Nullable Unreadable due;

  public Results(ReadPlan<?, R> plan) {
    this.plan = plan;
    this.given = row -> {};
    this.remaining = plan.options().limit();
  }

  /** Tells {@code given} of the rows that became results. */
  Results(Source<?, R> source, Rows rows, long limit, Consumer<Row> given) {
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
    if (turn < items.size()) {
      return give(lookAhead);
    }
    Hydration<?> hydration = opened.hydration;
    // A run of unreadable items must not cost a request each.
    long wanted = Math.max(remaining + lookAhead, skipped);
    Flow<List<Row>> taken =
        hydration == null
            ? requireNonNull(rows).take(remaining, wanted)
            : hydration.take(requireNonNull(rows), remaining, wanted);
    return taken.then(
        some -> {
          if (some.isEmpty()) {
            return Flow.of(List.of());
          }
          return hydration == null
              ? give(some, some, lookAhead)
              : hydration.fetch(some).then(found -> give(found.rows(), found.items(), lookAhead));
        });
  }

  private Flow<List<R>> give(List<Row> asIndexed, List<Row> whole, int lookAhead) {
    indexed = asIndexed;
    items = whole;
    turn = 0;
    return give(lookAhead);
  }

  /** Stops before an unreadable item, whose turn comes once the results before it were consumed. */
  private Flow<List<R>> give(int lookAhead) {
    List<R> results = new ArrayList<>(turn == 0 ? items.size() : 0);
    Kinds<?> schema = plan.target().schema();
    Function<Values, R> build = plan::result;
    for (; turn < items.size(); turn++) {
      Row.Unreadable bad = due != null ? due : items.get(turn).addTo(results, schema, build);
      if (bad == null) {
        given.accept(indexed.get(turn));
      } else if (results.isEmpty()) {
        due = null;
        skipped++;
        bad.report(plan.target().table(), plan.options().unreadable());
      } else {
        due = bad;
        break;
      }
    }
    if (turn == items.size()) {
      indexed = List.of();
      items = List.of();
    }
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
