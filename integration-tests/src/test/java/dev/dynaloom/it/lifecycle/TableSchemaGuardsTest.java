package dev.dynaloom.it.lifecycle;

import static java.time.temporal.ChronoUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.annotations.CreatedAt;
import dev.dynaloom.annotations.Discriminator;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Ttl;
import dev.dynaloom.annotations.Versioned;
import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.errors.MappingException;
import dev.dynaloom.it.support.CannedHttp;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Sandbox;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbEnhancedAsyncClient;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbEnhancedClient;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbTable;
import software.amazon.awssdk.enhanced.dynamodb.EnhancedType;
import software.amazon.awssdk.enhanced.dynamodb.Key;
import software.amazon.awssdk.enhanced.dynamodb.TableSchema;
import software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags;
import software.amazon.awssdk.enhanced.dynamodb.model.IgnoreNullsMode;
import software.amazon.awssdk.enhanced.dynamodb.model.QueryConditional;
import software.amazon.awssdk.enhanced.dynamodb.model.ReadBatch;
import software.amazon.awssdk.enhanced.dynamodb.model.WriteBatch;

/** The generated {@code TableSchema} gives no wrong result where it cannot guard or filter. */
@DynaloomTest
class TableSchemaGuardsTest {
  @Table("Directory")
  @Discriminator("person")
  record Person(@PartitionKey String id, String name) {}

  @Table("Directory")
  @Discriminator("crew")
  record Crew(@PartitionKey String id, String title) {}

  @Table
  record Permit(@PartitionKey String id, @Ttl Instant until) {}

  @Table
  record Pulse(@PartitionKey String id, @SortKey @CreatedAt Instant at) {}

  @Table
  @Gsi(
      name = "byPlace",
      composedPartitionKey = @PartitionKey(name = "G", template = "{land}#{town}"))
  record Depot(@PartitionKey String id, String land, String town, String note) {}

  private static final Person ADA = new Person("x", "Ada");
  private static final Key KEY = Key.builder().partitionValue("x").build();

  private final Sandbox sandbox;
  private final DynamoDbEnhancedClient enhanced;
  private final Permit expired =
      new Permit("x", Instant.now().minusSeconds(60).truncatedTo(SECONDS));

  TableSchemaGuardsTest(Sandbox sandbox) {
    this.sandbox = sandbox;
    enhanced = DynamoDbEnhancedClient.builder().dynamoDbClient(sandbox.client()).build();
  }

  @Test
  void noWriteOfAKindIsSent(CrewRepository crews) {
    Crew crew = crews.insert(new Crew("x", "Night shift"));
    var people = enhanced.table(crews.tableName(), PersonSchema.tableSchema());
    var async =
        DynamoDbEnhancedAsyncClient.builder()
            .dynamoDbClient(sandbox.asyncClient())
            .build()
            .table(crews.tableName(), PersonSchema.tableSchema());
    Supplier<WriteBatch.Builder<Person>> batch =
        () -> WriteBatch.builder(Person.class).mappedTableResource(people);
    List<Runnable> writes =
        List.of(
            () -> people.putItem(ADA),
            () -> people.updateItem(ADA),
            () -> patch(people, ADA),
            () -> people.deleteItem(ADA),
            () -> people.deleteItem(KEY),
            () -> async.putItem(ADA).join(),
            () -> async.updateItem(ADA).join(),
            () -> async.deleteItem(KEY).join(),
            () ->
                enhanced.batchWriteItem(it -> it.writeBatches(batch.get().addPutItem(ADA).build())),
            () ->
                enhanced.batchWriteItem(
                    it -> it.writeBatches(batch.get().addDeleteItem(KEY).build())),
            () -> enhanced.transactWriteItems(it -> it.addPutItem(people, ADA)),
            () -> enhanced.transactWriteItems(it -> it.addUpdateItem(people, ADA)),
            () -> enhanced.transactWriteItems(it -> it.addDeleteItem(people, KEY)));

    assertThat(writes).allSatisfy(write -> assertRefused(write, "Person has a discriminator"));
    assertThat(crews.getConsistent("x")).contains(crew);
  }

  @Test
  void aKindIsStillReadAndConverted(PersonRepository repository) {
    repository.insert(ADA);
    TableSchema<Person> schema = PersonSchema.tableSchema();
    var people = enhanced.table(repository.tableName(), schema);

    assertThat(people.getItem(ADA)).isEqualTo(ADA);
    assertThat(people.query(QueryConditional.keyEqualTo(KEY)).items()).containsExactly(ADA);
    assertThat(batchGet(people)).containsExactly(ADA);
    assertThat(schema.mapToItem(schema.itemToMap(ADA, true))).isEqualTo(ADA);
  }

  @Test
  void aKindCanBeADocumentInAnotherItem() {
    TableSchema<Person> outer =
        TableSchema.builder(Person.class)
            .addAttribute(
                String.class,
                it ->
                    it.name("id")
                        .getter(Person::id)
                        .setter((person, id) -> {})
                        .tags(StaticAttributeTags.primaryPartitionKey()))
            .addAttribute(
                EnhancedType.documentOf(Person.class, PersonSchema.tableSchema()),
                it -> it.name("inner").getter(person -> person).setter((person, inner) -> {}))
            .build();

    try (CannedHttp http = new CannedHttp().reply("{}")) {
      on(http).table("Outer", outer).putItem(ADA);

      assertThat(http.lastRequest().json().at("/Item/inner/M/name/S").asText()).isEqualTo("Ada");
    }
  }

  @Test
  void anExpiredItemIsAbsentAloneAndAnErrorInAList() {
    // The Enhanced Client makes the table without TTL, so that no engine deletes the item.
    var permits = enhanced.table(sandbox.tablePrefix() + "Permit", PermitSchema.tableSchema());
    permits.createTable();
    Tables.awaitActive(sandbox, permits.tableName());
    Permit live = new Permit("y", expired.until().plusSeconds(3600));
    permits.putItem(live);
    assertThat(permits.updateItem(expired)).isEqualTo(expired);

    assertThat(permits.getItem(KEY)).isNull();
    assertThat(permits.getItem(live)).isEqualTo(live);
    List<Runnable> lists =
        List.of(
            () -> permits.scan().items().forEach(permit -> {}),
            () -> permits.query(QueryConditional.keyEqualTo(KEY)).items().forEach(permit -> {}),
            () -> batchGet(permits));
    assertThat(lists)
        .allSatisfy(
            list ->
                assertThatThrownBy(list::run)
                    .isInstanceOf(MappingException.class)
                    .hasMessageContaining("has passed"));
    assertThat(permits.deleteItem(KEY)).isNull();
    assertThat(permits.scan().items()).containsExactly(live);
  }

  @Test
  void anExpiredItemIsAbsentInATransactionAndStillConverts() {
    TableSchema<Permit> schema = PermitSchema.tableSchema();
    String reply =
        "{\"Responses\":[{\"Item\":{\"id\":{\"S\":\"x\"},\"until\":{\"N\":\"%d\"}}}]}"
            .formatted(expired.until().getEpochSecond());

    try (CannedHttp http = new CannedHttp().reply(reply)) {
      var permits = on(http).table("Permit", schema);
      assertThat(
              on(http).transactGetItems(it -> it.addGetItem(permits, KEY)).get(0).getItem(permits))
          .isNull();
    }
    assertThat(schema.mapToItem(schema.itemToMap(expired, true))).isEqualTo(expired);
  }

  @Test
  void aKeyDoesNotGetItsTimeFromAnUnguardedWrite(PulseRepository repository) {
    var pulses = enhanced.table(repository.tableName(), PulseSchema.tableSchema());

    assertRefused(() -> pulses.putItem(new Pulse("x", null)), "would get its at from this write");
    assertRefused(() -> pulses.updateItem(new Pulse("x", null)), "would get its at");
    pulses.putItem(new Pulse("x", Instant.EPOCH));

    assertThat(repository.scan().consistent().list())
        .containsExactly(new Pulse("x", Instant.EPOCH));
  }

  @Test
  void aPartialUpdateRevivesNoExpiredItem(PermitRepository repository) {
    var permits = enhanced.table(repository.tableName(), PermitSchema.tableSchema());

    assertRefused(
        () -> patch(permits, new Permit("x", Instant.now().plusSeconds(60))), "back to life");
  }

  @Table
  record Deed(@PartitionKey String id, @Versioned long version) {}

  @Test
  void aDeleteThatWouldIgnoreAVersionTakesOnlyAKey(DeedRepository repository) {
    var deeds = enhanced.table(repository.tableName(), DeedSchema.tableSchema());
    Deed deed = repository.insert(new Deed("x", 0));

    assertRefused(() -> deeds.deleteItem(deed), "whatever its version");
    assertRefused(
        () -> enhanced.transactWriteItems(it -> it.addDeleteItem(deeds, deed)),
        "whatever its version");
    assertThat(deeds.getItem(deed)).isEqualTo(deed);
    assertThat(deeds.deleteItem(KEY)).isEqualTo(deed);
  }

  @Test
  void aPartialUpdateLeavesNoKeyStale(DepotRepository repository) {
    var depots = enhanced.table(repository.tableName(), DepotSchema.tableSchema());
    depots.putItem(new Depot("sparse", "UK", null, null));
    depots.putItem(new Depot("x", "UK", "York", null));

    assertRefused(() -> patch(depots, new Depot("x", null, "Hull", null)), "is made from land");
    patch(depots, new Depot("x", "UK", "Bath", null));
    patch(depots, new Depot("x", null, null, "new"));

    assertThat(repository.queryByPlace("UK", "Bath").list())
        .containsExactly(new Depot("x", "UK", "Bath", "new"));
  }

  private static <E> void patch(DynamoDbTable<E> table, E changes) {
    table.updateItem(it -> it.item(changes).ignoreNullsMode(IgnoreNullsMode.SCALAR_ONLY));
  }

  private <E> List<E> batchGet(DynamoDbTable<E> table) {
    ReadBatch batch =
        ReadBatch.builder(table.tableSchema().itemType().rawClass())
            .mappedTableResource(table)
            .addGetItem(KEY)
            .build();
    return enhanced.batchGetItem(it -> it.addReadBatch(batch)).resultsForTable(table).stream()
        .toList();
  }

  private static DynamoDbEnhancedClient on(CannedHttp http) {
    return DynamoDbEnhancedClient.builder().dynamoDbClient(http.client()).build();
  }

  private static void assertRefused(Runnable write, String reason) {
    assertThatThrownBy(write::run)
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining(reason);
  }
}
