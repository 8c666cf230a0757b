package dev.dynaloom.it.manual.queries;

import static dev.dynaloom.it.manual.queries.Order.Status.DRAFT;
import static dev.dynaloom.it.manual.queries.Order.Status.PAID;
import static dev.dynaloom.it.manual.queries.OrderFields.ORDER;
import static dev.dynaloom.it.manual.queries.SummaryProjection.SUMMARY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.Page;
import dev.dynaloom.expression.Condition;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Sandbox;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The samples of docs/queries.md. */
@DynaloomTest
class QueriesSamplesTest {
  private static final Instant NOON = Instant.parse("2027-01-02T12:00:00Z");
  private static final Order OLD = order("2026-9", PAID, 5, "Bergen");
  private static final Order GIFT = order("2027-1", PAID, 25, "Oslo", "gift");
  private static final Order OPEN = order("2027-2", DRAFT, 75, "Oslo");
  private static OrderRepository orders;
  private static OrderAsyncRepository asyncOrders;

  @BeforeAll
  static void load(OrderRepository blocking, OrderAsyncRepository async) {
    orders = blocking;
    asyncOrders = async;
    orders.putAll(List.of(OLD, GIFT, OPEN));
  }

  @Test
  void gets() {
    Optional<Order> found = orders.get("c-1", "2027-1");
    Optional<Order> fresh = orders.getConsistent(new OrderKey("c-1", "2027-1"));
    List<Order> several =
        orders.getAll(List.of(new OrderKey("c-1", "2027-2"), new OrderKey("c-1", "2026-9")));

    assertThat(found).contains(GIFT).isEqualTo(fresh);
    assertThat(several).containsExactly(OPEN, OLD);
  }

  @Test
  void keyConditions() {
    Instant from = NOON.plusSeconds(10);
    Instant to = NOON.plusSeconds(100);

    List<Order> latest =
        orders.query("c-1").whereOrderId().beginsWith("2027-").descending().limit(20).list();
    long paid = orders.queryByStatus(PAID).wherePlacedAt().between(from, to).count();

    assertThat(latest).containsExactly(OPEN, GIFT);
    assertThat(paid).isOne();
  }

  @Test
  void keyParts(ActivityRepository activities) {
    LocalDate today = LocalDate.of(2027, 1, 2);
    Instant noon = NOON;
    Activity later = new Activity("u-1", today, "OPEN", noon.plusSeconds(1));
    activities.putAll(
        List.of(
            later,
            new Activity("u-1", today, "OPEN", noon),
            new Activity("u-1", today, "SHUT", later.at())));

    List<Activity> open =
        activities.query("u-1", today).whereState().eq("OPEN").whereAt().gt(noon).list();

    assertThat(open).containsExactly(later);
  }

  @Test
  void filters() {
    Condition<Order> worthACall =
        ORDER.total().gt(new BigDecimal("50")).or(ORDER.tags().contains("gift"));
    List<Order> toCall =
        orders.query("c-1").filter(worthACall).filter(ORDER.address().city().eq("Oslo")).list();

    assertThat(toCall).containsExactly(GIFT, OPEN);
  }

  @Test
  void projections() {
    Optional<Summary> one = orders.get(new OrderKey("c-1", "2027-1"), SUMMARY);
    List<Summary> all = orders.query("c-1").select(SUMMARY).list();

    List<OrderRepository.ByTotalItem> keys = orders.queryByTotal("c-1").list();
    List<Order> largest = orders.queryByTotal("c-1").descending().limit(2).hydrate().list();

    assertThat(one).contains(new Summary("2027-1", GIFT.total()));
    assertThat(all).extracting(Summary::orderId).containsExactly("2026-9", "2027-1", "2027-2");
    assertThat(keys)
        .extracting(OrderRepository.ByTotalItem::total)
        .containsExactly(OLD.total(), GIFT.total(), OPEN.total());
    assertThat(largest).containsExactly(OPEN, GIFT);
  }

  @Test
  void pages() {
    Page<Order> first = orders.query("c-1").page(2, null);
    Page<Order> second = orders.query("c-1").page(2, first.nextCursor().orElseThrow());
    Page<Order> firstAgain = orders.query("c-1").page(2, second.previousCursor().orElseThrow());

    assertThat(firstAgain.items()).isEqualTo(first.items());
    assertThat(first.items()).containsExactly(OLD, GIFT);
    assertThat(second.items()).containsExactly(OPEN);
    assertThat(second.nextCursor()).isEmpty();
  }

  @Test
  void sealedAndBoundedPages(Sandbox sandbox, OrderRepository plain) {
    plain.putAll(List.of(OLD, GIFT, OPEN));
    byte[] secret = new byte[32];
    Dynaloom.Builder builder = sandbox.dynaloomBuilder();

    SecretKey key = new SecretKeySpec(secret, "AES");
    OrderRepository orders = new OrderRepository(builder.cursorKey(key).build());

    Page<Order> bounded = orders.scan().filter(ORDER.status().eq(DRAFT)).page(20, null, 1000);

    assertThat(bounded.items()).containsExactly(OPEN);
  }

  @Test
  void scans() {
    List<Order> exported = new ArrayList<>();

    try (Stream<Order> all = orders.scan().parallel(8).stream()) {
      all.forEach(exported::add);
    }

    assertThat(exported).containsExactlyInAnyOrder(OLD, GIFT, OPEN);
  }

  @Test
  void asynchronous() {
    List<Order> exported = new ArrayList<>();

    CompletableFuture<List<Order>> drafts = asyncOrders.queryByStatus(DRAFT).list();
    CompletableFuture<Void> done = asyncOrders.scan().publisher().subscribe(exported::add);

    done.join();
    assertThat(drafts.join()).containsExactly(OPEN);
    assertThat(exported).containsExactlyInAnyOrder(OLD, GIFT, OPEN);
  }

  private static Order order(
      String id, Order.Status status, int total, String city, String... tags) {
    return new Order(
        "c-1",
        id,
        status,
        NOON.plusSeconds(total),
        BigDecimal.valueOf(total),
        new Order.Address(city),
        Set.of(tags));
  }
}
