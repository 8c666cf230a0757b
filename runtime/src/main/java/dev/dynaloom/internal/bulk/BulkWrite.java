package dev.dynaloom.internal.bulk;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.bulk.BulkOptions;
import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.internal.plan.Intent;
import dev.dynaloom.internal.table.Failures;
import dev.dynaloom.internal.table.InFlight;
import dev.dynaloom.internal.table.ItemKey;
import dev.dynaloom.internal.table.Target;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Pulls an input through parcels, within bounds on their number and their bytes. Only this
 * coordinator touches the input and the progress callback.
 *
 * @param <T> an entity or a key
 * @param <E> the entity
 */
final class BulkWrite<T, E> {
  /** The entities, our buffers, the SDK's copies and the replies take several times as much. */
  private static final long MAX_BYTES_IN_FLIGHT = 8 << 20;

  private final Target<?> target;
  private final Input<T> input;
  private final BulkOptions options;
  private final Function<T, Intent<E>> intentOf;
  private final Packer<E> packer;
  private final Ledger ledger;
  private final InFlight<Parcel> inFlight = new InFlight<>();
  private final Set<Parcel> open = new HashSet<>();
  private final Set<ItemKey> busyKeys = new HashSet<>();
  private int window;
  private long bytesInFlight;
  private long position;

  BulkWrite(
      Target<?> target,
      Input<T> input,
      BulkOptions options,
      Function<T, Intent<E>> intentOf,
      GuardedParcel.Receiver<E> receiver) {
    this.target = target;
    this.input = input;
    this.options = requireNonNull(options, "options");
    this.intentOf = intentOf;
    packer = new Packer<>(target, options.maxAttempts(), receiver);
    ledger = new Ledger(target.table(), input);
    window = options.concurrency();
  }

  /** Gives the number of entries written. */
  Flow<Long> run() {
    return run(0, List::of);
  }

  /**
   * The same, counting entries that were left out as repeats, and telling a failure what was saved.
   */
  Flow<Long> run(long replaced, Supplier<List<?>> saved) {
    ledger.replaced(replaced);
    return Flow.defer(this::advance)
        .recover(this::abandon)
        .map(ended -> ledger.conclude(packer.ready, saved));
  }

  private Flow<Boolean> advance() {
    fill();
    Parcel parcel = ledger.isHalted() ? null : packer.ready.peek();
    if (parcel == null || mustWait(parcel)) {
      return inFlight.size() == 0 ? Flow.of(true) : inFlight.next().then(this::settleAndAdvance);
    }
    // A lone parcel needs no other thread. Beside others, this one must be free to stop them.
    if (options.concurrency() == 1
        || (inFlight.size() == 0 && packer.ready.size() == 1 && !hasInput())) {
      return packer.ready.remove().send().then(this::settleAndAdvance);
    }
    return inFlight
        .start(parcel.send())
        .then(
            started -> {
              open.add(packer.ready.remove());
              bytesInFlight += parcel.bytes();
              parcel.entries.forEach(entry -> busyKeys.add(entry.key));
              return advance();
            });
  }

  private boolean mustWait(Parcel parcel) {
    return inFlight.size() > 0
        && (inFlight.hasFinished()
            || inFlight.size() >= Math.min(window, parcel.mostInFlight())
            || bytesInFlight + parcel.bytes() > MAX_BYTES_IN_FLIGHT
            // Entries with one key apply in the input's order.
            || parcel.entries.stream().anyMatch(entry -> busyKeys.contains(entry.key)));
  }

  /** Reads on until a parcel is ready, or nothing more will be. */
  private void fill() {
    try {
      while (packer.ready.isEmpty() && !ledger.isStopped() && input.rest().hasNext()) {
        add(intentOf.apply(requireNonNull(input.rest().next(), "The input holds a null")));
      }
    } catch (Exception e) {
      ledger.stop(e);
    }
    packer.closeBatch();
  }

  private void add(Intent<E> intent) {
    long at = position++;
    try {
      packer.add(at, intent);
    } catch (RuntimeException e) {
      ledger.refuse(at, intent, e);
    }
  }

  private boolean hasInput() {
    try {
      return input.rest().hasNext();
    } catch (Exception e) {
      ledger.stop(e);
      return false;
    }
  }

  private Flow<Boolean> settleAndAdvance(Parcel parcel) {
    if (open.remove(parcel)) {
      bytesInFlight -= parcel.bytes();
      parcel.entries.forEach(entry -> busyKeys.remove(entry.key));
    }
    parcel.entries.forEach(ledger::settle);
    window =
        parcel.throttled ? Math.max(1, window / 2) : Math.min(options.concurrency(), window + 1);
    try {
      options.progress().accept(ledger.progress());
    } catch (Exception e) {
      ledger.stop(e);
    }
    return advance();
  }

  /** After an interrupt nothing can be waited for, so what is in flight is unknown. */
  private Flow<Boolean> abandon(RuntimeException cause) {
    inFlight.cancel();
    ledger.stop(Failures.translate(target.table(), cause));
    open.forEach(parcel -> parcel.entries.forEach(ledger::settle));
    return Flow.of(true);
  }
}
