package dev.dynaloom.internal.wire;

import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.internal.flow.Retry;
import java.time.Duration;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.http.SdkHttpRequest;

/**
 * Calls again with a write that is not safe to repeat, if it never had a connection. That shows
 * only when the call ends, after the SDK's own retry has been stopped. The calls share the client's
 * limits on attempts and time.
 */
final class Redial<T> {
  /** Such as "attempt=2; max=4". Nothing else tells the limit under every retry configuration. */
  private static final String RETRY_HEADER = "amz-sdk-request";

  private static final String MAX = "max=";

  private final @Nullable Duration timeout;
  private final Supplier<Exchange> open;
  private final Function<Exchange, Flow<T>> send;
  private final long started = System.nanoTime();
  private int attempts;
  private @Nullable RuntimeException lastCause;

  Redial(@Nullable Duration timeout, Supplier<Exchange> open, Function<Exchange, Flow<T>> send) {
    this.timeout = timeout;
    this.open = open;
    this.send = send;
  }

  Flow<T> call() {
    return Retry.loop(
        number -> {
          Exchange exchange = open.get();
          if (timeout != null && lastCause != null) {
            Duration left = timeout.minusNanos(System.nanoTime() - started);
            if (left.toMillis() <= 0) {
              return Flow.fail(lastCause);
            }
            exchange.limitTo(left);
          }
          return send.apply(exchange)
              .map(Retry::done)
              .recover(failure -> failed(exchange.attempts, failure));
        });
  }

  private Flow<Retry.Next<T>> failed(AttemptLog log, RuntimeException failure) {
    SdkHttpRequest withheld = log.withheldInVain();
    Throwable[] history = failure.getSuppressed();
    // The failure is then our own stop. The SDK's note on the last attempt names the real cause.
    if (withheld == null
        || history.length < log.sent()
        || !(history[log.sent() - 1] instanceof RuntimeException cause)) {
      return Flow.fail(failure);
    }
    attempts += log.sent();
    lastCause = cause;
    return attempts < maxAttempts(withheld) ? Flow.of(Retry.again(true)) : Flow.fail(cause);
  }

  private static int maxAttempts(SdkHttpRequest request) {
    for (String part : request.firstMatchingHeader(RETRY_HEADER).orElse("").split("; *", -1)) {
      if (part.startsWith(MAX)) {
        return Integer.parseInt(part.substring(MAX.length()));
      }
    }
    return 0;
  }
}
