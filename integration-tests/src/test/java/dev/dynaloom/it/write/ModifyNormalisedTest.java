package dev.dynaloom.it.write;

import static dev.dynaloom.it.write.RosterFields.ROSTER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromL;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromM;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.annotations.Converter;
import dev.dynaloom.annotations.Format;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.KeyOnly;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Versioned;
import dev.dynaloom.errors.MappingException;
import dev.dynaloom.testkit.DynaloomTest;
import java.util.Collections;
import java.util.Comparator;
import java.util.Date;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.enhanced.dynamodb.AttributeConverter;
import software.amazon.awssdk.enhanced.dynamodb.AttributeValueType;
import software.amazon.awssdk.enhanced.dynamodb.EnhancedType;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The entity that modify() hands out may differ from the item: a class sorts, or has defaults. */
@DynaloomTest
class ModifyNormalisedTest {
  record Player(String name) {}

  record Squad(String name, String label, List<Player> players) {
    Squad {
      label = label == null ? name : label;
      players = players == null ? List.of() : players;
      players = players.stream().sorted(Comparator.comparing(Player::name)).toList();
    }
  }

  record Skills(SortedSet<String> names) {}

  static final class SkillsConverter implements AttributeConverter<Skills> {
    @Override
    public AttributeValue transformFrom(Skills skills) {
      return fromL(skills.names().stream().map(name -> fromM(Map.of("n", fromS(name)))).toList());
    }

    @Override
    public Skills transformTo(AttributeValue stored) {
      return skills(stored.l().stream().map(each -> each.m().get("n").s()).toArray(String[]::new));
    }

    @Override
    public EnhancedType<Skills> type() {
      return EnhancedType.of(Skills.class);
    }

    @Override
    public AttributeValueType attributeValueType() {
      return AttributeValueType.L;
    }
  }

  @Table
  record Roster(
      @PartitionKey String id,
      List<String> days,
      Squad squad,
      @Converter(SkillsConverter.class) Skills skills,
      @Versioned long version) {
    Roster {
      days = days == null ? List.of() : days.stream().sorted().toList();
    }

    Roster with(Squad other) {
      return new Roster(id, days, other, skills, version);
    }
  }

  @Table
  @Gsi(
      name = "byPier",
      composedPartitionKey = @PartitionKey(name = "GPK", template = "{port}#{pier}"))
  record Berth(
      @PartitionKey String id,
      String port,
      int pier,
      String label,
      int least,
      int most,
      @Versioned long version) {
    Berth {
      label = label == null ? port : label;
      most = Math.max(least, most);
    }

    Berth in(String other) {
      return new Berth(id, other, pier, label, least, most, version);
    }
  }

  @Table
  @Gsi(name = "bySeed", composedPartitionKey = @PartitionKey(name = "GPK", template = "S#{seed}"))
  record Entrant(
      @PartitionKey String id, String name, @KeyOnly int seed, @Versioned long version) {}

  static class Mate {
    String id = UUID.randomUUID().toString();
    String name;
    Mate next;
  }

  @Table(format = Format.ENHANCED)
  static class Crew {
    @PartitionKey String id;
    @Versioned Long version;
    String badge = UUID.randomUUID().toString();
    Date joined = new Date(new Random().nextInt());
    Set<String> roles = new HashSet<>(Set.of("deckhand"));
    Mate mate;
    private List<String> shifts;

    List<String> getShifts() {
      return shifts;
    }

    void setShifts(List<String> given) {
      Collections.sort(given);
      shifts = given;
    }
  }

  private DynamoDbClient client;
  private RosterRepository rosters;

  @BeforeEach
  void open(DynamoDbClient given, RosterRepository repository) {
    client = given;
    rosters = repository;
  }

  @Test
  void takesTheRightElementOutOfAListThatTheClassSorts() {
    rosters.update("1", ROSTER.days().appendAll(List.of("tue", "mon")).upsert());

    Roster after = modify(r -> new Roster("1", List.of("tue"), null, null, r.version()));

    assertThat(after.days()).containsExactly("tue");
  }

  @Test
  void anElementOfASortedListKeepsItsOwnUnmappedAttributes() {
    AttributeValue zoe = fromM(Map.of("name", fromS("zoe"), "shirt", fromS("9")));
    AttributeValue ann = fromM(Map.of("name", fromS("ann"), "shirt", fromS("4")));
    store("squad", fromM(Map.of("players", fromL(List.of(zoe, ann)))));

    modify(r -> r.with(new Squad(null, null, List.of(new Player("zoe")))));

    assertThat(stored("squad").m().get("players").l()).containsExactly(zoe);
  }

  @Test
  void soDoesOneThatAConverterSorts() {
    AttributeValue sail = fromM(Map.of("n", fromS("sail"), "since", fromS("May")));
    store("skills", fromL(List.of(sail, fromM(Map.of("n", fromS("row"))))));

    modify(r -> new Roster("1", null, null, skills("sail"), r.version()));

    assertThat(stored("skills").l()).containsExactly(sail);
  }

  @Test
  void aDefaultWithinAnObjectOutlivesWhatItCameFrom() {
    store("squad", fromM(Map.of("name", fromS("old"))));

    Roster after = modify(r -> r.with(new Squad("new", r.squad().label(), null)));

    assertThat(after.squad().label()).isEqualTo("old");
  }

  @Test
  void whatTheClassSuppliedIsStoredWithAChange(BerthRepository berths) {
    berths.update("1", BerthFields.BERTH.least().set(5).upsert());
    long version = berths.update("1", BerthFields.BERTH.most().set(3)).version();
    assertThat(berths.modify("1", berth -> berth).version()).isEqualTo(version);

    Berth after = berths.modify("1", b -> new Berth("1", null, 0, null, 1, b.most(), b.version()));

    assertThat(berths.getConsistent("1")).contains(after);
  }

  @Test
  void whatReadsTheSameEitherWayStaysAsItIsStored() {
    AttributeValue unsorted = fromL(List.of(fromS("tue"), fromS("mon")));
    store("days", unsorted);

    modify(r -> r.with(new Squad("new", null, null)));

    assertThat(stored("days")).isEqualTo(unsorted);
  }

  @Test
  void aPartThatReadsAsZeroIsStoredWithItsKey(BerthRepository berths) {
    berths.update("1", BerthFields.BERTH.label().set("A").upsert());

    berths.modify("1", berth -> berth.in("Oslo"));
    Berth moved = berths.modify("1", berth -> berth.in("Kiel"));

    assertThat(berths.queryByPier("Kiel", 0).list()).containsExactly(moved);
  }

  @Test
  void aKeyOnlyPartThatReadsAsZeroIsNoChange(EntrantRepository entrants) {
    Entrant stored = entrants.update("1", EntrantFields.ENTRANT.name().set("Ann").upsert());

    assertThat(entrants.modify("1", entrant -> entrant)).isEqualTo(stored);
    assertThat(entrants.queryBySeed(0).list()).isEmpty();
  }

  @Test
  void neitherIsARandomDefaultOrASortInPlace(CrewRepository crews) {
    AttributeValue unsorted = fromL(List.of(fromS("tue"), fromS("mon")));
    AttributeValue mate = fromM(Map.of("name", fromS("Ann")));
    client.putItem(
        put ->
            put.tableName(crews.tableName())
                .item(Map.of("id", fromS("1"), "shifts", unsorted, "mate", mate)));

    assertThat(crews.modify("1", crew -> crew).version).isNull();
  }

  @Test
  void whatCannotBeStoredIsRefusedThoughTheItemLacksItToo(CrewRepository crews) {
    client.putItem(
        put ->
            put.tableName(crews.tableName())
                .item(Map.of("id", fromS("1"), "roles", AttributeValue.fromNul(true))));
    Mate endless = new Mate();
    endless.next = endless;

    assertThatThrownBy(
            () ->
                crews.modify(
                    "1",
                    crew -> {
                      crew.roles.clear();
                      return crew;
                    }))
        .isInstanceOf(MappingException.class)
        .hasMessageContaining("roles");
    assertThatThrownBy(
            () ->
                crews.modify(
                    "1",
                    crew -> {
                      crew.mate = endless;
                      return crew;
                    }))
        .isInstanceOf(MappingException.class)
        .hasMessageContaining("refers to itself");
  }

  private Roster modify(UnaryOperator<Roster> change) {
    Roster returned = rosters.modify("1", change);
    assertThat(rosters.getConsistent("1")).contains(returned);
    return returned;
  }

  private void store(String name, AttributeValue value) {
    client.putItem(
        put -> put.tableName(rosters.tableName()).item(Map.of("id", fromS("1"), name, value)));
  }

  private AttributeValue stored(String name) {
    return client.scan(scan -> scan.tableName(rosters.tableName())).items().get(0).get(name);
  }

  private static Skills skills(String... names) {
    return new Skills(new TreeSet<>(List.of(names)));
  }
}
