package dev.dynaloom.it.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.annotations.Flatten;
import dev.dynaloom.annotations.Form;
import dev.dynaloom.annotations.Format;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.StoredAs;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Versioned;
import dev.dynaloom.errors.MappingException;
import dev.dynaloom.it.support.CannedHttp;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Sandbox;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Sets and maps come back as they were written, or are refused. */
@DynaloomTest
class CollectionsTest {
  static class Rights {
    Set<String> roles = new HashSet<>(Set.of("admin"));
  }

  static final class Badge {
    final Set<String> doors;

    private Badge(Builder builder) {
      doors = builder.doors;
    }

    static final class Builder {
      private Set<String> doors = Set.of("front");

      Builder doors(Set<String> open) {
        doors = open;
        return this;
      }

      Badge build() {
        return new Badge(this);
      }
    }
  }

  record Keys(Set<String> rooms) {}

  static class Locker {
    String label = "a";
    Set<String> spare;
  }

  @Table(format = Format.ENHANCED)
  static class Warden {
    @PartitionKey String id = "w";
    @Versioned Long version;
    Set<String> groups = new HashSet<>(Set.of("staff"));
    Set<String> tags;
    Set<String> notes = new HashSet<>();
    @Flatten Rights rights = new Rights();
    List<Badge> badges;
    Keys keys = new Keys(Set.of("cellar"));
    Locker locker;
  }

  @Table(format = Format.ENHANCED)
  static class Porter {
    @PartitionKey String id = "p";
    Set<String> groups = new HashSet<>(Set.of("staff"));
  }

  @Table
  record Tariff(
      @PartitionKey String id,
      @StoredAs(Form.TEXT) SortedSet<BigDecimal> steps,
      SortedMap<String, Integer> rates) {}

  @Table(value = "Halls", typeName = "Hall")
  record Hall(@PartitionKey String id, Map<String, Double> scores, AttributeValue raw) {}

  private static final String PERSON = "ada@example.org";

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void anEmptySetThatWouldGetItsDefaultBackIsRefused(
      boolean streamed, WardenRepository created, Sandbox sandbox) {
    try (DynamoDbClient client =
        sandbox
            .clientBuilder()
            .overrideConfiguration(it -> it.addExecutionInterceptor(new ExecutionInterceptor() {}))
            .build()) {
      Dynaloom db = Dynaloom.create(streamed ? sandbox.client() : client);
      assertThat(db.carrier().kind().name()).isEqualTo(streamed ? "STREAMED" : "MAP");
      WardenRepository wardens = new WardenRepository(db, created.tableName());
      Warden warden = new Warden();
      warden.groups.clear();

      assertEmptySetRefused("groups", () -> wardens.put(warden));
      assertEmptySetRefused("groups", () -> wardens.insert(warden));
      assertEmptySetRefused("groups", () -> wardens.save(warden));
      assertEmptySetRefused("groups", () -> WardenSchema.tableSchema().itemToMap(warden, true));
      assertThat(wardens.getConsistent("w")).isEmpty();

      wardens.put(new Warden());
      assertEmptySetRefused("groups", () -> wardens.modify("w", stored -> warden));

      Porter porter = new Porter();
      porter.groups.clear();
      PorterRepository porters = new PorterRepository(db, created.tableName());
      assertThatThrownBy(() -> porters.putAll(List.of(porter)))
          .hasStackTraceContaining("MappingException")
          .hasStackTraceContaining("would read back");
      assertThat(porters.getConsistent("p")).isEmpty();
    }
  }

  @Test
  void anEmptySetWithADefaultInAFlattenedOrNestedObjectIsRefused(WardenRepository wardens) {
    Warden flattened = new Warden();
    flattened.rights.roles.clear();
    assertEmptySetRefused("roles", () -> wardens.put(flattened));

    Warden nested = new Warden();
    nested.badges = List.of(new Badge.Builder().doors(Set.of()).build());
    assertEmptySetRefused("badges[0].doors", () -> wardens.put(nested));
    assertEmptySetRefused(
        "doors", () -> wardens.update("w", WardenFields.WARDEN.badges().set(nested.badges)));
  }

  @Test
  void anEmptySetThatItsOwnersDefaultWouldFillIsRefused(WardenRepository wardens) {
    Warden warden = new Warden();
    warden.keys = new Keys(Set.of());

    assertEmptySetRefused("keys: ", () -> wardens.put(warden));
  }

  @Test
  void anEmptySetWithoutSuchADefaultIsAbsent(WardenRepository wardens) {
    Warden warden = new Warden();
    warden.tags = Set.of();
    warden.locker = new Locker();
    warden.locker.spare = Set.of();
    wardens.put(warden);

    assertThat(WardenSchema.tableSchema().itemToMap(warden, true))
        .doesNotContainKeys("tags", "notes");
    Warden read = wardens.getConsistent("w").orElseThrow();
    assertThat(read.tags).isNull();
    assertThat(read.notes).isEmpty();
    assertThat(read.locker.spare).isNull();
  }

  @Test
  void setMembersThatNaturalOrderTakesForOneAreRefused(TariffRepository tariffs) {
    SortedSet<BigDecimal> steps = new TreeSet<>(Comparator.comparing(BigDecimal::toString));
    steps.addAll(List.of(new BigDecimal("1.0"), new BigDecimal("1.00")));
    tariffs.put(new Tariff("t", null, null));

    assertThatThrownBy(() -> tariffs.update("t", TariffFields.TARIFF.steps().set(steps)))
        .isInstanceOf(MappingException.class)
        .hasMessageContainingAll("steps", "comparator");
    assertThatThrownBy(() -> tariffs.putAll(List.of(new Tariff("t", steps, null))))
        .hasStackTraceContaining("comparator");
  }

  @Test
  void mapKeysThatNaturalOrderTakesForOneAreRefused(TariffRepository tariffs) {
    SortedMap<String, Integer> rates = new TreeMap<>((a, b) -> a.equals(b) ? 1 : a.compareTo(b));
    rates.put("b", 1);
    rates.put("a", 2);
    rates.put("a", 3);

    assertThatThrownBy(() -> tariffs.put(new Tariff("t", null, rates)))
        .isInstanceOf(MappingException.class)
        .hasMessageContainingAll("rates", "comparator");
  }

  @Test
  void anotherOrderAloneLosesNothing(TariffRepository tariffs) {
    SortedSet<BigDecimal> steps = new TreeSet<>(Comparator.reverseOrder());
    steps.addAll(List.of(BigDecimal.ONE, BigDecimal.TEN));
    SortedMap<String, Integer> rates = new TreeMap<>(Comparator.reverseOrder());
    rates.putAll(Map.of("a", 1, "b", 2));
    tariffs.put(new Tariff("t", steps, rates));

    Tariff read = tariffs.getConsistent("t").orElseThrow();
    assertThat(read.steps()).containsExactly(BigDecimal.ONE, BigDecimal.TEN);
    assertThat(read.rates().keySet()).containsExactly("a", "b");
  }

  @Test
  void anErrorLeavesMapKeysOut(HallRepository halls) {
    var raw = AttributeValue.fromM(Map.of(PERSON, AttributeValue.fromN("x")));
    assertThatThrownBy(() -> halls.save(new Hall("h", Map.of(PERSON, Double.NaN), null)))
        .hasMessageContaining("scores[key]")
        .hasMessageNotContaining(PERSON);
    assertThatThrownBy(() -> halls.save(new Hall("h", null, raw)))
        .hasMessageContaining("raw[key]")
        .hasMessageNotContaining(PERSON);

    try (var http = new CannedHttp()) {
      String item =
          "{\"id\":{\"S\":\"h\"},\"scores\":{\"M\":{\"" + PERSON + "\":{\"BOOL\":true}}}}";
      http.reply("{\"Items\":[" + item + "]}");
      assertThatThrownBy(() -> new HallRepository(http.dynaloom()).scan().list())
          .hasMessageContaining("scores[key]")
          .hasMessageNotContaining(PERSON);
    }
  }

  @Test
  void aMapKeyThatOnlyTheLocalEnginesWouldTakeIsRefused(HallRepository halls) {
    for (String key : List.of("", "é".repeat(32_768))) {
      assertThatThrownBy(() -> halls.save(new Hall("h", Map.of(key, 1.0), null)))
          .isInstanceOf(MappingException.class)
          .hasMessageContainingAll("scores", "empty or over 65535 bytes");
    }
  }

  @Test
  void theLongestMapKeyComesBackOnEveryPath(HallRepository halls) {
    Hall hall = new Hall("h", Map.of("k".repeat(65_535), 1.0), null);
    halls.save(hall);

    assertThat(halls.scan().consistent().list().equals(List.of(hall))).isTrue();
    assertThat(halls.getConsistent("h").orElseThrow().equals(hall)).isTrue();
  }

  private static void assertEmptySetRefused(String path, ThrowingCallable write) {
    assertThatThrownBy(write)
        .isInstanceOfSatisfying(
            MappingException.class, e -> assertThat(e.isInStoredItem()).isFalse())
        .hasMessageContainingAll(path, "would read back", "Remove the default");
  }
}
