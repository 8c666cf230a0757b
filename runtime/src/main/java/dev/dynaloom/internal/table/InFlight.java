package dev.dynaloom.internal.table;

import dev.dynaloom.internal.flow.Flow;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Flows that run beside the one that started them. Only {@link #cancel} is for other threads. */
public final class InFlight<T> {
  /** The requests that a read has in flight at most. */
  public static final int READ_WIDTH = 16;

  private final Queue<CompletableFuture<T>> running = new ConcurrentLinkedQueue<>();
  private volatile boolean cancelled;

  /** Runs flows, a bounded number at a time, and hands each result over as it comes. */
  public static <T> Flow<Boolean> forEach(List<Flow<T>> flows, int width, Consumer<T> sink) {
    return forEachDue(flows.iterator(), width, sink);
  }

  /** The same, where a result may bring more flows. */
  public static <T> Flow<Boolean> forEachDue(Iterator<Flow<T>> due, int width, Consumer<T> sink) {
    return Flow.defer(
        () -> {
          InFlight<T> inFlight = new InFlight<>();
          return inFlight
              .drain(due, width, sink)
              .recover(
                  failure -> {
                    inFlight.cancel();
                    return Flow.fail(failure);
                  });
        });
  }

  private Flow<Boolean> drain(Iterator<Flow<T>> flows, int width, Consumer<T> sink) {
    Flow<T> finished;
    if (flows.hasNext() && size() < width) {
      finished = flows.next();
      // A lone flow needs no other thread. Beside others, this one must be free to stop them.
      if (width > 1 && (flows.hasNext() || size() > 0)) {
        return start(finished).then(started -> drain(flows, width, sink));
      }
    } else if (size() > 0) {
      finished = next();
    } else {
      return Flow.of(true);
    }
    return finished.then(
        result -> {
          sink.accept(result);
          return drain(flows, width, sink);
        });
  }

  public Flow<Boolean> start(Flow<T> flow) {
    return Flow.fork(flow)
        .map(
            future -> {
              running.add(future);
              if (cancelled) {
                cancel();
              }
              return true;
            });
  }

  /** The flows that were started and whose results have not been taken. */
  public int size() {
    return running.size();
  }

  /** Whether {@link #next} would not have to wait. */
  public boolean hasFinished() {
    return firstFinished() != null;
  }

  /** Takes the result, or the failure, of whichever flow ends first. */
  @SuppressWarnings("CollectionUndefinedEquality") // A future is found by its identity.
  public Flow<T> next() {
    CompletableFuture<T> finished = firstFinished();
    if (finished != null) {
      return Flow.await(finished)
          .map(
              result -> {
                running.remove(finished);
                return result;
              });
    }
    return Flow.awaitAny(List.copyOf(running)).then(any -> next());
  }

  /** Stops every flow at its next step, and any that is started later. */
  public void cancel() {
    cancelled = true;
    running.forEach(future -> future.cancel(true));
  }

  private @Nullable CompletableFuture<T> firstFinished() {
    for (CompletableFuture<T> future : running) {
      if (future.isDone()) {
        return future;
      }
    }
    return null;
  }
}
