package dev.dynaloom.internal.read;

import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.spi.read.ReadOptions;
import dev.dynaloom.spi.read.ReadPlan;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads one page of results, and decides what its cursor may hold. */
public final class Pages {
  private Pages() {}

  /** Makes a page from its results and the cursors to those that follow and come before. */
  @FunctionalInterface
  public interface Builder<R, P> {
    P build(List<R> results, Optional<String> next, Optional<String> previous);
  }

  /** Reads the page that a cursor leads to, or the first. */
  public static <R, P> Flow<P> read(
      ReadPlan<?, R> plan,
      int size,
      @Nullable String cursor,
      long maxItemsRead,
      Builder<R, P> page) {
    return plan.target()
        .attempt(() -> read(new Source<>(plan, false), size, cursor, maxItemsRead, page));
  }

  private static <R, P> Flow<P> read(
      Source<?, R> asked,
      int size,
      @Nullable String cursor,
      long maxItemsRead,
      Builder<R, P> page) {
    ReadOptions.requireWithin("The page's size", size, 1, Integer.MAX_VALUE);
    ReadOptions.requireWithin("maxItemsRead", maxItemsRead, 1, Long.MAX_VALUE);
    List<Lane> lanesAsked = asked.lanes(1);
    Cursor cursors = new Cursor(asked, lanesAsked.size());
    boolean sealed = cursors.isSealed();
    if (!sealed && maxItemsRead < Long.MAX_VALUE && stepsOverItems(asked, lanesAsked)) {
      throw needsKey(asked);
    }
    Place from = cursor == null ? Place.START : cursors.read(cursor);
    boolean back = from.backwards();
    Source<?, R> source =
        back ? new Source<>(asked.plan.with(asked.plan.options().reversed()), false) : asked;
    List<Lane> lanes = back ? source.lanes(1) : lanesAsked;
    long left =
        back ? Long.MAX_VALUE : Math.max(0, source.plan.options().limit() - from.returned());
    // By the count this is the first page. One more result would show that items were added since.
    long wanted = back && from.returned() <= size ? size + 1L : Math.min(size, left);
    OrderedRows rows = OrderedRows.of(source, lanes, from, new Allowance(maxItemsRead, sealed));
    List<Row> taken = new ArrayList<>();
    return new Results<>(source, rows, wanted, taken::add)
        .all(new ArrayList<>(), 1)
        .map(
            found -> {
              int count = Math.min(size, found.size());
              List<Row> given = taken.subList(0, count);
              boolean ends = found.size() <= size && (count >= left || !rows.hasMore());
              // A full page ends at its last result: what was dropped beyond may match next time.
              boolean keepsProgress = sealed && count < size;
              Optional<String> onward =
                  ends
                      ? Optional.empty()
                      : Optional.of(
                          cursors.write(
                              from.after(
                                  given,
                                  source.order,
                                  lanes,
                                  keepsProgress ? rows.progress() : List.of())));
              // DynamoDB scans in one direction only.
              Optional<String> turn =
                  source.keys == null || !from.hasPassedResults()
                      ? Optional.empty()
                      : Optional.of(
                          cursors.write(
                              from.turned(
                                  given,
                                  source.order,
                                  lanes,
                                  rows,
                                  back && ends ? count : from.returned())));
              return back
                  ? page.build(reversed(found.subList(0, count)), turn, onward)
                  : page.build(found, onward, turn);
            });
  }

  private static <R> List<R> reversed(List<R> results) {
    List<R> copy = new ArrayList<>(results);
    Collections.reverse(copy);
    return copy;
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
