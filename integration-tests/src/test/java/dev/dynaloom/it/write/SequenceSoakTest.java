package dev.dynaloom.it.write;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.annotations.GeneratedId;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.errors.RequestFailedException;
import dev.dynaloom.errors.WriteOutcomeUnknownException;
import dev.dynaloom.it.support.Fault;
import dev.dynaloom.it.support.FaultProxy;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Feature;
import dev.dynaloom.testkit.Requires;
import dev.dynaloom.testkit.Sandbox;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Threads on both faces draw numbers from a few counters, with 15% faults. {@code
 * -Ddynaloom.seeds=20} makes it the long run.
 */
@DynaloomTest
@Requires(Feature.TRANSACTIONS)
class SequenceSoakTest {
  private static final int THREADS = 16;
  private static final int CALLS_PER_THREAD = 8;

  /** It has no version, so nothing but the check of its read protects it. */
  @Table
  public record Dispenser(@PartitionKey String project, long last) {}

  /** Its key has no part in the number, so a repeat would be stored. */
  @Table
  public record Drawn(
      @PartitionKey @GeneratedId String id, String call, String project, long number) {}

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("dynaloom.seeds", 1));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void numbersHaveNoGapAndNoRepeat(
      int seed, Sandbox sandbox, DispenserRepository counters, DrawnRepository stored) {
    Map<String, Long> told = new ConcurrentHashMap<>();
    Set<String> unknown = ConcurrentHashMap.newKeySet();
    AtomicInteger calls = new AtomicInteger();
    AtomicInteger runs = new AtomicInteger();
    try (FaultProxy proxy = new FaultProxy(sandbox).serialise()) {
      proxy.randomly(
          2027 + seed,
          0.15,
          Fault.dropRequest(),
          Fault.dropReply(),
          Fault.cutReply(),
          Fault.serverErrorAfterApplying(),
          Fault.cancelTransaction("TransactionConflict"),
          Fault.throttle());
      Dynaloom db = proxy.dynaloom();
      DispenserRepository dispensers = new DispenserRepository(db);
      DrawnRepository drawn = new DrawnRepository(db);
      Workers.run(
          THREADS,
          random -> {
            for (int i = 0; i < CALLS_PER_THREAD; i++) {
              String call = "call " + calls.incrementAndGet();
              String project = "p" + random.nextInt(3);
              Function<Work, Long> draw =
                  tx -> {
                    runs.incrementAndGet();
                    long next = tx.get(dispensers, project).map(Dispenser::last).orElse(0L) + 1;
                    tx.add(dispensers.tx().put(new Dispenser(project, next)));
                    tx.add(drawn.tx().insert(new Drawn(null, call, project, next)));
                    return next;
                  };
              try {
                told.put(call, Work.run(Face.values()[random.nextInt(2)], db, draw));
              } catch (WriteOutcomeUnknownException e) {
                unknown.add(call);
              } catch (RequestFailedException e) {
                // It must have stored nothing.
              }
            }
          });
      assertThat(proxy.faultCount()).isPositive();
    }

    List<Drawn> all = stored.scan().consistent().list();
    assertThat(runs).hasValueGreaterThan(calls.get());
    assertThat(told).hasSizeGreaterThan(calls.get() / 2);
    assertThat(all).extracting(Drawn::call).doesNotHaveDuplicates();
    assertThat(all.stream().filter(it -> !unknown.contains(it.call())))
        .map(it -> Map.entry(it.call(), it.number()))
        .containsExactlyInAnyOrderElementsOf(told.entrySet());
    assertThat(all.stream().collect(Collectors.groupingBy(Drawn::project)))
        .allSatisfy(
            (project, rows) ->
                assertThat(rows.stream().map(Drawn::number).sorted())
                    .containsExactlyElementsOf(
                        LongStream.rangeClosed(
                                1, counters.getConsistent(project).orElseThrow().last())
                            .boxed()
                            .toList()));
  }
}
