package dev.dynaloom.it.write;

import static dev.dynaloom.it.write.AccountFields.ACCOUNT;
import static dev.dynaloom.it.write.NoteFields.NOTE;
import static dev.dynaloom.it.write.PunchFields.PUNCH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.annotations.Discriminator;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Ttl;
import dev.dynaloom.errors.BulkWriteException;
import dev.dynaloom.errors.ConditionFailedException;
import dev.dynaloom.errors.ItemNotFoundException;
import dev.dynaloom.errors.MappingException;
import dev.dynaloom.errors.VersionConflictException;
import dev.dynaloom.expression.Update;
import dev.dynaloom.it.support.Fault;
import dev.dynaloom.table.BackfillOptions;
import dev.dynaloom.table.BackfillProgress;
import dev.dynaloom.testkit.Feature;
import dev.dynaloom.testkit.Requires;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

class BeforeWriteTest extends OnBothFaces {
  @Table("Craft")
  @Discriminator
  @PartitionKey(name = "id", template = "{name}")
  public sealed interface Craft permits Dinghy, Ferry {}

  @Table
  public record Dinghy(String name) implements Craft {}

  @Table
  public record Ferry(String name) implements Craft {}

  @Table
  public record Punch(@PartitionKey String id, long uses, String holder, @Ttl Instant until) {}

  /** Of a type that Dynaloom would translate, if it took it for its own. */
  private final RuntimeException refusal = SdkClientException.create("refused");

  private final List<Object> shown = new CopyOnWriteArrayList<>();
  private AccountRepository accounts;

  @BeforeEach
  void hooks() {
    db =
        builder()
            .beforeWrite(Object.class, shown::add)
            .beforeWrite(Account.class, it -> require(it.balance() >= 0))
            .beforeWrite(Note.class, it -> require(it.hits() == null || it.hits() <= 2))
            .beforeWrite(Craft.class, it -> require(!it.toString().contains("wreck")))
            .beforeWrite(Draft.class, it -> it.text = "scribbled")
            .beforeWrite(Draft.class, it -> require(!it.createdAt.isAfter(START)))
            .build();
    accounts = open(AccountRepository.class);
  }

  private void require(boolean valid) {
    if (!valid) {
      throw refusal;
    }
  }

  private Object lastShown() {
    return shown.get(shown.size() - 1);
  }

  private Account stored() {
    return direct(AccountRepository.class).getConsistent("a").orElseThrow();
  }

  /** Each write is refused for a bad balance, and for a good one stores what it showed. */
  private void assertChecked(List<LongConsumer> writes) {
    long balance = 0;
    for (LongConsumer write : writes) {
      Map<String, AttributeValue> before = raw(accounts, "a");
      assertThatThrownBy(() -> write.accept(-1))
          .satisfiesAnyOf(
              it -> assertThat(it).isSameAs(refusal),
              it -> assertThat(it).isInstanceOf(BulkWriteException.class).cause().isSameAs(refusal),
              it ->
                  assertThat(it)
                      .isInstanceOf(MappingException.class)
                      .rootCause()
                      .isSameAs(refusal));
      assertThat(raw(accounts, "a")).isEqualTo(before);
      assertThat(lastShown()).extracting("balance").isEqualTo(-1L);

      write.accept(++balance);
      assertThat(lastShown()).isEqualTo(stored()).extracting("balance").isEqualTo(balance);
    }
  }

  @Test
  void seesWhatEachWriteStores() {
    assertChecked(
        List.of(
            it -> accounts.insert(Account.of("a", it)),
            it -> accounts.save(stored().withBalance(it)),
            it -> accounts.put(stored().withBalance(it)),
            it -> accounts.modify("a", old -> old.withBalance(it)),
            it -> accounts.update("a", ACCOUNT.balance().set(it)),
            it -> accounts.getAndPut(stored().withBalance(it)),
            it -> accounts.getAndUpdate("a", ACCOUNT.balance().set(it).upsert()),
            it ->
                accounts.updateWithoutResult(
                    "a", ACCOUNT.balance().set(it).and(ACCOUNT.scores().at("eu").add(1))),
            it -> accounts.saveAll(List.of(stored().withBalance(it))),
            it -> accounts.putAllUnchecked(List.of(Account.of("a", it))),
            it -> accounts.rewrite(old -> old.withBalance(it))));
  }

  @Test
  @Requires(Feature.TRANSACTIONS)
  void seesWhatEachTransactionStores() {
    assertChecked(
        List.of(
            it -> face.transact(db, accounts.tx().insert(Account.of("a", it))),
            it -> face.transact(db, accounts.tx().modify("a", old -> old.withBalance(it))),
            it ->
                face.transact(
                    db, "t" + it, List.of(accounts.tx().update("a", ACCOUNT.balance().set(it)))),
            it ->
                Work.run(
                    face,
                    db,
                    tx -> {
                      long more = it - tx.get(accounts, "a").orElseThrow().balance();
                      return tx.add(accounts.tx().update("a", ACCOUNT.balance().add(more)));
                    })));
  }

  @Test
  void aRefusedEntityHoldsNoOtherBack() {
    NoteRepository notes = open(NoteRepository.class);
    CraftRepository craft = open(CraftRepository.class);
    Note bad = new Note("bad", null, 3L, null);

    assertThatThrownBy(() -> notes.putAll(List.of(bad, Note.of("good", "x"))))
        .isInstanceOfSatisfying(
            BulkWriteException.class,
            e ->
                assertThat(e.failures())
                    .containsExactly(new BulkWriteException.Failure(bad, refusal)));
    assertThatThrownBy(() -> craft.saveAll(List.of(new Dinghy("wreck"), new Ferry("sound"))))
        .isInstanceOf(BulkWriteException.class);

    assertThat(direct(NoteRepository.class).scan().consistent().list())
        .containsExactly(Note.of("good", "x"));
    assertThat(direct(CraftRepository.class).scan().consistent().list())
        .containsExactly(new Ferry("sound"));
  }

  @Test
  void aCheckedExceptionRefusesLikeAnyOther() {
    IOException checked = new IOException();
    db = builder().beforeWrite(Note.class, it -> Face.raise(checked)).build();
    NoteRepository notes = open(NoteRepository.class);

    assertThatThrownBy(() -> notes.put(Note.of("a", "x"))).isSameAs(checked);
    assertThatThrownBy(() -> notes.putAll(BulkWriteTest.notes(2)))
        .isInstanceOfSatisfying(
            BulkWriteException.class,
            e ->
                assertThat(e.failures())
                    .<Throwable>map(it -> it.reason().getCause())
                    .containsExactly(checked, checked));
  }

  @Test
  void aRewriteGoesOnPastARefusalAndShowsOnlyWhatItWrites() {
    direct(AccountRepository.class)
        .saveAll(List.of(Account.of("a", 0), Account.of("b", 5), Account.of("left", -9)));
    List<Object> failed = new ArrayList<>();

    BackfillProgress done =
        accounts.rewrite(
            it -> it.balance() < 0 ? it : it.withBalance(it.balance() - 1),
            BackfillOptions.defaults().onFailure((key, cause) -> failed.add(key.get("id").s())));

    assertThat(failed).containsExactly("a");
    assertThat(done.updated()).isEqualTo(1);
  }

  @Test
  void seesTheStoredTimesAndCannotChangeTheEntity() {
    DraftRepository drafts = open(DraftRepository.class);
    Draft draft = new Draft();
    draft.text = "mine";
    drafts.insert(draft);
    now = START.plusSeconds(5);
    draft.createdAt = null;

    Draft saved = drafts.save(draft);

    assertThat(saved.text).isEqualTo("mine");
    assertThat(lastShown())
        .usingRecursiveComparison()
        .isEqualTo(saved)
        .isEqualTo(drafts.getConsistent(draft.id).orElseThrow());
  }

  @Test
  void anUpdateThatLosesARaceIsCheckedAgain() {
    NoteRepository notes = open(NoteRepository.class);
    NoteRepository rival = direct(NoteRepository.class);
    Fault raced = Fault.NONE.precededBy(() -> rival.update("n", NOTE.hits().add(1L).upsert()));

    proxy.script("UpdateItem", raced);
    assertThat(notes.update("n", NOTE.hits().add(1L).upsert())).isEqualTo(lastShown());
    rival.update("n", NOTE.hits().set(1L));
    proxy.script("UpdateItem", raced);
    assertThatThrownBy(() -> notes.update("n", NOTE.hits().add(1L))).isSameAs(refusal);

    assertThat(rival.getConsistent("n").orElseThrow().hits()).isEqualTo(2);
  }

  @Test
  void anUpdateThatCannotApplyFailsAsEverAndNeverSlipsPast() {
    Update<Account> overdraw = ACCOUNT.balance().set(-1L);
    assertThatThrownBy(() -> accounts.update("a", overdraw))
        .isInstanceOf(ItemNotFoundException.class);
    proxy.script(
        "UpdateItem",
        Fault.NONE.precededBy(() -> direct(AccountRepository.class).insert(Account.of("a", 1))));
    assertThatThrownBy(() -> accounts.update("a", overdraw)).isSameAs(refusal);

    assertThatThrownBy(() -> accounts.update("a", overdraw.onlyIf(ACCOUNT.balance().gt(5L))))
        .isInstanceOf(ConditionFailedException.class);
    assertThatThrownBy(() -> accounts.update("a", overdraw.expectVersion(7)))
        .isInstanceOf(VersionConflictException.class);
    assertThat(stored().balance()).isEqualTo(1);
  }

  @Test
  void anUpsertShowsNothingOfAnExpiredItem() {
    PunchRepository punches = open(PunchRepository.class);
    punches.insert(new Punch("p", 5, "ann", START.plusSeconds(1)));
    now = START.plusSeconds(2);

    assertThat(punches.update("p", PUNCH.uses().add(1L).upsert()))
        .isEqualTo(new Punch("p", 1, null, null))
        .isEqualTo(lastShown());
  }

  @Test
  void anUpdateShowsWhatTheEngineMakesOfIt() {
    Random random = new Random(17 + face.ordinal());
    Account.Address home = new Account.Address("Oslo", "Storgata");
    accounts.insert(
        new Account("a", "ann", 0, null, home, List.of("x"), null, Set.of(), Map.of(), "n", 0));
    for (int round = 0; round < 40; round++) {
      String word = "w" + random.nextInt(3);
      List<List<Update<Account>>> choices =
          List.of(
              List.of(
                  ACCOUNT.visits().add(2),
                  ACCOUNT.visits().remove(),
                  ACCOUNT.visits().setIfAbsent(7)),
              List.of(
                  ACCOUNT.log().append(word),
                  ACCOUNT.log().prepend(word),
                  ACCOUNT.log().at(0).set(word)),
              List.of(ACCOUNT.tags().add(word), ACCOUNT.tags().delete(word)),
              List.of(ACCOUNT.scores().at(word).add(1), ACCOUNT.scores().at(word).remove()),
              List.of(ACCOUNT.address().city().set(word), ACCOUNT.address().street().remove()),
              List.of(ACCOUNT.owner().set(word), ACCOUNT.note().copyFrom(ACCOUNT.owner())),
              List.of(ACCOUNT.earlier().append(home), ACCOUNT.earlier().remove()));
      Update<Account> changes = ACCOUNT.balance().add(1L);
      for (List<Update<Account>> some : choices) {
        changes =
            random.nextBoolean() ? changes : changes.and(some.get(random.nextInt(some.size())));
      }

      assertThat(accounts.update("a", changes)).as("%s", changes).isEqualTo(lastShown());
    }
    assertThat(accounts.update("a", ACCOUNT.log().at(1).remove().and(ACCOUNT.log().at(2).set("z"))))
        .isEqualTo(lastShown());
  }

  @Test
  void anUpdateOfAnotherClassReadsNothing() {
    db = builder().beforeWrite(Note.class, shown::add).build();

    open(AccountRepository.class).update("a", ACCOUNT.balance().set(-1L).upsert());

    assertThat(proxy.operations()).containsExactly("UpdateItem");
    assertThat(shown).isEmpty();
  }
}
