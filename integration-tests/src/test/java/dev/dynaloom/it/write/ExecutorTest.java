package dev.dynaloom.it.write;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.bulk.BulkOptions;
import dev.dynaloom.errors.BulkWriteException;
import dev.dynaloom.it.support.Fault;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** No call depends on its executor to run anything. */
@Timeout(30)
class ExecutorTest extends OnBothFaces {
  @Table
  @PartitionKey(name = "PK", template = "{poll}", shards = 4, shardBy = "id")
  @SortKey(name = "SK", template = "{id}")
  @Gsi(name = "byChoice", composedPartitionKey = @PartitionKey(name = "G", template = "C#{choice}"))
  record Ballot(String poll, String id, String choice) {}

  private static final List<Ballot> BALLOTS =
      IntStream.range(100, 210).mapToObj(i -> new Ballot("p", "b" + i, "yes")).toList();

  private final ExecutorService pool = Executors.newFixedThreadPool(2);

  @BeforeEach
  void table() {
    open(BallotRepository.class);
  }

  @AfterEach
  void stop() {
    pool.shutdownNow();
  }

  @Test
  void callsFromItsOwnFullPoolEnd() throws Exception {
    CyclicBarrier both = new CyclicBarrier(2);
    Callable<Integer> calls =
        () -> {
          both.await();
          makeEveryConcurrentCall(pool);
          // Neither thread is free for the other's tasks before the end.
          return both.await(20, SECONDS);
        };

    for (Future<Integer> ended : pool.invokeAll(List.of(calls, calls))) {
      ended.get();
    }
  }

  @Test
  void callsEndAfterAShutdown() {
    pool.shutdown();
    makeEveryConcurrentCall(pool);
  }

  @Test
  void callsEndWhenTasksAreDiscarded() {
    AtomicInteger tasks = new AtomicInteger();
    makeEveryConcurrentCall(task -> {});
    makeEveryConcurrentCall(
        task -> {
          if (tasks.incrementAndGet() % 3 != 0) {
            pool.execute(task);
          }
        });
  }

  /** That drops the queued tasks and interrupts the running ones, which may stop the call. */
  @Test
  void aShutdownMidwayLeavesEveryEntryAccountedFor() {
    proxy.script("BatchWriteItem", Fault.NONE.precededBy(pool::shutdownNow));
    List<Ballot> accounted = new ArrayList<>();

    try {
      on(pool).putAll(BALLOTS);
    } catch (BulkWriteException e) {
      accounted.addAll(e.notWritten(Ballot.class));
      accounted.addAll(e.outcomeUnknown(Ballot.class));
    }

    accounted.addAll(direct(BallotRepository.class).scan().consistent().list());
    assertThat(accounted).containsAll(BALLOTS);
  }

  @Test
  void aTaskThatStartsLateDoesNothingAndHoldsNoEntity() throws InterruptedException {
    List<Runnable> queued = new ArrayList<>();
    List<WeakReference<Ballot>> sent = new ArrayList<>();
    on(queued::add)
        .putAll(
            BALLOTS.stream()
                .map(ballot -> new Ballot("p", ballot.id(), "no"))
                .peek(ballot -> sent.add(new WeakReference<>(ballot))));

    // The thread that completed an asynchronous call may still be returning from it.
    for (int tries = 0; tries < 100 && !sent.get(0).refersTo(null); tries++) {
      Thread.sleep(20);
      System.gc();
    }
    assertThat(sent.get(0).get()).isNull();
    queued.forEach(Runnable::run);
    assertThat(proxy.requests()).hasSize(5);
  }

  private BallotRepository on(Executor executor) {
    return face.repository(BallotRepository.class, builder().executor(executor).build());
  }

  private void makeEveryConcurrentCall(Executor executor) {
    BallotRepository ballots = on(executor);
    assertThat(ballots.putAll(BALLOTS)).isEqualTo(110);
    assertThat(ballots.saveAll(BALLOTS.subList(0, 5))).hasSize(5);
    assertThat(ballots.deleteAllByKey(keys("other"))).isEqualTo(110);
    assertThat(ballots.getAll(keys("p"), BulkOptions.defaults().withConsistentReads()))
        .isEqualTo(BALLOTS);
    assertThat(ballots.backfill().scanned()).isEqualTo(110);

    Dynaloom reads = builder().executor(executor).build();
    if (face == Face.BLOCKING) {
      BallotRepository blocking = new BallotRepository(reads);
      assertThat(blocking.query("p").consistent().list()).isEqualTo(BALLOTS);
      assertThat(blocking.scan().consistent().parallel(3).stream()).hasSize(110);
    } else {
      BallotAsyncRepository async = new BallotAsyncRepository(reads);
      assertThat(async.query("p").consistent().list().join()).isEqualTo(BALLOTS);
      assertThat(async.scan().consistent().parallel(3).list().join()).hasSize(110);
    }
  }

  private static List<BallotKey> keys(String poll) {
    return BALLOTS.stream().map(ballot -> new BallotKey(poll, ballot.id())).toList();
  }
}
