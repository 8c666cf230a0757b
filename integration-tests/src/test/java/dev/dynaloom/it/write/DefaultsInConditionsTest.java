package dev.dynaloom.it.write;

import static dev.dynaloom.it.write.ConsignmentFields.CONSIGNMENT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.annotations.DatePattern;
import dev.dynaloom.annotations.Flatten;
import dev.dynaloom.annotations.Form;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.StoredAs;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.errors.ConditionFailedException;
import dev.dynaloom.expression.Condition;
import dev.dynaloom.expression.Update;
import dev.dynaloom.it.support.Fault;
import dev.dynaloom.it.support.Request;
import dev.dynaloom.testkit.Feature;
import dev.dynaloom.testkit.Requires;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A condition sees what the class makes of a missing attribute, however it gets there. */
class DefaultsInConditionsTest extends OnBothFaces {
  @Table
  record Consignment(
      @PartitionKey String id,
      String name,
      String label,
      String slug,
      String status,
      Instant shippedAt,
      Instant cancelledAt,
      boolean gold,
      Integer bonus,
      List<String> notes,
      @Flatten Rebate rebate,
      @DatePattern("uuuu-MM-dd") Instant start,
      @DatePattern("uuuu-MM-dd") Instant end,
      Set<Instant> visits,
      @StoredAs(Form.EPOCH_SECONDS) List<Instant> pings) {
    Consignment {
      Objects.requireNonNull(id);
      label = label == null ? name : label;
      slug = slug == null ? id : slug;
      status = status == null && shippedAt == null && cancelledAt == null ? "PENDING" : status;
      bonus = bonus == null ? Integer.valueOf(gold ? 500 : 0) : bonus;
      notes = notes == null ? List.of() : notes;
      start = start == null ? START.plusSeconds(1) : start;
    }

    record Rebate(int percent, String reason) {}
  }

  @Table
  record Asserted(@PartitionKey String id, String owner, long hits) {
    Asserted {
      assert id.startsWith("o-");
    }
  }

  private ConsignmentRepository consignments;

  @BeforeEach
  void openTable() {
    consignments = open(ConsignmentRepository.class);
  }

  @Test
  void readsAndGuardsAgreeOnEachKindOfDefault() {
    store(Map.of("name", text("bob")));
    List<Condition<Consignment>> holding =
        List.of(
            CONSIGNMENT.label().eq("bob"),
            CONSIGNMENT.slug().eq("c"),
            CONSIGNMENT.status().eq("PENDING"),
            CONSIGNMENT.notes().size().eq(0),
            CONSIGNMENT.notes().eq(List.of()),
            CONSIGNMENT.percent().lt(10).negate());
    ConsignmentRepository reads = direct(ConsignmentRepository.class);

    for (Condition<Consignment> condition : holding) {
      assertThat(reads.scan().filter(condition).list()).as("%s", condition).hasSize(1);
      assertThat(reads.scan().filter(condition).count()).as("%s", condition).isOne();
      assertThat(reads.scan().filter(condition.negate()).count()).as("%s", condition).isZero();
      assertThatThrownBy(() -> consignments.deleteByKey("c", condition.negate()))
          .isInstanceOf(ConditionFailedException.class);
      consignments.update("c", Update.<Consignment>empty().onlyIf(condition));
    }
  }

  @Test
  void whatADefaultIsMadeFromIsPinned() {
    store(Map.of("name", text("bob"), "gold", AttributeValue.fromBool(true)));
    beforeSecond("DeleteItem", Map.of("name", text("eve"), "gold", AttributeValue.fromBool(true)));
    assertThatThrownBy(() -> consignments.deleteByKey("c", CONSIGNMENT.label().eq("bob")))
        .isInstanceOf(ConditionFailedException.class);

    beforeSecond("UpdateItem", Map.of("gold", AttributeValue.fromBool(false)));
    assertThat(consignments.update("c", CONSIGNMENT.bonus().add(1)).bonus()).isOne();
  }

  @Test
  void aCopiedDefaultIsStoredInItsForm() {
    store(Map.of());

    consignments.update("c", CONSIGNMENT.end().copyFrom(CONSIGNMENT.start()));

    assertThat(raw(consignments, "c")).containsEntry("end", text("2027-01-01"));
  }

  @Test
  void aSetGetsNoSecondSpellingOfAMemberThatARivalAdded() {
    String other = "2020-01-01T00:00:00.000000000Z";
    store(Map.of("visits", AttributeValue.fromSs(List.of(other))));
    beforeSecond(
        "UpdateItem", Map.of("visits", AttributeValue.fromSs(List.of(other, START.toString()))));

    assertThat(consignments.update("c", CONSIGNMENT.visits().add(START)).visits()).hasSize(2);
  }

  @Test
  void aListKeepsAFractionThatMovedAndTakesAnyNumberOfNewOnes() {
    AttributeValue fraction = AttributeValue.fromN("20.5");
    store(Map.of("pings", AttributeValue.fromL(List.of(number(10), fraction))));
    Consignment read = consignments.get("c").orElseThrow();
    read.pings().remove(0);

    consignments.save(read);
    assertThat(raw(consignments, "c").get("pings").l()).containsExactly(fraction);

    IntStream.range(0, 600).forEach(n -> read.pings().add(START.plusMillis(1000L * n + 1)));
    assertThat(consignments.save(read).pings())
        .hasSize(601)
        .startsWith(Instant.ofEpochMilli(20_500), START);
  }

  @Test
  void aClassThatRefusesToBeTriedIsJudgedOnItsItemWithoutConflicts() {
    AssertedRepository asserted = open(AssertedRepository.class);
    asserted.put(new Asserted("o-1", null, 0));
    Update<Asserted> hit = AssertedFields.ASSERTED.hits().add(1);
    proxy.always(
        "UpdateItem",
        Fault.NONE.precededBy(() -> direct(AssertedRepository.class).update("o-1", hit)));
    Condition<Asserted> unowned = AssertedFields.ASSERTED.owner().ne("x");

    assertThat(direct(AssertedRepository.class).scan().filter(unowned).count()).isOne();
    assertThat(asserted.update("o-1", hit.onlyIf(unowned)).hits()).isEqualTo(3);
  }

  @Test
  @Requires(Feature.TRANSACTIONS)
  void aRepeatUnderOneTokenIsTheSameRequest() {
    Consignment pinged =
        new Consignment(
            "c",
            "n",
            null,
            null,
            null,
            null,
            null,
            false,
            1,
            null,
            null,
            START,
            null,
            Set.of(),
            List.of(START.plusMillis(1)));

    db.transact("token", List.of(consignments.tx().save(pinged)));
    db.transact("token", List.of(consignments.tx().save(pinged)));

    assertThat(proxy.requests("TransactWriteItems").stream().map(Request::body).distinct())
        .hasSize(1);
  }

  private void beforeSecond(String operation, Map<String, AttributeValue> rivals) {
    proxy.script(operation, Fault.NONE, Fault.NONE.precededBy(() -> store(rivals)));
  }

  private void store(Map<String, AttributeValue> attributes) {
    Map<String, AttributeValue> item = new HashMap<>(attributes);
    item.put("id", text("c"));
    putRaw(consignments, item);
  }
}
