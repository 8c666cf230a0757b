package dev.dynaloom.it.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromL;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromM;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromNul;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.annotations.Attribute;
import dev.dynaloom.annotations.Converter;
import dev.dynaloom.annotations.Form;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.StoredAs;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Ttl;
import dev.dynaloom.annotations.UnknownValue;
import dev.dynaloom.annotations.Versioned;
import dev.dynaloom.it.support.TextConverter;
import dev.dynaloom.table.Finding;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.enhanced.dynamodb.AttributeValueType;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

class AuditValuesTest extends OnBothFaces {
  enum Colour {
    RED,
    @UnknownValue
    OTHER
  }

  sealed interface Payment {
    record Cash(int amount) implements Payment {}

    @UnknownValue
    record Unheard() implements Payment {}
  }

  record Line(int count, Colour colour) {}

  @Table
  record Cart(
      @PartitionKey String id,
      Integer total,
      Instant at,
      Set<String> tags,
      List<Line> lines,
      Map<String, Line> byBuyer,
      Map<UUID, Integer> byDevice,
      Map<Colour, Integer> byColour,
      Payment payment,
      @StoredAs(Form.JSON) Line json,
      @StoredAs(Form.EPOCH_SECONDS) Instant seen,
      @Converter(TextConverter.Salted.class) String salted,
      @Converter(FirstName.class) String name) {}

  @Table
  record Renamed(@PartitionKey String id, String surname) {}

  @Table
  record Kept(@PartitionKey String id, @Attribute("lastName") String surname) {}

  @Table
  record Textual(@PartitionKey String id, @StoredAs(Form.TEXT) int total) {}

  @Table
  record Tidy(@PartitionKey String id, String note) {
    Tidy {
      note = note == null || note.startsWith("#") ? null : note;
    }
  }

  record Memo(String text, String draft) {
    Memo {
      text = text.strip();
      draft = null;
    }
  }

  @Table
  record Pruned(@PartitionKey String id, List<Memo> memos, int stars) {
    Pruned {
      stars = Math.min(stars, 5);
    }
  }

  @Table
  record Loose(@PartitionKey String id, @StoredAs(Form.GZIP) Map<String, String> line) {}

  @Table
  record Packed(@PartitionKey String id, @StoredAs(Form.GZIP) Line line) {}

  @Table
  record Guarded(@PartitionKey String id, @Versioned long version) {}

  @Table
  record Expiring(@PartitionKey String id, @Ttl Long until) {}

  static final class FirstName extends TextConverter {
    @Override
    public AttributeValue transformFrom(String text) {
      return fromM(Map.of("first", fromS(text)));
    }

    @Override
    public String transformTo(AttributeValue stored) {
      return stored.m().get("first").s();
    }

    @Override
    public AttributeValueType attributeValueType() {
      return null;
    }
  }

  private CartRepository carts;

  @BeforeEach
  void createTable() {
    carts = create(CartRepository.class);
  }

  @Test
  void unreadableItemsAreGroupedByPlace() {
    AttributeValue bad = fromM(Map.of("count", fromS(SECRET)));
    store("a", Map.of("lines", fromL(List.of(bad))));
    store("b", Map.of("lines", fromL(List.of(fromM(Map.of()), bad))));
    store("c", Map.of("byBuyer", fromM(Map.of(SECRET, bad))));

    List<Finding> found =
        assertFinds(
            carts, "UNREADABLE Cart.byBuyer[key].count 1", "UNREADABLE Cart.lines[].count 2");

    assertThat(found.get(1).examples())
        .map(Finding.Example::path)
        .containsExactlyInAnyOrder("lines[0].count", "lines[1].count");
    for (Finding finding : found) {
      for (Map<String, AttributeValue> key : finding.keys()) {
        carts.update(
            key.get("id").s(),
            CartFields.CART.lines().remove().and(CartFields.CART.byBuyer().remove()));
      }
    }
    assertClean(carts);
  }

  @Test
  void aRewriteEndsOtherForms() {
    AttributeValue line = fromM(Map.of("count", fromS("1")));
    store(
        "a",
        Map.of(
            "total", fromS("7"),
            "at", fromS("2024-01-02T03:04:05Z"),
            "tags", fromL(List.of(fromS(SECRET))),
            "lines", fromL(List.of(line, line)),
            "byBuyer", fromM(Map.of(SECRET, line)),
            "byDevice", fromM(Map.of("0000000A-0000-4000-8000-000000000001", fromN("1"))),
            "json", fromS("{\"count\":\"1\"}"),
            "seen", fromNul(true)));

    List<Finding> found =
        assertFinds(
            carts,
            "OTHER_FORM Cart.at 1",
            "OTHER_FORM Cart.byBuyer[key].count 1",
            "OTHER_FORM Cart.byDevice[key] 1",
            "OTHER_FORM Cart.json.count 1",
            "OTHER_FORM Cart.lines[].count 1",
            "OTHER_FORM Cart.seen 1",
            "OTHER_FORM Cart.tags 1",
            "OTHER_FORM Cart.total 1");

    assertThat(found.get(1).examples())
        .containsExactly(
            new Finding.Example(
                Map.of("id", fromS(SECRET + "a")), "byBuyer[" + SECRET + "].count", fromS("1")));
    carts.rewrite();
    assertClean(carts);
  }

  @Test
  void soDoesDeclaringTheStoredForm() {
    store("a", Map.of("total", fromS("7")));

    assertThat(assertFinds(carts, "OTHER_FORM Cart.total 1").get(0).problem())
        .contains("stored as S", "written as N");
    assertClean(open(TextualRepository.class));
  }

  @Test
  void whatOnlyLooksDifferentIsNoFinding() {
    store(
        "a",
        Map.of(
            "json", fromS("{ \"colour\": \"RED\", \"count\": 1 }"),
            "lines", fromL(List.of(fromM(Map.of("colour", fromNul(true))))),
            "salted", fromS("salt:text")));

    assertClean(carts);
  }

  @Test
  void whatPutWouldEraseIsNamedAtEveryDepth() {
    AttributeValue line = fromM(Map.of("count", fromN("1"), "gift", fromS(SECRET)));
    store(
        "a",
        Map.of(
            "note", fromS(SECRET),
            "lines", fromL(List.of(line, line)),
            "byBuyer", fromM(Map.of(SECRET, line)),
            "payment", fromM(Map.of("type", fromS("Cash"), "tip", fromN("1"))),
            "json", fromS("{\"count\":1,\"gift\":true}"),
            "seen", fromN("1704164645.25"),
            "name", fromM(Map.of("first", fromS("Ann"), SECRET, fromS("Lee")))));

    assertFinds(
        carts,
        "ERASED_BY_PUT Cart.byBuyer[key].gift 1",
        "ERASED_BY_PUT Cart.json.gift 1",
        "ERASED_BY_PUT Cart.lines[].gift 1",
        "ERASED_BY_PUT Cart.name 1",
        "ERASED_BY_PUT Cart.note 1",
        "ERASED_BY_PUT Cart.payment.tip 1",
        "ERASED_BY_PUT Cart.seen 1");
    carts.put(carts.get(SECRET + "a").orElseThrow());
    assertClean(carts);
  }

  @Test
  void aRenamedFieldKeepsItsAttribute() {
    store("a", Map.of("lastName", fromS(SECRET)));

    assertThat(
            assertFinds(open(RenamedRepository.class), "ERASED_BY_PUT Renamed.lastName 1")
                .get(0)
                .remedy())
        .contains("@Attribute");
    assertClean(open(KeptRepository.class));
  }

  @Test
  void aConstructorMayDropAValue() {
    store("a", Map.of("note", fromS("#" + SECRET)));
    TidyRepository tidy = open(TidyRepository.class);

    assertFinds(tidy, "ERASED_BY_PUT Tidy.note 1");
    tidy.put(tidy.get(SECRET + "a").orElseThrow());
    assertClean(tidy);
  }

  @Test
  void aConstructorMayAlterAValueAtAnyDepth() {
    AttributeValue memo = fromM(Map.of("text", fromS(" " + SECRET), "draft", fromS(SECRET)));
    store("a", Map.of("memos", fromL(List.of(memo)), "stars", fromN("7")));
    PrunedRepository pruned = open(PrunedRepository.class);

    assertFinds(
        pruned,
        "ERASED_BY_PUT Pruned.memos[].draft 1",
        "ERASED_BY_PUT Pruned.memos[].text 1",
        "ERASED_BY_PUT Pruned.stars 1");
    pruned.rewrite();
    assertClean(pruned);
  }

  @Test
  void aCompressedValueIsInspectedWithin() {
    open(LooseRepository.class).put(new Loose("a", Map.of("colour", SECRET, "gift", SECRET)));
    store("b", Map.of("line", fromM(Map.of("count", fromN("1"), "gift", fromS(SECRET)))));
    PackedRepository packed = open(PackedRepository.class);
    String erased = "ERASED_BY_PUT Packed.line.gift 2";
    String unknown = "UNKNOWN_VALUE Packed.line.colour 1";

    assertFinds(packed, erased, unknown, "OTHER_FORM Packed.line 1");
    packed.rewrite();
    assertFinds(packed, erased, unknown);
    assertThat(packed.rewrite().updated()).isZero();
  }

  @Test
  void itemsThatSaveRefusesForTheirVersion() {
    store("none", Map.of());
    store("zero", Map.of("version", fromN("0")));
    store("good", Map.of("version", fromN("1")));
    GuardedRepository guarded = open(GuardedRepository.class);

    assertFinds(guarded, "UNWRITABLE Guarded.version 2");
    assertThat(guarded.rewrite().updated()).isEqualTo(2);
    assertClean(guarded);
    guarded.save(guarded.get(SECRET + "none").orElseThrow());
    guarded.save(guarded.get(SECRET + "zero").orElseThrow());
  }

  @Test
  void valuesBehindAStandIn() {
    store(
        "a",
        Map.of(
            "lines", fromL(List.of(fromM(Map.of("colour", fromS(SECRET))))),
            "byColour", fromM(Map.of(SECRET, fromN("1"), "RED", fromN("2"))),
            "payment", fromM(Map.of("type", fromS(SECRET), "iban", fromS(SECRET))),
            "json", fromS("{\"colour\":\"BLUE\"}")));

    List<Finding> found =
        assertFinds(
            carts,
            "UNKNOWN_VALUE Cart.byColour[key] 1",
            "UNKNOWN_VALUE Cart.json.colour 1",
            "UNKNOWN_VALUE Cart.lines[].colour 1",
            "UNKNOWN_VALUE Cart.payment 1");

    assertThat(found.get(1).examples().get(0).value()).isEqualTo(fromS("BLUE"));
    Line red = new Line(0, Colour.RED);
    carts.rewrite(
        cart ->
            new Cart(
                cart.id(),
                null,
                null,
                null,
                List.of(red),
                null,
                null,
                null,
                new Payment.Cash(1),
                red,
                null,
                null,
                null));
    assertClean(carts);
  }

  @Test
  void expiryTimesThatNeverCome() {
    long soon = Instant.now().getEpochSecond() + 86_400;
    store("good", Map.of("until", fromN("" + soon)));
    store("expired", Map.of("until", fromN("" + (soon - 200_000)), "note", fromS(SECRET)));
    store("millis", Map.of("until", fromN(soon + "000")));
    store("micros", Map.of("until", fromN(soon + "000000")));
    store("nanos", Map.of("until", fromN(soon + "000000000")));
    store("zero", Map.of("until", fromN("0")));
    store("text", Map.of("until", fromS("" + soon)));
    ExpiringRepository items = open(ExpiringRepository.class);

    assertThat(
            assertFinds(
                items,
                "UNREADABLE Expiring.until 1",
                "NEVER_EXPIRES Expiring.until 3",
                "NEVER_EXPIRES Expiring.until 1",
                "NEVER_EXPIRES Expiring.until 1"))
        .map(
            it ->
                it.keys().stream()
                    .map(key -> key.get("id").s().replace(SECRET, ""))
                    .sorted()
                    .toList())
        .containsExactly(
            List.of("text"),
            List.of("micros", "millis", "nanos"),
            List.of("zero"),
            List.of("text"));

    if (sandbox.engine().name().equals("moto")) {
      // It answers 500 to an update whose guard meets text in a number's place.
      items.put(new Expiring(SECRET + "text", soon));
    } else {
      items.update(SECRET + "text", ExpiringFields.EXPIRING.until().set(soon));
    }
    items.rewrite(it -> new Expiring(it.id(), soon));
    assertClean(items);
  }

  private void store(String id, Map<String, AttributeValue> attributes) {
    Map<String, AttributeValue> item = new HashMap<>(attributes);
    item.put("id", fromS(SECRET + id));
    store(carts, item);
  }
}
