package dev.dynaloom.it.lifecycle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.annotations.CreatedAt;
import dev.dynaloom.annotations.Derived;
import dev.dynaloom.annotations.GeneratedId;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.KeyOnly;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.UpdatedAt;
import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.errors.MappingException;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Feature;
import dev.dynaloom.testkit.Requires;
import dev.dynaloom.testkit.Sandbox;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbEnhancedClient;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbIndex;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbTable;
import software.amazon.awssdk.enhanced.dynamodb.Key;
import software.amazon.awssdk.enhanced.dynamodb.TableSchema;
import software.amazon.awssdk.enhanced.dynamodb.model.QueryConditional;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;

/** The generated {@code TableSchema}, in the Enhanced Client's hands. */
@DynaloomTest
class TableSchemaTest {
  @Table
  @Gsi(name = "byDay", partitionKey = "day")
  @Gsi(name = "byLabel", composedPartitionKey = @PartitionKey(name = "G", template = "DAY#{day}"))
  record Signup(@PartitionKey String id, String name, @CreatedAt Instant at) {
    @Derived(from = "at")
    String day() {
      return at == null ? null : at.toString().substring(0, 10);
    }
  }

  @Table
  @Gsi(name = "byRank", composedPartitionKey = @PartitionKey(name = "G", template = "{tier}#{at}"))
  record Patron(@PartitionKey String id, String tier, @CreatedAt Instant at) {}

  @Table
  @Gsi(name = "byRank", partitionKey = "rank")
  record Donor(@PartitionKey String id, String tier, @CreatedAt Instant at) {
    @Derived(from = {"tier", "at"})
    String rank() {
      return tier + "#" + at;
    }
  }

  @Table
  @Gsi(name = "byRank", composedPartitionKey = @PartitionKey(name = "G", template = "{tier}#{tag}"))
  record Backer(@PartitionKey String id, String tier, @GeneratedId String code) {
    @Derived(from = "code")
    String tag() {
      return "c" + code;
    }
  }

  @Table
  @Gsi(name = "byAge", composedPartitionKey = @PartitionKey(name = "G", template = "{pk}#{at}"))
  @Gsi(name = "byTier", composedPartitionKey = @PartitionKey(name = "H", template = "{pk}#{tier}"))
  record Sponsor(String user, String tier, @CreatedAt Instant at) {
    @PartitionKey
    @Derived
    String pk() {
      return "U" + user;
    }
  }

  @Table
  @PartitionKey(name = "PK", template = "BUYER#{buyerId}")
  @SortKey(name = "SK", template = "REBATE#{purchaseId}")
  @Gsi(
      name = "GSI1",
      composedPartitionKey = @PartitionKey(name = "G", template = "COUPON#{coupon}"))
  record Rebate(
      @KeyOnly String buyerId,
      @GeneratedId String purchaseId,
      String coupon,
      @CreatedAt Instant createdAt,
      @UpdatedAt Instant updatedAt) {}

  private static final Instant NOON = Instant.parse("2027-01-01T12:00:00Z");
  private static final Instant CREATED = Instant.parse("2020-01-02T00:00:00Z");

  private final Sandbox sandbox;

  TableSchemaTest(Sandbox sandbox) {
    this.sandbox = sandbox;
  }

  @Test
  void createsPutsGetsAndQueries() {
    DynamoDbTable<Ticket> table = created("Tickets", TicketSchema.tableSchema());
    table.putItem(ticket(1, "ada", NOON, 0));
    table.putItem(ticket(2, null, NOON.minusSeconds(1), 0));

    Ticket read = table.getItem(ticket(1, null, null, 0));
    assertThat(read).isEqualTo(ticket(1, "ada", NOON, read.version()));
    assertThat(table.getItem(ticket(9, null, null, 0))).isNull();
    assertThat(table.query(keyIs("t")).items()).extracting(Ticket::number).containsExactly(1L, 2L);
    assertThat(query(table.index("byOwner"), keyIs("ada")))
        .extracting(Ticket::number)
        .containsExactly(1L);
    assertThat(query(table.index("byOpened"), keyIs("t")))
        .extracting(Ticket::number)
        .containsExactly(2L, 1L);
  }

  @Test
  void aDerivedTableKeyIsFixedWhateverItIsMadeFrom(SponsorRepository sponsors) {
    DynamoDbTable<Sponsor> table = table("Sponsor", SponsorSchema.tableSchema());
    sponsors.put(new Sponsor("ann", "tin", CREATED));

    table.updateItem(new Sponsor("ann", "silver", null));
    table.updateItem(new Sponsor("ann", "gold", NOON));

    Sponsor expected = new Sponsor("ann", "gold", CREATED);
    assertThat(sponsors.queryByAge("Uann", CREATED).list()).containsExactly(expected);
    assertThat(sponsors.queryByTier("Uann", "gold").list()).containsExactly(expected);
  }

  @Test
  void takesTurnsWithTheRepositoryOnOneVersionedItem(TicketRepository tickets) {
    DynamoDbTable<Ticket> table = table("Tickets", TicketSchema.tableSchema());
    Ticket first = tickets.insert(ticket(1, "ada", NOON, 0));

    Ticket second = table.updateItem(ticket(1, null, NOON, first.version()));

    assertThat(second).isEqualTo(ticket(1, null, NOON, first.version() + 1));
    assertThat(tickets.queryByOwner("ada").count()).isZero();
    assertThatThrownBy(() -> table.putItem(first))
        .isInstanceOf(ConditionalCheckFailedException.class);
    assertThatThrownBy(() -> table.putItem(ticket(1, "bo", NOON, 0)))
        .isInstanceOf(ConditionalCheckFailedException.class);
    assertThat(tickets.save(second).version()).isEqualTo(first.version() + 2);
  }

  @Test
  void writesComposedKeysAndStamps(RebateRepository purchases) {
    DynamoDbTable<Rebate> table = table("Rebate", RebateSchema.tableSchema());

    Rebate first = table.updateItem(new Rebate("b-1", null, "SPRING", null, null));
    assertThat(first.createdAt()).isNotNull().isEqualTo(first.updatedAt());
    assertThat(purchases.getConsistent("b-1", first.purchaseId())).contains(first);
    assertThat(query(table.index("GSI1"), keyIs("COUPON#SPRING"))).containsExactly(first);

    Rebate second = table.updateItem(new Rebate("b-1", first.purchaseId(), null, null, null));
    assertThat(second.createdAt()).isEqualTo(first.createdAt());
    assertThat(second.updatedAt()).isAfter(first.updatedAt());
    assertThat(query(table.index("GSI1"), keyIs("COUPON#SPRING"))).isEmpty();
    assertThat(table.deleteItem(second)).isEqualTo(second);
  }

  @Test
  void neverReadsAnotherKind(BuyerRepository buyers) {
    buyers.insert(new Buyer("b-1", "Ada"));
    DynamoDbTable<Purchase> table = table("Shop", PurchaseSchema.tableSchema());

    assertThatThrownBy(() -> table.query(keyIs("BUYER#b-1")).items().stream().toList())
        .isInstanceOf(MappingException.class)
        .hasMessageContaining("the item is no Purchase");
  }

  @Test
  void refusesAnIndexThatHoldsPartOfAnItem() {
    assertThatThrownBy(() -> table("Tickets", TicketSchema.tableSchema()).index("byState"))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining("Index byState holds only some attributes");
  }

  @Test
  @Requires(Feature.MULTI_ATTRIBUTE_KEYS)
  void queriesAKeyOfSeveralAttributes() {
    DynamoDbTable<Reading> table = created("Readings", ReadingSchema.tableSchema());
    Reading wanted = new Reading("r-1", "north", "lab", 2027, 1);
    table.putItem(wanted);
    table.putItem(new Reading("r-2", "north", "hall", 2027, 1));
    Key key = Key.builder().addPartitionValue("north").addPartitionValue("lab").build();

    assertThat(query(table.index("byPlace"), QueryConditional.keyEqualTo(key)))
        .containsExactly(wanted);
    assertThat(new ReadingRepository(sandbox.dynaloom()).drift().differences()).isEmpty();
  }

  @Test
  void givesSingleAttributes() {
    TableSchema<Purchase> schema = PurchaseSchema.tableSchema();
    Purchase purchase = new Purchase("b-1", "p-1", null, null, null);

    assertThat(schema.attributeNames()).contains("PK", "type", "coupon").doesNotContain("buyerId");
    assertThat(schema.itemToMap(purchase, List.of("SK", "type", "GSI1PK")))
        .isEqualTo(
            Map.of(
                "SK",
                AttributeValue.fromS("PURCHASE#p-1"),
                "type",
                AttributeValue.fromS("Purchase")));
    assertThatThrownBy(() -> schema.attributeValue(purchase, "pk"))
        .hasMessageContaining("has no attribute pk");
    assertThatThrownBy(() -> schema.itemToMap(new Purchase(null, "p-1", null, null, null), true))
        .isInstanceOf(MappingException.class)
        .hasMessageContaining("buyerId");
  }

  @Test
  void anUpdateKeepsWhatIsDerivedFromTheCreationTime(SignupRepository signups) {
    signups.put(new Signup("s", "Ada", CREATED));

    tableNamed(signups.tableName(), SignupSchema.tableSchema())
        .updateItem(new Signup("s", "Bo", null));

    assertThat(signups.queryByDay("2020-01-02").list())
        .containsExactly(new Signup("s", "Bo", CREATED));
    assertThat(signups.queryByLabel("2020-01-02").count()).isEqualTo(1);
  }

  @Test
  void updatingAKeyThatAlsoHasOtherPartsNeedsTheStoredTime(PatronRepository patrons) {
    patrons.put(new Patron("p", "iron", CREATED));
    DynamoDbTable<Patron> table = tableNamed(patrons.tableName(), PatronSchema.tableSchema());

    assertThatThrownBy(() -> table.updateItem(new Patron("p", "gold", null)))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining("An index key is made from at");

    table.updateItem(new Patron("p", "gold", CREATED));
    assertThat(patrons.queryByRank("gold", CREATED).count()).isEqualTo(1);
  }

  @Test
  void updatingADerivedAttributeNeedsTheStoredTime(DonorRepository donors) {
    donors.put(new Donor("d", "iron", CREATED));
    DynamoDbTable<Donor> table = tableNamed(donors.tableName(), DonorSchema.tableSchema());

    assertThatThrownBy(() -> table.updateItem(new Donor("d", "gold", null)))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining("The derived attribute rank is made from at");

    table.updateItem(new Donor("d", "gold", CREATED));
    assertThat(donors.queryByRank("gold#" + CREATED).count()).isEqualTo(1);
  }

  @Test
  void updatingAKeyNeedsTheIdBehindItsDerivedPart(BackerRepository backers) {
    backers.put(new Backer("b", "iron", "1"));
    DynamoDbTable<Backer> table = tableNamed(backers.tableName(), BackerSchema.tableSchema());

    assertThatThrownBy(() -> table.updateItem(new Backer("b", "gold", null)))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining("An index key is made from code");

    table.updateItem(new Backer("b", "gold", "1"));
    assertThat(backers.queryByRank("gold", "c1").count()).isEqualTo(1);
  }

  private <E> DynamoDbTable<E> created(String name, TableSchema<E> schema) {
    DynamoDbTable<E> table = table(name, schema);
    table.createTable();
    Tables.awaitActive(sandbox, table.tableName());
    return table;
  }

  private <E> DynamoDbTable<E> table(String name, TableSchema<E> schema) {
    return tableNamed(sandbox.tablePrefix() + name, schema);
  }

  private <E> DynamoDbTable<E> tableNamed(String fullName, TableSchema<E> schema) {
    return DynamoDbEnhancedClient.builder()
        .dynamoDbClient(sandbox.client())
        .build()
        .table(fullName, schema);
  }

  private static <E> List<E> query(DynamoDbIndex<E> index, QueryConditional condition) {
    return index.query(condition).stream().flatMap(page -> page.items().stream()).toList();
  }

  private static QueryConditional keyIs(String partition) {
    return QueryConditional.keyEqualTo(key -> key.partitionValue(partition));
  }

  private static Ticket ticket(long number, String owner, Instant opened, long version) {
    return new Ticket("t", number, owner, "OPEN", "Printer", opened, null, version);
  }
}
