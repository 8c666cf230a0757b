package dev.dynaloom.bulk;

import static java.util.Objects.requireNonNull;

import java.util.function.Consumer;

/**
 * Settings for one bulk call. Start from {@link #defaults}.
 *
 * @param concurrency the most requests in flight; a write uses fewer while DynamoDB throttles, and
 *     to bound its memory
 * @param maxAttempts how often in a row a batch may be throttled whole before the call gives up
 * @param consistentReads whether {@code getAll} sees every write that was acknowledged before it
 * @param progress told after each request, by one thread at a time
 */
public record BulkOptions(
    int concurrency, int maxAttempts, boolean consistentReads, Consumer<BulkProgress> progress) {
  private static final BulkOptions DEFAULTS = new BulkOptions(16, 30, false, progress -> {});

  /** Checks the settings. */
  public BulkOptions {
    if (concurrency < 1 || maxAttempts < 1) {
      throw new IllegalArgumentException("concurrency and maxAttempts must be at least 1.");
    }
    requireNonNull(progress, "progress");
  }

  /** Sixteen requests in flight, 30 attempts, eventually consistent reads and no callback. */
  public static BulkOptions defaults() {
    return DEFAULTS;
  }

  /** These settings with another bound on the requests in flight. */
  public BulkOptions withConcurrency(int requests) {
    return new BulkOptions(requests, maxAttempts, consistentReads, progress);
  }

  /** These settings with another number of attempts. */
  public BulkOptions withMaxAttempts(int attempts) {
    return new BulkOptions(concurrency, attempts, consistentReads, progress);
  }

  /** These settings with strongly consistent reads. */
  public BulkOptions withConsistentReads() {
    return new BulkOptions(concurrency, maxAttempts, true, progress);
  }

  /** These settings with a progress callback. An exception from it stops the call. */
  public BulkOptions withProgress(Consumer<BulkProgress> callback) {
    return new BulkOptions(concurrency, maxAttempts, consistentReads, callback);
  }
}
