package dev.dynaloom.internal.bulk;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.bulk.BulkOptions;
import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.internal.plan.Draft;
import dev.dynaloom.internal.plan.Intent;
import dev.dynaloom.internal.plan.Intents;
import dev.dynaloom.internal.table.Target;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Values;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Saves many entities, of one kind or of a family. */
public final class SaveAll {
  private SaveAll() {}

  /**
   * Reads the whole input first, since an earlier entry for a key would make the last one stale.
   */
  public static <E> Flow<List<E>> run(Target<E> target, Input<E> entities, BulkOptions options) {
    Function<E, Intent<E>> save =
        entity -> Intents.ofMember(target, entity).ofEntity(Intent.Verb.SAVE, entity);
    requireNonNull(options, "options");
    return Flow.defer(
        () -> {
          Instant now = target.now();
          Map<Object, E> lastByKey = new LinkedHashMap<>();
          long count = 0;
          for (; entities.rest().hasNext(); count++) {
            E entity = requireNonNull(entities.rest().next(), "The input holds a null");
            Object key = identityOf(save.apply(entity), now);
            lastByKey.remove(key);
            lastByKey.put(key, entity);
          }
          AtomicReferenceArray<E> stored = new AtomicReferenceArray<>(lastByKey.size());
          return new BulkWrite<E>(
                  target,
                  new Input<>(lastByKey.values().iterator(), OptionalLong.of(count), true),
                  options,
                  () ->
                      new GuardedParcel<E, E>(
                          save, options, (position, entity) -> stored.set((int) position, entity)))
              .run(count - lastByKey.size(), () -> present(stored))
              .map(written -> present(stored));
        });
  }

  private static <E> List<E> present(AtomicReferenceArray<E> stored) {
    return IntStream.range(0, stored.length())
        .mapToObj(stored::get)
        .filter(Objects::nonNull)
        .toList();
  }

  /** A key that is yet to be generated, or is faulty, equals no other. */
  private static <E> Object identityOf(Intent<E> save, Instant now) {
    try {
      Values values = save.values();
      // A part of the key may be derived from a generated id.
      return save.schema().graph().timeThatMakesKey(values) == null
          ? Draft.of(save, values, now).itemKey()
          : new Object();
    } catch (CodecException faulty) {
      return new Object();
    }
  }
}
