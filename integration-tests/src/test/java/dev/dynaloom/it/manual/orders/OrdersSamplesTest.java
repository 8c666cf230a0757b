package dev.dynaloom.it.manual.orders;

import static dev.dynaloom.it.manual.orders.OrderFields.ORDER;
import static dev.dynaloom.it.manual.orders.Status.DRAFT;
import static dev.dynaloom.it.manual.orders.Status.PAID;
import static dev.dynaloom.it.manual.orders.StockFields.STOCK;
import static java.math.BigDecimal.TEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.Snapshot;
import dev.dynaloom.TxEntityWrite;
import dev.dynaloom.TxRead;
import dev.dynaloom.TxWrite;
import dev.dynaloom.bulk.BulkOptions;
import dev.dynaloom.errors.BulkWriteException;
import dev.dynaloom.errors.ConditionFailedException;
import dev.dynaloom.errors.TransactionFailedException;
import dev.dynaloom.errors.VersionConflictException;
import dev.dynaloom.errors.WriteOutcomeUnknownException;
import dev.dynaloom.expression.Update;
import dev.dynaloom.it.support.CannedHttp;
import dev.dynaloom.it.support.Fault;
import dev.dynaloom.it.support.FaultProxy;
import dev.dynaloom.it.support.Reply;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Feature;
import dev.dynaloom.testkit.Requires;
import dev.dynaloom.testkit.Sandbox;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;

/** The samples of the README, and of the pages on writes, batches and asynchronous calls. */
@DynaloomTest
class OrdersSamplesTest {
  private final Instant now = Instant.parse("2027-01-01T12:00:00Z");
  private final Order order = new Order("c-1", "2027-001", DRAFT, now, TEN, 0);
  private final OrderKey key = new OrderKey("c-1", "2027-001");

  @Test
  void firstQuery(Dynaloom db) {
    var orders = new OrderRepository(db);
    orders.createTable();
    orders.insert(new Order("c-1", "2027-001", Status.PAID, Instant.now(), BigDecimal.TEN, 0));

    List<Order> latest =
        orders.query("c-1").whereOrderId().beginsWith("2027-").descending().limit(20).list();

    assertThat(latest).extracting(Order::orderId).containsExactly("2027-001");
  }

  @Test
  void versions(OrderRepository orders) {
    Order stored = orders.insert(order); // version 482913077, say
    Order cheaper = orders.save(stored.withTotal(BigDecimal.ONE)); // 482913078
    orders.put(cheaper, ORDER.status().eq(DRAFT)); // 482913079, if still a draft

    assertThatThrownBy(() -> orders.save(stored)).isInstanceOf(VersionConflictException.class);
  }

  @Test
  void lostReply() {
    List<Order> toReview = new ArrayList<>();
    try (CannedHttp http = new CannedHttp().reply(Reply.lost(), Reply.ok("{}"))) {
      var orders = new OrderRepository(http.dynaloom());

      try {
        orders.insert(order);
      } catch (WriteOutcomeUnknownException e) {
        toReview.add(e.sentItem(Order.class).orElseThrow());
      }
    }

    assertThat(toReview).singleElement().matches(sent -> sent.version() > 0);
  }

  @Test
  void modify(OrderRepository orders) {
    long first = orders.insert(order).version();
    BigDecimal fee = BigDecimal.ONE;

    Order withFee = orders.modify(key, o -> o.withTotal(o.total().add(fee)));
    orders.update(key, ORDER.status().set(PAID).expectVersion(withFee.version()));

    assertThat(orders.getConsistent(key))
        .contains(new Order("c-1", "2027-001", PAID, now, new BigDecimal(11), first + 2));
  }

  @Test
  void update(StockRepository stock) {
    stock.insert(new Stock("sku-1", 5, new Stock.Shelf("A", 1), null, Set.of()));

    Update<Stock> takeTwo = STOCK.count().add(-2).onlyIf(STOCK.count().ge(2));
    Update<Stock> move = STOCK.shelf().aisle().set("B").and(STOCK.notes().append("moved"));
    Stock after = stock.update("sku-1", takeTwo.and(move));

    assertThat(after)
        .isEqualTo(new Stock("sku-1", 3, new Stock.Shelf("B", 1), List.of("moved"), Set.of()));
  }

  @Test
  void replies(StockRepository stock) {
    Stock first = stock.insert(new Stock("sku-1", 5, null, null, Set.of()));

    Optional<Stock> before = stock.getAndUpdate("sku-1", STOCK.count().add(5));
    stock.updateWithoutResult("sku-1", STOCK.count().add(-5));

    assertThat(before).contains(first).isEqualTo(stock.getConsistent("sku-1"));
  }

  @Test
  void bulk(StockRepository stock) {
    List<Stock> items =
        IntStream.range(0, 60)
            .mapToObj(i -> new Stock("sku-" + i, i, null, null, Set.of()))
            .toList();
    AtomicLong bar = new AtomicLong();

    stock.putAll(items, BulkOptions.defaults().withProgress(progress -> bar.set(progress.done())));
    List<Stock> some = stock.getAll(List.of("sku-7", "sku-3", "missing"));
    stock.deleteAllByKey(stock.scan().filter(STOCK.count().eq(0)).stream().map(Stock::sku));

    assertThat(bar).hasValue(60);
    assertThat(some).containsExactly(items.get(7), items.get(3));
    assertThat(stock.scan().count()).isEqualTo(59);
  }

  @Test
  void bulkFailure(StockRepository stock) {
    List<Stock> items =
        List.of(
            new Stock("", 1, null, null, Set.of()), new Stock("sku-1", 1, null, null, Set.of()));
    List<Stock> toReview = new ArrayList<>();

    try {
      stock.putAll(items);
    } catch (BulkWriteException e) {
      toReview.addAll(e.notWritten(Stock.class));
      toReview.addAll(e.outcomeUnknown(Stock.class));
    }

    assertThat(toReview).containsExactly(items.get(0));
  }

  @Test
  @Requires(Feature.TRANSACTIONS)
  void transaction(Dynaloom db, OrderRepository orders, StockRepository stock) {
    stock.insert(new Stock("sku-1", 1, null, null, Set.of()));

    TxEntityWrite<Order> place = orders.tx().insert(order);
    TxWrite take = stock.tx().update("sku-1", STOCK.count().add(-1).onlyIf(STOCK.count().gt(0)));
    Order placed = db.transact(place, take).stored(place);

    boolean soldOut = false;
    try {
      db.transact(orders.tx().save(placed), take);
    } catch (TransactionFailedException e) {
      soldOut = e.failures().get(1) instanceof ConditionFailedException;
    }
    assertThat(soldOut).isTrue();

    TxRead<Order> readOrder = orders.tx().get(key);
    TxRead<Stock> readStock = stock.tx().get("sku-1");
    Snapshot snapshot = db.transactGet(readOrder, readStock);
    Optional<Order> found = snapshot.get(readOrder);

    assertThat(found).contains(placed);
  }

  @Test
  @Requires(Feature.TRANSACTIONS)
  void token(Sandbox sandbox, StockRepository direct) {
    try (FaultProxy proxy =
        new FaultProxy(sandbox).serialise().script("TransactWriteItems", Fault.dropReply())) {
      Dynaloom db = proxy.dynaloom();
      var stock = new StockRepository(db);
      String deliveryId = "delivery-17";

      List<TxWrite> restock = List.of(stock.tx().update("sku-1", STOCK.count().add(10).upsert()));
      db.transact(deliveryId, restock);
      db.transact(deliveryId, restock); // changes nothing

      assertThat(direct.getConsistent("sku-1").orElseThrow().count()).isEqualTo(10);
    }
  }

  @Test
  void async(DynamoDbAsyncClient asyncClient, OrderRepository created) {
    String tableName = created.tableName();
    List<Order> seen = new CopyOnWriteArrayList<>();

    var orders = new OrderAsyncRepository(Dynaloom.create(asyncClient), tableName);
    CompletableFuture<Order> paid =
        orders.insert(order).thenCompose(stored -> orders.update(key, ORDER.status().set(PAID)));
    paid.join();

    CompletableFuture<Void> done = orders.query("c-1").publisher().subscribe(seen::add);

    done.join();
    assertThat(seen).containsExactly(paid.join());
  }
}
