package dev.dynaloom.it.write;

import static dev.dynaloom.it.write.DocFields.DOC;
import static dev.dynaloom.it.write.NumberedFields.NUMBERED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.annotations.CreatedAt;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Ttl;
import dev.dynaloom.annotations.Versioned;
import dev.dynaloom.errors.ConditionFailedException;
import dev.dynaloom.errors.VersionConflictException;
import dev.dynaloom.it.support.Fault;
import dev.dynaloom.testkit.Feature;
import dev.dynaloom.testkit.Requires;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A stale entity meets a later item under its key. */
class KeyReuseTest extends OnBothFaces {
  @Table
  public record Doc(
      @PartitionKey String id, String owner, @Ttl Instant until, @Versioned int version) {}

  @Table
  public record Numbered(
      @PartitionKey String id,
      String owner,
      Map<String, List<Integer>> marks,
      @Ttl Instant until,
      @CreatedAt Instant created,
      @Versioned(countFromOne = true) Long version) {
    static Numbered of(String owner, Instant until) {
      return new Numbered(
          "a", owner, Map.of("m", List.of(1), "none", List.of()), until, null, null);
    }

    Numbered with(String other, Map<String, List<Integer>> others) {
      return new Numbered(id, other, others, until, created, version);
    }
  }

  private static final Instant SOON = START.plusSeconds(10);

  private DocRepository docs;
  private NumberedRepository numbered;

  @BeforeEach
  void tables() {
    docs = open(DocRepository.class);
    numbered = open(NumberedRepository.class);
  }

  @Test
  void everyWayToMakeAnItemGivesItAVersionOfItsOwn() {
    Doc fresh = new Doc("a", "bo", SOON, 0);
    List<Runnable> ways =
        List.of(
            () -> docs.insert(fresh),
            () -> docs.put(fresh),
            () -> docs.save(fresh),
            () -> docs.saveAll(List.of(fresh)),
            () -> docs.putAllUnchecked(List.of(new Doc("a", "bo", SOON, 7))),
            () -> docs.update("a", DOC.until().set(SOON).upsert()));
    List<Doc> earlier = new ArrayList<>();

    for (Runnable way : ways) {
      way.run();
      for (Doc stale : earlier) {
        assertConflict(() -> docs.save(stale));
        assertConflict(() -> docs.delete(stale));
      }
      earlier.add(docs.deleteByKey("a").orElseThrow());
    }

    assertThat(earlier).map(Doc::version).allMatch(it -> it >= 100_000_000 && it <= 999_999_999);
  }

  @Test
  void theHolderOfAnExpiredLeaseDoesNotTakeItBack() {
    Doc ann = docs.insert(new Doc("a", "ann", SOON, 0));
    now = SOON;
    Doc bo = docs.insert(new Doc("a", "bo", null, 0));

    assertConflict(() -> docs.save(new Doc("a", "ann", null, ann.version())));
    assertThat(docs.getConsistent("a")).contains(bo);
  }

  @Test
  void aCountGoesOnOverAnExpiredItemWhoseKeyIsNeverFree() {
    List<Function<Instant, Numbered>> ways =
        List.of(
            until -> numbered.insert(Numbered.of("ann", until)),
            until -> numbered.insert(Numbered.of("bo", until)),
            until -> numbered.put(Numbered.of("cy", until)),
            until -> numbered.save(Numbered.of("di", until)),
            until -> numbered.update("a", NUMBERED.until().set(until).upsert()));
    long count = 0;

    for (Function<Instant, Numbered> way : ways) {
      now = now.plusSeconds(10);
      Numbered made = way.apply(now.plusSeconds(10));

      assertThat(made)
          .extracting(Numbered::version, Numbered::created)
          .containsExactly(++count, now);
      assertThat(numbered.getConsistent("a")).contains(made);
    }
    assertThat(raw(numbered, "a")).doesNotContainKey("owner");
    assertThat(proxy.requests("DeleteItem")).isEmpty();
  }

  @Test
  void aConditionOnAnExpiredItemIsOneOnNothing() {
    numbered.insert(Numbered.of("ann", SOON));
    now = SOON;

    assertThatThrownBy(() -> numbered.save(Numbered.of("bo", null), NUMBERED.owner().eq("ann")))
        .isInstanceOf(ConditionFailedException.class);
    assertThat(numbered.save(Numbered.of("bo", null), NUMBERED.owner().notExists()).version())
        .isEqualTo(2);
  }

  @Test
  @Requires(Feature.TRANSACTIONS)
  void aCountGoesOnInATransactionUnderAToken() {
    numbered.insert(Numbered.of("ann", SOON));
    now = SOON;

    face.transact(db, "token", List.of(numbered.tx().save(Numbered.of("bo", null))));

    assertThat(raw(numbered, "a")).containsEntry("version", number(2));
    assertThat(proxy.requests("TransactWriteItems")).hasSize(1);
  }

  @Test
  void aCountedEntityWithAnotherCreationTimeIsStale() {
    Numbered stale = numbered.insert(Numbered.of("ann", null));
    numbered.delete(stale);
    now = SOON;
    Numbered current = numbered.insert(Numbered.of("bo", null));

    assertThat(current.version()).isEqualTo(stale.version());
    assertConflict(() -> numbered.save(stale));
    assertConflict(() -> numbered.put(stale));
    assertConflict(() -> numbered.delete(stale));
    assertThat(numbered.getConsistent("a")).contains(current);
  }

  @Test
  void anotherSpellingOfThatTimeIsNoConflict() {
    putRaw(
        numbered, Map.of("id", text("a"), "created", text(START.toString()), "version", number(3)));

    numbered.delete(numbered.save(numbered.getConsistent("a").orElseThrow()));

    assertThat(raw(numbered, "a")).isEmpty();
  }

  @Test
  void modifyStartsOverOnAnItemThatDiffersAtAnyDepth() {
    Numbered first = Numbered.of("ann", null);
    for (Numbered rival :
        List.of(
            first.with("bo", first.marks()),
            first.with("ann", Map.of("m", List.of(2), "none", List.of())),
            first.with("ann", Map.of("m", List.of(1), "none", List.of(3))))) {
      numbered.insert(first);
      proxy.script(
          "UpdateItem",
          Fault.NONE.precededBy(
              () -> {
                numbered.deleteByKey("a");
                numbered.insert(rival);
              }));

      numbered.modify(
          "a",
          it -> it.with(it.owner() + it.marks().get("m") + it.marks().get("none"), it.marks()));

      assertThat(numbered.deleteByKey("a").orElseThrow().owner())
          .isEqualTo(rival.owner() + rival.marks().get("m") + rival.marks().get("none"));
    }
  }

  @Test
  void modifyOfALargeCountedItemFitsOneCondition() {
    Map<String, List<Integer>> many =
        IntStream.range(0, 500).boxed().collect(Collectors.toMap(i -> "k" + i, List::of));
    numbered.insert(Numbered.of("ann", null).with("ann", many));

    assertThat(numbered.modify("a", it -> it.with("bo", many)).version()).isEqualTo(2);
  }

  @Test
  void aWriteAtACountedVersionIsNotSentAgain() {
    Numbered ann = numbered.insert(Numbered.of("ann", null));
    NumberedRepository rival =
        face.repository(
            NumberedRepository.class,
            builder().client(sandbox.client()).asyncClient(sandbox.asyncClient()).build());
    Fault replaced =
        Fault.dropReply()
            .followedBy(
                () -> {
                  rival.deleteByKey("a");
                  rival.insert(Numbered.of("bo", null));
                });
    proxy.script("DeleteItem", replaced).script("UpdateItem", replaced);

    assertUnknown(() -> numbered.save(ann));
    assertUnknown(() -> numbered.delete(ann));

    assertThat(raw(numbered, "a")).containsEntry("owner", text("bo"));
  }

  @Test
  @Requires(Feature.TRANSACTIONS)
  void newOperationsUnderOneTokenAreTheSameRequest() {
    AccountRepository accounts = open(AccountRepository.class);
    proxy.serialise();

    for (String token : List.of("first", "first", "second")) {
      face.transact(
          db,
          token,
          List.of(
              accounts.tx().insert(Account.of(token, 1)),
              accounts.tx().update("sum", AccountFields.ACCOUNT.note().set(token).upsert())));
    }

    assertThat(accounts.getAll(List.of("first", "second")))
        .map(Account::version)
        .hasSize(2)
        .doesNotHaveDuplicates();
  }

  @Test
  void aBoxedZeroMatchesAStoredOne() {
    putRaw(numbered, Map.of("id", text("a"), "version", number(0)));
    Numbered read = numbered.getConsistent("a").orElseThrow();

    assertConflict(() -> numbered.save(Numbered.of("new", null)));
    assertThat(numbered.save(read).version()).isEqualTo(1);
    assertConflict(() -> numbered.save(read));
  }

  private static void assertConflict(Runnable write) {
    assertThatThrownBy(write::run).isInstanceOf(VersionConflictException.class);
  }
}
