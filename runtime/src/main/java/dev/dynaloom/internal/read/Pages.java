package dev.dynaloom.internal.read;

import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.spi.read.ReadOptions;
import dev.dynaloom.spi.read.ReadPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Reads one page of results, and decides what its cursor may hold. */
public final class Pages {
  private Pages() {}

  private record Found<R>(List<R> results, Optional<String> next) {}

  /** Builds the page from its results and the cursor that follows, if any. */
  public static <R, P> Flow<P> read(
      ReadPlan<?, R> plan,
      int size,
      @Nullable String cursor,
      long maxItemsRead,
      BiFunction<List<R>, Optional<String>, P> build) {
    return plan.target()
        .attempt(() -> read(new Source<>(plan, false), size, cursor, maxItemsRead))
        .map(page -> build.apply(page.results(), page.next()));
  }

  private static <R> Flow<Found<R>> read(
      Source<?, R> source, int size, @Nullable String cursor, long maxItemsRead) {
    ReadOptions.requireWithin("The page's size", size, 1, Integer.MAX_VALUE);
    ReadOptions.requireWithin("maxItemsRead", maxItemsRead, 1, Long.MAX_VALUE);
    List<Lane> lanes = source.lanes(1);
    Cursor cursors = new Cursor(source, lanes.size());
    boolean sealed = cursors.isSealed();
    if (!sealed && maxItemsRead < Long.MAX_VALUE && stepsOverItems(source, lanes)) {
      throw needsKey(source);
    }
    Place from = cursor == null ? Place.START : cursors.read(cursor);
    long left = Math.max(0, source.plan.options().limit() - from.returned());
    OrderedRows rows = OrderedRows.of(source, lanes, from, new Allowance(maxItemsRead, sealed));
    List<Row> given = new ArrayList<>();
    return new Results<>(source, rows, Math.min(size, left), given::add)
        .all(new ArrayList<>(), 1)
        .map(
            results -> {
              if (results.size() >= left || !rows.hasMore()) {
                return new Found<>(results, Optional.empty());
              }
              // A full page ends at its last result: what was dropped beyond may match next time.
              boolean keepsProgress = sealed && results.size() < size;
              Place next =
                  from.after(
                      given, source.order, lanes, keepsProgress ? rows.progress() : List.of());
              return new Found<>(results, Optional.of(cursors.write(next)));
            });
  }

  /** An index's shards go on from near the last result, and drop what is behind it. */
  private static boolean stepsOverItems(Source<?, ?> source, List<Lane> lanes) {
    return source.hidesItems() || (lanes.size() > 1 && !source.order.isStrict());
  }

  private static InvalidRequestException needsKey(Source<?, ?> source) {
    return new InvalidRequestException(
        source.plan.target().table(),
        "with maxItemsRead, this read can stop at an item that it does not return, and its cursor"
            + " would show that item's key. Seal cursors with Dynaloom.builder().cursorKey(...),"
            + " or call page(size, cursor).",
        null);
  }
}
