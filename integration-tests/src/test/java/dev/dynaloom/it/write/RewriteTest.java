package dev.dynaloom.it.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromL;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromNul;

import dev.dynaloom.BlockingTable;
import dev.dynaloom.annotations.CreatedAt;
import dev.dynaloom.annotations.Derived;
import dev.dynaloom.annotations.Discriminator;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Ttl;
import dev.dynaloom.annotations.UpdatedAt;
import dev.dynaloom.annotations.Versioned;
import dev.dynaloom.errors.InvalidCursorException;
import dev.dynaloom.errors.MappingException;
import dev.dynaloom.errors.WriteOutcomeUnknownException;
import dev.dynaloom.it.support.Fault;
import dev.dynaloom.table.BackfillOptions;
import dev.dynaloom.table.BackfillProgress;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** What a rewrite writes, and what it leaves to other writers. */
class RewriteTest extends OnBothFaces {
  private static final BackfillOptions ONE_SEGMENT = BackfillOptions.defaults().withSegments(1);

  @Table
  @Gsi(name = "byTier", composedPartitionKey = @PartitionKey(name = "G", template = "T#{tier}"))
  record Patron(
      @PartitionKey String id,
      String tier,
      int points,
      @CreatedAt Instant created,
      @UpdatedAt Instant updated,
      @Versioned long version) {
    Patron {
      tier = tier == null ? "basic" : tier;
    }

    @Derived(from = "points")
    int twice() {
      return 2 * points;
    }

    Patron plusOne() {
      return new Patron(id, tier, points + 1, created, updated, version);
    }
  }

  @Table
  record Odometer(@PartitionKey String id, int miles, int step, @Ttl Instant until) {
    Odometer advanced() {
      return new Odometer(id, miles + step, step, until);
    }
  }

  record Reminder(boolean done, String by) {
    Reminder {
      by = by == null && !done ? "mail" : by;
    }
  }

  @Table
  record Followup(
      @PartitionKey String id,
      boolean done,
      String due,
      Reminder reminder,
      @Versioned long version) {
    Followup {
      due = due == null && !done ? "soon" : due;
    }
  }

  @Table("Kennel")
  @Discriminator
  sealed interface KennelItem permits Hound, Leash {}

  @Table
  @PartitionKey(name = "id", template = "HOUND#{name}")
  record Hound(String name, int age) implements KennelItem {}

  @Table
  @PartitionKey(name = "id", template = "LEASH#{name}")
  record Leash(String name, int length) implements KennelItem {}

  @Test
  void aChangeOfFormLeavesTheStampsAndASecondRunWritesNothing() {
    PatronRepository patrons = open(PatronRepository.class);
    Map<String, AttributeValue> old = new HashMap<>();
    old.putAll(Map.of("id", text("a"), "points", text("7"), "version", number(5)));
    old.putAll(Map.of("theirs", fromL(List.of(number(1))), "updated", fromNul(true)));
    putRaw(patrons, old);
    patrons.insert(new Patron("b", "gold", 1, null, null, 0));

    assertThat(patrons.rewrite()).hasToString("2 scanned, 1 updated, 0 skipped");

    old.putAll(
        Map.of(
            "points", number(7), "tier", text("basic"), "G", text("T#basic"), "twice", number(14)));
    assertThat(raw(patrons, "a")).isEqualTo(old);
    proxy.forgetRequests();
    assertThat(patrons.rewrite(patron -> patron).updated()).isZero();
    assertThat(proxy.operations()).containsOnly("Scan");
  }

  @Test
  void aChangeByTheFunctionCountsAsAWrite() {
    PatronRepository patrons = open(PatronRepository.class);
    Patron before = patrons.insert(new Patron("a", "gold", 1, null, null, 0));
    putRaw(patrons, Map.of("id", text("adopted")));
    now = START.plusSeconds(60);

    assertThat(patrons.rewrite(Patron::plusOne).updated()).isEqualTo(2);

    assertThat(patrons.get("a"))
        .contains(new Patron("a", "gold", 2, START, now, before.version() + 1));
    assertThat(raw(patrons, "a")).containsEntry("twice", number(4));
    assertThat(raw(patrons, "adopted")).containsKeys("version", "G").doesNotContainKey("created");
  }

  @Test
  void aModifyStartsOverIfARewriteStoresADefaultThatItClears() {
    FollowupRepository followups = open(FollowupRepository.class);
    AttributeValue reminder = AttributeValue.fromM(Map.of("done", AttributeValue.fromBool(false)));
    List<UnaryOperator<Followup>> changes =
        List.of(
            it -> new Followup("a", true, null, it.reminder(), it.version()),
            it -> new Followup("a", false, it.due(), new Reminder(true, null), it.version()));
    for (UnaryOperator<Followup> change : changes) {
      putRaw(followups, Map.of("id", text("a"), "reminder", reminder, "version", number(5)));
      proxy.script("UpdateItem", Fault.NONE.precededBy(followups::rewrite));

      Followup modified = followups.modify("a", change);

      assertThat(followups.get("a")).contains(modified);
    }
  }

  @Test
  void aWriteThatRaisesNoVersionIsNotOverwritten() {
    PatronRepository patrons = open(PatronRepository.class);
    for (UnaryOperator<Patron> change : List.<UnaryOperator<Patron>>of(it -> it, Patron::plusOne)) {
      putRaw(patrons, Map.of("id", text("a"), "points", text("7"), "version", number(5)));
      raceWith(patrons, Map.of("id", text("a"), "points", text("20"), "version", number(5)));

      patrons.rewrite(change);

      int points = change.apply(new Patron("a", null, 20, null, null, 5)).points();
      assertThat(raw(patrons, "a"))
          .containsEntry("points", number(points))
          .containsEntry("twice", number(2L * points));
    }
  }

  @Test
  void theFunctionRunsAgainIfWhatItOnlyReadHasChanged() {
    OdometerRepository odometers = open(OdometerRepository.class);
    odometers.put(new Odometer("a", 0, 1, null));
    raceWith(odometers, Map.of("id", text("a"), "miles", number(0), "step", number(9)));

    odometers.rewrite(Odometer::advanced);

    assertThat(odometers.get("a")).contains(new Odometer("a", 9, 9, null));
  }

  @Test
  void neitherADeletedNorAnExpiredItemComesBack() {
    OdometerRepository odometers = open(OdometerRepository.class);
    Map<String, AttributeValue> expired =
        Map.of("id", text("expired"), "until", number(START.getEpochSecond() - 1));
    putRaw(odometers, expired);
    putRaw(odometers, Map.of("id", text("deleted")));
    proxy.script(
        "UpdateItem",
        Fault.NONE.precededBy(() -> direct(OdometerRepository.class).deleteByKey("deleted")));

    BackfillProgress done =
        odometers.rewrite(it -> new Odometer(it.id(), 1, 1, START.plusSeconds(99)));

    assertThat(done.updated()).isZero();
    assertThat(raw(odometers, "deleted")).isEmpty();
    assertThat(raw(odometers, "expired")).isEqualTo(expired);
  }

  @Test
  void afterALostReplyTheFunctionHasAppliedOnce() {
    OdometerRepository odometers = open(OdometerRepository.class);
    PatronRepository patrons = open(PatronRepository.class);
    odometers.put(new Odometer("a", 0, 1, null));
    patrons.insert(new Patron("a", "gold", 0, null, null, 0));
    List<Object> told = new ArrayList<>();

    // A rival undoes it, so that a second copy would meet its guard.
    proxy.script(
        "UpdateItem",
        Fault.dropReply()
            .followedBy(() -> direct(OdometerRepository.class).put(new Odometer("a", 0, 1, null))));
    assertUnknown(() -> odometers.rewrite(Odometer::advanced));
    proxy.script("UpdateItem", Fault.dropReply());
    patrons.rewrite(
        Patron::plusOne,
        ONE_SEGMENT.onFailure((key, cause) -> told.addAll(List.of(key, cause.getClass()))));

    assertThat(raw(odometers, "a")).containsEntry("miles", number(0));
    assertThat(raw(patrons, "a")).containsEntry("points", number(1));
    assertThat(told).containsExactly(Map.of("id", text("a")), WriteOutcomeUnknownException.class);
  }

  @Test
  void aChangeOfFormOutlastsALostReply() {
    OdometerRepository odometers = open(OdometerRepository.class);
    putRaw(odometers, Map.of("id", text("a"), "miles", text("3")));
    proxy.script("UpdateItem", Fault.throttle(), Fault.dropReply());

    odometers.rewrite();

    assertThat(raw(odometers, "a")).containsEntry("miles", fromN("3"));
  }

  @Test
  void aFunctionThatFailsNamesItsItemAndWritesNothing() {
    OdometerRepository odometers = open(OdometerRepository.class);
    putRaw(odometers, Map.of("id", text("secret")));
    Map<String, UnaryOperator<Odometer>> functions =
        Map.of(
            "returned null", it -> null,
            "another table key", it -> new Odometer("other", 0, 0, null),
            "ArithmeticException", it -> new Odometer(it.id(), 1 / it.step(), 0, null),
            "never expire", it -> new Odometer(it.id(), 0, 0, Instant.EPOCH));

    functions.forEach(
        (problem, function) -> {
          assertThatThrownBy(() -> odometers.rewrite(function, ONE_SEGMENT))
              .hasMessageContaining(problem)
              .hasMessageNotContaining("secret")
              .isInstanceOfSatisfying(
                  MappingException.class,
                  e -> assertThat(e.key()).contains(Map.of("id", text("secret"))));
          assertThat(odometers.rewrite(function, ONE_SEGMENT.onFailure((key, e) -> {})).skipped())
              .isOne();
        });

    assertThat(proxy.requests("UpdateItem")).isEmpty();
  }

  @Test
  void aFamilyRewritesEachOfItsKindsAndNoOther() {
    KennelItemRepository kennel = open(KennelItemRepository.class);
    Map<String, AttributeValue> foreign = Map.of("id", text("BOWL#b"), "type", text("Bowl"));
    putRaw(kennel, foreign);
    putRaw(kennel, Map.of("id", text("HOUND#rex"), "age", number(3)));
    putRaw(kennel, Map.of("id", text("LEASH#red"), "length", text("2")));

    kennel.rewrite(it -> it instanceof Hound dog ? new Hound(dog.name(), dog.age() + 1) : it);

    assertThat(raw(kennel, "HOUND#rex"))
        .containsAllEntriesOf(Map.of("type", text("Hound"), "age", number(4)));
    assertThat(raw(kennel, "LEASH#red"))
        .containsAllEntriesOf(Map.of("type", text("Leash"), "length", number(2)));
    assertThat(raw(kennel, "BOWL#b")).isEqualTo(foreign);
    assertThatThrownBy(() -> kennel.rewrite(it -> new Leash("red", 2)))
        .hasMessageContaining("returned a Leash for a Hound");
  }

  @Test
  void aDryRunCountsAndItsCheckpointResumesNoRealRun() {
    PatronRepository patrons = open(PatronRepository.class);
    putRaw(patrons, Map.of("id", text("a")));

    BackfillProgress ofRewrite = patrons.rewrite(ONE_SEGMENT.dryRun());
    BackfillProgress ofBackfill = patrons.backfill(ONE_SEGMENT.dryRun());

    assertThat(List.of(ofRewrite.updated(), ofBackfill.updated())).containsOnly(1L);
    assertThat(proxy.requests("UpdateItem")).isEmpty();
    for (BackfillProgress other : List.of(ofRewrite, patrons.backfill())) {
      assertThatThrownBy(() -> patrons.rewrite(ONE_SEGMENT.resumeFrom(other.checkpoint())))
          .isInstanceOf(InvalidCursorException.class);
    }
    assertThatThrownBy(() -> patrons.backfill(ONE_SEGMENT.resumeFrom(ofBackfill.checkpoint())))
        .isInstanceOf(InvalidCursorException.class);
  }

  @Test
  void aCursorKeySealsCheckpoints() {
    OdometerRepository plain = open(OdometerRepository.class);
    OdometerRepository sealed =
        face.repository(
            OdometerRepository.class,
            builder().cursorKey(new SecretKeySpec(new byte[16], "AES")).build());
    putRaw(plain, Map.of("id", text("a")));
    putRaw(plain, Map.of("id", text("b")));
    List<String> saved = new ArrayList<>();
    sealed.rewrite(ONE_SEGMENT.withPageSize(1).onProgress(at -> saved.add(at.checkpoint())));
    BackfillOptions resumed = ONE_SEGMENT.resumeFrom(saved.get(0));

    assertThat(sealed.rewrite(resumed).scanned()).isOne();
    assertThatThrownBy(() -> plain.rewrite(resumed)).isInstanceOf(InvalidCursorException.class);
    assertThatThrownBy(() -> sealed.rewrite(ONE_SEGMENT.resumeFrom(plain.rewrite().checkpoint())))
        .isInstanceOf(InvalidCursorException.class);
  }

  private void raceWith(BlockingTable<?> table, Map<String, AttributeValue> item) {
    proxy.script("UpdateItem", Fault.NONE.precededBy(() -> putRaw(table, item)));
  }
}
