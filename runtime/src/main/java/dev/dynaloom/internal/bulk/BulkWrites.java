package dev.dynaloom.internal.bulk;

import dev.dynaloom.bulk.BulkOptions;
import dev.dynaloom.expression.Condition;
import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.internal.plan.Intent;
import dev.dynaloom.internal.plan.Intent.Verb;
import dev.dynaloom.internal.plan.Intents;
import dev.dynaloom.internal.plan.Planner;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Writes any number of entities or keys: in batches, or one to a request where each needs a guard.
 */
public final class BulkWrites {
  private BulkWrites() {}

  /** Takes {@code PUT}, or {@code LOAD} for no guard at all. */
  public static <E> Flow<Long> put(
      Intents<E, ?> intents, Verb verb, Input<E> entities, BulkOptions options) {
    return run(intents, verb, entities, options, entity -> intents.ofEntity(verb, entity));
  }

  public static <E, K> Flow<Long> delete(
      Intents<E, K> intents, Input<K> keys, BulkOptions options) {
    Verb verb = Verb.DELETE_BY_KEY;
    return run(
        intents, verb, keys, options, key -> intents.ofKey(verb, key, Condition.always(), null));
  }

  private static <T, E> Flow<Long> run(
      Intents<E, ?> intents,
      Verb verb,
      Input<T> input,
      BulkOptions options,
      Function<T, Intent<E>> intent) {
    KeyTimes keyTimes = new KeyTimes();
    Supplier<Parcel<T>> parcels =
        Planner.needsGuard(intents.schema(), verb)
            ? () -> new GuardedParcel<>(intent, options, (position, entity) -> {})
            : () -> new BatchParcel<>(intents, intent, keyTimes, options);
    return new BulkWrite<>(intents.target(), input, options, parcels).run();
  }
}
