package dev.dynaloom.examples.shop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.dynaloom.Dynaloom;
import dev.dynaloom.UnversionedRepository;
import dev.dynaloom.examples.SampleData;
import dev.dynaloom.insight.OperationReport;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Sandbox;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Works on the items of AWS's sample model, as the plain SDK wrote them. */
@DynaloomTest
class OnlineShopTest {
  private static final LocalDateTime JUNE_21 = LocalDateTime.parse("2020-06-21T00:00");
  private static final LocalDateTime JUNE_22 = JUNE_21.plusDays(1);

  private final List<Map<String, AttributeValue>> inFile = new ArrayList<>();
  private final List<OperationReport> requests = new CopyOnWriteArrayList<>();
  private OnlineShop shop;

  @BeforeEach
  void writeWithThePlainSdk(Sandbox sandbox, ShopItemRepository everything) throws IOException {
    JsonNode model = new ObjectMapper().readTree(SampleData.file("online-shop.json").toFile());
    for (JsonNode json : model.at("/DataModel/0/TableData")) {
      Map<String, AttributeValue> item = attributes(json);
      inFile.add(item);
      sandbox.client().putItem(put -> put.tableName(everything.tableName()).item(item));
    }
    shop = new OnlineShop(sandbox.dynaloomBuilder().listener(requests::add).build());
  }

  @Test
  void readsEachItemAsItsOwnType(ShopItemRepository everything) {
    assertThat(
            everything.scan().stream()
                .collect(Collectors.groupingBy(Object::getClass, Collectors.counting())))
        .isEqualTo(
            Map.of(
                Customer.class, 3L,
                Product.class, 2L,
                Warehouse.class, 2L,
                Stock.class, 3L,
                Order.class, 1L,
                OrderItem.class, 2L,
                Invoice.class, 1L,
                Shipment.class, 2L,
                ShipmentItem.class, 3L));
  }

  @Test
  void findsAnOrderWithItsPartsInOneQuery() {
    List<ShopItem> parts = shop.orderWithItsParts("12345");

    assertThat(parts)
        .hasExactlyElementsOfTypes(
            Order.class,
            Invoice.class,
            OrderItem.class,
            OrderItem.class,
            Shipment.class,
            Shipment.class,
            ShipmentItem.class,
            ShipmentItem.class,
            ShipmentItem.class)
        .startsWith(new Order("12345", "12345", at("19:10")));
    assertThat(requests).extracting(OperationReport::operation).containsExactly("Query");
  }

  @Test
  void findsAProductsStockByWarehouse() {
    assertThat(shop.stockByWarehouse("99887")).isEqualTo(Map.of("12345", 4, "12376", 4));
    assertThat(shop.stockByWarehouse("12345")).isEqualTo(Map.of("12345", 50));
  }

  @Test
  void findsAProductsOrdersInAPeriod() {
    assertThat(shop.ordersOfProduct("99887", JUNE_21, at("19:20")))
        .containsExactly(
            new OrderItem("12345", "99887", "12345", at("19:20"), new BigDecimal("40"), 5));
    assertThat(shop.ordersOfProduct("99887", JUNE_21, at("19:19:59"))).isEmpty();
  }

  @Test
  void findsACustomersInvoicesInAPeriod() {
    assertThat(shop.invoicesOf("12345", JUNE_21, JUNE_22))
        .extracting(Invoice::invoiceId, Invoice::amount)
        .containsExactly(tuple("55443", new BigDecimal("400")));
    assertThat(shop.invoicesOf("12345", at("19:19"), JUNE_22)).isEmpty();
  }

  @Test
  void findsACustomersOrderedProductsInAPeriod() {
    assertThat(shop.orderedBy("12345", JUNE_21, JUNE_22))
        .extracting(OrderItem::productId)
        .containsExactly("12345", "99887");
    assertThat(shop.orderedBy("12345", at("19:19"), JUNE_22))
        .extracting(OrderItem::productId)
        .containsExactly("99887");
  }

  @Test
  void findsAShipmentWithItsItems() {
    assertThat(shop.shipmentWithItsItems("98765"))
        .hasExactlyElementsOfTypes(ShipmentItem.class, ShipmentItem.class, Shipment.class)
        .startsWith(
            new ShipmentItem("12345", "55555", "98765", "12345", 2),
            new ShipmentItem("12345", "12345", "98765", "99887", 3));
  }

  @Test
  void anAuditFindsTheOneItemThatLacksItsIndexKeys(ShopItemRepository everything) {
    assertThat(everything.audit().findings())
        .extracting(
            it -> it.kind() + " " + it.path(),
            it -> it.keys().get(0).get("SK").s(),
            it -> it.count())
        .containsExactly(
            tuple("MISSING_INDEX_KEY GSI2-PK", "w#12376", 1L),
            tuple("MISSING_INDEX_KEY GSI2-SK", "w#12376", 1L));

    everything.backfill();

    assertThat(everything.audit().isClean()).isTrue();
  }

  @Test
  void writingBackOnlyAddsTheMissingIndexKeys(Sandbox sandbox, ShopItemRepository everything) {
    Dynaloom db = sandbox.dynaloom();
    long written =
        putBack(new CustomerRepository(db))
            + putBack(new ProductRepository(db))
            + putBack(new WarehouseRepository(db))
            + putBack(new StockRepository(db))
            + putBack(new OrderRepository(db))
            + putBack(new OrderItemRepository(db))
            + putBack(new InvoiceRepository(db))
            + putBack(new ShipmentRepository(db))
            + putBack(new ShipmentItemRepository(db));

    for (Map<String, AttributeValue> item : inFile) {
      if (item.get("PK").s().equals("p#99887") && item.get("SK").s().equals("w#12376")) {
        item.put("GSI2-PK", AttributeValue.fromS("w#12376"));
        item.put("GSI2-SK", AttributeValue.fromS("p#99887"));
      }
    }
    assertThat(written).isEqualTo(19);
    assertThat(sandbox.client().scan(scan -> scan.tableName(everything.tableName())).items())
        .containsExactlyInAnyOrderElementsOf(inFile);
  }

  /** A put replaces the whole item, so whatever an entity failed to map would go missing. */
  private static <E> long putBack(UnversionedRepository<E, ?> repository) {
    return repository.scan().list().stream().map(repository::put).toList().size();
  }

  private static LocalDateTime at(String time) {
    return LocalDateTime.parse("2020-06-21T" + time);
  }

  private static Map<String, AttributeValue> attributes(JsonNode json) {
    Map<String, AttributeValue> item = new HashMap<>();
    json.properties().forEach(field -> item.put(field.getKey(), value(field.getValue())));
    return item;
  }

  private static AttributeValue value(JsonNode typed) {
    String type = typed.fieldNames().next();
    JsonNode json = typed.get(type);
    return switch (type) {
      case "S" -> AttributeValue.fromS(json.asText());
      case "N" -> AttributeValue.fromN(json.asText());
      case "M" -> AttributeValue.fromM(attributes(json));
      case "L" -> AttributeValue.fromL(json.valueStream().map(OnlineShopTest::value).toList());
      default -> throw new IllegalArgumentException("The sample has no values of type " + type);
    };
  }
}
