package dev.dynaloom.internal.bulk;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.bulk.BulkOptions;
import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.internal.plan.Intent;
import dev.dynaloom.internal.plan.Intents;
import dev.dynaloom.internal.table.Target;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Saves many entities, of one kind or of a family. */
public final class SaveAll {
  private SaveAll() {}

  /**
   * Saves each in order, but an object that is there twice only once: it would conflict with
   * itself.
   */
  public static <E> Flow<List<E>> run(Target<E> target, Input<E> entities, BulkOptions options) {
    Function<E, Intent<E>> save =
        entity -> Intents.ofMember(target, entity).ofEntity(Intent.Verb.SAVE, entity);
    requireNonNull(options, "options");
    return Flow.defer(
        () -> {
          Map<Same, E> distinct = new LinkedHashMap<>();
          long count = 0;
          for (; entities.rest().hasNext(); count++) {
            E entity = requireNonNull(entities.rest().next(), "The input holds a null");
            Same key = new Same(entity);
            distinct.remove(key);
            distinct.put(key, entity);
          }
          AtomicReferenceArray<E> stored = new AtomicReferenceArray<>(distinct.size());
          Input<E> kept = new Input<>(draining(distinct.values()), OptionalLong.of(count), true);
          return new BulkWrite<E, E>(
                  target,
                  kept,
                  options,
                  save,
                  (position, entity) -> stored.set((int) position, entity))
              .run(count - distinct.size(), () -> present(stored))
              .map(written -> present(stored));
        });
  }

  private static <E> List<E> present(AtomicReferenceArray<E> stored) {
    return IntStream.range(0, stored.length())
        .mapToObj(stored::get)
        .filter(Objects::nonNull)
        .toList();
  }

  /** Lets go of each element, since the result holds a copy of it. */
  private static <E> Iterator<E> draining(Collection<E> elements) {
    Iterator<E> rest = elements.iterator();
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return rest.hasNext();
      }

      @Override
      public E next() {
        E next = rest.next();
        rest.remove();
        return next;
      }
    };
  }

  /** One object, whatever its {@code equals} says. */
  private record Same(Object entity) {
    @Override
    @SuppressWarnings("ReferenceEquality")
    public boolean equals(@Nullable Object other) {
      return other instanceof Same same && same.entity == entity;
    }

    @Override
    public int hashCode() {
      return System.identityHashCode(entity);
    }
  }
}
