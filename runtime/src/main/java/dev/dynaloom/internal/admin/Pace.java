package dev.dynaloom.internal.admin;

import dev.dynaloom.insight.OperationListener;
import dev.dynaloom.insight.OperationReport;
import dev.dynaloom.internal.flow.Flow;
import java.time.Duration;

/**
 * Holds requests to a number of capacity units a second. Only its reply tells what a request cost,
 * so each is paid for by the wait before the next.
 */
final class Pace implements OperationListener {
  private static final double NANOS_PER_SECOND = 1e9;

  /** The most that idle time saves up, so that the time which requests take is not lost. */
  private static final double SAVED_SECONDS = 0.1;

  private final double unitsPerSecond;
  private final long started = System.nanoTime();

  /** The second at which all that was consumed is paid for. */
  private double paidAt;

  Pace(double unitsPerSecond) {
    this.unitsPerSecond = unitsPerSecond;
  }

  @Override
  public synchronized void onOperation(OperationReport report) {
    // A refused write costs capacity too, and reports none.
    double units = Math.max(1, report.consumedCapacity());
    paidAt = Math.max(paidAt, seconds() - SAVED_SECONDS) + units / unitsPerSecond;
  }

  /** Runs a flow once nothing is owed. */
  <T> Flow<T> inTurn(Flow<T> flow) {
    return Flow.defer(
        () -> {
          long owed = owedNanos();
          return owed <= 0 ? flow : Flow.after(Duration.ofNanos(owed), () -> inTurn(flow));
        });
  }

  private synchronized long owedNanos() {
    return (long) ((paidAt - seconds()) * NANOS_PER_SECOND);
  }

  private double seconds() {
    return (System.nanoTime() - started) / NANOS_PER_SECOND;
  }
}
