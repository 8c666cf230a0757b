package dev.dynaloom.it.lifecycle;

import static dev.dynaloom.table.Difference.Resolution.MANUAL;
import static dev.dynaloom.table.Difference.Resolution.MIGRATION;
import static dev.dynaloom.table.Difference.Resolution.NOT_NEEDED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.annotations.Discriminator;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Projection;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Ttl;
import dev.dynaloom.errors.TableMismatchException;
import dev.dynaloom.it.support.FaultProxy;
import dev.dynaloom.table.Difference;
import dev.dynaloom.table.Difference.Kind;
import dev.dynaloom.table.Drift;
import dev.dynaloom.table.TableDefinition;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Feature;
import dev.dynaloom.testkit.Requires;
import dev.dynaloom.testkit.Sandbox;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.assertj.core.groups.Tuple;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.StreamViewType;

@DynaloomTest
class DriftTest {
  @Table(typeName = "Rekeyed")
  record Rekeyed(@PartitionKey String tenant) {}

  @Table(typeName = "Retyped")
  record Retyped(@PartitionKey String tenant, @SortKey String number) {}

  @Table(typeName = "Reindexed")
  @Gsi(name = "byOwner", partitionKey = "owner")
  @Gsi(name = "byState", partitionKey = "state", projection = Projection.KEYS_ONLY)
  @Gsi(name = "byDigest", partitionKey = "digest")
  @Gsi(name = "byOpened", partitionKey = "tenant", sortKey = "opened")
  @Gsi(name = "bySubject", partitionKey = "subject")
  record Reindexed(
      @PartitionKey String tenant,
      @SortKey long number,
      String owner,
      String state,
      String subject,
      Instant opened,
      byte[] digest) {}

  @Table(typeName = "Lasting")
  record Lasting(@PartitionKey String user, @SortKey String id) {}

  @Table(typeName = "Leased")
  record Leased(@PartitionKey String user, @SortKey String id, @Ttl Instant leaseEnd) {}

  @Table(typeName = "Numbered")
  record Numbered(@PartitionKey String id, long email) {}

  @Table(value = "Yard", typeName = "Crate")
  @Discriminator("crate")
  record Crate(@PartitionKey String id) {}

  @Table(value = "Yard", typeName = "Pallet")
  @Discriminator("pallet")
  record Pallet(@PartitionKey String id, int place) {}

  private final Dynaloom db;
  private final TicketRepository tickets;
  private final String shared;

  DriftTest(Dynaloom db) {
    this.db = db;
    tickets = new TicketRepository(db);
    shared = tickets.tableName();
  }

  @Test
  void aCreatedTableHasNoneAndFindingThatOnlyReads(Sandbox sandbox) {
    tickets.createTable();
    try (var proxy = new FaultProxy(sandbox)) {
      Drift drift = new TicketAsyncRepository(proxy.dynaloom()).drift().join();

      assertThat(drift.isEmpty()).as(drift.toString()).isTrue();
      assertThat(proxy.operations()).containsExactly("DescribeTable", "DescribeTimeToLive");
    }
  }

  @Test
  void missingTable() {
    assertThat(found(tickets.drift()))
        .containsExactly(tuple(Kind.TABLE_MISSING, tickets.tableName(), MIGRATION));
  }

  @Test
  void otherKey() {
    new RekeyedRepository(db, tickets.tableName()).createTable();

    assertThat(found(tickets.drift())).contains(tuple(Kind.TABLE_KEY, tickets.tableName(), MANUAL));
    assertThatThrownBy(tickets.drift()::requireCompatible)
        .isInstanceOf(TableMismatchException.class)
        .hasMessageContaining(
            "The table has partition key tenant and no sort key, but the entities have partition"
                + " key tenant and sort key number. A table's key cannot be changed. Create a new"
                + " table");
  }

  @Test
  void otherKeyTypeAndMissingIndexes() {
    new RetypedRepository(db, tickets.tableName()).createTable();

    assertThat(found(tickets.drift()))
        .containsExactlyInAnyOrder(
            tuple(Kind.KEY_TYPE, "number", MANUAL),
            tuple(Kind.INDEX_MISSING, "byOwner", MIGRATION),
            tuple(Kind.INDEX_MISSING, "byState", MIGRATION),
            tuple(Kind.INDEX_MISSING, "byDigest", MIGRATION),
            tuple(Kind.INDEX_MISSING, "byOpened", MANUAL));
  }

  @Test
  void otherIndexes() {
    new ReindexedRepository(db, tickets.tableName()).createTable();
    Drift drift = tickets.drift();

    assertThat(found(drift))
        .containsExactlyInAnyOrder(
            tuple(Kind.INDEX_KEY, "byOwner", MANUAL),
            tuple(Kind.INDEX_PROJECTION, "byState", MANUAL),
            tuple(Kind.INDEX_PROJECTION, "byDigest", NOT_NEEDED),
            tuple(Kind.INDEX_KEY, "byOpened", MANUAL),
            tuple(Kind.INDEX_UNDECLARED, "bySubject", NOT_NEEDED));
    assertThat(drift.toString())
        .contains(
            "Index byState holds only the keys, but the entities declare the keys and subject.");
  }

  @Test
  void anOlderReleaseStartsOnANewerTable() {
    new IndexedCustomerRepository(db, shared).createTable();
    var older = new CustomerRepository(db, shared);

    older.createTable();
    older.drift().requireCompatible();
    assertThat(older.drift().resolvedBy(NOT_NEEDED)).hasSize(3);
  }

  @Test
  void anUndeclaredIndexWouldRejectTheEntitysItems() {
    new IndexedCustomerRepository(db, shared).createTable();

    assertThat(found(new NumberedRepository(db, shared).drift()))
        .contains(tuple(Kind.KEY_TYPE, "email", MANUAL));
  }

  @Test
  void ttlIsOff() {
    new LastingRepository(db, shared).createTable();

    assertThat(found(new LeasedRepository(db, shared).drift()))
        .containsExactly(tuple(Kind.TTL, "leaseEnd", MIGRATION));
  }

  @Test
  @Requires(Feature.TIME_TO_LIVE)
  void ttlIsOnAnotherAttributeOrUndeclared() {
    new LeasedRepository(db, shared).createTable();

    assertThat(found(new SessionRepository(db, shared).drift()))
        .contains(tuple(Kind.TTL, "expiresAt", MANUAL));
    assertThat(found(new LastingRepository(db, shared).drift()))
        .containsExactly(tuple(Kind.TTL, "leaseEnd", NOT_NEEDED));
  }

  @Test
  @Requires({Feature.STREAMS, Feature.POINT_IN_TIME_RECOVERY})
  void onlyStatedOptionsAreCompared() {
    tickets.createTable(tickets.definition().withStream(StreamViewType.KEYS_ONLY));
    TableDefinition stated =
        tickets
            .definition()
            .withStream(StreamViewType.NEW_IMAGE)
            .withProvisionedCapacity(1, 1)
            .withDeletionProtection()
            .withPointInTimeRecovery();

    assertThat(tickets.drift().differences()).isEmpty();
    assertThat(tickets.drift(stated).differences())
        .extracting(Difference::kind, Difference::resolution)
        .containsExactly(
            tuple(Kind.CAPACITY, MANUAL),
            tuple(Kind.STREAM, MANUAL),
            tuple(Kind.DELETION_PROTECTION, MIGRATION),
            tuple(Kind.POINT_IN_TIME_RECOVERY, MIGRATION));
  }

  @Test
  void createTableSaysThatAnExistingTableDiffers() {
    new CustomerRepository(db, shared).createTable();
    var newer = new IndexedCustomerRepository(db, shared);

    assertThatThrownBy(newer::createTable)
        .isInstanceOf(TableMismatchException.class)
        .hasMessageContainingAll(
            "exists already", "Index byEmail is missing", "planMigration()", "and(...)");
    assertThat(newer.drift().differences()).hasSize(3);
  }

  @Test
  void racingCreationsAllReturn() {
    var async = new TicketAsyncRepository(db);
    Stream.generate(async::createTable).limit(4).toList().forEach(CompletableFuture::join);

    assertThat(tickets.drift().differences()).isEmpty();
  }

  @Test
  void anUndeclaredIndexIsComparedWithEveryEntityOfTheDefinition(
      IndexedCustomerRepository withTextInPlace) {
    var crates = new CrateRepository(db, withTextInPlace.tableName());
    crates.drift().requireCompatible();

    Drift drift = crates.drift(crates.definition().and(PalletSchema.INSTANCE));

    assertThatThrownBy(drift::requireCompatible)
        .isInstanceOf(TableMismatchException.class)
        .hasMessageContaining("Key attribute place has type S");
  }

  private static List<Tuple> found(Drift drift) {
    return drift.differences().stream()
        .map(d -> tuple(d.kind(), d.subject(), d.resolution()))
        .toList();
  }
}
