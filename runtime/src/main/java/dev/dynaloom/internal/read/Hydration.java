package dev.dynaloom.internal.read;

import dev.dynaloom.bulk.BulkOptions;
import dev.dynaloom.internal.condition.Filter;
import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.read.ReadOptions;
import dev.dynaloom.spi.read.ReadPlan;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.Extent;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fetches the whole items for an index's rows, and keeps those that still belong to the read. */
final class Hydration<E> {
  private static final int MOST_AT_ONCE = 400;

  /** Rows wait while others are hydrated, and a full page of bare keys takes megabytes. */
  private static final int MOST_ROWS_AHEAD = 10 * MOST_AT_ONCE;

  private final ReadPlan<E, ?> plan;
  private final @Nullable KeyCondition keys;
  private final Sieve<E> sieve;
  private final BatchSizes sizes;

  /** With no time given, expired items are found too. */
  Hydration(ReadPlan<E, ?> plan, @Nullable KeyCondition keys, @Nullable Instant now) {
    this.plan = plan;
    this.keys = keys;
    this.sizes = new BatchSizes(plan.target());
    // The item may have changed since DynamoDB judged its row.
    Filter filter = Filter.unsent(plan.selection().member(), plan.options().filter());
    this.sieve = new Sieve<>(plan.target().schema(), Extent.WHOLE, now, "", null, filter);
  }

  /** The rows that have an item, and those items. */
  record Found(List<Row> rows, List<Row> items) {}

  /** As {@link Rows#take}, but only as many as can be hydrated at a time. */
  Flow<List<Row>> take(Rows rows, long most, long wanted) {
    return rows.take(
        Math.min(Math.min(most, MOST_AT_ONCE), sizes.keysToStream()),
        Math.min(wanted, MOST_ROWS_AHEAD));
  }

  Flow<Found> fetch(List<Row> rows) {
    BulkOptions options = BulkOptions.defaults();
    boolean consistent = plan.options().has(ReadOptions.Flag.CONSISTENT);
    BatchGet<E> batch =
        new BatchGet<>(
            plan.target(), consistent ? options.withConsistentReads() : options, sieve, sizes);
    List<BatchGet.@Nullable Wanted> places = new ArrayList<>(rows.size());
    // The whole item decides, also where its row could not be read.
    for (Row row : rows) {
      places.add(batch.add(row));
    }
    return batch
        .fetch()
        .map(
            fetched -> {
              Found found = new Found(new ArrayList<>(), new ArrayList<>());
              for (int i = 0; i < rows.size(); i++) {
                BatchGet.Wanted place = places.get(i);
                Row item = place == null ? null : place.item;
                if (item != null && meetsKeyCondition(item)) {
                  found.rows().add(rows.get(i));
                  found.items().add(item);
                }
              }
              return found;
            });
  }

  private boolean meetsKeyCondition(Row whole) {
    if (whole instanceof Row.Unreadable bad) {
      return plan.selection().index().keys().stream()
              .allMatch(key -> bad.keys().containsKey(key.attribute()))
          && (keys == null || keys.selects(bad.keys()));
    }
    Values item = ((Row.Read) whole).values();
    EntitySchema<?, ?> member = plan.target().schema().memberOf(item);
    String index = plan.selection().index().name();
    try {
      return member.keys().hasIndex(index)
          && new IndexMatch(index, keys, Extent.WHOLE).keepsWhole(member, item);
    } catch (CodecException unreadable) {
      // Building its entity reports it, with its key.
      return true;
    }
  }
}
