package dev.dynaloom.it.keys;

import static dev.dynaloom.it.keys.PingFields.PING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.Page;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.expression.Condition;
import dev.dynaloom.it.query.Dice;
import dev.dynaloom.it.query.Face;
import dev.dynaloom.it.query.OnBothFaces;
import dev.dynaloom.it.query.Reader;
import dev.dynaloom.it.query.Secrets;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Sandbox;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Pages over shards give the model's items, at a linear cost, and show no other item's key. */
@DynaloomTest
class ShardedPagingModelTest {
  private static final int SHARDS = 3;
  private static final int ITEMS = 300;
  private static final Pattern ID = Pattern.compile("id-\\d{3}");
  private static final List<Ping> PINGS = pings(new Dice(3));
  private static final AtomicLong EXAMINED = new AtomicLong();
  private static Sandbox sandbox;

  @Table
  @PartitionKey(name = "PK", template = "{day}", shards = SHARDS, shardBy = "id")
  @Gsi(
      name = "byMinute",
      composedPartitionKey =
          @PartitionKey(name = "MPK", template = "{day}", shards = SHARDS, shardBy = "id"),
      sortKey = "minute")
  @Gsi(
      name = "byHour",
      composedPartitionKey =
          @PartitionKey(name = "HPK", template = "{day}", shards = SHARDS, shardBy = "id"),
      sortKey = "hour")
  @Gsi(
      name = "unsorted",
      composedPartitionKey =
          @PartitionKey(name = "UPK", template = "{day}", shards = SHARDS, shardBy = "id"))
  record Ping(String day, @SortKey String id, int minute, int hour, int millis) {}

  @Table
  @PartitionKey(name = "PK", template = "{day}", shards = 8, shardBy = "host")
  @SortKey(name = "SK", template = "{number:4}#{host}")
  record Beat(String day, int number, int host) {}

  /** One way to the pings, with the order that it promises. */
  private record Route(String name, Reader<Ping, Ping> read, Comparator<Ping> order) {}

  @BeforeAll
  static void load(Sandbox shared, PingRepository pings) {
    sandbox = shared;
    pings.putAll(PINGS);
  }

  @OnBothFaces
  void anyFilterSizeDirectionAndBound(Face face) {
    Dice dice = new Dice(21 + face.ordinal());
    for (boolean sealed : List.of(false, true)) {
      for (Route route : routes(face, sealed)) {
        int slowest = dice.roll(5, 30);
        long bound = sealed ? dice.roll(20, 90) : Long.MAX_VALUE;
        check(
            dice.flip()
                ? route
                : new Route(route.name(), route.read().descending(), route.order().reversed()),
            PING.millis().lt(slowest),
            ping -> ping.millis() < slowest,
            () -> dice.roll(2, 16),
            bound);
      }
    }
  }

  @Test
  void matchesInOneShardDoNotMakeEachPageReadTheOthersAhead() {
    int count = 1600;
    Dynaloom db = counting().build();
    BeatRepository beats = new BeatRepository(db);
    beats.createTable();
    beats.putAll(IntStream.range(0, count).mapToObj(n -> new Beat("d", n, n % 8)));
    Reader<Beat, Beat> ofOneHost =
        Face.BLOCKING
            .read(beats.query("d"), new BeatAsyncRepository(db).query("d"))
            .filter(BeatFields.BEAT.host().eq(0));
    EXAMINED.set(0);

    assertThat(ofOneHost.paged(20)).hasSize(count / 8);
    assertThat(EXAMINED.get()).isLessThan(count * 5L / 2);
  }

  private static void check(
      Route route, Condition<Ping> filter, Predicate<Ping> model, IntSupplier sizes, long bound) {
    List<Ping> given = new ArrayList<>();
    long examined = 0;
    int pages = 0;
    String cursor = null;
    do {
      EXAMINED.set(0);
      Page<Ping> page = route.read().filter(filter).page(sizes.getAsInt(), cursor, bound);
      given.addAll(page.items());
      examined += EXAMINED.get();
      cursor = page.nextCursor().orElse(null);

      assertThat(++pages).as(route.name()).isLessThan(ITEMS);
      assertThat(EXAMINED.get()).as(route.name()).isLessThanOrEqualTo(bound);
      assertThat(ID.matcher(cursor == null ? "" : Secrets.shownBy(cursor)).results())
          .map(MatchResult::group)
          .as(route.name())
          .isSubsetOf(given.stream().map(Ping::id).toList());
    } while (cursor != null);

    assertThat(given)
        .as(route.name())
        .hasSizeGreaterThan(10)
        .containsExactlyInAnyOrderElementsOf(PINGS.stream().filter(model).toList())
        .isSortedAccordingTo(route.order());
    // A page's first requests examine 64 items under a filter, however few it needs.
    assertThat(examined).as(route.name()).isLessThan(3L * ITEMS + 64L * pages);
  }

  private static List<Route> routes(Face face, boolean sealed) {
    Dynaloom db = (sealed ? counting().cursorKey(Secrets.KEY) : counting()).build();
    PingRepository pings = new PingRepository(db);
    PingAsyncRepository async = new PingAsyncRepository(db);
    return List.of(
        new Route(
            "table", face.read(pings.query("d"), async.query("d")), Comparator.comparing(Ping::id)),
        new Route(
            "few ties",
            face.read(pings.queryByMinute("d"), async.queryByMinute("d")),
            Comparator.comparing(Ping::minute)),
        new Route(
            "many ties",
            face.read(pings.queryByHour("d"), async.queryByHour("d")),
            Comparator.comparing(Ping::hour)),
        new Route(
            "no sort key",
            face.read(pings.queryUnsorted("d"), async.queryUnsorted("d")),
            (left, right) -> 0));
  }

  private static Dynaloom.Builder counting() {
    return sandbox.dynaloomBuilder().listener(report -> EXAMINED.addAndGet(report.itemsScanned()));
  }

  private static List<Ping> pings(Dice dice) {
    return IntStream.range(0, ITEMS)
        .mapToObj(
            n -> {
              int minute = dice.roll(0, 179);
              String id = "id-%03d".formatted(n);
              return new Ping("d", id, minute, minute / 60, dice.roll(0, 99));
            })
        .toList();
  }
}
