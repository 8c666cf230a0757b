package dev.dynaloom.internal.read;

import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.internal.flow.Retry;
import dev.dynaloom.internal.table.Database;
import dev.dynaloom.internal.table.Failures;
import dev.dynaloom.internal.table.ItemKey;
import dev.dynaloom.internal.table.Target;
import dev.dynaloom.internal.table.TransactionRules;
import dev.dynaloom.internal.wire.ItemGet;
import dev.dynaloom.internal.wire.Wire;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.ItemDecoder;
import dev.dynaloom.spi.codec.ItemReader;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.Extent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.CancellationReason;
import software.amazon.awssdk.services.dynamodb.model.TransactionCanceledException;

/** Reads several items as they were at one moment. */
public final class TransactionalGet {
  private TransactionalGet() {}

  /** By the table as it is spelled: an ARN may be that of a namesake in another account. */
  private record Place(String table, ItemKey key) {}

  /** One item to read. */
  public record Part<E>(
      Target<E> target, EntitySchema<E, ?> schema, Map<String, AttributeValue> key) {
    /** Through whichever client. */
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Part<?> part
          && schema.equals(part.schema)
          && place().equals(part.place());
    }

    @Override
    public int hashCode() {
      return place().hashCode();
    }

    private Place place() {
      return new Place(target.table(), ItemKey.of(schema, key));
    }

    private Optional<E> entityOf(ItemReader in) {
      try {
        Sieve<E> sieve = new Sieve<>(schema, Extent.WHOLE, Sieve.timeFor(target, schema));
        return sieve.single(sieve.decode(in), schema::checkedCreate);
      } catch (CodecException e) {
        throw Failures.translate(target.table(), e);
      }
    }
  }

  /** One item, which gives its entity to each part that names it. */
  private record Item(List<Part<?>> parts, List<Integer> positions, List<Optional<?>> results)
      implements ItemDecoder<Boolean> {
    @Override
    public Boolean decode(ItemReader in) {
      if (positions.size() == 1) {
        results.set(positions.get(0), parts.get(positions.get(0)).entityOf(in));
        return true;
      }
      Map<String, AttributeValue> item = Items.readMap(in);
      for (int position : positions) {
        results.set(position, Items.fromMap(item, parts.get(position)::entityOf));
      }
      return true;
    }
  }

  /** Gives each part's entity. An item that is named twice is read once. */
  public static Flow<List<Optional<?>>> run(Database database, Wire wire, List<Part<?>> parts) {
    if (parts.isEmpty()) {
      return Flow.of(List.of());
    }
    return Flow.defer(() -> read(database, wire, parts))
        .recover(
            failure ->
                Flow.fail(
                    Failures.translate(
                        TransactionRules.tablesOf(parts.stream().map(Part::target)), failure)));
  }

  private static Flow<List<Optional<?>>> read(Database database, Wire wire, List<Part<?>> parts) {
    List<Optional<?>> results = new ArrayList<>(parts.size());
    Map<Place, List<Integer>> positions = new HashMap<>();
    List<ItemGet> requests = new ArrayList<>();
    List<ItemDecoder<Boolean>> decoders = new ArrayList<>();
    for (Part<?> part : parts) {
      database.requireOwn(part.target());
      List<Integer> ofItem = positions.computeIfAbsent(part.place(), place -> new ArrayList<>(1));
      if (ofItem.isEmpty()) {
        requests.add(new ItemGet(part.target().table(), part.key(), true, null, Map.of()));
        decoders.add(new Item(parts, ofItem, results));
      }
      ofItem.add(results.size());
      results.add(Optional.empty());
    }
    return send(database, wire, requests, decoders).map(found -> results);
  }

  /**
   * Gives items as they are stored, each empty if there is none. Its failures are not translated.
   */
  public static Flow<List<Map<String, AttributeValue>>> items(
      Database database, Wire wire, List<ItemGet> requests) {
    ItemDecoder<Map<String, AttributeValue>> whole = Items::readMap;
    return send(database, wire, requests, Collections.nCopies(requests.size(), whole))
        .map(found -> found.stream().map(item -> item.orElse(Map.of())).toList());
  }

  private static <T> Flow<List<Optional<T>>> send(
      Database database, Wire wire, List<ItemGet> requests, List<ItemDecoder<T>> decoders) {
    TransactionRules.requireCount(requests.size());
    return Retry.outlast(
        wire.transactGet(requests, decoders),
        TransactionalGet::isPassing,
        database.conflictAttempts());
  }

  private static boolean isPassing(RuntimeException failure) {
    return failure instanceof TransactionCanceledException cancelled
        && cancelled.cancellationReasons().stream()
            .map(CancellationReason::code)
            .allMatch(
                code -> TransactionRules.isBlameless(code) || TransactionRules.isPassing(code));
  }
}
