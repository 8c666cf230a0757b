package dev.dynaloom.internal.bulk;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.bulk.BulkOptions;
import dev.dynaloom.errors.AppliedButUnreadableException;
import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.internal.flow.Retry;
import dev.dynaloom.internal.plan.Draft;
import dev.dynaloom.internal.plan.Intent;
import dev.dynaloom.internal.table.Failures;
import dev.dynaloom.internal.table.Target;
import dev.dynaloom.internal.write.Step;
import dev.dynaloom.internal.write.WriteExecutor;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One write with a condition, which a batch cannot carry. */
final class GuardedParcel<T, E> extends Parcel<T> {
  private final Function<T, Intent<E>> intent;
  private final Receiver<E> receiver;
  private final int maxAttempts;
  private @Nullable Step<E> step;

  /** Is given what an entry's write stored, on any thread. */
  interface Receiver<E> {
    void stored(long position, E entity);
  }

  GuardedParcel(Function<T, Intent<E>> intent, BulkOptions options, Receiver<E> receiver) {
    this.maxAttempts = options.maxAttempts();
    this.intent = intent;
    this.receiver = receiver;
  }

  @Override
  void add(long position, T value) {
    Draft<E> draft = Draft.of(intent.apply(value));
    step = new Step<>(draft, null);

    entries.add(new Entry<>(position, value, draft.itemKey()));
  }

  @Override
  boolean isFull() {
    return step != null;
  }

  @Override
  Flow<Parcel<T>> send() {
    Entry<T> entry = entries.get(0);
    Step<E> planned = requireNonNull(step);
    Target<E> target = planned.intent.target();
    Flow<Optional<E>> write = WriteExecutor.run(planned, target.database().conflictAttempts());
    return target
        .translate(Retry.outlast(write, this::noteThrottling, maxAttempts))
        .<Parcel<T>>map(
            stored -> {
              stored.ifPresent(entity -> receiver.stored(entry.position, entity));
              entry.written = true;
              return this;
            })
        .recover(
            failure -> {
              entry.written = failure instanceof AppliedButUnreadableException;
              entry.failure = failure;
              return Flow.of(this);
            });
  }

  private boolean noteThrottling(RuntimeException failure) {
    boolean held = Failures.isThrottling(failure);
    if (held) {
      throttled = true;
    }
    return held;
  }
}
