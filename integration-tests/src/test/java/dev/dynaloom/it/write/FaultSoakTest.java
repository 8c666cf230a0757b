package dev.dynaloom.it.write;

import static dev.dynaloom.it.write.AccountFields.ACCOUNT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.errors.BulkWriteException;
import dev.dynaloom.errors.RequestFailedException;
import dev.dynaloom.errors.WriteOutcomeUnknownException;
import dev.dynaloom.errors.WriteRefusedException;
import dev.dynaloom.expression.Update;
import dev.dynaloom.it.support.Fault;
import dev.dynaloom.testkit.Feature;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Mixed writes from 16 threads with 10% faults. {@code -Ddynaloom.soak=10000} makes it the long
 * run.
 */
class FaultSoakTest extends OnBothFaces {
  private static final int THREADS = 16;
  private static final int OPERATIONS = Integer.getInteger("dynaloom.soak", 320);
  private static final int COUNTERS = 16;

  private enum Outcome {
    ACKNOWLEDGED,
    REFUSED,
    UNKNOWN
  }

  /** Each write leaves a mark of its own: an item, or an entry in a counter's log. */
  private final Map<String, Outcome> outcomes = new ConcurrentHashMap<>();

  private final AtomicInteger marks = new AtomicInteger();
  private AccountRepository accounts;
  private NoteRepository notes;

  @Test
  void everyWriteIsStoredAsOftenAsItsOutcomeSays() throws InterruptedException {
    accounts = open(AccountRepository.class);
    notes = open(NoteRepository.class);
    List<String> counters = IntStream.range(0, COUNTERS).mapToObj(i -> "counter" + i).toList();
    Map<String, Long> firstVersions =
        accounts.saveAll(counters.stream().map(id -> Account.of(id, 0))).stream()
            .collect(Collectors.toMap(Account::id, Account::version));
    if (sandbox.engine().supports(Feature.TRANSACTIONS)) {
      proxy.serialise();
    }
    proxy.randomly(
        2027,
        0.1,
        Fault.dropRequest(),
        Fault.dropReply(),
        Fault.cutReply(),
        Fault.throttle(),
        Fault.serverError(),
        Fault.serverErrorAfterApplying(),
        Fault.unprocessed(2));

    Workers.run(
        THREADS,
        random -> {
          for (int i = 0; i < OPERATIONS / THREADS; i++) {
            operate(random, counters.get(random.nextInt(COUNTERS)), "m" + marks.incrementAndGet());
          }
        });

    Map<String, Integer> stored = new HashMap<>();
    direct(NoteRepository.class).scan().consistent().stream()
        .forEach(note -> stored.merge(note.id(), 1, Integer::sum));
    for (Account counter : direct(AccountRepository.class).getAll(counters)) {
      counter.log().forEach(mark -> stored.merge(mark, 1, Integer::sum));
      assertThat(counter.balance())
          .isEqualTo(counter.log().size())
          .isEqualTo(counter.version() - firstVersions.get(counter.id()));
    }
    outcomes.forEach(
        (mark, outcome) ->
            assertThat(stored.getOrDefault(mark, 0))
                .as("%s, which was %s", mark, outcome)
                .isBetween(
                    outcome == Outcome.ACKNOWLEDGED ? 1 : 0, outcome == Outcome.REFUSED ? 0 : 1));
    assertThat(outcomes).containsValues(Outcome.ACKNOWLEDGED, Outcome.UNKNOWN);
    assertNothingLeaked();
  }

  private void operate(Random random, String counter, String mark) {
    Update<Account> count = ACCOUNT.balance().add(1L).and(ACCOUNT.log().append(mark));
    switch (random.nextInt(sandbox.engine().supports(Feature.TRANSACTIONS) ? 7 : 6)) {
      case 0 -> record(mark, () -> notes.insert(Note.of(mark, "x")));
      case 1 -> record(mark, () -> accounts.update(counter, count));
      case 2 -> record(mark, () -> accounts.modify(counter, account -> counted(account, mark)));
      case 3 ->
          record(
              mark,
              () -> accounts.save(counted(accounts.getConsistent(counter).orElseThrow(), mark)));
      case 4 ->
          record(
              mark,
              () -> accounts.put(counted(accounts.getConsistent(counter).orElseThrow(), mark)));
      case 5 -> putSeveral(mark);
      default -> record(mark, () -> face.transact(db, accounts.tx().update(counter, count)));
    }
  }

  private void putSeveral(String mark) {
    List<Note> several = IntStream.range(0, 4).mapToObj(i -> Note.of(mark + "." + i, "x")).toList();
    several.forEach(note -> outcomes.put(note.id(), Outcome.ACKNOWLEDGED));
    try {
      notes.putAll(several);
    } catch (BulkWriteException e) {
      e.notWritten(Note.class).forEach(note -> outcomes.put(note.id(), Outcome.REFUSED));
      e.outcomeUnknown(Note.class).forEach(note -> outcomes.put(note.id(), Outcome.UNKNOWN));
    }
  }

  private void record(String mark, Runnable write) {
    try {
      write.run();
      outcomes.put(mark, Outcome.ACKNOWLEDGED);
    } catch (WriteOutcomeUnknownException e) {
      outcomes.put(mark, Outcome.UNKNOWN);
    } catch (WriteRefusedException | RequestFailedException e) {
      outcomes.put(mark, Outcome.REFUSED);
    }
  }

  private static Account counted(Account account, String mark) {
    List<String> log = new ArrayList<>(account.log() == null ? List.of() : account.log());
    log.add(mark);
    return new Account(
        account.id(),
        null,
        account.balance() + 1,
        null,
        null,
        log,
        null,
        Set.of(),
        null,
        null,
        account.version());
  }

  /** A leaked connection would never be reused, so there would be one for each fault. */
  private void assertNothingLeaked() throws InterruptedException {
    for (int waited = 0; waited < 100 && proxy.openConnections() > 2 * THREADS; waited++) {
      Thread.sleep(20);
    }
    assertThat(proxy.faultCount()).isGreaterThan(2 * THREADS);
    assertThat(proxy.openConnections()).isLessThanOrEqualTo(2 * THREADS);
    assertThat(Thread.getAllStackTraces().values())
        .noneMatch(
            stack ->
                Arrays.stream(stack)
                    .anyMatch(frame -> frame.getClassName().startsWith("dev.dynaloom.internal")));
  }
}
