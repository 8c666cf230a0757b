package dev.dynaloom.it.lifecycle;

import static dev.dynaloom.it.lifecycle.CustomerFields.CUSTOMER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.annotations.Derived;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.errors.InvalidCursorException;
import dev.dynaloom.errors.MappingException;
import dev.dynaloom.it.support.Fault;
import dev.dynaloom.it.support.FaultProxy;
import dev.dynaloom.table.BackfillOptions;
import dev.dynaloom.table.BackfillProgress;
import dev.dynaloom.table.IndexDefinition;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Sandbox;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

@DynaloomTest
class BackfillTest {
  @Table(typeName = "Stock")
  @PartitionKey(name = "PK", template = "{shop}#{sku}")
  @Gsi(name = "bySku", partitionKey = "sku")
  @Gsi(name = "byLow", partitionKey = "low")
  record Stock(String shop, String sku, Set<Integer> shelves, Map<String, String> notes) {
    @Derived
    String low() {
      return shelves.size() < 2 ? shop : null;
    }
  }

  static final class FirstRelease {
    @Table(value = "Hits", typeName = "FirstHit")
    @Gsi(
        name = "byPage",
        composedPartitionKey =
            @PartitionKey(name = "shard", template = "{page}", shards = 16, shardBy = "id"))
    record Hit(@PartitionKey String id, String page) {}
  }

  static final class NextRelease {
    @Table(value = "NextHits", typeName = "NextHit")
    @Gsi(
        name = "byPage",
        composedPartitionKey =
            @PartitionKey(name = "shard", template = "{page}", shards = 2, shardBy = "id"))
    record Hit(@PartitionKey String id, String page) {}
  }

  private final Sandbox sandbox;
  @AutoClose private final FaultProxy proxy;
  private final CustomerRepository older;
  private final IndexedCustomerRepository newer;

  BackfillTest(Sandbox sandbox, IndexedCustomerRepository created) {
    this.sandbox = sandbox;
    proxy = new FaultProxy(sandbox);
    older = new CustomerRepository(sandbox.dynaloom(), created.tableName());
    newer = new IndexedCustomerRepository(proxy.dynaloom());
  }

  @Test
  void writesTheKeysAndNothingElseAndOnlyOnce() {
    load(1);
    older.insert(new Customer("sparse", null, "NO", null, 0, 0));
    set("c-0", "unknown", AttributeValue.fromS("kept"));
    Map<String, AttributeValue> expected = new HashMap<>(stored("c-0"));
    expected.put("place", AttributeValue.fromS("NO#Oslo"));
    expected.put("domain", AttributeValue.fromS("example.com"));

    assertThat(newer.backfill()).hasToString("2 scanned, 1 updated, 0 skipped");
    assertThat(stored("c-0")).isEqualTo(expected);
    assertThat(newer.backfill().updated()).isZero();
  }

  @Test
  void aWriteBetweenTheScanAndTheUpdateDecidesTheKey() {
    load(1);
    proxy.script(
        "UpdateItem",
        Fault.NONE.precededBy(() -> set("c-0", "city", AttributeValue.fromS("Bodø"))));

    newer.backfill();

    assertThat(stored("c-0")).containsEntry("place", AttributeValue.fromS("NO#Bodø"));
  }

  @Test
  void aModifyThatReadBeforeTheBackfillLeavesNoStaleKey(IndexedCustomerRepository direct) {
    load(1);
    proxy.script("UpdateItem", Fault.NONE.precededBy(direct::backfill));

    newer.modify("c-0", c -> new IndexedCustomer(c.id(), null, "NO", null, 0, c.version()));

    assertThat(stored("c-0")).doesNotContainKeys("place", "domain");
  }

  @Test
  void modifyGivesAnOlderItemItsKeysToo() {
    load(1);

    newer.modify(
        "c-0", c -> new IndexedCustomer(c.id(), c.email(), c.country(), c.city(), 1, c.version()));

    assertThat(stored("c-0")).containsKeys("place", "domain");
  }

  @Test
  void aKeyWhosePartAnOlderReleaseRemovedIsReported() {
    newer.insert(new IndexedCustomer("c-0", null, "NO", "Oslo", 0, 0));
    older.update("c-0", CUSTOMER.city().remove());

    assertThatThrownBy(newer::backfill)
        .isInstanceOf(MappingException.class)
        .hasMessageContainingAll("place", "[city]", "remove()");

    newer.update("c-0", IndexedCustomerFields.INDEXED_CUSTOMER.city().remove());
    assertThat(newer.backfill().updated()).isZero();
    assertThat(newer.queryByPlace("NO", "Oslo").count()).isZero();
  }

  @Test
  void aDeletedItemStaysDeleted() {
    load(1);
    proxy.script("UpdateItem", Fault.NONE.precededBy(() -> older.deleteByKey("c-0")));

    assertThat(newer.backfill().updated()).isZero();
    assertThat(stored("c-0")).isEmpty();
  }

  @Test
  void anItemMadeAnewWithTheSameVersionGetsItsOwnKeys() {
    load(1);
    proxy.script(
        "UpdateItem",
        Fault.NONE.precededBy(
            () -> {
              older.deleteByKey("c-0");
              older.insert(new Customer("c-0", "new@example.org", "SE", "Lund", 0, 0));
            }));

    newer.backfill();

    assertThat(newer.queryByDomain("example.org").count()).isEqualTo(1);
    assertThat(newer.queryByPlace("SE", "Lund").count()).isEqualTo(1);
  }

  @Test
  void racingWithWritersLosesNothing(IndexedCustomerRepository writers) throws Exception {
    int count = 60;
    load(count);
    Map<String, Long> versions =
        writers.scan().stream()
            .collect(Collectors.toMap(IndexedCustomer::id, IndexedCustomer::version));
    List<Integer> order = new ArrayList<>(IntStream.range(0, count).boxed().toList());
    Collections.shuffle(order, new Random(8));
    proxy.always("UpdateItem", Fault.delay(Duration.ofMillis(15)));
    var backfill = new IndexedCustomerAsyncRepository(proxy.dynaloom()).backfill();

    order.parallelStream()
        .forEach(
            i -> {
              String id = "c-" + i;
              switch (i % 3) {
                case 0 -> writers.deleteByKey(id);
                case 1 -> older.update(id, CUSTOMER.visits().add(1));
                default ->
                    writers.modify(
                        id,
                        c -> new IndexedCustomer(id, "x@moved.org", "SE", "Lund", 1, c.version()));
              }
            });
    backfill.get(1, TimeUnit.MINUTES);

    assertThat(writers.scan().list())
        .hasSize(40)
        .allMatch(c -> c.visits() == 1 && c.version() == versions.get(c.id()) + 1);
    assertThat(writers.queryByPlace("NO", "Oslo").list())
        .hasSize(20)
        .allMatch(c -> c.city().equals("Oslo"));
    assertThat(writers.queryByPlace("SE", "Lund").count()).isEqualTo(20);
    assertThat(writers.queryByDomain("moved.org").count()).isEqualTo(20);
    assertThat(writers.queryByDomain("example.com").count()).isEqualTo(20);
  }

  @Test
  void resumesFromACheckpointWithoutReadingAgain() {
    load(30);
    List<BackfillProgress> seen = new ArrayList<>();
    BackfillOptions stopping =
        BackfillOptions.defaults()
            .withSegments(3)
            .withPageSize(4)
            .onProgress(
                at -> {
                  seen.add(at);
                  if (at.scanned() >= 12) {
                    throw new IllegalStateException("stop");
                  }
                });
    assertThatThrownBy(() -> newer.backfill(stopping)).hasMessage("stop");
    BackfillProgress last = seen.get(seen.size() - 1);

    BackfillProgress rest =
        newer.backfill(BackfillOptions.defaults().resumeFrom(last.checkpoint()));

    assertThat(last.scanned() + rest.scanned()).isEqualTo(30);
    assertThat(newer.queryByPlace("NO", "Oslo").count()).isEqualTo(30);
    assertThat(newer.backfill(BackfillOptions.defaults().resumeFrom(rest.checkpoint())).scanned())
        .isZero();
  }

  @Test
  void refusesAForeignOrDamagedCheckpoint() {
    String checkpoint = newer.backfill().checkpoint();
    var elsewhere =
        new IndexedCustomerRepository(proxy.dynaloom(), sandbox.tablePrefix() + "other");

    assertThatThrownBy(() -> elsewhere.backfill(BackfillOptions.defaults().resumeFrom(checkpoint)))
        .isInstanceOf(InvalidCursorException.class);
    for (String damaged : List.of("", "x", checkpoint + "A", checkpoint.substring(1))) {
      assertThatThrownBy(() -> newer.backfill(BackfillOptions.defaults().resumeFrom(damaged)))
          .isInstanceOf(InvalidCursorException.class);
    }
  }

  @Test
  void anUnreadableItemStopsItUnlessAListenerTakesIt() {
    load(3);
    set("c-1", "visits", AttributeValue.fromS("many"));
    List<Map<String, AttributeValue>> skipped = new ArrayList<>();

    assertThatThrownBy(newer::backfill)
        .isInstanceOf(MappingException.class)
        .hasMessageContainingAll("visits", "onFailure");
    BackfillProgress end =
        newer.backfill(BackfillOptions.defaults().onFailure((key, cause) -> skipped.add(key)));

    assertThat(end.skipped()).isEqualTo(1);
    assertThat(skipped).containsExactly(key("c-1"));
    assertThat(newer.queryByPlace("NO", "Oslo").count()).isEqualTo(2);
  }

  @Test
  void outlastsThrottlingAndLostReplies() {
    load(2);
    Fault[] faults = Collections.nCopies(6, Fault.throttle()).toArray(Fault[]::new);
    faults[5] = Fault.dropReply();
    proxy.script("UpdateItem", faults);

    newer.backfill(BackfillOptions.defaults().withSegments(1));

    assertThat(newer.queryByPlace("NO", "Oslo").count()).isEqualTo(2);
  }

  @Test
  void leavesOtherKindsAndKeysWithoutTheirPartsAlone(PurchaseRepository purchases) {
    List<Map<String, AttributeValue>> items =
        List.of(
            shopItem("1", "Purchase", "coupon", "X"),
            shopItem("2", "Refund", "coupon", "X"),
            shopItem("3", "Purchase", "GSI1PK", "COUPON#Y"));
    items.forEach(
        item -> sandbox.client().putItem(r -> r.tableName(purchases.tableName()).item(item)));

    assertThat(purchases.backfill(BackfillOptions.defaults().onFailure((key, cause) -> {})))
        .hasToString("3 scanned, 1 updated, 1 skipped");
    assertThat(sandbox.client().scan(r -> r.tableName(purchases.tableName())).items())
        .contains(items.get(1), items.get(2))
        .doesNotContain(items.get(0));
  }

  @Test
  void writesAPartOfTheTableKeyAndRemovesADerivedKeyThatNoLongerHolds(StockRepository stock) {
    Map<String, AttributeValue> stale =
        Map.of(
            "PK",
            AttributeValue.fromS("north#nail"),
            "low",
            AttributeValue.fromS("north"),
            "shelves",
            AttributeValue.fromNs(List.of("1", "2")),
            "notes",
            AttributeValue.fromNul(true));
    sandbox.client().putItem(r -> r.tableName(stock.tableName()).item(stale));

    assertThat(stock.definition().indexes()).allMatch(IndexDefinition::computed);
    assertThat(stock.backfill().updated()).isEqualTo(1);
    assertThat(stock.queryBySku("nail").count()).isEqualTo(1);
    assertThat(stock.queryByLow("north").count()).isZero();
  }

  @Test
  void aCheckpointDoesNotFitAKeyThatIsComposedAnotherWay(FirstHitRepository first) {
    first.put(new FirstRelease.Hit("a", "home"));
    var resumed = BackfillOptions.defaults().resumeFrom(first.backfill().checkpoint());
    var next = new NextHitRepository(sandbox.dynaloom(), first.tableName());

    assertThatThrownBy(() -> next.backfill(resumed)).isInstanceOf(InvalidCursorException.class);
    assertThat(next.backfill().updated()).isOne();
  }

  private static Map<String, AttributeValue> shopItem(
      String id, String type, String name, String value) {
    return Map.of(
        "PK",
        AttributeValue.fromS("BUYER#b"),
        "SK",
        AttributeValue.fromS("PURCHASE#" + id),
        "type",
        AttributeValue.fromS(type),
        name,
        AttributeValue.fromS(value));
  }

  private void load(int count) {
    for (int i = 0; i < count; i++) {
      older.insert(new Customer("c-" + i, i + "@example.com", "NO", "Oslo", 0, 0));
    }
  }

  /** Writes as another tool would, without raising the version. */
  private void set(String id, String attribute, AttributeValue value) {
    sandbox
        .client()
        .updateItem(
            r ->
                r.tableName(older.tableName())
                    .key(key(id))
                    .updateExpression("SET #a = :v")
                    .expressionAttributeNames(Map.of("#a", attribute))
                    .expressionAttributeValues(Map.of(":v", value)));
  }

  private Map<String, AttributeValue> stored(String id) {
    return sandbox
        .client()
        .getItem(r -> r.tableName(older.tableName()).key(key(id)).consistentRead(true))
        .item();
  }

  private static Map<String, AttributeValue> key(String id) {
    return Map.of("id", AttributeValue.fromS(id));
  }
}
