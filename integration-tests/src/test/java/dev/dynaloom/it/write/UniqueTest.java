package dev.dynaloom.it.write;

import static dev.dynaloom.it.write.AliasFields.ALIAS;
import static dev.dynaloom.it.write.EssayFields.ESSAY;
import static dev.dynaloom.it.write.InboxFields.INBOX;
import static dev.dynaloom.it.write.KeycardFields.KEYCARD;
import static dev.dynaloom.it.write.SubscriberFields.SUBSCRIBER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.TxWrite;
import dev.dynaloom.bulk.BulkOptions;
import dev.dynaloom.errors.BulkWriteException;
import dev.dynaloom.errors.ConditionFailedException;
import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.errors.TransactionFailedException;
import dev.dynaloom.errors.UniqueViolationException;
import dev.dynaloom.errors.VersionConflictException;
import dev.dynaloom.it.support.Fault;
import dev.dynaloom.it.write.Uniques.Alias;
import dev.dynaloom.it.write.Uniques.Clerk;
import dev.dynaloom.it.write.Uniques.Essay;
import dev.dynaloom.it.write.Uniques.Keycard;
import dev.dynaloom.it.write.Uniques.Realm;
import dev.dynaloom.it.write.Uniques.Robot;
import dev.dynaloom.it.write.Uniques.Subscriber;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Each write path keeps unique values unique, and frees those that it ends. */
class UniqueTest extends WithClaims {
  @Test
  void everyWriteIsRefusedATakenValueAndMovesItsClaimToAFreeOne() {
    SubscriberRepository users = open(SubscriberRepository.class);
    Subscriber ann = users.insert(Subscriber.of("ann", "secret@x"));
    users.insert(Subscriber.of("bob", "0"));
    List<Consumer<String>> paths =
        List.of(
            email -> users.save(users.getConsistent("bob").orElseThrow().withEmail(email)),
            email -> users.put(users.getConsistent("bob").orElseThrow().withEmail(email)),
            email -> users.update("bob", SUBSCRIBER.email().set(email)),
            email -> users.updateWithoutResult("bob", SUBSCRIBER.email().set(email)),
            email -> users.modify("bob", it -> it.withEmail(email)),
            email -> users.rewrite(it -> it.id().equals("bob") ? it.withEmail(email) : it));
    for (int i = 0; i < paths.size(); i++) {
      Consumer<String> path = paths.get(i);
      assertTaken("email", () -> path.accept("secret@x"));
      path.accept("free" + i);
      assertThat(users.getByEmail("free" + i)).map(Subscriber::id).contains("bob");
    }
    assertThat(owners(users)).containsExactlyInAnyOrder("ann", "bob");
    assertThat(users.getByEmail("0")).isEmpty();
    assertTaken("email", () -> users.update("new", SUBSCRIBER.email().set("secret@x").upsert()));
    assertThatThrownBy(() -> users.insert(Subscriber.of("cy", "secret@x")))
        .isInstanceOfSatisfying(
            UniqueViolationException.class,
            e -> {
              assertThat(e).hasMessageContaining("email").hasMessageNotContaining("secret");
              assertThat(e.key()).isEqualTo(Map.of("id", text("cy")));
              assertThat(e.holderKey()).isEqualTo(Map.of("id", text("ann")));
              assertThat(e.storedItem(Subscriber.class)).contains(ann);
            });
    assertThatThrownBy(() -> users.save(ann.withEmail("free5"), SUBSCRIBER.visits().gt(0)))
        .isInstanceOf(ConditionFailedException.class);
  }

  @Test
  void deletesAndNullFreeAValueAndWritesGiveWhatTheyWouldAlone() {
    SubscriberRepository users = open(SubscriberRepository.class);
    Subscriber made =
        users.update(
            "a",
            SUBSCRIBER
                .email()
                .set("1")
                .and(SUBSCRIBER.notes().set(List.of("p", "q", "r")))
                .upsert());
    assertThat(users.getByEmail("1")).contains(made);
    Subscriber changed =
        users.update(
            "a",
            SUBSCRIBER
                .number()
                .add(BigDecimal.TEN)
                .and(SUBSCRIBER.visits().add(2))
                .and(SUBSCRIBER.notes().at(0).remove())
                .and(SUBSCRIBER.notes().at(2).set("s")));
    assertThat(changed.notes()).containsExactly("q", "s");
    assertThat(users.getByNumber(new BigDecimal("10.00"))).contains(changed);
    assertThat(users.getAndUpdate("a", SUBSCRIBER.email().remove())).contains(changed);
    Subscriber second = users.insert(Subscriber.of("b", "1"));
    users.insert(Subscriber.of("c", null));
    assertThat(owners(users)).containsExactlyInAnyOrder("a", "b");

    assertThat(users.deleteByKey("b")).contains(second);
    assertThat(users.deleteByKey("b")).isEmpty();
    users.delete(users.getConsistent("a").orElseThrow());
    assertThat(owners(users)).isEmpty();
  }

  @Test
  void aWriteThatLeavesTheValueAloneIsOnePlainWrite() {
    SubscriberRepository users = open(SubscriberRepository.class);
    Subscriber ann = users.insert(Subscriber.of("ann", "a"));
    assertThat(proxy.operations()).containsExactly("TransactWriteItems");
    proxy.forgetRequests();

    users.put(users.save(ann.ending(START.plusSeconds(60))));
    users.update("ann", SUBSCRIBER.visits().add(1).upsert());
    users.modify("ann", it -> it.ending(null));

    assertThat(proxy.operations())
        .containsExactly("UpdateItem", "PutItem", "UpdateItem", "GetItem", "UpdateItem");
  }

  @Test
  void anExpiredItemGivesWayAndCannotBeRenewedByASlowerClock() {
    SubscriberRepository users = open(SubscriberRepository.class);
    Subscriber ann = users.insert(Subscriber.of("ann", "a").ending(START.plusSeconds(60)));
    users.insert(Subscriber.of("cy", "c").ending(START.plusSeconds(60)));
    now = START.plusSeconds(61);
    assertThat(users.getByEmail("a")).isEmpty();
    users.insert(Subscriber.of("bob", "a"));
    users.insert(Subscriber.of("cy", "d"));

    now = START;
    assertThatThrownBy(() -> users.save(ann.ending(null)))
        .isInstanceOf(VersionConflictException.class);
    assertThat(owners(users)).containsExactlyInAnyOrder("bob", "cy");
  }

  @Test
  void aTransactionHandsValuesOverAndCountsItsClaims() {
    SubscriberRepository users = open(SubscriberRepository.class);
    Subscriber ann = users.insert(Subscriber.of("ann", "a"));
    Subscriber bob = users.insert(Subscriber.of("bob", "b"));
    List<TxWrite> swap =
        List.of(users.tx().save(ann.withEmail("b")), users.tx().save(bob.withEmail("a")));
    proxy.serialise();
    face.transact(db, "swap", swap);
    face.transact(db, "swap", swap);
    ann = users.getByEmail("b").orElseThrow();
    assertThat(ann.id()).isEqualTo("ann");

    face.transact(
        db, users.tx().insert(Subscriber.of("cy", "b")), users.tx().save(ann.withEmail("c")));
    face.transact(db, users.tx().deleteByKey("bob"), users.tx().insert(Subscriber.of("di", "a")));
    for (String clashing : List.of("a", "new")) {
      assertThatThrownBy(
              () ->
                  face.transact(
                      db,
                      users.tx().insert(Subscriber.of("e", "new")),
                      users.tx().insert(Subscriber.of("f", clashing))))
          .isInstanceOfSatisfying(
              TransactionFailedException.class,
              e -> assertThat(e.failureOf(1)).containsInstanceOf(UniqueViolationException.class));
    }
    TxWrite[] many = new TxWrite[51];
    Arrays.setAll(many, i -> users.tx().insert(Subscriber.of("n" + i, "n" + i)));
    assertThatThrownBy(() -> face.transact(db, many))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining("102 operations with the claims");
    assertThat(owners(users)).containsExactlyInAnyOrder("ann", "cy", "di");
  }

  @Test
  void aScopeAndAKindEachHaveValuesOfTheirOwn() {
    ClerkRepository clerks = open(ClerkRepository.class);
    WorkforceRepository workforce = face.repository(WorkforceRepository.class, db);
    Clerk first = workforce.save(new Clerk("ab", "1", "C"));
    Clerk longest = new Clerk("ab", "3", "\u00e9".repeat(5000));
    workforce.saveAll(List.of(new Clerk("a", "2", "bc"), new Robot("ab", "1", "c"), longest));

    assertTaken("handle", () -> workforce.put(new Clerk("ab", "4", "c")));
    assertThat(clerks.getByHandle("ab", "c")).contains(first);
    assertThat(clerks.getByHandle("ab", longest.login())).contains(longest);
    assertThat(clerks.getByHandle("a", "c")).isEmpty();
    proxy.forgetRequests();
    clerks.save(new Clerk("ab", "1", "c"));
    assertThat(proxy.operations()).containsExactly("UpdateItem");
  }

  @Test
  void bulkCallsRefuseOnlyTheEntryThatClashes() {
    KeycardRepository keycards = open(KeycardRepository.class);
    BulkOptions inOrder = BulkOptions.defaults().withConcurrency(1);
    List<Function<List<Keycard>, ?>> calls =
        List.of(
            all -> keycards.putAll(all, inOrder),
            all -> keycards.putAllUnchecked(all, inOrder),
            all -> keycards.saveAll(all, inOrder));
    for (int i = 0; i < calls.size(); i++) {
      Function<List<Keycard>, ?> call = calls.get(i);
      Keycard twin = new Keycard("twin", "x" + i, null);
      List<Keycard> all =
          List.of(new Keycard("a", "x" + i, null), twin, new Keycard("b", "y", null));
      assertThatThrownBy(() -> call.apply(all))
          .isInstanceOfSatisfying(
              BulkWriteException.class,
              e -> assertThat(e.notWritten(Keycard.class)).containsExactly(twin));
      assertThat(owners(keycards)).containsExactlyInAnyOrder("a", "b");
    }
    keycards.deleteAllByKey(List.of("a", "b", "none"));
    assertThat(owners(keycards)).isEmpty();

    keycards.update("c", KEYCARD.note().set("takes the default").upsert());
    assertTaken("code", () -> keycards.update("d", KEYCARD.note().set("so would this").upsert()));
  }

  @Test
  void aLostReplyAppliesOnceOrIsCalledUnknown() {
    KeycardRepository keycards = open(KeycardRepository.class);
    proxy.serialise().script("TransactWriteItems", Fault.dropReply());
    keycards.insert(new Keycard("a", "x", null));

    // The save applied. Then the keycard was deleted, and another took its code.
    KeycardRepository rival = direct(KeycardRepository.class);
    proxy.script(
        "UpdateItem",
        Fault.dropReply()
            .followedBy(
                () -> {
                  rival.deleteByKey("a");
                  rival.insert(new Keycard("b", "x", null));
                }));
    assertUnknown(() -> keycards.save(new Keycard("a", "x", "edited")));
    assertThat(owners(keycards)).containsExactly("b");
  }

  @Test
  void aLookUpFollowsAValueThatMovesMeanwhile() {
    KeycardRepository keycards = open(KeycardRepository.class);
    KeycardRepository rival = direct(KeycardRepository.class);
    keycards.insert(new Keycard("a", "x", null));
    assertThat(keycards.getByCode("y")).isEmpty();
    Keycard heir = new Keycard("b", "x", null);
    proxy.script(
        "GetItem",
        Fault.NONE.followedBy(
            () ->
                sandbox.dynaloom().transact(rival.tx().deleteByKey("a"), rival.tx().insert(heir))));

    assertThat(keycards.getByCode("x")).contains(heir);
  }

  @Test
  void aPartOfTheKeyIsClaimedAsItReads() {
    MooringRepository moorings = open(MooringRepository.class);
    moorings.save(new Uniques.Mooring("Kiel", "1", "Ada"));
    assertTaken("id", () -> moorings.save(new Uniques.Mooring("Oslo", "1", null)));
    assertTaken(
        "id",
        () ->
            moorings.update(
                new MooringKey("Oslo", "1"), MooringFields.MOORING.ship().remove().upsert()));
    assertThat(moorings.getById("1")).isEqualTo(moorings.getByShip("Kiel", "Ada")).isPresent();
  }

  @Test
  void aReadWriteTransactionAndAHookKeepTheRule() {
    KeycardRepository direct = open(KeycardRepository.class);
    direct.saveAll(List.of(new Keycard("a", "x", null), new Keycard("b", "y", null)));
    List<Keycard> shown = new ArrayList<>();
    Dynaloom hooked = builder().beforeWrite(Keycard.class, shown::add).build();
    KeycardRepository keycards = new KeycardRepository(hooked);

    hooked.inTransaction(
        tx -> {
          Keycard a = tx.get(keycards, "a").orElseThrow();
          tx.add(keycards.tx().update("b", KEYCARD.code().set(a.code())));
          return tx.add(keycards.tx().save(new Keycard("a", "y", null)));
        });
    Keycard loaded = new Keycard("c", "z", null);
    keycards.putAllUnchecked(List.of(loaded));

    assertThat(direct.getByCode("x")).map(Keycard::id).contains("b");
    assertThat(shown).contains(loaded);
    assertThat(owners(direct)).containsExactlyInAnyOrder("a", "b", "c");
  }

  @Test
  void aCopyClaimsWhatItsSourceHasWhenItApplies() {
    AliasRepository aliases = open(AliasRepository.class);
    aliases.insert(new Alias("a", Realm.HOME, "old", "first"));
    proxy.script(
        "GetItem",
        Fault.NONE.followedBy(
            () -> direct(AliasRepository.class).update("a", ALIAS.wanted().set("second"))));
    aliases.updateWithoutResult("a", ALIAS.name().copyFrom(ALIAS.wanted()));
    assertThat(aliases.getByName(Realm.HOME, "second")).isPresent();
    assertThat(owners(aliases)).containsExactly("a");
  }

  @Test
  void aDefaultIsClaimedAsItReadsWhenTheWriteApplies() {
    EssayRepository essays = open(EssayRepository.class);
    essays.update("a", ESSAY.title().set("x").upsert());
    proxy.script(
        "UpdateItem",
        Fault.NONE,
        Fault.NONE.precededBy(
            () -> direct(EssayRepository.class).update("a", ESSAY.title().set("y"))));
    essays.update("a", ESSAY.title().set("x"));
    assertTaken("slug", () -> essays.insert(new Essay("b", null, "x")));
    assertThat(owners(essays)).containsExactly("a");
  }

  @Test
  void aDefaultIsClaimedThoughItsClassRefusesMostValues() {
    InboxRepository inboxes = open(InboxRepository.class);
    inboxes.update("a", INBOX.email().set("x@a").upsert());
    inboxes.update("a", INBOX.email().set("y@a"));

    assertThat(inboxes.getByHandle("y@a")).isPresent();
    assertThat(owners(inboxes)).containsExactly("a");
  }

  @Test
  void aScopeThatOnlyANewerReleaseKnowsCountsAsItIsStored() {
    AliasRepository aliases = open(AliasRepository.class);
    for (String id : List.of("a", "b", "c")) {
      String realm = id.equals("c") ? "MARS" : "MOON";
      putRaw(aliases, Map.of("id", text(id), "realm", text(realm)));
    }
    aliases.update("a", ALIAS.name().set("x"));
    aliases.save(new Alias("c", aliases.getConsistent("c").orElseThrow().realm(), "x", null));
    assertTaken("name", () -> aliases.update("b", ALIAS.name().set("x")));
    assertThat(owners(aliases)).containsExactlyInAnyOrder("a", "c");
  }
}
