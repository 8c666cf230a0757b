package dev.dynaloom.bulk;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.errors.MappingException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Settings for one bulk call. Start from {@link #defaults}.
 *
 * @param concurrency the most requests in flight; a write uses fewer while DynamoDB throttles, and
 *     to bound its memory
 * @param maxAttempts how often in a row a batch may be throttled whole before the call gives up
 * @param consistentReads whether {@code getAll} sees every write that was acknowledged before it
 * @param progress told after each request, by one thread at a time
 * @param unreadable told of each item that {@code getAll} cannot read; null to fail at the first
 */
public record BulkOptions(
    int concurrency,
    int maxAttempts,
    boolean consistentReads,
    Consumer<BulkProgress> progress,
    @Nullable Consumer<? super MappingException> unreadable) {
  private static final BulkOptions DEFAULTS = new BulkOptions(16, 30, false, progress -> {});

  /** Checks the settings. */
  public BulkOptions {
    if (concurrency < 1 || maxAttempts < 1) {
      throw new IllegalArgumentException("concurrency and maxAttempts must be at least 1.");
    }
    requireNonNull(progress, "progress");
  }

  /** Settings under which an unreadable item fails {@code getAll}. */
  public BulkOptions(
      int concurrency, int maxAttempts, boolean consistentReads, Consumer<BulkProgress> progress) {
    this(concurrency, maxAttempts, consistentReads, progress, null);
  }

  /** Sixteen requests in flight, 30 attempts, eventually consistent reads and no callback. */
  public static BulkOptions defaults() {
    return DEFAULTS;
  }

  /** These settings with another bound on the requests in flight. */
  public BulkOptions withConcurrency(int requests) {
    return new BulkOptions(requests, maxAttempts, consistentReads, progress, unreadable);
  }

  /** These settings with another number of attempts. */
  public BulkOptions withMaxAttempts(int attempts) {
    return new BulkOptions(concurrency, attempts, consistentReads, progress, unreadable);
  }

  /** These settings with strongly consistent reads. */
  public BulkOptions withConsistentReads() {
    return new BulkOptions(concurrency, maxAttempts, true, progress, unreadable);
  }

  /** These settings with a progress callback. An exception from it stops the call. */
  public BulkOptions withProgress(Consumer<BulkProgress> callback) {
    return new BulkOptions(concurrency, maxAttempts, consistentReads, callback, unreadable);
  }

  /**
   * These settings with a {@code getAll} that leaves out each item that it cannot read. The
   * listener gets the exceptions, in the order of the keys. An exception from it stops the call.
   */
  public BulkOptions onUnreadable(Consumer<? super MappingException> listener) {
    return new BulkOptions(
        concurrency, maxAttempts, consistentReads, progress, requireNonNull(listener, "listener"));
  }
}
