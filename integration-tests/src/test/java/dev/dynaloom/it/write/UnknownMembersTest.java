package dev.dynaloom.it.write;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.annotations.Discriminator;
import dev.dynaloom.annotations.Form;
import dev.dynaloom.annotations.Format;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.StoredAs;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Versioned;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** An old release writes items whose nested objects have members that only a new one knows. */
class UnknownMembersTest extends OnBothFaces {
  record OldSpot(String city) {}

  record OldRow(String sku, int count, OldSpot from) {}

  sealed interface OldFare {}

  @Discriminator("card")
  record OldCard(String number) implements OldFare {}

  @Discriminator("cash")
  record OldCash(int cents) implements OldFare {}

  @Table
  record OldCrate(
      @PartitionKey String id,
      OldSpot spot,
      List<OldRow> rows,
      Map<String, OldSpot> stops,
      OldFare fare,
      @StoredAs(Form.JSON) List<OldSpot> route,
      @Versioned long version) {
    OldCrate withRows(List<OldRow> other) {
      return new OldCrate(id, spot, other, stops, fare, route, version);
    }
  }

  record NewSpot(String city, String zip) {}

  record NewRow(String sku, int count, NewSpot from, String gift) {}

  sealed interface NewFare {}

  @Discriminator("card")
  record NewCard(String number, int cents) implements NewFare {}

  @Table
  record NewCrate(
      @PartitionKey String id,
      NewSpot spot,
      List<NewRow> rows,
      Map<String, NewSpot> stops,
      NewFare fare,
      @StoredAs(Form.JSON) List<NewSpot> route,
      @Versioned long version) {}

  record Corner(String name) {}

  @Table(format = Format.ENHANCED)
  record Stall(@PartitionKey String id, Corner plain, @StoredAs(Form.GZIP) Corner packed) {}

  record Bin(String name, int count) {}

  @Table
  record Depot(
      @PartitionKey String id,
      List<List<Bin>> aisles,
      List<Map<String, Bin>> bays,
      @Versioned long version) {}

  private static final NewSpot OSLO = new NewSpot("Oslo", "0150");

  private OldCrateRepository older;
  private NewCrateRepository newer;

  @BeforeEach
  void shareATable() {
    older = open(OldCrateRepository.class);
    newer = new NewCrateRepository(sandbox.dynaloom(), older.tableName());
  }

  @Test
  void anUnchangedGetAndSaveErasesNothingAtAnyDepth() {
    newer.insert(
        new NewCrate(
            "a",
            OSLO,
            List.of(row("x", 1), row("x", 1, "other")),
            Map.of("first", OSLO),
            new NewCard("4111", 250),
            List.of(OSLO),
            0));
    Map<String, AttributeValue> before = new HashMap<>(raw(older, "a"));

    OldCrate saved = older.save(older.getConsistent("a").orElseThrow());

    before.put("version", number(saved.version()));
    assertThat(raw(older, "a")).isEqualTo(before);
  }

  @Test
  void anObjectThatBecomesAnotherKindKeepsNothingOfTheFirst() {
    newer.insert(new NewCrate("a", OSLO, null, null, new NewCard("4111", 250), List.of(OSLO), 0));
    OldCrate read = older.getConsistent("a").orElseThrow();

    older.save(
        new OldCrate(
            "a", null, null, null, new OldCash(1), List.of(new OldSpot("Bergen")), read.version()));

    assertThat(raw(older, "a"))
        .doesNotContainKey("spot")
        .containsEntry("fare", map(Map.of("type", text("cash"), "cents", number(1))))
        .containsEntry("route", text("[{\"city\":\"Bergen\",\"zip\":\"0150\"}]"));
  }

  @Test
  void anEditedElementKeepsItsOwnMembersAndANewOneGetsNone() {
    Random random = new Random(16);
    for (int round = 0; round < 30; round++) {
      List<NewRow> stored =
          IntStream.range(0, 1 + random.nextInt(5)).mapToObj(i -> row("sku" + i, 1)).toList();
      List<NewRow> wanted = new ArrayList<>(stored);
      wanted.replaceAll(it -> random.nextBoolean() ? it : row(it.sku(), 2 + random.nextInt(2)));
      if (random.nextBoolean()) {
        wanted.remove(random.nextInt(wanted.size()));
      }
      if (random.nextBoolean()) {
        wanted.add(
            random.nextInt(wanted.size() + 1),
            new NewRow("new", 9, new NewSpot("Bodo", null), null));
      }
      if (random.nextBoolean()) {
        Collections.shuffle(wanted, random);
      }
      String id = "crate" + round;
      newer.insert(new NewCrate(id, null, stored, null, null, null, 0));
      List<OldRow> rows =
          wanted.stream()
              .map(it -> new OldRow(it.sku(), it.count(), new OldSpot(it.from().city())))
              .toList();

      if (round % 2 == 0) {
        older.modify(id, it -> it.withRows(rows));
      } else {
        older.save(older.getConsistent(id).orElseThrow().withRows(rows));
      }

      assertThat(newer.getConsistent(id).orElseThrow().rows()).isEqualTo(wanted);
    }
  }

  @Test
  void anElementKeepsItsPlaceWhenItsFirstMemberChanges() {
    newer.insert(new NewCrate("a", null, List.of(row("x", 1), row("y", 2)), null, null, null, 0));

    older.modify(
        "a", it -> it.withRows(List.of(it.rows().get(0), new OldRow("z", 2, new OldSpot("Oslo")))));

    assertThat(newer.getConsistent("a").orElseThrow().rows())
        .containsExactly(row("x", 1), row("z", 2, "for y"));
  }

  @Test
  void anObjectThatReadsAsNullForWantOfAKnownMemberStays() {
    StallRepository stalls = open(StallRepository.class);
    AttributeValue unknown = map(Map.of("floor", text("1")));
    Map<String, AttributeValue> item = Map.of("id", text("a"), "plain", unknown, "packed", unknown);
    putRaw(stalls, item);

    assertThat(stalls.save(stalls.getConsistent("a").orElseThrow()))
        .isEqualTo(new Stall("a", null, null));

    assertThat(raw(stalls, "a")).isEqualTo(item);
  }

  @Test
  void anEditedListOrMapWithinAListIsKnownByItsObjectsWhereverItMoves() {
    DepotRepository depots = open(DepotRepository.class);
    putRaw(depots, depot(1, "x", "y"));
    List<Bin> bins = List.of(new Bin("y", 2), new Bin("x", 2));

    depots.modify(
        "a",
        it ->
            new Depot(
                "a",
                bins.stream().map(List::of).toList(),
                bins.stream().map(bin -> Map.of("top", bin)).toList(),
                it.version()));

    assertThat(raw(depots, "a")).isEqualTo(depot(2, "y", "x"));
  }

  /** Its count is also its version. */
  private static Map<String, AttributeValue> depot(int count, String... names) {
    List<AttributeValue> aisles = new ArrayList<>();
    List<AttributeValue> bays = new ArrayList<>();
    for (String name : names) {
      AttributeValue bin =
          map(Map.of("name", text(name), "count", number(count), "tag", text("of " + name)));
      aisles.add(AttributeValue.fromL(List.of(bin)));
      bays.add(map(Map.of("top", bin)));
    }
    return Map.of(
        "id", text("a"),
        "aisles", AttributeValue.fromL(aisles),
        "bays", AttributeValue.fromL(bays),
        "version", number(count));
  }

  private static NewRow row(String sku, int count) {
    return row(sku, count, "for " + sku);
  }

  private static NewRow row(String sku, int count, String gift) {
    return new NewRow(sku, count, OSLO, gift);
  }
}
