package dev.dynaloom.it.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.bulk.BulkOptions;
import dev.dynaloom.errors.BulkWriteException;
import dev.dynaloom.errors.CallInterruptedException;
import dev.dynaloom.expression.Update;
import dev.dynaloom.it.support.Activity;
import dev.dynaloom.it.support.Fault;
import dev.dynaloom.it.support.FaultProxy;
import dev.dynaloom.it.support.Gate;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Sandbox;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DynaloomTest
class InterruptionTest {
  private final BulkOptions twoAtATime = BulkOptions.defaults().withConcurrency(2);
  private final Gate gate = new Gate();
  private FaultProxy proxy;
  private Activity activity;

  @BeforeEach
  void connect(Sandbox sandbox, NoteRepository notes, AccountRepository accounts) {
    proxy = new FaultProxy(sandbox);
    activity = new Activity(proxy);
  }

  @AfterEach
  void disconnect() {
    Thread.interrupted();
    activity.close();
    proxy.close();
  }

  @Test
  void anInterruptedThreadSendsNothingAndKeepsItsFlag() {
    NoteRepository notes = new NoteRepository(proxy.dynaloom());
    Thread.currentThread().interrupt();

    assertThatThrownBy(() -> notes.put(Note.of("n", "x")))
        .isInstanceOf(CallInterruptedException.class);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(proxy.requests()).isEmpty();
  }

  @Test
  void anInterruptStopsABulkWriteAndAccountsForEveryEntry(NoteRepository direct)
      throws InterruptedException {
    Thread caller = Thread.currentThread();
    proxy.script(
        "BatchWriteItem",
        Fault.NONE,
        Fault.NONE,
        Fault.NONE.followedBy(gate::hold).precededBy(caller::interrupt));
    NoteRepository notes = new NoteRepository(activity.dynaloom());

    BulkWriteException failure =
        catchThrowableOfType(
            BulkWriteException.class, () -> notes.putAll(BulkWriteTest.notes(5000), twoAtATime));

    assertThat(Thread.interrupted()).isTrue();
    assertThat(failure).hasCauseInstanceOf(CallInterruptedException.class);
    assertThat(failure.written() + failure.failures().size()).isEqualTo(5000);
    assertRequestsStopBelow(10);
    assertThat(direct.scan().list()).doesNotContainAnyElementsOf(failure.notWritten(Note.class));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anInterruptDoesNotWaitForTheLastBatch(boolean writes) throws InterruptedException {
    Thread caller = Thread.currentThread();
    Fault held =
        Fault.NONE
            .precededBy(gate::hold)
            .precededBy(proxy::forgetRequests)
            .precededBy(caller::interrupt);
    proxy.decide(request -> request.body().contains("\"n100\"") ? held : Fault.unprocessed(100));
    NoteRepository notes = new NoteRepository(activity.dynaloom());
    List<String> keys = BulkWriteTest.notes(101).stream().map(Note::id).toList();

    assertThatThrownBy(writes ? () -> notes.deleteAllByKey(keys) : () -> notes.getAll(keys))
        .isInstanceOfAny(BulkWriteException.class, CallInterruptedException.class);

    assertThat(Thread.interrupted()).isTrue();
    // Each of the other batches may have begun an attempt or two before the caller woke.
    assertRequestsStopBelow(writes ? 13 : 4);
  }

  @Test
  void anInterruptStopsTheSdksRetriesOfConcurrentReadsOnTheMapCarrier()
      throws InterruptedException {
    Thread caller = Thread.currentThread();
    Fault held = Fault.serverError().precededBy(gate::hold);
    proxy.script("Scan", held, held.precededBy(caller::interrupt));
    proxy.always("Scan", Fault.serverError());
    // With a listener every read is watched, and this is about those that otherwise are not.
    Dynaloom db = proxy.dynaloomBuilder().forceMapCarrier().executor(activity.executor()).build();
    NoteRepository notes = new NoteRepository(db);

    assertThatThrownBy(() -> notes.scan().parallel(2).list())
        .isInstanceOf(CallInterruptedException.class);

    assertThat(Thread.interrupted()).isTrue();
    assertRequestsStopBelow(3);
  }

  @Test
  void cancellingStopsABulkWrite() throws InterruptedException {
    proxy.script("BatchWriteItem", Fault.NONE, Fault.NONE);
    proxy.always("BatchWriteItem", Fault.NONE.precededBy(gate::hold));
    CompletableFuture<Long> load =
        new NoteAsyncRepository(activity.dynaloom()).putAll(BulkWriteTest.notes(5000), twoAtATime);
    gate.awaitArrivals(2);

    assertCancellingStops(load);
    assertThat(proxy.requests()).hasSize(4);
  }

  @Test
  void cancellingStopsAModificationThatKeepsLosing(AccountRepository direct)
      throws InterruptedException {
    direct.insert(Account.of("a", 0));
    Fault losing = Fault.NONE.precededBy(() -> direct.update("a", Update.empty()));
    proxy.script("UpdateItem", losing).always("UpdateItem", losing.followedBy(gate::hold));
    CompletableFuture<Account> modified =
        new AccountAsyncRepository(activity.dynaloom())
            .modify("a", account -> account.withBalance(1));
    gate.awaitArrivals(1);

    assertCancellingStops(modified);
    assertThat(proxy.requests("UpdateItem")).hasSize(2);
  }

  private void assertRequestsStopBelow(int limit) throws InterruptedException {
    gate.open();
    activity.awaitIdle();
    assertThat(proxy.requests()).hasSizeLessThan(limit);
  }

  private void assertCancellingStops(CompletableFuture<?> heldAtTheGate)
      throws InterruptedException {
    int begun = activity.callsBegun();
    heldAtTheGate.cancel(true);
    activity.awaitIdle();
    assertThat(activity.callsBegun()).isEqualTo(begun);
  }
}
