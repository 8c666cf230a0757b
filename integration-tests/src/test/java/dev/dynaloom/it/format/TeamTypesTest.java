package dev.dynaloom.it.format;

import static dev.dynaloom.it.format.TeamTypes.ID;
import static dev.dynaloom.it.format.TeamTypesFields.TEAM_TYPES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dynaloom.Dynaloom;
import dev.dynaloom.annotations.Form;
import dev.dynaloom.annotations.GeneratedId;
import dev.dynaloom.annotations.KeyOnly;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.StoredAs;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.errors.MappingException;
import dev.dynaloom.expression.Condition;
import dev.dynaloom.it.format.TeamTypes.Spot;
import dev.dynaloom.it.format.TeamValuesTest.Loose;
import dev.dynaloom.it.support.CannedHttp;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Sandbox;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.util.Calendar;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TimeZone;
import java.util.UUID;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.enhanced.dynamodb.TableSchema;

@DynaloomTest
@ParameterizedClass
@ValueSource(booleans = {false, true})
class TeamTypesTest {
  @Parameter boolean asMaps;
  private Sandbox sandbox;
  private TeamTypesRepository items;

  @Table
  @PartitionKey(name = "PK", template = "T-{tenant}-{id}")
  record UpperKeyed(
      @StoredAs(Form.UPPER_CASE) @KeyOnly UUID tenant,
      @GeneratedId @StoredAs(Form.UPPER_CASE) UUID id) {}

  @BeforeEach
  void connect(Sandbox fresh) {
    sandbox = fresh;
    items = new TeamTypesRepository(build(fresh.dynaloomBuilder()));
  }

  private Dynaloom build(Dynaloom.Builder builder) {
    return (asMaps ? builder.forceMapCarrier() : builder).build();
  }

  private TeamTypes stored() {
    items.createTable();
    items.insert(TeamTypes.golden());
    return items.getConsistent(ID).orElseThrow();
  }

  private static void assertGolden(TeamTypes actual) {
    assertThat(actual)
        .usingRecursiveComparison()
        .withEqualsForType(Object::equals, SdkBytes.class)
        .ignoringFields("version")
        .isEqualTo(TeamTypes.golden());
  }

  @Test
  void theGoldenItemIsWrittenAndRead() {
    JsonNode item = Golden.item("team-types");
    try (CannedHttp http =
        new CannedHttp().reply("{}", "{\"Count\":1,\"ScannedCount\":1,\"Items\":[" + item + "]}")) {
      TeamTypesRepository canned = new TeamTypesRepository(build(http.dynaloomBuilder()));
      canned.insert(TeamTypes.golden());
      assertThat(http.lastRequest().json().get("Item")).isEqualTo(item);
      assertGolden(canned.scan().list().get(0));
    }
  }

  @Test
  void anEngineGivesEveryTypeBack() {
    assertGolden(stored());
    assertGolden(items.queryByActive(true).wherePaid().eq(false).list().get(0));
    assertThat(items.queryByActive(false).list()).isEmpty();
    TableSchema<TeamTypes> schema = TeamTypesSchema.tableSchema();
    assertGolden(schema.mapToItem(schema.itemToMap(TeamTypes.golden(), true)));
  }

  @Test
  void aBatchCarriesDocumentsAndJson() {
    LooseRepository loose = new LooseRepository(build(sandbox.dynaloomBuilder()));
    loose.createTable();
    Loose item = new Loose("a", List.of(TeamTypes.golden().document()), List.of(Map.of("é", "\"")));

    loose.putAll(List.of(item));

    assertThat(loose.scan().list()).containsExactly(item);
  }

  @Test
  void fieldsReachIntoEachType() {
    stored();
    Condition<TeamTypes> all =
        TEAM_TYPES
            .document()
            .at("inner")
            .at("list")
            .at(0)
            .eq(true)
            .and(TEAM_TYPES.document().at("number").eq(1.5))
            .and(TEAM_TYPES.mixed().contains("a"))
            .and(TEAM_TYPES.counts().at(1).lt(0))
            .and(TEAM_TYPES.route().at(0).name().eq("a"))
            .and(TEAM_TYPES.days().contains(DayOfWeek.MONDAY))
            .and(TEAM_TYPES.hours().at(DayOfWeek.FRIDAY).gt(5))
            .and(TEAM_TYPES.active().eq(true))
            .and(TEAM_TYPES.paid().eq(false))
            .and(TEAM_TYPES.moment().ge(TeamTypes.calendar(TimeZone.getTimeZone("Asia/Tokyo"))));
    assertThat(items.scan().filter(all).list()).hasSize(1);

    items.update(
        ID,
        TEAM_TYPES
            .document()
            .at("inner")
            .at("more")
            .set(List.of(7))
            .and(TEAM_TYPES.document().at("text").remove())
            .and(TEAM_TYPES.counts().append(3))
            .and(TEAM_TYPES.days().add(DayOfWeek.SUNDAY))
            .and(TEAM_TYPES.paid().set(true)));

    TeamTypes read = items.getConsistent(ID).orElseThrow();
    assertThat(read.document())
        .doesNotContainKey("text")
        .containsEntry(
            "inner", Map.of("list", List.of(true), "more", List.of(BigDecimal.valueOf(7))));
    assertThat(read.counts()).containsExactly(1, -2, 3);
    assertThat(read.days()).containsExactly(DayOfWeek.MONDAY, DayOfWeek.SUNDAY);
    assertThat(read.paid()).isTrue();
  }

  @Test
  void aListedSetIsEqualInAnyOrder() {
    stored();
    items.update(
        ID, TEAM_TYPES.sizes().set(new LinkedHashSet<>(List.of(BigDecimal.TEN, BigDecimal.ONE))));
    Set<BigDecimal> reversed = new LinkedHashSet<>(List.of(BigDecimal.ONE, BigDecimal.TEN));

    assertThat(items.scan().filter(TEAM_TYPES.sizes().eq(reversed)).list()).hasSize(1);
    assertThat(items.scan().filter(TEAM_TYPES.sizes().ne(reversed)).list()).isEmpty();
    assertThat(items.scan().filter(TEAM_TYPES.sizes().in(List.of(Set.of(BigDecimal.ONE)))).list())
        .isEmpty();
    assertThatThrownBy(() -> TEAM_TYPES.sizes().set(Set.of(BigDecimal.ONE, new BigDecimal("1.0"))))
        .isInstanceOf(MappingException.class)
        .hasMessageContaining("equal once stored");
  }

  @Test
  void aSetOfObjectsIsSearchedAndComparedInAnyOrder() {
    stored();
    Set<Spot> reversed = new LinkedHashSet<>(List.of(new Spot(1, "a"), new Spot(2, "b")));

    assertThat(items.scan().filter(TEAM_TYPES.spots().eq(reversed)).list()).hasSize(1);
    assertThat(items.scan().filter(TEAM_TYPES.spots().contains(new Spot(1, "b"))).list()).isEmpty();
  }

  @Test
  void modifySeesEachChangeInPlaceAndNoOther() {
    long version = stored().version();
    List<Consumer<TeamTypes>> changes =
        List.of(
            it -> it.counts()[0] = 9,
            it -> it.route()[1] = new Spot(3, "c"),
            it -> it.local().add(Calendar.HOUR, 1),
            it -> it.local().setTimeZone(TimeZone.getTimeZone("Asia/Tokyo")),
            it -> it.moment().add(Calendar.HOUR, 1),
            it -> it.days().add(DayOfWeek.SUNDAY),
            it -> it.hours().put(DayOfWeek.MONDAY, 1),
            it -> it.spots().add(new Spot(3, "c")),
            it -> it.crate().seal()[0] = 9,
            it -> ((List<?>) ((Map<?, ?>) it.document().get("inner")).get("list")).clear());
    for (Consumer<TeamTypes> change : changes) {
      TeamTypes expected = items.getConsistent(ID).orElseThrow();
      change.accept(expected);
      modify(change);
      TeamTypes read = items.getConsistent(ID).orElseThrow();
      assertThat(read.version()).isEqualTo(++version);
      assertThat(read)
          .usingRecursiveComparison()
          .withEqualsForType(Object::equals, SdkBytes.class)
          .ignoringFields("version")
          .isEqualTo(expected);
    }

    modify(
        it -> {
          Spot first = it.spots().iterator().next();
          it.spots().remove(first);
          it.spots().add(first);
          it.document().put("number", 1.5);
        });
    assertThat(items.getConsistent(ID).orElseThrow().version()).isEqualTo(version);
  }

  private void modify(Consumer<TeamTypes> change) {
    items.modify(
        ID,
        it -> {
          change.accept(it);
          return it;
        });
  }

  @Test
  void upperCaseUuidsServeAsKeysAndParts() {
    items.createTable();
    UUID generated = items.insert(TeamTypes.golden(null)).id();
    assertThat(items.getConsistent(generated)).isPresent();

    UpperKeyedRepository keyed = new UpperKeyedRepository(build(sandbox.dynaloomBuilder()));
    keyed.createTable();
    UpperKeyed item = keyed.insert(new UpperKeyed(ID, null));
    assertThat(keyed.scan().list()).containsExactly(item);
    assertThat(
            sandbox
                .client()
                .scan(scan -> scan.tableName(keyed.tableName()))
                .items()
                .get(0)
                .get("PK")
                .s())
        .isEqualTo(("T-" + ID + "-" + item.id()).toUpperCase(Locale.ROOT));
  }
}
