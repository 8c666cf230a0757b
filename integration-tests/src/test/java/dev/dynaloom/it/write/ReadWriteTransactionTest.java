package dev.dynaloom.it.write;

import static dev.dynaloom.it.write.AccountFields.ACCOUNT;
import static dev.dynaloom.it.write.MandateFields.MANDATE;
import static dev.dynaloom.it.write.NoteFields.NOTE;
import static dev.dynaloom.it.write.SubscriberFields.SUBSCRIBER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.dynaloom.EntityRepository;
import dev.dynaloom.TxEntityWrite;
import dev.dynaloom.TxWrite;
import dev.dynaloom.Written;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Ttl;
import dev.dynaloom.annotations.Versioned;
import dev.dynaloom.errors.ConditionFailedException;
import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.errors.ItemExistsException;
import dev.dynaloom.errors.ItemNotFoundException;
import dev.dynaloom.errors.RequestFailedException;
import dev.dynaloom.errors.TransactionFailedException;
import dev.dynaloom.errors.UniqueViolationException;
import dev.dynaloom.errors.VersionConflictException;
import dev.dynaloom.it.support.Fault;
import dev.dynaloom.it.support.Reply;
import dev.dynaloom.it.write.Uniques.Subscriber;
import dev.dynaloom.testkit.Feature;
import dev.dynaloom.testkit.Requires;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

@Requires(Feature.TRANSACTIONS)
class ReadWriteTransactionTest extends OnBothFaces {
  private static final String COMMIT = "TransactWriteItems";

  @Table
  public record Mandate(
      @PartitionKey String id,
      String holder,
      @Ttl Instant until,
      @Versioned(countFromOne = true) long version) {}

  private final AtomicInteger runs = new AtomicInteger();
  private AccountRepository accounts;
  private NoteRepository notes;
  private AccountRepository rival;

  @BeforeEach
  void tables() {
    db = builder().conflictAttempts(5).build();
    accounts = open(AccountRepository.class);
    notes = open(NoteRepository.class);
    rival = direct(AccountRepository.class);
    proxy.serialise();
  }

  private <T> T run(Function<Work, T> function) {
    runs.set(0);
    return Work.run(
        face,
        db,
        tx -> {
          runs.incrementAndGet();
          return function.apply(tx);
        });
  }

  private void onFirstRun(Runnable step) {
    if (runs.get() == 1) {
      step.run();
    }
  }

  /** How often a function runs that reads an item, and writes another after something happened. */
  private <E, K> int runsWhen(EntityRepository<E, K> repository, K key, Runnable meanwhile) {
    run(
        tx -> {
          tx.get(repository, key);
          onFirstRun(meanwhile);
          return tx.add(notes.tx().put(Note.of("out", "x")));
        });
    return runs.get();
  }

  @Test
  void anItemThatIsReadAndWrittenTakesOneReadAndOneOperation() {
    rival.saveAll(List.of(Account.of("a", 1), Account.of("b", 2)));

    List<Written<Account>> written =
        run(
            tx -> {
              long sum =
                  tx.get(accounts, "a").orElseThrow().balance()
                      + tx.get(accounts, "b").orElseThrow().balance();
              assertThat(tx.get(accounts, "c")).isEmpty();
              return List.of(
                  tx.add(accounts.tx().modify("a", it -> it.withBalance(sum))),
                  tx.add(accounts.tx().insert(Account.of("c", sum))));
            });

    assertThat(proxy.operations()).containsExactly("GetItem", "GetItem", "GetItem", COMMIT);
    assertThat(proxy.requests("GetItem"))
        .allMatch(it -> it.json().path("ConsistentRead").asBoolean());
    assertThat(proxy.lastRequest().json().path("TransactItems"))
        .extracting(it -> it.fieldNames().next())
        .containsExactly("Update", "Put", "ConditionCheck");
    assertThat(written.stream().map(Written::stored))
        .isEqualTo(rival.getAll(List.of("a", "c")))
        .allMatch(it -> it.balance() == 3);
  }

  @Test
  void everyKindOfWriteCarriesTheCheckOfItsRead() {
    NoteRepository other = direct(NoteRepository.class);
    List<TxWrite> writes =
        List.of(
            notes.tx().put(Note.of("n", "mine")),
            notes.tx().save(Note.of("n", "mine")),
            notes.tx().update("n", NOTE.hits().add(1L)),
            notes.tx().delete(Note.of("n", "mine")),
            notes.tx().deleteByKey("n"),
            notes.tx().check("n"));
    for (TxWrite write : writes) {
      other.put(Note.of("n", "first"));
      String seen =
          run(
              tx -> {
                Note note = tx.get(notes, "n").orElseThrow();
                onFirstRun(() -> other.put(Note.of("n", "second")));
                tx.add(write);
                return note.text();
              });
      assertThat(seen).as("%s", write).isEqualTo("second");
    }
  }

  @Test
  void aVersionedItemIsCheckedAlsoAcrossTheReuseOfItsKey() {
    rival.insert(Account.of("a", 1));

    assertThat(runsWhen(accounts, "a", () -> {})).isEqualTo(1);
    assertThat(runsWhen(accounts, "a", () -> rival.update("a", ACCOUNT.visits().add(1))))
        .isEqualTo(2);
    assertThat(runsWhen(accounts, "a", () -> rival.deleteByKey("a"))).isEqualTo(2);
    assertThat(runsWhen(accounts, "a", () -> rival.insert(Account.of("a", 1)))).isEqualTo(2);
    assertThat(runsWhen(accounts, "a", () -> rival.putAllUnchecked(List.of(Account.of("a", 1)))))
        .isEqualTo(2);
  }

  @Test
  void anItemWithoutAVersionIsCheckedByEachOfItsValues() {
    NoteRepository other = direct(NoteRepository.class);
    List<String> log = IntStream.range(0, 200).mapToObj(i -> "line " + i).toList();
    other.put(new Note("n", "x", null, log));
    putRaw(accounts, Map.of("id", text("a"), "balance", number(1)));

    assertThat(runsWhen(notes, "n", () -> {})).isEqualTo(1);
    assertThat(runsWhen(notes, "n", () -> other.update("n", NOTE.log().at(199).set("last"))))
        .isEqualTo(2);
    assertThat(runsWhen(notes, "n", () -> other.update("n", NOTE.hits().add(1L)))).isEqualTo(2);
    Runnable byAnotherTool = () -> putRaw(accounts, Map.of("id", text("a"), "balance", number(2)));
    assertThat(runsWhen(accounts, "a", byAnotherTool)).isEqualTo(2);
  }

  @Test
  void aCountedVersionDoesNotPassForTheNextItemNorAnExpiredItemForALiveOne() {
    MandateRepository mandates = open(MandateRepository.class);
    Instant until = START.plusSeconds(60);
    mandates.insert(new Mandate("p", "ann", until, 0));
    Runnable reuse =
        () -> {
          mandates.deleteByKey("p");
          assertThat(mandates.insert(new Mandate("p", "bob", until, 0)).version()).isEqualTo(1);
        };

    assertThat(runsWhen(mandates, "p", reuse)).isEqualTo(2);
    assertThat(runsWhen(mandates, "p", () -> now = until)).isEqualTo(2);
    assertThat(runsWhen(mandates, "p", () -> {})).isEqualTo(1);
    Written<Mandate> next =
        run(
            tx -> {
              assertThat(tx.get(mandates, "p")).isEmpty();
              return tx.add(mandates.tx().save(new Mandate("p", "cy", until.plusSeconds(60), 0)));
            });
    assertThat(mandates.getConsistent("p")).contains(next.stored());
    assertThat(next.stored().version()).isEqualTo(2);
  }

  @Test
  void anotherKindCountsAsAbsentAndEachClassHasItsReadChecked() {
    CatRepository cats = open(CatRepository.class);
    DogRepository dogs = face.repository(DogRepository.class, db);

    assertThat(runsWhen(cats, "rex", () -> dogs.insert(new Dog("rex", "one")))).isEqualTo(1);
    Dog seen =
        run(
            tx -> {
              assertThat(tx.get(cats, "rex")).isEmpty();
              Dog dog = tx.get(dogs, "rex").orElseThrow();
              tx.add(cats.tx().deleteByKey("rex"));
              onFirstRun(
                  () ->
                      proxy.script(
                          COMMIT,
                          Fault.NONE,
                          Fault.NONE.precededBy(
                              () -> direct(DogRepository.class).put(new Dog("rex", "two")))));
              return dog;
            });

    assertThat(seen.lives()).isEqualTo("two");
    assertThat(dogs.getConsistent("rex")).contains(seen);
  }

  @Test
  void aWritesOwnFailureEndsItUnlessAReadWasStaleToo() {
    rival.saveAll(List.of(Account.of("a", 1), Account.of("taken", 1)));
    TxWrite insert = accounts.tx().insert(Account.of("taken", 2));
    TxWrite take =
        accounts.tx().update("a", ACCOUNT.note().set("x").onlyIf(ACCOUNT.balance().gt(5L)));
    TxWrite blameless = notes.tx().put(Note.of("n", "x"));

    for (int expectedRuns : List.of(1, 2)) {
      TransactionFailedException failure =
          catchThrowableOfType(
              TransactionFailedException.class,
              () ->
                  run(
                      tx -> {
                        tx.get(accounts, "a");
                        if (runs.get() < expectedRuns) {
                          rival.update("a", ACCOUNT.visits().add(1));
                        }
                        return Stream.of(blameless, insert, take).map(tx::add).toList();
                      }));

      assertThat(runs).hasValue(expectedRuns);
      assertThat(failure.failureOf(insert)).containsInstanceOf(ItemExistsException.class);
      assertThat(failure.failureOf(take)).containsInstanceOf(ConditionFailedException.class);
      assertThat(failure.failureOf(blameless)).isEmpty();
      assertThatThrownBy(() -> failure.failureOf(notes.tx().check("other")))
          .isInstanceOf(IllegalArgumentException.class);
    }
  }

  @Test
  void aStaleReadIsFoundThoughTheRefusalBlamesOnlyAWrite() {
    rival.saveAll(List.of(Account.of("a", 1), Account.of("n1", 0)));
    proxy.script(COMMIT, Fault.cancelTransaction("ConditionalCheckFailed", "TransactionConflict"));

    Written<Account> written =
        run(
            tx -> {
              long next = tx.get(accounts, "a").orElseThrow().balance();
              onFirstRun(() -> rival.update("a", ACCOUNT.balance().add(1L)));
              return tx.add(accounts.tx().insert(Account.of("n" + next, 0)));
            });

    assertThat(written.stored().id()).isEqualTo("n2");
  }

  private long sumAcrossATransfer(Work tx) {
    long first = tx.get(accounts, "a").orElseThrow().balance();
    onFirstRun(
        () ->
            sandbox
                .dynaloom()
                .transact(
                    rival.tx().update("a", ACCOUNT.balance().add(-3L)),
                    rival.tx().update("b", ACCOUNT.balance().add(3L))));
    return first + tx.get(accounts, "b").orElseThrow().balance();
  }

  @Test
  void neitherAResultNorAnExceptionComesOfATornPair() {
    rival.saveAll(List.of(Account.of("a", 10), Account.of("b", 0)));
    RuntimeException own = SdkClientException.create("of another client");

    assertThat(this.<Long>run(this::sumAcrossATransfer)).isEqualTo(10);
    assertThatThrownBy(
            () ->
                run(
                    tx -> {
                      tx.add(notes.tx().put(Note.of("n", "x")));
                      throw sumAcrossATransfer(tx) == 10 ? own : new IllegalStateException("torn");
                    }))
        .isSameAs(own);

    assertThat(proxy.operations()).containsOnly("GetItem", "TransactGetItems");
  }

  @Test
  void norDoesACheckedExceptionOrAnInvalidCommit() {
    rival.saveAll(List.of(Account.of("a", 10), Account.of("b", 0)));
    IOException own = new IOException();
    Function<Work, Object> throwing =
        tx -> {
          Face.raise(sumAcrossATransfer(tx) == 10 ? own : new IOException("torn"));
          return tx;
        };

    assertThatThrownBy(() -> run(throwing)).isSameAs(own);
    run(
        tx -> {
          tx.add(notes.tx().put(Note.of("13", "x")));
          return tx.add(notes.tx().put(Note.of("" + sumAcrossATransfer(tx), "x")));
        });
    assertThat(notes.getConsistent("10")).isPresent();
  }

  @Test
  void anUpdateGivesItsEntityAsStoredAlsoAfterALostRace() {
    MandateRepository mandates = open(MandateRepository.class);
    mandates.insert(new Mandate("p", "ann", START.plusSeconds(1), 0));
    now = START.plusSeconds(2);
    rival.saveAll(List.of(Account.of("read", 1), Account.of("unread", 1)));
    proxy.script(
        COMMIT, Fault.NONE.precededBy(() -> rival.update("unread", ACCOUNT.balance().add(5L))));

    List<Written<?>> written =
        run(
            tx -> {
              tx.get(accounts, "read");
              tx.add(notes.tx().updateWithoutResult("n", NOTE.hits().add(1L).upsert()));
              return List.of(
                  tx.add(accounts.tx().update("read", ACCOUNT.scores().at("eu").add(1))),
                  tx.add(accounts.tx().update("unread", ACCOUNT.balance().add(1L))),
                  tx.add(accounts.tx().update("new", ACCOUNT.balance().add(1L).upsert())),
                  tx.add(mandates.tx().update("p", MANDATE.holder().set("bob").upsert())));
            });

    List<Object> stored = new ArrayList<>(rival.getAll(List.of("read", "unread", "new")));
    stored.add(direct(MandateRepository.class).getConsistent("p").orElseThrow());
    assertThat(written).<Object>map(Written::stored).isEqualTo(stored);
    assertThat(stored.get(1)).extracting("balance").isEqualTo(7L);
    assertThat(runs).hasValue(1);
    assertThat(proxy.requests("GetItem"))
        .map(it -> it.json().at("/Key/id/S").asText())
        .containsOnlyOnce("read")
        .doesNotContain("n");
  }

  @Test
  void anExceptionIsNotTrustedIfItsReadsCannotBeChecked() {
    RuntimeException own = new IllegalStateException();
    proxy.always("TransactGetItems", Fault.serverError());

    assertThatThrownBy(
            () ->
                run(
                    tx -> {
                      tx.get(accounts, "a");
                      tx.get(accounts, "b");
                      throw own;
                    }))
        .isInstanceOf(RequestFailedException.class)
        .hasSuppressedException(own);
  }

  @Test
  void readsRepeatAsNewObjectsAndALoneOneNeedsNoCheck() {
    DraftRepository drafts = open(DraftRepository.class);
    Draft draft = new Draft();
    draft.text = "first";
    direct(DraftRepository.class).insert(draft);

    Object nothing =
        run(
            tx -> {
              tx.get(drafts, draft.id).orElseThrow().text = "scribbled";
              direct(DraftRepository.class).deleteByKey(draft.id);
              assertThat(tx.get(drafts, draft.id).orElseThrow().text).isEqualTo("first");
              return null;
            });

    assertThat(nothing).isNull();
    assertThat(proxy.operations()).containsExactly("GetItem");
  }

  @Test
  void aMutableEntityIsStampedOnlyByTheRunThatCommits() {
    DraftRepository drafts = open(DraftRepository.class);
    Draft draft = new Draft();
    List<Written<Draft>> handles = new ArrayList<>();

    run(
        tx -> {
          assertThat(draft.version).isNull();
          handles.add(tx.add(drafts.tx().save(draft)));
          tx.get(accounts, "a");
          onFirstRun(() -> rival.insert(Account.of("a", 1)));
          return null;
        });

    assertThat(direct(DraftRepository.class).scan().consistent().list())
        .singleElement()
        .usingRecursiveComparison()
        .isEqualTo(draft)
        .isEqualTo(handles.get(1).stored());
    assertThatThrownBy(handles.get(0)::stored).isInstanceOf(IllegalStateException.class);
  }

  @Test
  void refusesAReadOfItsOwnWriteAndAnyUseAfterItsEnd() {
    assertThatThrownBy(
            () ->
                run(
                    tx -> {
                      tx.add(notes.tx().put(Note.of("n", "x")));
                      return tx.get(notes, "n");
                    }))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining("Read it first");
    Work leaked = run(tx -> tx);

    assertThatThrownBy(() -> leaked.get(notes, "n")).isInstanceOf(IllegalStateException.class);
    assertThatThrownBy(() -> leaked.add(notes.tx().check("n")))
        .isInstanceOf(IllegalStateException.class);
    assertThat(proxy.operations()).isEmpty();
  }

  @Test
  void itemsThatAreOnlyReadCountTowardsTheLimit() {
    Function<String, Function<Work, ?>> reading =
        key ->
            tx -> {
              tx.get(notes, key);
              IntStream.range(0, 100).forEach(i -> tx.add(notes.tx().put(Note.of("n" + i, "x"))));
              return null;
            };
    proxy.always(COMMIT, Fault.reply(Reply.ok("{}")));

    run(reading.apply("n7"));
    assertThatThrownBy(() -> run(reading.apply("another")))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining("101 operations");
    assertThat(proxy.requests(COMMIT)).hasSize(1);
  }

  @Test
  void uniqueValuesFollowTheRunThatCommits() {
    List<Object> shown = new CopyOnWriteArrayList<>();
    db = builder().beforeWrite(Object.class, shown::add).build();
    SubscriberRepository users = open(SubscriberRepository.class);
    SubscriberRepository other = direct(SubscriberRepository.class);
    other.saveAll(List.of(Subscriber.of("ann", "a"), Subscriber.of("bob", "b")));

    Written<Subscriber> bob =
        run(
            tx -> {
              String anns = tx.get(users, "ann").orElseThrow().email();
              String bobs = tx.get(users, "bob").orElseThrow().email();
              onFirstRun(() -> other.modify("bob", it -> it.withEmail("c")));
              tx.add(users.tx().modify("ann", it -> it.withEmail(bobs)));
              return tx.add(users.tx().update("bob", SUBSCRIBER.email().set(anns)));
            });
    TxWrite clash = users.tx().insert(Subscriber.of("cy", "c"));

    assertThat(other.getByEmail("c")).map(Subscriber::id).contains("ann");
    assertThat(other.getByEmail("a"))
        .contains((Subscriber) shown.get(shown.size() - 1))
        .contains(bob.stored());
    assertThat(other.insert(Subscriber.of("di", "b")).id()).isEqualTo("di");
    assertThatThrownBy(() -> run(tx -> List.of(tx.get(users, "cy"), tx.add(clash))))
        .isInstanceOfSatisfying(
            TransactionFailedException.class,
            e -> assertThat(e.failureOf(clash)).containsInstanceOf(UniqueViolationException.class));
    assertThat(runs).hasValue(1);
    assertThat(shown).hasOnlyElementsOfType(Subscriber.class);
  }

  @Test
  void givesUpAfterItsAttempts() {
    rival.insert(Account.of("a", 1));

    assertThatThrownBy(
            () ->
                run(
                    tx -> {
                      tx.get(accounts, "a");
                      rival.update("a", ACCOUNT.visits().add(1));
                      return tx.add(notes.tx().put(Note.of("n", "x")));
                    }))
        .isInstanceOf(VersionConflictException.class);

    assertThat(runs).hasValue(5);
    assertThat(notes.getConsistent("n")).isEmpty();
  }

  @Test
  void aLostReplyNeverRunsTheFunctionAgain() {
    rival.insert(Account.of("a", 0));
    Function<Work, Written<Account>> raise =
        tx -> {
          Account account = tx.get(accounts, "a").orElseThrow();
          return tx.add(accounts.tx().save(account.withBalance(account.balance() + 1)));
        };

    proxy.script(COMMIT, Fault.dropReply());
    assertThat(run(raise).stored().balance()).isEqualTo(1);
    proxy.always(COMMIT, Fault.dropReply());
    assertUnknown(() -> run(raise));

    assertThat(runs).hasValue(1);
    assertThat(rival.getConsistent("a").orElseThrow().balance()).isEqualTo(2);
  }

  @Test
  void aPlainTransactionsModifyStartsOverAndKeepsUnknownMembers() {
    AttributeValue address = map(Map.of("city", text("Oslo"), "zip", text("0150")));
    putRaw(accounts, Map.of("id", text("a"), "address", address, "version", number(4)));
    proxy.script(COMMIT, Fault.NONE.precededBy(() -> rival.update("a", ACCOUNT.balance().add(5L))));
    TxEntityWrite<Account> move =
        accounts
            .tx()
            .modify(
                "a",
                it ->
                    it.withBalance(it.balance() + 1)
                        .withAddresses(new Account.Address("Bergen", null), null));

    Account stored = face.transact(db, "once", List.of(move)).stored(move);

    assertThat(face.transact(db, "once", List.of(move)).stored(move)).isEqualTo(stored);
    assertThat(rival.getConsistent("a")).contains(stored);
    assertThat(stored.balance()).isEqualTo(6);
    assertThat(raw(accounts, "a").get("address").m()).containsKey("zip");
  }

  @Test
  void aModifyFailsByItsWriteAndOneThatChangesNothingIsStillChecked() {
    rival.insert(Account.of("a", 1));
    TxWrite absent = accounts.tx().modify("none", it -> it);
    TxWrite stale = accounts.tx().modify("a", 7, it -> it);
    TransactionFailedException failure =
        catchThrowableOfType(
            TransactionFailedException.class, () -> face.transact(db, absent, stale));
    assertThat(failure.failureOf(absent)).containsInstanceOf(ItemNotFoundException.class);
    assertThat(failure.failureOf(stale)).containsInstanceOf(VersionConflictException.class);

    proxy.script(COMMIT, Fault.NONE.precededBy(() -> rival.update("a", ACCOUNT.balance().add(5L))));
    TxEntityWrite<Account> cap =
        accounts.tx().modify("a", it -> it.withBalance(Math.min(3, it.balance())));

    assertThat(face.transact(db, cap).stored(cap).balance()).isEqualTo(3);
  }
}
