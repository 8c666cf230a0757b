package dev.dynaloom.internal.read;

import dev.dynaloom.bulk.BulkOptions;
import dev.dynaloom.bulk.BulkProgress;
import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.internal.table.InFlight;
import dev.dynaloom.internal.table.ItemKey;
import dev.dynaloom.internal.table.Target;
import dev.dynaloom.internal.table.Throttling;
import dev.dynaloom.spi.codec.CheckedItem;
import dev.dynaloom.spi.codec.ItemSource;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.schema.EntitySchema;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Reads any number of items by key, a hundred to a request. */
final class BatchGet<E> {
  private static final int MAX_KEYS = 100;

  private final Target<E> target;
  private final BulkOptions options;
  private final Finder<E> finder;
  private final Map<ItemKey, Wanted> wanted = new LinkedHashMap<>();
  private final List<ItemSource> keys = new ArrayList<>();
  private long done;

  /** With no time given, expired items are found too. */
  BatchGet(Target<E> target, BulkOptions options, @Nullable Instant now) {
    this.target = target;
    this.options = options;
    this.finder = new Finder<>(target.schema(), false, now);
  }

  /** The items that were found for some keys, and how many keys those were. */
  private record Found(List<Values> items, int keys) {}

  /** One key, and its item once that has come. */
  private static final class Wanted {
    @Nullable Values item;
  }

  /** Adds a key, from values whose table key is complete. One that was added before counts once. */
  void add(EntitySchema<?, ?> member, Values key) {
    if (wanted.putIfAbsent(ItemKey.of(member, key), new Wanted()) == null) {
      keys.add(member.keys().sourceOf(key));
    }
  }

  /** Gives the items in the keys' order, without those that are absent. */
  Flow<List<Values>> fetch() {
    List<Flow<Found>> requests = new ArrayList<>();
    for (int from = 0; from < keys.size(); from += MAX_KEYS) {
      List<ItemSource> some = keys.subList(from, Math.min(keys.size(), from + MAX_KEYS));
      requests.add(target.attempt(() -> request(some)));
    }
    return InFlight.forEach(
            requests,
            options.concurrency(),
            found -> {
              for (Values item : found.items()) {
                Wanted place = wanted.get(ItemKey.of(target.schema().memberOf(item), item));
                if (place != null) {
                  place.item = item;
                }
              }
              done += found.keys();
              options.progress().accept(new BulkProgress(done, OptionalLong.of(keys.size())));
            })
        .map(
            finished -> {
              List<Values> ordered = new ArrayList<>(keys.size());
              for (Wanted place : wanted.values()) {
                if (place.item != null) {
                  ordered.add(place.item);
                }
              }
              return ordered;
            });
  }

  private Flow<Found> request(List<ItemSource> some) {
    Found found = new Found(new ArrayList<>(some.size()), some.size());
    List<ItemSource> left = new ArrayList<>(some);
    Flow<Boolean> send =
        target
            .wire()
            .batchGet(target.table(), left, options.consistentReads(), finder)
            .map(
                page -> {
                  for (Optional<Values> item : page.items()) {
                    if (item.isPresent()) {
                      found.items().add(item.get());
                    }
                  }
                  left.clear();
                  page.unprocessedKeys().forEach(key -> left.add(new CheckedItem(key)));
                  return true;
                });
    return Throttling.drain(target.table(), options.maxAttempts(), left::size, send)
        .map(drained -> found);
  }
}
