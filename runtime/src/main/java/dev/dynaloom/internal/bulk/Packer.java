package dev.dynaloom.internal.bulk;

import dev.dynaloom.internal.plan.Draft;
import dev.dynaloom.internal.plan.Intent;
import dev.dynaloom.internal.plan.Planner;
import dev.dynaloom.internal.table.Target;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Packs one call's writes into parcels, in order: alone if one needs a guard, else in batches. */
final class Packer<E> {
  private final Target<?> target;
  private final int maxAttempts;
  private final GuardedParcel.Receiver<E> receiver;
  private final KeyTimes keyTimes = new KeyTimes();

  /** The parcels that take no more, and are yet to be sent. */
  final Queue<Parcel> ready = new ArrayDeque<>();

  private @Nullable BatchParcel filling;
  private Instant now = Instant.MIN;

  Packer(Target<?> target, int maxAttempts, GuardedParcel.Receiver<E> receiver) {
    this.target = target;
    this.maxAttempts = maxAttempts;
    this.receiver = receiver;
  }

  /** Takes a write, or throws if it cannot be stored. */
  void add(long position, Intent<E> intent) {
    if (filling == null || filling.entries.isEmpty()) {
      now = target.now();
    }
    Draft<E> draft = keyTimes.draft(intent, now);
    if (Planner.needsGuard(draft) || !draft.schema().uniques().isEmpty()) {
      Parcel alone = new GuardedParcel<>(position, draft, maxAttempts, receiver);
      closeBatch();
      ready.add(alone);
      return;
    }
    if (filling == null) {
      filling = new BatchParcel(target, maxAttempts);
    }
    filling.add(position, draft);
    if (filling.isFull()) {
      closeBatch();
    }
  }

  /** Makes the batch ready, however little it holds. */
  void closeBatch() {
    if (filling != null && filling.entries.isEmpty()) {
      filling.discard();
    } else if (filling != null) {
      ready.add(filling);
    }
    filling = null;
  }
}
