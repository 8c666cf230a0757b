package dev.dynaloom.it.support;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;

/** Holds requests at a server until the test lets them go on. */
public final class Gate {
  // Longer than the wait of Activity, which a held request must not end by giving up.
  private static final int PATIENCE_SECONDS = 2 * Activity.PATIENCE_SECONDS;

  private final Semaphore arrivals = new Semaphore(0);
  private final CountDownLatch opened = new CountDownLatch(1);

  /** The server's step, which returns once the gate is open. */
  public void hold() throws InterruptedException {
    arrivals.release();
    assertThat(opened.await(PATIENCE_SECONDS, SECONDS)).as("the gate was opened").isTrue();
  }

  public void awaitArrivals(int requests) throws InterruptedException {
    assertThat(arrivals.tryAcquire(requests, PATIENCE_SECONDS, SECONDS))
        .as("%d requests reached the gate", requests)
        .isTrue();
  }

  public void open() {
    opened.countDown();
  }
}
