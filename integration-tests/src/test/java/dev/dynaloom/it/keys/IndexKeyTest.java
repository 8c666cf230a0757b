package dev.dynaloom.it.keys;

import static dev.dynaloom.it.keys.CrateFields.CRATE;
import static dev.dynaloom.it.keys.JobFields.JOB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromNul;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.KeyOnly;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Versioned;
import dev.dynaloom.errors.MappingException;
import dev.dynaloom.errors.TransactionFailedException;
import dev.dynaloom.errors.VersionConflictException;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Feature;
import dev.dynaloom.testkit.Requires;
import dev.dynaloom.testkit.Sandbox;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** How writes keep an index's composed key in step with its parts. */
@DynaloomTest
class IndexKeyTest {
  @Table
  @PartitionKey(name = "PK", template = "JOB#{id}")
  @Gsi(
      name = "byState",
      composedPartitionKey = @PartitionKey(name = "StatePK", template = "STATE#{state}"),
      composedSortKey = @SortKey(name = "StateSK", template = "JOB#{id}"))
  @Gsi(
      name = "byRank",
      composedPartitionKey = @PartitionKey(name = "RankPK", template = "RANKED"),
      sortKey = "rank")
  @Gsi(name = "byOwner", partitionKey = "owner", sortKey = "id")
  record Job(String id, String state, Integer rank, String owner) {}

  @Table
  @Gsi(name = "byRow", composedPartitionKey = @PartitionKey(name = "GPK", template = "ROW#{row}"))
  record Guest(@PartitionKey String name, @KeyOnly OptionalInt row) {}

  @Table
  @Gsi(
      name = "byBay",
      composedPartitionKey = @PartitionKey(name = "GPK", template = "{dock}#{bay}"))
  record Crate(
      @PartitionKey String id, String dock, int bay, String note, @Versioned long version) {
    Crate noted() {
      return new Crate(id, dock, bay, "seen", version);
    }
  }

  private static final Map<String, AttributeValue> WHOLE_CRATE =
      Map.of(
          "id", fromS("1"),
          "GPK", fromS("north#7"),
          "dock", fromS("north"),
          "bay", fromN("7"),
          "version", fromN("1"));

  @Test
  void anUpdateThatPutsAnItemIntoAnIndexWritesTheRestOfItsKey(
      JobRepository jobs, DynamoDbClient client) {
    client.putItem(
        put -> put.tableName(jobs.tableName()).item(Map.of("PK", AttributeValue.fromS("JOB#1"))));

    jobs.update("1", JOB.state().set("OPEN"));
    jobs.update("1", JOB.rank().add(1));
    Job job = jobs.update("1", JOB.owner().set("ann"));

    assertThat(
            Map.of(
                "byState", jobs.queryByState("OPEN").list(),
                "byRank", jobs.queryByRank().list(),
                "byOwner", jobs.queryByOwner("ann").list()))
        .allSatisfy((index, found) -> assertThat(found).as(index).containsExactly(job));
  }

  @Test
  void anEmptyKeyOnlyPartHasNothingToLose(GuestRepository guests) {
    Guest standing = new Guest("ann", OptionalInt.empty());

    guests.put(standing);

    assertThat(guests.get("ann")).contains(standing);
    assertThat(guests.scanByRow().list()).isEmpty();
  }

  /** An existing item holds a part in its index key alone, and the class lacks {@code @KeyOnly}. */
  @Nested
  class WithAPartInTheKeyAlone {
    private Sandbox sandbox;
    private CrateRepository crates;

    @BeforeEach
    void open(Sandbox given, CrateRepository repository) {
      sandbox = given;
      crates = repository;
    }

    @Test
    void aWriteThatDoesNotMoveTheItemLeavesTheOnlyCopy() {
      for (String part : new String[] {"dock", "bay"}) {
        storeWithout(part);

        crates.save(read().noted());
        crates.modify("1", it -> new Crate("1", it.dock(), it.bay(), "again", it.version()));

        assertThat(stored())
            .containsEntry("GPK", fromS("north#7"))
            .containsEntry("note", fromS("again"))
            .doesNotContainKey(part);
      }
    }

    @Test
    void aWriteThatWouldMoveItWithoutThePartIsRefused() {
      Map<String, AttributeValue> item = storeWithout("bay");

      assertRefused(() -> crates.update("1", CRATE.dock().remove()), "bay", item);
      assertRefused(() -> crates.save(new Crate("1", "south", 0, null, 1)), "bay", item);
    }

    @Test
    @Requires(Feature.TRANSACTIONS)
    void aTransactionIsRefusedAlike() {
      Map<String, AttributeValue> item = storeWithout("bay");

      assertThatThrownBy(
              () ->
                  sandbox
                      .dynaloom()
                      .transact(crates.tx().save(new Crate("1", "south", 0, null, 1))))
          .isInstanceOf(TransactionFailedException.class)
          .hasMessageContaining("@KeyOnly");
      assertThat(stored()).isEqualTo(item);
    }

    @Test
    void aStaleVersionRanksFirst() {
      storeWithout("dock");

      assertThatThrownBy(() -> crates.save(new Crate("1", null, 7, null, 5)))
          .isInstanceOf(VersionConflictException.class);
    }

    @Test
    void aStaleKeyGoesWithAnUpdateOfThePartOrAPut() {
      storeWithout("dock");
      crates.update("1", CRATE.dock().remove());
      assertThat(stored()).doesNotContainKey("GPK");

      storeWithout("dock");
      crates.put(read());
      assertThat(stored()).doesNotContainKey("GPK");
    }

    @Test
    void anUpdateThatLeavesTheKeyAloneApplies() {
      storeWithout("dock");

      crates.update("1", CRATE.note().set("seen"));

      assertThat(stored())
          .containsEntry("note", fromS("seen"))
          .containsEntry("GPK", fromS("north#7"));
    }

    @Test
    void aPartThatTheCallerOrAnotherWriterSetToNullTakesTheKeyAlong() {
      store(WHOLE_CRATE);
      crates.save(new Crate("1", null, 7, null, 1));
      assertThat(stored()).doesNotContainKeys("GPK", "dock");

      Map<String, AttributeValue> nulled = new HashMap<>(WHOLE_CRATE);
      nulled.put("dock", fromNul(true));
      store(nulled);
      crates.save(read());
      assertThat(stored()).doesNotContainKeys("GPK", "dock");
    }

    @Test
    void aWriteThatKeepsTheKeyLosesNoPartOfIt() {
      Crate whole = new Crate("1", "north", 7, null, 1);
      List<Supplier<Crate>> writes =
          List.of(() -> crates.save(whole), () -> crates.modify("1", read -> whole));
      for (Supplier<Crate> write : writes) {
        store(Map.of("id", fromS("1"), "GPK", fromS("north#7"), "version", fromN("1")));

        Crate written = write.get();

        assertThat(crates.queryByBay("north", 7).list()).containsExactly(written);
      }
    }

    private void assertRefused(
        ThrowingCallable write, String part, Map<String, AttributeValue> item) {
      assertThatThrownBy(write)
          .isInstanceOfSatisfying(
              MappingException.class, e -> assertThat(e.isInStoredItem()).isTrue())
          .hasMessageContainingAll("GPK", "[" + part + "]", "@KeyOnly")
          .hasMessageNotContaining("north");
      assertThat(stored()).isEqualTo(item);
    }

    private Map<String, AttributeValue> storeWithout(String part) {
      Map<String, AttributeValue> item = new HashMap<>(WHOLE_CRATE);
      item.remove(part);
      store(item);
      return item;
    }

    private void store(Map<String, AttributeValue> item) {
      sandbox.client().putItem(put -> put.tableName(crates.tableName()).item(item));
    }

    private Crate read() {
      return crates.getConsistent("1").orElseThrow();
    }

    private Map<String, AttributeValue> stored() {
      return sandbox.client().scan(scan -> scan.tableName(crates.tableName())).items().get(0);
    }
  }
}
