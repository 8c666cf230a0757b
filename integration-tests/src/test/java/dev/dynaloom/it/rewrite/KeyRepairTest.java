package dev.dynaloom.it.rewrite;

import static dev.dynaloom.keys.KeyRepair.ATTRIBUTES_WIN;
import static dev.dynaloom.keys.KeyRepair.CAUTIOUS;
import static dev.dynaloom.keys.KeyRepair.KEY_WINS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.BlockingTable;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.KeyOnly;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Versioned;
import dev.dynaloom.errors.MappingException;
import dev.dynaloom.keys.KeyRepair;
import dev.dynaloom.table.BackfillOptions;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Sandbox;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Index keys that their attributes do not give, in a backfill and in a rewrite. */
@DynaloomTest
@ParameterizedClass
@ValueSource(booleans = {false, true})
class KeyRepairTest {
  @Table(typeName = "Seat")
  @Gsi(
      name = "byPlace",
      composedPartitionKey = @PartitionKey(name = "G", template = "HALL#{hall}#{row:3}"))
  record Seat(@PartitionKey String id, String hall, Integer row, @Versioned long version) {}

  @Table(typeName = "Berth")
  @Gsi(
      name = "byDeck",
      composedPartitionKey = @PartitionKey(name = "G", template = "DECK#{deck}"),
      composedSortKey = @SortKey(name = "S", template = "{deck}#{cabin}"))
  record Berth(@PartitionKey String id, String deck, @KeyOnly String cabin) {}

  @Parameter boolean rewrites;

  private long repair(BlockingTable<?> table, KeyRepair repair) {
    BackfillOptions options = BackfillOptions.defaults().withSegments(1).withKeyRepair(repair);
    return (rewrites ? table.rewrite(options) : table.backfill(options)).updated();
  }

  /** Takes null for a row that the item lacks. */
  private static Map<String, AttributeValue> seat(String key, String row, int version) {
    Map<String, AttributeValue> item = new HashMap<>();
    item.putAll(Map.of("id", fromS("a"), "hall", fromS("main"), "version", fromN("" + version)));
    item.put("G", key == null ? null : fromS(key));
    item.put("row", row == null ? null : fromN(row));
    item.values().removeIf(value -> value == null);
    return item;
  }

  @Test
  void attributesThatAreThereWinOverAKeyOfAnOlderTemplate(Sandbox sandbox, SeatRepository seats) {
    RawTable table = new RawTable(sandbox, seats);
    for (KeyRepair repair : KeyRepair.values()) {
      table.put(seat("main/7", "7", 5));

      assertThat(repair(seats, repair)).isOne();
      assertThat(table.get("a")).isEqualTo(seat("HALL#main#007", "7", 5));
    }
  }

  @Test
  void aKeyThatMayBeAnOnlyCopyTakesAChoice(Sandbox sandbox, SeatRepository seats) {
    RawTable table = new RawTable(sandbox, seats);
    table.put(seat("HALL#main#007", null, 5));
    assertThatThrownBy(() -> repair(seats, CAUTIOUS))
        .isInstanceOf(MappingException.class)
        .hasMessageContainingAll("[row]", "ATTRIBUTES_WIN", "KEY_WINS");

    repair(seats, KEY_WINS);
    assertThat(table.get("a")).isEqualTo(seat("HALL#main#007", "7", 6));
    assertThat(repair(seats, KEY_WINS)).isZero();

    table.put(seat("main/7", null, 5));
    assertThatThrownBy(() -> repair(seats, KEY_WINS)).hasMessageContaining("[row]");
    repair(seats, ATTRIBUTES_WIN);
    assertThat(table.get("a")).isEqualTo(seat(null, null, 5));
  }

  @Test
  void aFunctionThatGivesThePartMendsItsKey(Sandbox sandbox, SeatRepository seats) {
    RawTable table = new RawTable(sandbox, seats);
    table.put(seat("main/7", null, 5));

    seats.rewrite(it -> new Seat(it.id(), it.hall(), 9, it.version()));

    assertThat(table.get("a")).isEqualTo(seat("HALL#main#009", "9", 6));
  }

  @Test
  void aKeyThatWinsReplacesAnAttribute(Sandbox sandbox, SeatRepository seats) {
    RawTable table = new RawTable(sandbox, seats);
    table.put(seat("HALL#main#007", "8", 5));

    repair(seats, KEY_WINS);

    assertThat(table.get("a")).isEqualTo(seat("HALL#main#007", "7", 6));
  }

  @Test
  void twoKeysThatDisagreeDecideNothing(Sandbox sandbox, BerthRepository berths) {
    RawTable table = new RawTable(sandbox, berths);
    table.put(
        Map.of("id", fromS("a"), "deck", fromS("A"), "G", fromS("DECK#A"), "S", fromS("B#1")));

    assertThatThrownBy(() -> repair(berths, KEY_WINS)).hasMessageContaining("two index keys");

    repair(berths, CAUTIOUS);
    assertThat(table.get("a")).containsEntry("S", fromS("A#1"));
  }

  @Test
  void aPartThatLivesInAKeyOfAnOlderTemplateIsNeverDropped(
      Sandbox sandbox, BerthRepository berths) {
    RawTable table = new RawTable(sandbox, berths);
    table.put(Map.of("id", fromS("a"), "deck", fromS("A"), "S", fromS("A/1")));

    for (KeyRepair repair : KeyRepair.values()) {
      assertThatThrownBy(() -> repair(berths, repair)).isInstanceOf(MappingException.class);
    }
    assertThat(table.get("a")).containsEntry("S", fromS("A/1"));
  }
}
