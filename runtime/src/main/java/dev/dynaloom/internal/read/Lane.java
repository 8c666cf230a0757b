package dev.dynaloom.internal.read;

import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.internal.wire.ItemPage;
import dev.dynaloom.spi.codec.ItemDecoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The requests that read one partition, shard or segment. It holds no items. */
final class Lane {
  /** More than fit into a page of 1 MB, for any likely item. */
  private static final int UNLIMITED = 100_000;

  private static final int GROWTH = 4;

  private final Source<?, ?> source;
  private final Map<String, AttributeValue> partition;
  private final int segment;
  private final int segments;
  private @Nullable Map<String, AttributeValue> position;
  private boolean finished;

  /** Grows while items are dropped, so that a rare match does not cost a request for each item. */
  private long least;

  Lane(
      Source<?, ?> source,
      Map<String, AttributeValue> partition,
      int segment,
      int segments,
      int least) {
    this.source = source;
    this.partition = partition;
    this.segment = segment;
    this.segments = segments;
    this.least = least;
    finished = source.matchesNothing();
  }

  /** Goes on after a position, taken as one in this lane's partition. Null is the start. */
  void resumeAfter(@Nullable Map<String, AttributeValue> after) {
    position = after == null ? null : new HashMap<>(after);
    if (position != null) {
      position.putAll(partition);
    }
    finished = source.matchesNothing();
  }

  /** Where the next request starts; null at the start and at the end. */
  @Nullable Map<String, AttributeValue> position() {
    return position;
  }

  void finish() {
    finished = true;
  }

  boolean isFinished() {
    return finished;
  }

  boolean holds(Map<String, AttributeValue> at) {
    return at.entrySet().containsAll(partition.entrySet());
  }

  /** Reads the next page, with a size that suits the results wanted and the items allowed. */
  Flow<ItemPage<Row>> fetch(long wanted, long allowed) {
    return fetch(wanted, allowed, source.sieve, Row::isKept);
  }

  /** The same, giving the items that pass a test. */
  <T> Flow<ItemPage<T>> fetch(
      long wanted, long allowed, ItemDecoder<T> decoder, Predicate<T> test) {
    int pageSize = source.plan.options().pageSize();
    long size =
        Math.min(
            Math.min(Math.max(wanted, least), allowed), pageSize > 0 ? pageSize : Long.MAX_VALUE);
    boolean unlimited = size >= UNLIMITED && pageSize == 0 && allowed > Integer.MAX_VALUE;
    int limit = unlimited ? 0 : (int) Math.min(size, Integer.MAX_VALUE);
    return source
        .fetch(partition, segment, segments, limit, position, decoder)
        .map(page -> receive(page, test));
  }

  private <T> ItemPage<T> receive(ItemPage<T> page, Predicate<T> test) {
    position = page.lastKey();
    finished = position == null;
    List<T> items = passing(page.items(), test);
    int count = source.countOnly ? page.count() : items.size();
    if (count < page.scanned()) {
      least = Math.min(UNLIMITED, Math.max(least, page.scanned()) * GROWTH);
    }
    return new ItemPage<>(items, count, page.scanned(), position);
  }

  /** Most pages lose nothing, and are not copied. */
  private static <T> List<T> passing(List<T> items, Predicate<T> test) {
    for (int i = 0; i < items.size(); i++) {
      if (!test.test(items.get(i))) {
        return items.stream().filter(test).toList();
      }
    }
    return items;
  }
}
