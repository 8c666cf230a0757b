package dev.dynaloom.it.write;

import static dev.dynaloom.it.write.AccountFields.ACCOUNT;
import static dev.dynaloom.it.write.NoteFields.NOTE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.dynaloom.Snapshot;
import dev.dynaloom.TransactionResult;
import dev.dynaloom.TxEntityWrite;
import dev.dynaloom.TxRead;
import dev.dynaloom.TxWrite;
import dev.dynaloom.errors.ConditionFailedException;
import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.errors.ItemExistsException;
import dev.dynaloom.errors.ItemNotFoundException;
import dev.dynaloom.errors.RequestFailedException;
import dev.dynaloom.errors.TransactionFailedException;
import dev.dynaloom.errors.VersionConflictException;
import dev.dynaloom.errors.WriteOutcomeUnknownException;
import dev.dynaloom.it.support.Fault;
import dev.dynaloom.it.support.Reply;
import dev.dynaloom.testkit.Feature;
import dev.dynaloom.testkit.Requires;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Requires(Feature.TRANSACTIONS)
class TransactionTest extends OnBothFaces {
  private AccountRepository accounts;
  private NoteRepository notes;

  @BeforeEach
  void tables() {
    accounts = open(AccountRepository.class);
    notes = open(NoteRepository.class);
    proxy.serialise();
  }

  @Test
  void appliesEveryKindOfOperationAcrossTables() {
    List<Account> given =
        accounts.saveAll(Stream.of("a", "b", "c", "d", "e", "f", "g").map(id -> Account.of(id, 1)));
    TxEntityWrite<Account> save = accounts.tx().save(given.get(0).withBalance(2));

    TransactionResult result =
        face.transact(
            db,
            notes.tx().insert(Note.of("n", "x")),
            save,
            accounts.tx().put(given.get(1), ACCOUNT.balance().eq(1L)),
            accounts.tx().update("c", ACCOUNT.balance().add(5L)),
            accounts.tx().delete(given.get(3)),
            accounts.tx().deleteByKey("e", given.get(4).version()),
            accounts.tx().check("f", ACCOUNT.balance().eq(1L)),
            accounts.tx().checkVersion(given.get(6)),
            accounts.tx().checkAbsent("h"),
            accounts.tx().deleteByKey("i"));

    assertThat(result.stored(0, Note.class)).isEqualTo(notes.getConsistent("n").orElseThrow());
    assertThat(accounts.getAll(List.of("a", "b", "c", "d", "e", "f")))
        .containsExactly(
            result.stored(save),
            result.stored(2, Account.class),
            Account.of("c", 6).withVersion(given.get(2).version() + 1),
            given.get(5));
    assertThatThrownBy(() -> result.stored(3, Account.class))
        .hasMessageContaining("no insert, put or save");
  }

  @Test
  void equalInsertsGetTheirOwnIdsAndResults() {
    LoginRepository logins = open(LoginRepository.class);
    TxEntityWrite<Login> first = logins.tx().insert(new Login(null, "ann"));
    TxEntityWrite<Login> second = logins.tx().insert(new Login(null, "ann"));

    TransactionResult result = face.transact(db, first, second);

    assertThat(first).isEqualTo(second);
    assertThat(direct(LoginRepository.class).scan().consistent().list())
        .containsExactlyInAnyOrder(result.stored(first), result.stored(second));
  }

  @Test
  void eachOperationFailsAsItWouldAlone() {
    accounts.saveAll(Stream.of("a", "b", "c", "d", "e").map(id -> Account.of(id, 1)));

    TransactionFailedException failure =
        catchThrowableOfType(
            TransactionFailedException.class,
            () ->
                face.transact(
                    db,
                    notes.tx().put(Note.of("n", "x")),
                    accounts.tx().insert(Account.of("a", 2)),
                    accounts.tx().save(Account.of("b", 2).withVersion(7)),
                    accounts
                        .tx()
                        .update("c", ACCOUNT.note().set("x").onlyIf(ACCOUNT.balance().gt(5L))),
                    accounts.tx().checkAbsent("d"),
                    accounts.tx().checkVersion(Account.of("e", 1).withVersion(7)),
                    accounts.tx().check("x", ACCOUNT.note().ne("banned")),
                    accounts.tx().deleteByKey("y", ACCOUNT.balance().eq(1L))));

    assertThat(failure.failureOf(0)).isEmpty();
    assertThat(failure.failures().values())
        .hasExactlyElementsOfTypes(
            ItemExistsException.class,
            VersionConflictException.class,
            ConditionFailedException.class,
            ItemExistsException.class,
            VersionConflictException.class,
            ItemNotFoundException.class,
            ItemNotFoundException.class);
    assertThat(notes.getConsistent("n")).isEmpty();
  }

  @Test
  void anUnconditionalDeleteLeavesAnotherKindAloneAsItWouldAlone() {
    CatRepository cats = open(CatRepository.class);
    Dog rex = direct(DogRepository.class).insert(new Dog("rex", "one"));

    face.transact(db, cats.tx().deleteByKey("rex"), notes.tx().put(Note.of("n", "x")));

    assertThat(direct(DogRepository.class).getConsistent("rex")).contains(rex);
    assertThat(notes.getConsistent("n")).isPresent();
  }

  @Test
  void retriesConflictsAndThrottlingThatTheSdkDoesNot() {
    proxy.script(
        "TransactWriteItems",
        Fault.cancelTransaction("TransactionConflict"),
        Fault.cancelTransaction("ThrottlingError"));
    proxy.script("TransactGetItems", Fault.cancelTransaction("TransactionConflict"));
    Account stored =
        face.transact(db, accounts.tx().insert(Account.of("a", 1))).stored(0, Account.class);
    TxRead<Account> account = accounts.tx().get("a");
    TxRead<Account> again = accounts.tx().get("a");
    TxRead<Note> note = notes.tx().get("n");

    Snapshot snapshot = face.transactGet(db, account, note, again);

    assertThat(snapshot.get(account)).contains(stored).isEqualTo(snapshot.get(again));
    assertThat(snapshot.get(note)).isEmpty();
    assertThat(proxy.requests("TransactWriteItems")).hasSize(3);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void givesUpOnAConflictThatLasts(int attempts) {
    proxy.always("TransactWriteItems", Fault.cancelTransaction("TransactionConflict"));

    assertThatThrownBy(
            () ->
                face.transact(
                    builder().conflictAttempts(attempts).build(),
                    accounts.tx().insert(Account.of("a", 1))))
        .isInstanceOf(TransactionFailedException.class)
        .hasMessageContaining("TransactionConflict");
    assertThat(proxy.requests()).hasSize(attempts);
  }

  @Test
  void lostRepliesAreSettledByOneToken() {
    accounts.insert(Account.of("a", 0));
    proxy.script(
        "TransactWriteItems", Collections.nCopies(6, Fault.dropReply()).toArray(Fault[]::new));

    face.transact(db, accounts.tx().update("a", ACCOUNT.balance().add(1L)));

    assertThat(tokens()).hasSize(7).containsOnly(tokens().get(0));
    assertThat(accounts.getConsistent("a").orElseThrow().balance()).isEqualTo(1);
  }

  @Test
  void conflictsAfterALostReplyProveNothing() {
    accounts.insert(Account.of("a", 0));
    TxWrite deposit = accounts.tx().update("a", ACCOUNT.balance().add(1L));
    Fault conflict = Fault.cancelTransaction("TransactionConflict");

    proxy.script("TransactWriteItems", Fault.dropReply(), conflict, conflict);
    face.transact(db, deposit);
    proxy.script("TransactWriteItems", Fault.dropReply()).always("TransactWriteItems", conflict);
    assertThatThrownBy(() -> face.transact(builder().conflictAttempts(3).build(), deposit))
        .isInstanceOf(WriteOutcomeUnknownException.class);

    assertThat(accounts.getConsistent("a").orElseThrow().balance()).isEqualTo(2);
  }

  @Test
  void aCallersTokenRepeatsTheSameRequestAfterAnUnknownOutcome() {
    DraftRepository drafts = open(DraftRepository.class);
    List<TxEntityWrite<Draft>> writes = List.of(drafts.tx().insert(new Draft()));
    proxy.always("TransactWriteItems", Fault.dropReply());
    assertThatThrownBy(() -> face.transact(db, "order-7", writes))
        .isInstanceOf(WriteOutcomeUnknownException.class);
    proxy.heal();
    now = now.plusSeconds(30);

    Draft stored = face.transact(db, "order-7", writes).stored(writes.get(0));

    assertThat(tokens()).containsOnly("order-7");
    assertThat(proxy.requests().stream().map(request -> request.json()).distinct()).hasSize(1);
    assertThat(direct(DraftRepository.class).scan().list())
        .singleElement()
        .usingRecursiveComparison()
        .isEqualTo(stored);
  }

  @Test
  void aRepeatThatFailsDoesNotDenyTheEarlierCall() {
    List<TxWrite> deposit = List.of(notes.tx().update("n", NOTE.hits().add(1L).upsert()));
    proxy.always("TransactWriteItems", Fault.dropReply());
    assertUnknown(() -> face.transact(db, "deposit", deposit));

    proxy.always("TransactWriteItems", Fault.throttle());
    assertUnknown(() -> face.transact(db, "deposit", deposit));

    proxy.heal();
    face.transact(db, "deposit", deposit);
    assertThat(notes.getConsistent("n").orElseThrow().hits()).isEqualTo(1);
  }

  @Test
  void nothingIsRepeatedOnceItsTokenMayHaveExpired() {
    List<TxWrite> deposit = List.of(notes.tx().update("n", NOTE.hits().add(1L).upsert()));
    proxy.always(
        "TransactWriteItems", Fault.dropReply().followedBy(() -> now = now.plusSeconds(150)));

    assertUnknown(() -> face.transact(db, "deposit", deposit));
    assertUnknown(() -> face.transact(db, "deposit", deposit));

    assertThat(tokens()).hasSize(4);
  }

  @Test
  void anUnknownOutcomeIsRememberedWhileTheObjectsServeOtherTokens() {
    List<TxWrite> restock = List.of(notes.tx().update("n", NOTE.hits().add(1L).upsert()));
    proxy.always("TransactWriteItems", Fault.dropReply());
    assertUnknown(() -> face.transact(db, "first", restock));
    proxy.heal();
    face.transact(db, "second", restock);
    proxy.forgetRequests();
    now = now.plusSeconds(660);

    assertUnknown(() -> face.transact(db, "first", restock));
    assertThat(proxy.requests()).isEmpty();
  }

  @Test
  void aLateRepeatOfWhatDidNotApplyIsJudgedAtItsOwnTime() {
    DraftRepository drafts = open(DraftRepository.class);
    List<TxEntityWrite<Draft>> writes = List.of(drafts.tx().insert(new Draft()));
    proxy.always("TransactWriteItems", Fault.throttle());
    assertThatThrownBy(() -> face.transact(db, "late", writes))
        .isInstanceOf(RequestFailedException.class);
    proxy.heal();
    now = now.plusSeconds(3600);

    face.transact(db, "late", writes);

    assertThat(proxy.lastRequest().body()).contains("2027-01-01T01:00").doesNotContain("T00:00");
  }

  @Test
  void aTokenThatServedAnotherTransactionIsRefused() {
    proxy.script(
        "TransactWriteItems", Fault.reply(Reply.error("IdempotentParameterMismatchException")));

    assertThatThrownBy(() -> face.transact(db, "used", List.of(notes.tx().deleteByKey("n"))))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining("same operation objects");
  }

  @Test
  void waitsForItsOwnCopyThatIsStillInProgress() {
    Fault inProgress = Fault.reply(Reply.error("TransactionInProgressException"));
    proxy.script("TransactWriteItems", Collections.nCopies(17, inProgress).toArray(Fault[]::new));

    face.transact(db, notes.tx().insert(Note.of("n", "x")));

    assertThat(tokens()).hasSize(18).containsOnly(tokens().get(0));
  }

  @Test
  void whatCannotBeOneTransactionIsRefusedUnsent() {
    TxWrite[] many = BulkWriteTest.notes(101).stream().map(notes.tx()::put).toArray(TxWrite[]::new);
    TxWrite[] large =
        IntStream.range(0, 11)
            .mapToObj(i -> notes.tx().save(Note.of("n" + i, "x".repeat(400_000))))
            .toArray(TxWrite[]::new);

    assertThatThrownBy(() -> face.transact(db, many))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining("101");
    assertThatThrownBy(() -> face.transact(db, large))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining("4 MB");
    assertThatThrownBy(() -> face.transact(db, many[0], many[1], notes.tx().deleteByKey("n0")))
        .hasMessageContaining("operations 0 and 2");
    assertThatThrownBy(() -> face.transact(db, "t".repeat(37), List.of(many[0])))
        .hasMessageContaining("36");
    assertThatThrownBy(() -> face.transact(db, direct(NoteRepository.class).tx().check("n")))
        .hasMessageContaining("another client");
    face.transact(db);
    assertThat(proxy.requests()).isEmpty();
  }

  @Test
  void transfersUnderContentionAndFaultsKeepTheTotal() {
    List<String> ids = List.of("a", "b", "c");
    long before =
        accounts.saveAll(ids.stream().map(id -> Account.of(id, 10))).stream()
            .mapToLong(Account::version)
            .sum();
    proxy.randomly(
        3,
        0.15,
        Fault.dropReply(),
        Fault.dropRequest(),
        Fault.cancelTransaction("TransactionConflict"));
    AtomicInteger applied = new AtomicInteger();

    Workers.run(
        8,
        random -> {
          for (int i = 0; i < 8; i++) {
            int from = random.nextInt(3);
            long amount = 1 + random.nextInt(9);
            try {
              face.transact(
                  db,
                  accounts
                      .tx()
                      .update(
                          ids.get(from),
                          ACCOUNT.balance().add(-amount).onlyIf(ACCOUNT.balance().ge(amount))),
                  accounts.tx().update(ids.get((from + 1) % 3), ACCOUNT.balance().add(amount)));
              applied.incrementAndGet();
            } catch (TransactionFailedException refused) {
              assertThat(refused.failureOf(0)).containsInstanceOf(ConditionFailedException.class);
            }
          }
        });

    List<Account> after = direct(AccountRepository.class).getAll(ids);
    assertThat(after).allMatch(account -> account.balance() >= 0);
    assertThat(after.stream().mapToLong(Account::balance).sum()).isEqualTo(30);
    assertThat(after.stream().mapToLong(Account::version).sum())
        .isEqualTo(before + 2L * applied.get())
        .isGreaterThan(before);
  }

  private List<String> tokens() {
    return proxy.requests("TransactWriteItems").stream()
        .map(request -> request.json().get("ClientRequestToken").asText())
        .toList();
  }
}
