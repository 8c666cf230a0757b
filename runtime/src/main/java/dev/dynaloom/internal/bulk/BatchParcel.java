package dev.dynaloom.internal.bulk;

import dev.dynaloom.bulk.BulkOptions;
import dev.dynaloom.errors.AppliedButUnreadableException;
import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.internal.plan.Draft;
import dev.dynaloom.internal.plan.Intent;
import dev.dynaloom.internal.plan.Intents;
import dev.dynaloom.internal.plan.Planner;
import dev.dynaloom.internal.table.Failures;
import dev.dynaloom.internal.table.ItemKey;
import dev.dynaloom.internal.table.Target;
import dev.dynaloom.internal.table.Throttling;
import dev.dynaloom.internal.wire.Attempts;
import dev.dynaloom.internal.wire.WriteBatch;
import dev.dynaloom.spi.schema.EntitySchema;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Up to 25 unconditional puts or deletes, as one BatchWriteItem. */
final class BatchParcel<T, E> extends Parcel<T> {
  private static final int MAX_ENTRIES = 25;

  /** Half of DynamoDB's 16 MB, which leaves room for one more item however it is escaped. */
  private static final long MAX_BYTES = 8L << 20;

  private final Target<?> target;
  private final EntitySchema<?, ?> schema;
  private final int maxAttempts;
  private final Function<T, Intent<E>> intent;
  private final KeyTimes keyTimes;
  private final Instant now;
  private final WriteBatch batch;
  private final List<Draft<E>> drafts = new ArrayList<>(MAX_ENTRIES);

  /** For each key still to be written, the number of its last entry in the batch. */
  private final Map<ItemKey, Integer> pending = new HashMap<>(2 * MAX_ENTRIES);

  private boolean mayHaveApplied;
  private int sends;

  BatchParcel(
      Intents<E, ?> intents,
      Function<T, Intent<E>> intent,
      KeyTimes keyTimes,
      BulkOptions options) {
    this.target = intents.target();
    this.schema = intents.schema();
    this.intent = intent;
    this.keyTimes = keyTimes;
    this.now = target.now();
    this.maxAttempts = options.maxAttempts();
    this.batch = target.wire().newBatch(target.table());
  }

  @Override
  void add(long position, T value) {
    Draft<E> draft = keyTimes.draft(intent.apply(value), now);
    int number = Planner.addTo(batch, draft);
    ItemKey key = draft.itemKey();
    pending.put(key, number);
    drafts.add(draft);
    entries.add(new Entry<>(position, value, key));
  }

  @Override
  boolean isFull() {
    return entries.size() == MAX_ENTRIES || batch.bytes() >= MAX_BYTES;
  }

  @Override
  Flow<Parcel<T>> send() {
    return Throttling.drain(
            target.table(), maxAttempts, pending::size, Flow.defer(this::sendPending))
        .recover(
            failure -> {
              RuntimeException reason =
                  mayHaveApplied
                      ? Failures.unknown(target.table(), failure)
                      : Failures.translate(target.table(), failure);
              entries.stream()
                  .filter(entry -> !entry.written)
                  .forEach(entry -> entry.failure = reason);
              return Flow.of(false);
            })
        .map(
            ended -> {
              discard();
              return this;
            });
  }

  private Flow<Boolean> sendPending() {
    throttled = sends++ > 0;
    BitSet chosen = new BitSet();
    for (int number : pending.values()) {
      chosen.set(number);
    }
    Attempts attempts = new Attempts(true);

    return target
        .wire()
        .batchWrite(batch, chosen, attempts)
        .map(
            unprocessed -> {
              mayHaveApplied |= attempts.earlierMayHaveApplied();
              keepOnly(unprocessed);
              return true;
            })
        .recover(
            failure -> {
              mayHaveApplied |= attempts.mayHaveApplied();
              return Flow.fail(failure);
            });
  }

  private void keepOnly(List<Map<String, AttributeValue>> unprocessed) {
    Set<ItemKey> left = new HashSet<>();
    for (Map<String, AttributeValue> item : unprocessed) {
      left.add(ItemKey.of(schema, item));
    }
    // With a key that came back in another spelling, no entry is known to be written, or not to be.
    if (!pending.keySet().containsAll(left)) {
      mayHaveApplied = true;
      return;
    }
    pending.keySet().retainAll(left);
    for (int i = 0; i < entries.size(); i++) {
      Entry<T> entry = entries.get(i);
      if (!entry.written && (left.isEmpty() || !left.contains(entry.key))) {
        entry.written = true;
        applyStamps(drafts.get(i), entry);
      }
    }
  }

  private void applyStamps(Draft<E> draft, Entry<T> entry) {
    try {
      if (draft.intent().creates()) {
        draft.applyStamps(draft.stamped());
      }
    } catch (AppliedButUnreadableException e) {
      entry.failure = e;
    }
  }

  @Override
  void discard() {
    batch.release();
  }
}
