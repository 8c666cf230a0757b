package dev.dynaloom.internal.bulk;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.errors.AppliedButUnreadableException;
import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.internal.plan.Draft;
import dev.dynaloom.internal.plan.Planner;
import dev.dynaloom.internal.table.Failures;
import dev.dynaloom.internal.table.ItemKey;
import dev.dynaloom.internal.table.Target;
import dev.dynaloom.internal.table.Throttling;
import dev.dynaloom.internal.wire.Attempts;
import dev.dynaloom.internal.wire.WriteBatch;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Up to 25 unconditional puts or deletes, as one BatchWriteItem. DynamoDB rejects a whole batch for
 * one item and does not say which, so a rejected one is sent in halves until that item is alone.
 */
final class BatchParcel extends Parcel {
  private static final int MAX_ENTRIES = 25;

  /** Far below DynamoDB's 16 MB, so that large items still go in several requests at once. */
  private static final long FULL_BYTES = 512 << 10;

  private final Target<?> target;
  private final int maxAttempts;
  private final WriteBatch batch;

  /** For each key, the number of its last entry that was not rejected. */
  private final Map<ItemKey, Integer> pending = new HashMap<>(2 * MAX_ENTRIES);

  /** The entries of the requests that may have applied without our knowing. */
  private final BitSet inDoubt = new BitSet();

  BatchParcel(Target<?> target, int maxAttempts) {
    this.target = target;
    this.maxAttempts = maxAttempts;
    this.batch = target.wire().newBatch(target.table());
  }

  /** Takes an entry, or throws and stays as it was. */
  void add(long position, Draft<?> draft) {
    int number = Planner.addTo(batch, draft);
    Entry entry = new Entry(position, draft);
    pending.put(entry.key, number);
    entries.add(entry);
  }

  boolean isFull() {
    return entries.size() == MAX_ENTRIES || batch.bytes() >= FULL_BYTES;
  }

  @Override
  long bytes() {
    return batch.bytes();
  }

  @Override
  Flow<Parcel> send() {
    BitSet all = new BitSet();
    for (int number : pending.values()) {
      all.set(number);
    }
    return deliver(all)
        .recover(this::failRest)
        .map(
            ended -> {
              discard();
              return this;
            });
  }

  /** Settles some entries, and clears their numbers as they are written. */
  private Flow<Boolean> deliver(BitSet left) {
    return Throttling.drain(
            target.table(), maxAttempts, left::cardinality, Flow.defer(() -> sendOnce(left)))
        .recover(
            failure ->
                Rejections.mayBeOfItem(failure) ? narrow(left, failure) : Flow.fail(failure));
  }

  private Flow<Boolean> narrow(BitSet suspects, RuntimeException rejection) {
    if (suspects.cardinality() == 1) {
      return reject(suspects.nextSetBit(0), rejection);
    }
    BitSet first = new BitSet();
    suspects.stream().limit(suspects.cardinality() / 2).forEach(first::set);
    suspects.andNot(first);
    return deliver(first).then(done -> deliver(suspects));
  }

  /** An earlier entry for the key is then replaced by nothing, and must be written itself. */
  private Flow<Boolean> reject(int number, RuntimeException rejection) {
    Entry entry = entries.get(number);
    entry.failure = reasonFor(entry, rejection);
    entry.rejected = true;
    for (int earlier = number - 1; earlier >= 0; earlier--) {
      if (entries.get(earlier).key.equals(entry.key)) {
        pending.put(entry.key, earlier);
        BitSet alone = new BitSet();
        alone.set(earlier);
        return deliver(alone);
      }
    }
    return Flow.of(true);
  }

  private Flow<Boolean> failRest(RuntimeException failure) {
    for (Entry entry : entries) {
      if (!entry.written && !entry.rejected) {
        entry.failure = reasonFor(entry, failure);
      }
    }
    return Flow.of(false);
  }

  private RuntimeException reasonFor(Entry entry, RuntimeException failure) {
    return inDoubt.get(requireNonNull(pending.get(entry.key)))
        ? entry.unknown(failure)
        : Failures.translate(target.table(), failure);
  }

  private Flow<Boolean> sendOnce(BitSet left) {
    Attempts attempts = new Attempts(true);
    return target
        .wire()
        .batchWrite(batch, left, attempts)
        .map(
            unprocessed -> {
              if (attempts.earlierMayHaveApplied()) {
                inDoubt.or(left);
              }
              keepOnly(left, unprocessed);
              if (!left.isEmpty()) {
                throttled = true;
              }
              return true;
            })
        .recover(
            failure -> {
              if (attempts.mayHaveApplied()) {
                inDoubt.or(left);
              }
              noteThrottling(failure);
              return Flow.fail(failure);
            });
  }

  private void keepOnly(BitSet left, List<Map<String, AttributeValue>> unprocessed) {
    BitSet processed = (BitSet) left.clone();
    for (Map<String, AttributeValue> item : unprocessed) {
      Integer number = pending.get(ItemKey.of(entries.get(0).draft.schema(), item));
      if (number == null) {
        // With a key in another spelling, no entry is known to be written, or not to be.
        inDoubt.or(left);
        return;
      }
      processed.clear(number);
    }
    left.andNot(processed);
    for (Entry entry : entries) {
      if (!entry.written
          && !entry.rejected
          && processed.get(requireNonNull(pending.get(entry.key)))) {
        entry.written = true;
        applyStamps(entry);
      }
    }
  }

  private static void applyStamps(Entry entry) {
    try {
      if (entry.draft.intent().creates()) {
        entry.draft.applyStamps(entry.draft.stamped());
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
