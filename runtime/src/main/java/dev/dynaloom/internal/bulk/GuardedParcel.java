package dev.dynaloom.internal.bulk;

import dev.dynaloom.errors.AppliedButUnreadableException;
import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.internal.flow.Retry;
import dev.dynaloom.internal.plan.Draft;
import dev.dynaloom.internal.plan.GuardedWrite;
import dev.dynaloom.internal.table.Failures;
import dev.dynaloom.internal.table.Target;
import dev.dynaloom.internal.write.Step;
import dev.dynaloom.internal.write.WriteExecutor;
import dev.dynaloom.spi.codec.Weight;
import java.util.Optional;

/** One write with a condition, which a batch cannot carry. */
final class GuardedParcel<E> extends Parcel {
  /**
   * However small the write, its refusal may bring a stored item of 400 KB, which the SDK copies
   * several times. No request tells that beforehand, so the heap must have room for it in each.
   */
  private static final long HEAP_PER_REQUEST = 8 << 20;

  private static final int MOST_IN_FLIGHT =
      (int) Math.min(Integer.MAX_VALUE, Runtime.getRuntime().maxMemory() / HEAP_PER_REQUEST);

  private final Step<E> step;
  private final Receiver<E> receiver;
  private final int maxAttempts;
  private final long bytes;

  /** Is given what an entry's write stored, on any thread. */
  interface Receiver<E> {
    void stored(long position, E entity);
  }

  /** Throws if the entity cannot be stored. */
  GuardedParcel(long position, Draft<E> draft, int maxAttempts, Receiver<E> receiver) {
    this.maxAttempts = maxAttempts;
    this.receiver = receiver;
    step = new Step<>(draft, null);
    entries.add(new Entry(position, draft));
    long weight = 0;
    for (GuardedWrite write : step.writes()) {
      weight += Weight.of(write.item()) + Weight.of(write.request().values());
    }
    bytes = weight;
  }

  @Override
  long bytes() {
    return bytes;
  }

  @Override
  int mostInFlight() {
    return MOST_IN_FLIGHT;
  }

  @Override
  Flow<Parcel> send() {
    Entry entry = entries.get(0);
    Target<E> target = step.intent.target();
    Flow<Optional<E>> write = WriteExecutor.run(step, target.database().conflictAttempts());
    return Retry.outlast(write, this::noteThrottling, maxAttempts)
        .<Parcel>map(
            stored -> {
              stored.ifPresent(entity -> receiver.stored(entry.position, entity));
              entry.written = true;
              return this;
            })
        .recover(
            thrown -> {
              RuntimeException failure = Failures.translate(target.table(), thrown);
              entry.written = failure instanceof AppliedButUnreadableException;
              entry.failure = failure;
              if (thrown instanceof Failures.Verbatim || Rejections.mayBeOfItem(failure)) {
                entry.rejected = true;
              }
              return Flow.of(this);
            });
  }
}
