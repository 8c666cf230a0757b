package dev.dynaloom.it.rewrite;

import static org.assertj.core.api.Assertions.assertThat;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromL;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromM;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromNs;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromNul;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.annotations.Converter;
import dev.dynaloom.annotations.Form;
import dev.dynaloom.annotations.Format;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.StoredAs;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Ttl;
import dev.dynaloom.annotations.UnknownValue;
import dev.dynaloom.it.support.TextConverter;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Sandbox;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.enhanced.dynamodb.AttributeValueType;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** What a rewrite makes of each stored form, and all that it must leave. */
@DynaloomTest
class StoredFormsTest {
  private static final AttributeValue NULL = fromNul(true);
  private static final String LONG = "0.12345678901234567890123";
  private static final AttributeValue KEPT = fromS("kept");

  enum Hue {
    RED,
    @UnknownValue
    OTHER
  }

  record Crate(String name, int size, Hue hue) {}

  /** Reads two forms of its own, and nothing from a later one. */
  static final class Tagged extends TextConverter {
    @Override
    public AttributeValue transformFrom(String value) {
      return fromS("v2:" + value);
    }

    @Override
    public String transformTo(AttributeValue stored) {
      return stored.s().startsWith("v3:") ? null : stored.s().substring("v1:".length());
    }
  }

  /** Knows one member of a map. */
  static final class Boxed extends TextConverter {
    @Override
    public AttributeValue transformFrom(String value) {
      return fromM(Map.of("text", fromS(value)));
    }

    @Override
    public String transformTo(AttributeValue stored) {
      return stored.hasM() ? stored.m().get("text").s() : stored.s();
    }

    @Override
    public AttributeValueType attributeValueType() {
      return AttributeValueType.M;
    }
  }

  @Table(typeName = "Depot")
  record Depot(
      @PartitionKey String id,
      int visits,
      Double weight,
      Set<Integer> bays,
      Set<Double> loads,
      Map<Integer, Double> byBay,
      @StoredAs(Form.LIST) Set<Double> listed,
      @StoredAs(Form.TEXT) Double written,
      Hue hue,
      Crate main,
      List<Crate> crates,
      Map<UUID, Crate> byOwner,
      @StoredAs(Form.JSON) Crate json,
      @StoredAs(Form.LIST) Set<String> labels,
      @StoredAs(Form.EPOCH_SECONDS) Instant seen,
      @StoredAs(Form.EPOCH_SECONDS) List<Instant> calls,
      @Converter(TextConverter.Salted.class) String secret,
      @Converter(Tagged.class) String tag,
      @Converter(Boxed.class) String box,
      @Ttl Instant until) {
    Depot {
      labels = labels == null ? null : new TreeSet<>(labels);
      until = until == null ? Instant.parse("2999-01-01T00:00:00Z") : until;
    }

    Depot visited() {
      return new Depot(
          id,
          visits + 1,
          weight,
          bays,
          loads,
          byBay,
          listed,
          written,
          hue,
          main,
          crates,
          byOwner,
          json,
          labels,
          seen,
          calls,
          secret,
          tag,
          box,
          until);
    }
  }

  record Lining(String cloth, String colour) {}

  @Table(typeName = "Coat", format = Format.ENHANCED)
  record Coat(@PartitionKey String id, String note, Lining lining, Lining spare) {}

  /** A stored value, and what a rewrite makes of it; null for nothing. */
  private record Case(AttributeValue stored, AttributeValue rewritten) {
    static Case stays(AttributeValue stored) {
      return new Case(stored, stored);
    }
  }

  private static Map<String, List<Case>> cases() {
    AttributeValue old = fromM(Map.of("size", fromS("2"), "hue", fromS("TEAL"), "new", KEPT));
    AttributeValue today = fromM(Map.of("size", fromN("2"), "hue", fromS("TEAL"), "new", KEPT));
    AttributeValue bare = fromM(Map.of("name", fromS("b")));
    AttributeValue filled = fromM(Map.of("name", fromS("b"), "size", fromN("0")));
    String owner = "0000000A-0000-0000-0000-00000000000B";
    Map<String, List<Case>> cases = new TreeMap<>();
    cases.put("theirs", List.of(Case.stays(KEPT), Case.stays(NULL)));
    cases.put(
        "weight",
        List.of(
            Case.stays(fromN(LONG)),
            new Case(fromS(LONG), fromN(LONG)),
            Case.stays(fromS(LONG + "1234567890123456789")),
            new Case(fromS("1.5"), fromN("1.5")),
            new Case(NULL, null)));
    cases.put(
        "bays",
        List.of(
            new Case(fromL(List.of(fromN("4"))), fromNs(List.of("4"))),
            new Case(fromL(List.of()), null)));
    AttributeValue longs = fromNs(List.of(LONG));
    cases.put("loads", List.of(Case.stays(longs), new Case(fromL(List.of(fromS(LONG))), longs)));
    cases.put(
        "byBay",
        List.of(new Case(fromM(Map.of("01", fromN(LONG))), fromM(Map.of("1", fromN(LONG))))));
    cases.put("listed", List.of(new Case(longs, fromL(List.of(fromN(LONG))))));
    cases.put("written", List.of(Case.stays(fromS(LONG)), new Case(fromN(LONG), fromS(LONG))));
    cases.put("hue", List.of(Case.stays(fromS("TEAL")), Case.stays(fromS("RED"))));
    cases.put("main", List.of(new Case(old, today), new Case(bare, filled), Case.stays(today)));
    cases.put(
        "crates",
        List.of(new Case(fromL(List.of(bare, NULL, old)), fromL(List.of(filled, NULL, today)))));
    cases.put(
        "byOwner",
        List.of(
            new Case(
                fromM(Map.of(owner, old)),
                fromM(Map.of(UUID.fromString(owner).toString(), today)))));
    cases.put(
        "json",
        List.of(
            Case.stays(fromS("{\"new\": [1], \"size\": 2, \"hue\": null, \"name\": null}")),
            new Case(
                fromS("{\"new\":1}"), fromS("{\"name\":null,\"size\":0,\"hue\":null,\"new\":1}"))));
    cases.put("labels", List.of(Case.stays(fromL(List.of(fromS("z"), fromS("a"))))));
    cases.put("seen", List.of(Case.stays(fromN("1700000000.25"))));
    cases.put("calls", List.of(Case.stays(fromL(List.of(fromN("1.5"), fromN("1.25"))))));
    cases.put("secret", List.of(Case.stays(fromS("salt:word"))));
    cases.put("tag", List.of(new Case(fromS("v1:a"), fromS("v2:a")), Case.stays(fromS("v3:a"))));
    cases.put(
        "box",
        List.of(
            new Case(KEPT, fromM(Map.of("text", KEPT))),
            Case.stays(fromM(Map.of("text", KEPT, "new", KEPT)))));
    cases.put("until", List.of(Case.stays(fromN("1900000000000")), Case.stays(fromN("0"))));
    return cases;
  }

  @Test
  void anyMixOfFormsEndsInTodaysAndLosesNothing(Sandbox sandbox, DepotRepository depots) {
    RawTable table = new RawTable(sandbox, depots);
    Random random = new Random(16);
    List<Map<String, AttributeValue>> expected = new ArrayList<>();
    for (int i = 0; i < 40; i++) {
      Map<String, AttributeValue> stored = new HashMap<>(Map.of("id", fromS("d" + i)));
      Map<String, AttributeValue> rewritten = new HashMap<>(stored);
      cases()
          .forEach(
              (name, choices) -> {
                if (random.nextInt(3) == 0) {
                  Case chosen = choices.get(random.nextInt(choices.size()));
                  stored.put(name, chosen.stored());
                  rewritten.compute(name, (same, none) -> chosen.rewritten());
                }
              });
      table.put(stored);
      expected.add(rewritten);
    }

    depots.rewrite();
    assertStored(table, expected, 0);
    assertThat(depots.rewrite().updated()).isZero();
    depots.rewrite(Depot::visited);
    assertStored(table, expected, 1);
  }

  private static void assertStored(
      RawTable table, List<Map<String, AttributeValue>> expected, int visits) {
    for (Map<String, AttributeValue> item : expected) {
      item.put("visits", fromN(String.valueOf(visits)));
      assertThat(table.get(item.get("id").s())).isEqualTo(item);
    }
  }

  @Test
  void theEnhancedFormatGetsItsNullsOnce(Sandbox sandbox, CoatRepository coats) {
    RawTable table = new RawTable(sandbox, coats);
    AttributeValue onlyUnknown = fromM(Map.of("new", KEPT));
    table.put(
        Map.of(
            "id",
            fromS("a"),
            "note",
            NULL,
            "lining",
            fromM(Map.of("cloth", fromS("silk"))),
            "spare",
            onlyUnknown));
    coats.put(new Coat("b", null, new Lining("wool", null), null));

    assertThat(coats.rewrite().updated()).isOne();

    assertThat(table.get("a"))
        .isEqualTo(
            Map.of(
                "id", fromS("a"),
                "lining", fromM(Map.of("cloth", fromS("silk"), "colour", NULL)),
                "spare", onlyUnknown));
    assertThat(coats.rewrite().updated()).isZero();
  }
}
