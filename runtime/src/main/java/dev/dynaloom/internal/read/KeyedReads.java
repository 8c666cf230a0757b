package dev.dynaloom.internal.read;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.bulk.BulkOptions;
import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.internal.table.Failures;
import dev.dynaloom.internal.table.ItemKey;
import dev.dynaloom.internal.table.Target;
import dev.dynaloom.schema.EntityKey;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.Extent;
import dev.dynaloom.spi.schema.Kinds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The entities for any number of keys, of one kind or of several. */
public final class KeyedReads {
  private KeyedReads() {}

  /** A key that is given twice counts once, where it first stands. */
  public static <E, K> Flow<List<E>> getAll(
      Target<E> target,
      Iterator<? extends K> keys,
      Function<K, EntityKey<? extends E, ?>> withKind,
      BulkOptions options) {
    requireNonNull(options, "options");
    return Flow.defer(
        () -> {
          Kinds<E> schema = target.schema();
          Sieve<E> sieve = new Sieve<>(schema, Extent.WHOLE, Sieve.timeFor(target, schema));
          BatchGet<E> batch = new BatchGet<>(target, options, sieve, new BatchSizes(target));
          // Kinds may share keys, and an item of another than was asked for counts as absent.
          Set<List<Object>> asked = schema.members().size() > 1 ? new HashSet<>() : null;
          // Outside any translation, so that the iterator's own exceptions pass unchanged.
          while (keys.hasNext()) {
            add(target, withKind.apply(keys.next()), batch, asked);
          }
          return target.translate(
              batch.fetch().map(rows -> entities(target, rows, asked, options)));
        });
  }

  private static <K> void add(
      Target<?> target, EntityKey<?, K> key, BatchGet<?> batch, @Nullable Set<List<Object>> asked) {
    if (!target.schema().members().contains(Kinds.of(key.schema()))) {
      throw new InvalidRequestException(
          target.table(),
          "getAll() takes the keys of the family's members. Give each with its entity's schema.",
          null);
    }
    EntitySchema<?, K> member = EntitySchema.of(key.schema());
    try {
      Values values = member.valuesOfKey(key.key());
      batch.add(member, values);
      if (asked != null) {
        asked.add(List.of(member, ItemKey.of(member, values)));
      }
    } catch (CodecException e) {
      throw Failures.translate(target.table(), e);
    }
  }

  private static <E> List<E> entities(
      Target<E> target, List<Row> rows, @Nullable Set<List<Object>> asked, BulkOptions options) {
    Kinds<E> schema = target.schema();
    List<E> entities = new ArrayList<>(rows.size());
    for (Row row : rows) {
      if (asked != null
          && row instanceof Row.Read read
          && !asked.contains(List.of(schema.memberOf(read.values()), row.key(schema)))) {
        continue;
      }
      Row.Unreadable bad = row.addTo(entities, schema, schema::checkedCreate);
      if (bad != null) {
        bad.report(target.table(), options.unreadable());
      }
    }
    return Collections.unmodifiableList(entities);
  }
}
