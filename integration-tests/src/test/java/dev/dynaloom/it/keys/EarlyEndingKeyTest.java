package dev.dynaloom.it.keys;

import static dev.dynaloom.annotations.Escaping.VERBATIM;
import static dev.dynaloom.it.keys.ChoreFields.CHORE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Versioned;
import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.errors.MappingException;
import dev.dynaloom.expression.Update;
import dev.dynaloom.it.query.Dice;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Sandbox;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

@DynaloomTest
class EarlyEndingKeyTest {
  @Table("Chores")
  @Gsi(
      name = "byOwner",
      composedPartitionKey =
          @PartitionKey(name = "GPK", template = "owner_{owner}", endsAtNull = true),
      composedSortKey =
          @SortKey(
              name = "GSK",
              template = "room_{room}-due_{due}",
              escaping = VERBATIM,
              endsAtNull = true))
  record Chore(
      @PartitionKey String id,
      @Nullable String owner,
      @Nullable String room,
      @Nullable LocalDate due,
      @Versioned long version) {}

  @Table
  @Gsi(
      name = "byDue",
      partitionKey = "id",
      composedSortKey = @SortKey(name = "GSK", template = "due_{due}", endsAtNull = true))
  record Errand(@PartitionKey String id, @Nullable LocalDate due, @Nullable String note) {}

  private static final LocalDate DAY = LocalDate.of(2027, 1, 2);

  @Test
  void anUpdateLeavesTheKeysThatAPutWouldOrIsRefused(Sandbox sandbox, ChoreRepository chores) {
    Dice dice = new Dice(3);
    String key = "1";
    Chore chore = chores.insert(new Chore("1", null, null, null, 0));
    int applied = 0;
    for (int round = 0; round < 80; round++) {
      Update<Chore> update =
          dice.pick(
                  List.of(
                      Update.<Chore>empty(),
                      CHORE.owner().set("o" + round),
                      CHORE.owner().remove()))
              .and(
                  dice.pick(
                      List.of(
                          Update.<Chore>empty(),
                          CHORE.room().set("r" + round),
                          CHORE.room().remove())))
              .and(dice.pick(List.of(CHORE.due().set(DAY.plusDays(round)), CHORE.due().remove())));
      try {
        chore = chores.update(key, update);
        applied++;
      } catch (InvalidRequestException e) {
        assertThat(e).hasMessageContaining("without giving the value of");
        chore =
            chores.save(
                new Chore("1", dice.maybe("o"), dice.maybe("r"), dice.maybe(DAY), chore.version()));
      }

      assertThat(
              sandbox
                  .client()
                  .scan(
                      scan -> scan.tableName(sandbox.tablePrefix() + "Chores").consistentRead(true))
                  .items())
          .containsExactly(ChoreSchema.tableSchema().itemToMap(chore, true));
    }
    assertThat(applied).isBetween(25, 70);
  }

  @Test
  void aMissingPartMeetsNoCondition(ChoreRepository chores) {
    Chore bare = chores.insert(new Chore("1", "ann", null, DAY, 0));
    Chore undated = chores.insert(new Chore("2", "ann", "hall", null, 0));
    Chore dated = chores.insert(new Chore("3", "ann", "hall", DAY, 0));

    assertThat(chores.queryByOwner("ann").list()).containsExactly(bare, undated, dated);
    assertThat(chores.queryByOwner("ann").whereRoom().lt("z").list())
        .containsExactly(undated, dated);
    assertThat(chores.queryByOwner("ann").whereRoom().eq("hall").whereDue().le(DAY).list())
        .containsExactly(dated);
  }

  @Test
  void aSaveKeepsAPartsOnlyCopyAndABackfillLeavesAShortKey(
      Sandbox sandbox, ChoreRepository chores) {
    var item =
        Map.of(
            "id", fromS("1"), "GSK", fromS("room_hall-due_"), "version", AttributeValue.fromN("7"));
    chores.insert(new Chore("2", "ann", "hall", null, 0));
    assertThat(chores.backfill().updated()).isZero();
    sandbox.client().putItem(put -> put.tableName(sandbox.tablePrefix() + "Chores").item(item));

    chores.save(chores.getConsistent("1").orElseThrow());

    assertThat(
            sandbox
                .client()
                .getItem(get -> get.tableName(chores.tableName()).key(Map.of("id", fromS("1"))))
                .item())
        .containsEntry("GSK", fromS("room_hall-due_"));
  }

  @Test
  void anUpsertMustSayWhereANewItemGoes(ErrandRepository errands) {
    var note = ErrandFields.ERRAND.note().set("n").upsert();

    assertThatThrownBy(() -> errands.update("1", note)).isInstanceOf(InvalidRequestException.class);
    Errand made = errands.update("1", note.and(ErrandFields.ERRAND.due().remove()));
    assertThat(errands.queryByDue("1").list()).containsExactly(made);
  }

  @Test
  void anAmbiguousIndexKeyThatOtherCodeWroteFailsOnlyReadsOfItsIndex(
      Sandbox sandbox, ChoreRepository chores) {
    var item =
        Map.of(
            "id",
            fromS("1"),
            "GPK",
            fromS("owner_ann"),
            "owner",
            fromS("ann"),
            "room",
            fromS("a-due_2027-01-02"),
            "GSK",
            fromS("room_a-due_2027-01-02"));

    sandbox.client().putItem(put -> put.tableName(chores.tableName()).item(item));

    assertThat(chores.getConsistent("1").orElseThrow().room()).isEqualTo("a-due_2027-01-02");
    assertThatThrownBy(() -> chores.queryByOwner("ann").list())
        .isInstanceOf(MappingException.class)
        .hasMessageContaining("runs into");
  }
}
