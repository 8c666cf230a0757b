package dev.dynaloom.it.write;

import static dev.dynaloom.it.write.AccountFields.ACCOUNT;
import static dev.dynaloom.it.write.NoteFields.NOTE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.dynaloom.TxOperations;
import dev.dynaloom.annotations.GeneratedId;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.bulk.BulkOptions;
import dev.dynaloom.errors.BulkWriteException;
import dev.dynaloom.errors.ItemExistsException;
import dev.dynaloom.errors.RequestFailedException;
import dev.dynaloom.errors.VersionConflictException;
import dev.dynaloom.errors.WriteOutcomeUnknownException;
import dev.dynaloom.expression.Condition;
import dev.dynaloom.expression.Update;
import dev.dynaloom.it.support.Fault;
import dev.dynaloom.it.support.Reply;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LostRepliesTest extends OnBothFaces {
  private static final List<Fault> AFTER_APPLYING =
      List.of(Fault.dropReply(), Fault.cutReply(), Fault.serverErrorAfterApplying());

  private AccountRepository accounts;

  @BeforeEach
  void table() {
    accounts = open(AccountRepository.class);
  }

  @Test
  void aGuardedWriteNeverConflictsWithItself() {
    for (Fault fault : AFTER_APPLYING) {
      proxy.script("PutItem", fault).script("UpdateItem", fault).script("DeleteItem", fault);

      Account first = accounts.insert(Account.of("a", 1));
      assertThat(stored()).isEqualTo(first);
      assertUnknown(() -> accounts.save(first.withBalance(2)));
      assertThat(stored()).isEqualTo(Account.of("a", 2).withVersion(first.version() + 1));
      assertUnknown(() -> accounts.delete(stored()));
      assertThat(raw(accounts, "a")).isEmpty();
    }
  }

  @Test
  void aFirstWriteDoesNotBringBackWhatWasConsumed() {
    Fault consumed =
        Fault.dropReply().followedBy(() -> direct(AccountRepository.class).deleteByKey("a"));
    proxy.script("PutItem", consumed, consumed).script("UpdateItem", consumed, consumed);

    assertUnknown(() -> accounts.insert(Account.of("a", 1)));
    assertUnknown(() -> accounts.put(Account.of("a", 1)));
    assertUnknown(() -> accounts.save(Account.of("a", 1)));
    assertUnknown(() -> accounts.update("a", ACCOUNT.note().set("x").upsert()));

    assertThat(raw(accounts, "a")).isEmpty();
    assertThat(proxy.operations()).filteredOn(it -> !it.equals("GetItem")).hasSize(4);
  }

  @Test
  void aFirstVersionProvesWhoWrote() {
    proxy.script("UpdateItem", Fault.dropReply(), Fault.dropReply(), Fault.dropReply());

    Account saved = accounts.save(Account.of("a", 1));
    Account upserted = accounts.update("b", ACCOUNT.balance().add(2L).upsert());

    assertThat(direct(AccountRepository.class).getAll(List.of("a", "b")))
        .containsExactly(saved, upserted);
    assertUnknown(() -> accounts.update("b", ACCOUNT.balance().add(2L).upsert()));
  }

  @Table
  public record Serial(@PartitionKey String id, @GeneratedId String series, long last) {}

  @Test
  void anUpsertIsProvenOnlyByAnItemThatHasNotMovedOn() {
    SerialRepository serials = open(SerialRepository.class);
    Update<Serial> next = SerialFields.SERIAL.last().add(1L).upsert();
    proxy.script(
        "UpdateItem",
        Fault.dropReply(),
        Fault.dropReply().followedBy(() -> direct(SerialRepository.class).update("b", next)));

    assertThat(serials.update("a", next).last()).isOne();
    assertUnknown(() -> serials.update("b", next));
  }

  @Test
  void anEqualItemOfAnotherWriterProvesNothing() {
    NoteRepository notes = open(NoteRepository.class);
    direct(NoteRepository.class).insert(Note.of("n", "same"));
    direct(AccountRepository.class).insert(Account.of("a", 1));
    proxy.always("PutItem", Fault.dropReply());

    assertUnknown(() -> notes.insert(Note.of("n", "same")));
    assertUnknown(() -> accounts.insert(Account.of("a", 1)));
  }

  @Test
  void aGeneratedIdProvesWhoWroteOrComesWithTheException() {
    LoginRepository logins = open(LoginRepository.class);
    proxy.script("PutItem", Fault.dropReply(), Fault.dropReply());

    Login proven = logins.insert(new Login(null, "ann"));
    proxy.always("GetItem", Fault.serverError());
    Login sent =
        catchThrowableOfType(
                WriteOutcomeUnknownException.class, () -> logins.insert(new Login(null, "bo")))
            .sentItem(Login.class)
            .orElseThrow();
    proxy.heal();

    assertThatThrownBy(() -> logins.insert(sent)).isInstanceOf(ItemExistsException.class);
    assertThat(direct(LoginRepository.class).scan().consistent().list())
        .containsExactlyInAnyOrder(proven, sent);
  }

  @Test
  void anUnknownTransactionGivesItsEntitiesInOrder() {
    TxOperations<Account, String> tx = accounts.tx();
    proxy.always("TransactWriteItems", Fault.dropRequest());

    WriteOutcomeUnknownException unknown =
        catchThrowableOfType(
            WriteOutcomeUnknownException.class,
            () ->
                face.transact(
                    db,
                    tx.insert(Account.of("a", 1)),
                    tx.deleteByKey("b"),
                    tx.put(Account.of("c", 1))));

    assertThat(unknown.sentItems(Account.class))
        .allMatch(it -> it.version() > 0)
        .map(Account::id)
        .containsExactly("a", "c");
    assertThat(unknown.sentItem(Note.class)).isEmpty();
  }

  @Test
  void aBulkCallGivesTheIdsOfWhatIsUnknown() {
    LoginRepository logins = open(LoginRepository.class);
    proxy.always("BatchWriteItem", Fault.dropReply());

    BulkWriteException failure =
        catchThrowableOfType(
            BulkWriteException.class,
            () -> logins.putAllUnchecked(List.of(new Login(null, "ann"), new Login(null, "bo"))));

    assertThat(failure.failures())
        .map(it -> ((WriteOutcomeUnknownException) it.reason()).sentItem(Login.class).orElseThrow())
        .hasSize(2)
        .hasSameElementsAs(direct(LoginRepository.class).scan().consistent().list());
  }

  @Test
  void aBulkCallOutlastsALostRequestButNotADeadNetwork() {
    List<Account> all = IntStream.range(0, 30).mapToObj(i -> Account.of("a" + i, i)).toList();
    BulkOptions inTurn = BulkOptions.defaults().withConcurrency(1);
    proxy.script("UpdateItem", Fault.dropRequest());

    BulkWriteException blip =
        catchThrowableOfType(BulkWriteException.class, () -> accounts.saveAll(all, inTurn));
    proxy.always("UpdateItem", Fault.dropRequest());
    BulkWriteException outage =
        catchThrowableOfType(BulkWriteException.class, () -> accounts.saveAll(all, inTurn));

    assertThat(blip.saved(Account.class)).hasSize(29);
    assertThat(outage.outcomeUnknown(Account.class)).hasSize(10);
  }

  @Test
  void aDeleteSparesTheNextItemUnderItsKey() {
    NoteRepository notes = open(NoteRepository.class);
    NoteRepository rival = direct(NoteRepository.class);
    proxy.always(
        "DeleteItem", Fault.dropReply().followedBy(() -> rival.insert(Note.of("n", "new"))));

    assertUnknown(() -> notes.deleteByKey("n"));
    assertUnknown(() -> notes.delete(Note.of("n", "new")));
    assertUnknown(() -> notes.deleteByKey("n", NOTE.text().eq("new")));

    assertThat(proxy.requests("DeleteItem")).hasSize(3);
    assertThat(rival.getConsistent("n")).isPresent();
  }

  @Test
  void aCallersConditionDecidesOnce() {
    NoteRepository notes = open(NoteRepository.class);
    NoteRepository worker = direct(NoteRepository.class);
    Note ready = worker.put(Note.of("n", "READY"));
    Condition<Note> isReady = NOTE.text().eq("READY");
    Fault finished = Fault.dropReply().followedBy(() -> worker.put(ready));
    proxy.script("UpdateItem", finished, finished, finished).script("PutItem", finished);

    assertUnknown(() -> notes.update("n", NOTE.text().set("RUN").onlyIf(isReady)));
    assertUnknown(() -> notes.update("n", NOTE.hits().setIfAbsent(1L)));
    assertUnknown(() -> notes.save(Note.of("n", "RUN"), isReady));
    assertUnknown(() -> notes.put(Note.of("n", "RUN"), isReady));

    assertThat(worker.getConsistent("n")).contains(ready);
  }

  @Test
  void anAdditionIsNotSentAgain() {
    accounts.insert(Account.of("a", 0));
    for (Fault fault : AFTER_APPLYING) {
      proxy.script("UpdateItem", fault);
      assertUnknown(
          () -> accounts.update("a", ACCOUNT.balance().add(1L).and(ACCOUNT.log().append("x"))));
    }

    assertThat(proxy.requests("UpdateItem")).hasSize(3);
    assertThat(stored().balance()).isEqualTo(3);
    assertThat(stored().log()).hasSize(3);
  }

  @Test
  void modifyAppliesItsFunctionOnce() {
    long first = accounts.insert(Account.of("a", 0)).version();
    proxy.script("UpdateItem", Fault.dropReply());

    assertUnknown(
        () -> accounts.modify("a", account -> account.withBalance(account.balance() + 1)));
    assertThat(stored()).isEqualTo(Account.of("a", 1).withVersion(first + 1));
  }

  @Test
  void aWriteAtAStoredVersionThatNeverArrivedIsSentAgain() {
    Account first = accounts.insert(Account.of("a", 0));
    proxy
        .script("PutItem", Fault.dropRequest())
        .script("UpdateItem", Fault.serverError(), Fault.NONE, Fault.dropRequest())
        .script("DeleteItem", Fault.dropRequest());

    accounts.put(first);
    Account third = accounts.modify("a", account -> account.withBalance(1));
    Account last = accounts.update("a", ACCOUNT.balance().add(1L).expectVersion(third.version()));

    assertThat(accounts.deleteByKey("a", last.version()))
        .contains(Account.of("a", 2).withVersion(first.version() + 3));
  }

  @Test
  void whereTheLastWriteWinsItIsSentAgain() {
    NoteRepository notes = open(NoteRepository.class);
    proxy
        .script("PutItem", Fault.dropReply())
        .script("UpdateItem", Fault.dropReply(), Fault.NONE, Fault.dropReply());

    notes.put(Note.of("n", "one"));
    notes.save(Note.of("n", "two"));

    assertThat(notes.update("n", NOTE.text().set("three"))).isEqualTo(Note.of("n", "three"));
    assertThat(proxy.faultCount()).isEqualTo(3);
  }

  @Test
  void deleteByKeyDoesNotCallItsOwnWorkAbsent() {
    accounts.insert(Account.of("a", 0));
    proxy.script("DeleteItem", Fault.dropReply());

    assertUnknown(() -> accounts.deleteByKey("a"));
  }

  @Test
  void throttlingDidNotApply() {
    Account stale = accounts.insert(Account.of("a", 0));
    proxy.script("UpdateItem", Fault.throttle(), Fault.NONE, Fault.throttle());

    assertThat(accounts.update("a", ACCOUNT.balance().add(1L)).balance()).isEqualTo(1);
    assertThatThrownBy(() -> accounts.save(stale)).isInstanceOf(VersionConflictException.class);
    proxy.always("UpdateItem", Fault.throttle());
    assertThatThrownBy(() -> accounts.save(stale))
        .isInstanceOf(RequestFailedException.class)
        .hasMessageContaining("throttled");
  }

  @Test
  void finalThrottlingDoesNotHideAnAttemptThatApplied() {
    Account stored = accounts.insert(Account.of("a", 0));
    proxy.script("PutItem", Fault.dropReply()).always("PutItem", Fault.throttle());

    assertUnknown(() -> accounts.put(stored));
  }

  @ParameterizedTest
  @ValueSource(strings = {"TransactionConflictException", "ReplicatedWriteConflictException"})
  void aWriteWaitsForATransactionOrAnotherRegion(String conflict) {
    // More than the SDK's own attempts.
    Fault[] busy = new Fault[5];
    Arrays.fill(busy, Fault.reply(Reply.error(conflict)));
    proxy.script("PutItem", busy).script("BatchWriteItem", busy);

    assertThat(accounts.insert(Account.of("a", 0))).isEqualTo(stored());
    assertThat(accounts.deleteAllByKey(List.of("a"))).isOne();
  }

  private Account stored() {
    return direct(AccountRepository.class).getConsistent("a").orElseThrow();
  }
}
