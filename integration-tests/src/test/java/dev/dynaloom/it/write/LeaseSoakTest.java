package dev.dynaloom.it.write;

import static dev.dynaloom.it.write.TenureFields.TENURE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Ttl;
import dev.dynaloom.annotations.Versioned;
import dev.dynaloom.errors.RequestFailedException;
import dev.dynaloom.errors.WriteOutcomeUnknownException;
import dev.dynaloom.errors.WriteRefusedException;
import dev.dynaloom.it.support.Fault;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/**
 * Threads take, renew, end and outlive leases on a few keys, with 15% faults. Each key's history
 * must be that of a sequential model. {@code -Ddynaloom.soak=10000} makes it the long run.
 */
class LeaseSoakTest extends OnBothFaces {
  private static final int THREADS = 6;
  private static final int OPERATIONS = Integer.getInteger("dynaloom.soak", 720);

  /** Keys retire after about this many calls, which keeps each history quick to check. */
  private static final int CALLS_PER_KEY = 60;

  private static final int LEASE_SECONDS = 25;

  /** The mark names the write that made this state, so the model needs no version. */
  @Table
  public record Tenure(
      @PartitionKey String id,
      String mark,
      boolean running,
      @Ttl Instant until,
      @Versioned long version) {}

  private record State(String mark, boolean running, Instant until) {
    static final State NONE = new State("", false, Instant.MIN);

    static State of(Tenure tenure) {
      return new State(tenure.mark(), tenure.running(), tenure.until());
    }

    State liveAt(Instant time) {
      return until.isAfter(time) ? this : NONE;
    }
  }

  private final Map<String, History<State>> histories = new ConcurrentHashMap<>();
  private final Map<String, Integer> outcomes = new ConcurrentHashMap<>();
  private final AtomicLong ticks = new AtomicLong();
  private final AtomicInteger operations = new AtomicInteger();

  @Test
  void everyKeysHistoryIsThatOfTheModel() {
    open(TenureRepository.class);
    // moto's handlers may overlap. The pause lets others write before a request could be repeated.
    proxy.serialise();
    Fault.Step pause = () -> Thread.sleep(30);
    proxy.randomly(
        2027,
        0.15,
        Fault.dropRequest(),
        Fault.dropReply().followedBy(pause),
        Fault.cutReply().followedBy(pause),
        Fault.serverErrorAfterApplying().followedBy(pause),
        Fault.throttle());

    Workers.run(THREADS, random -> new Holder(random).run());

    assertThat(histories.values())
        .allMatch(history -> history.isExplainedFrom(State.NONE), "sequential");
    assertThat(outcomes)
        .containsKeys(
            "insert done",
            "insert unknown",
            "renew done",
            "renew refused",
            "release done",
            "take done",
            "start done");
  }

  /** One thread, whose clock stands still during a call. */
  private final class Holder {
    private final Random random;
    private final TenureRepository tenures;
    private volatile Instant time;
    private String key;
    private Tenure held;

    Holder(Random random) {
      this.random = random;
      tenures =
          face.repository(
              TenureRepository.class,
              builder().clock(((InstantSource) () -> time).withZone(ZoneOffset.UTC)).build());
    }

    void run() {
      for (int n = operations.getAndIncrement(); n < OPERATIONS; n = operations.getAndIncrement()) {
        time = START.plusSeconds(n);
        key = "k" + (n / (2 * CALLS_PER_KEY) * 2 + random.nextInt(2));
        key = held != null && random.nextBoolean() && n % CALLS_PER_KEY > THREADS ? held.id() : key;
        operate(new State("m" + n, false, time.plusSeconds(LEASE_SECONDS)), time);
      }
    }

    private void operate(State next, Instant at) {
      Tenure own = held;
      boolean holds = own != null && own.id().equals(key);
      switch (holds ? random.nextInt(8) : random.nextInt(5)) {
        case 0, 1 ->
            write(
                "insert",
                it -> it.liveAt(at).equals(State.NONE),
                it -> next,
                () -> held = tenures.insert(tenure(next, 0)));
        case 2 -> observe("get", at, it -> it, () -> tenures.getConsistent(key));
        case 3 -> observe("take", at, it -> State.NONE, () -> tenures.deleteByKey(key));
        case 4 ->
            write(
                "start",
                it -> it.until().isAfter(at) && !it.running(),
                it -> new State(next.mark(), true, it.until()),
                () ->
                    tenures.update(
                        key,
                        TENURE
                            .mark()
                            .set(next.mark())
                            .and(TENURE.running().set(true))
                            .onlyIf(TENURE.running().eq(false))));
        case 5 ->
            write("release", State.of(own)::equals, it -> State.NONE, () -> tenures.delete(own));
        default ->
            write(
                "renew",
                State.of(own)::equals,
                it -> next,
                () -> held = tenures.save(tenure(next, own.version())));
      }
    }

    private Tenure tenure(State state, long version) {
      return new Tenure(key, state.mark(), state.running(), state.until(), version);
    }

    private void write(
        String name, Predicate<State> allowed, UnaryOperator<State> change, Runnable call) {
      History.Effect<State> applies = it -> Optional.of(it).filter(allowed).map(change);
      long start = ticks.incrementAndGet();
      try {
        call.run();
        note(name, "done", start, applies);
      } catch (WriteRefusedException e) {
        note(name, "refused", start, it -> Optional.of(it).filter(allowed.negate()));
      } catch (WriteOutcomeUnknownException e) {
        note(name, "unknown", start, applies);
      } catch (RequestFailedException e) {
        note(name, "failed", start, Optional::of);
      }
    }

    private void observe(
        String name, Instant at, UnaryOperator<State> change, Supplier<Optional<Tenure>> call) {
      long start = ticks.incrementAndGet();
      try {
        Optional<Tenure> found = call.get();
        held = found.orElse(held);
        State seen = found.map(State::of).orElse(State.NONE);
        note(
            name,
            "done",
            start,
            it -> Optional.of(it).filter(was -> was.liveAt(at).equals(seen)).map(change));
      } catch (WriteOutcomeUnknownException e) {
        note(name, "unknown", start, it -> Optional.of(change.apply(it)));
      } catch (RequestFailedException e) {
        note(name, "failed", start, Optional::of);
      }
    }

    private void note(String name, String outcome, long start, History.Effect<State> effect) {
      String label = name + " " + outcome;
      outcomes.merge(label, 1, Integer::sum);
      histories
          .computeIfAbsent(key, same -> new History<>())
          .add(
              new History.Call<>(
                  label + " at " + time,
                  start,
                  ticks.incrementAndGet(),
                  !outcome.equals("unknown"),
                  effect));
    }
  }
}
