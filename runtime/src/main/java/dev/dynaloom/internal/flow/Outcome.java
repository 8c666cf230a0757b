package dev.dynaloom.internal.flow;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The future of some work. Ending it from outside, as a timeout does, stops the work first. A stage
 * could not do that in time: the caller's own stages run before it, for as long as they like.
 */
final class Outcome<T> extends CompletableFuture<T> {
  private final Runnable stop;
  private volatile boolean overruled;

  /** The work of a blocking fork, for a waiter to run if nobody else does. */
  volatile Forks.@Nullable Job job;

  @SuppressWarnings("FutureReturnValueIgnored")
  Outcome(Runnable stop) {
    this.stop = stop;
    // For the ways to end a future that pass none of the methods below, such as completeAsync.
    // Unlike whenComplete, handle does not wrap a failure, which would cost a stack trace.
    super.handle((value, thrown) -> overrule());
  }

  /** Gives the work's own result, unless the work was stopped, which is what it then fails with. */
  boolean settle(@Nullable T value, @Nullable Throwable thrown) {
    return !overruled
        && (thrown == null ? super.complete(value) : super.completeExceptionally(thrown));
  }

  @Override
  public boolean cancel(boolean mayInterruptIfRunning) {
    overrule();
    return super.cancel(mayInterruptIfRunning);
  }

  @Override
  public boolean complete(@Nullable T value) {
    overrule();
    return super.complete(value);
  }

  @Override
  public boolean completeExceptionally(Throwable thrown) {
    requireNonNull(thrown);
    overrule();
    return super.completeExceptionally(thrown);
  }

  private boolean overrule() {
    overruled = true;
    stop.run();
    return true;
  }
}
