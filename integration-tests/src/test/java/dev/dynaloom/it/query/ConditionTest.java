package dev.dynaloom.it.query;

import static dev.dynaloom.it.query.GrantFields.GRANT;
import static dev.dynaloom.it.query.SpecimenFields.SPECIMEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.expression.Condition;
import dev.dynaloom.it.support.CannedHttp;
import dev.dynaloom.testkit.DynaloomTest;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Conditions as values, what is sent for them, and how they compare sets. */
class ConditionTest {
  @Table
  record Grant(@PartitionKey String id, Set<String> asked, Set<String> given) {}

  @AutoClose private final CannedHttp http = new CannedHttp();

  @Test
  void printsWithPropertyNamesAndValues() {
    Condition<Specimen> condition =
        SPECIMEN
            .alias()
            .beginsWith("a")
            .and(SPECIMEN.count().between(1, 5).or(SPECIMEN.place().lines().at(0).size().gt(2)))
            .and(Condition.not(SPECIMEN.colour().in(List.of(Specimen.Colour.RED))));

    assertThat(condition)
        .hasToString(
            "begins_with(alias, \"a\") AND (count BETWEEN 1 AND 5 OR size(place.lines[0]) > 2) AND"
                + " NOT (colour IN (\"RED\"))");
  }

  @Test
  void equalConditionsCompareEqual() {
    Supplier<Condition<Specimen>> build =
        () -> SPECIMEN.counters().at("k").gt(1).and(SPECIMEN.tags().contains("t"));

    assertThat(build.get())
        .isEqualTo(build.get())
        .hasSameHashCodeAs(build.get())
        .isEqualTo(Condition.<Specimen>always().and(build.get()))
        .isEqualTo(Condition.<Specimen>never().or(build.get()))
        .isEqualTo(build.get().negate().negate())
        .isNotEqualTo(SPECIMEN.counters().at("j").gt(1).and(SPECIMEN.tags().contains("t")))
        .isNotEqualTo(SPECIMEN.counters().at("k").ge(1).and(SPECIMEN.tags().contains("t")))
        .isNotEqualTo(SPECIMEN.counters().at("k").gt(1).or(SPECIMEN.tags().contains("t")));
    assertThat(SPECIMEN.count().in(List.of())).isEqualTo(Condition.never());
  }

  @Test
  void textThatLooksLikeSyntaxIsSentAsAValueOrAName() {
    String syntax = ":a) OR attribute_exists(#a";
    http.reply("{\"Items\":[]}");

    scan(SPECIMEN.alias().eq(syntax).and(SPECIMEN.counters().at(syntax).gt(1)));

    var sent = http.lastRequest().json();
    assertThat(sent.get("FilterExpression").asText())
        .isEqualTo("#a = :a AND (attribute_type(#b.#c, :b) OR #b.#c > :c)");
    assertThat(sent.at("/ExpressionAttributeValues/:a/S").asText()).isEqualTo(syntax);
    assertThat(sent.at("/ExpressionAttributeNames/#a").asText()).isEqualTo("a.b[0] #x");
    assertThat(sent.at("/ExpressionAttributeNames/#c").asText()).isEqualTo(syntax);
  }

  @Test
  void aLongInIsSplitAtAHundred() {
    http.reply("{\"Items\":[]}");

    scan(SPECIMEN.count().in(numbers(201)));

    assertThat(http.lastRequest().json().get("FilterExpression").asText().split(" OR "))
        .filteredOn(term -> term.contains(" IN "))
        .extracting(term -> term.split(",").length)
        .containsExactly(100, 100, 1);
  }

  @Test
  void whatIsPastALimitIsRefusedBeforeSending() {
    List<String> large = numbers(6).stream().map(n -> n + "x".repeat(390_000)).toList();

    assertInvalid(
        () -> scan(SPECIMEN.count().in(numbers(1100))), "DynamoDB allows 4096. Use fewer tests");
    assertInvalid(() -> scan(SPECIMEN.name().in(large)), "2 MB");
    assertInvalid(
        () -> numbers(100_000).stream().map(n -> SPECIMEN.count().eq(n)).reduce(Condition::or),
        "more than 512 tests");
    assertThat(http.requests()).isEmpty();
  }

  @Test
  void badOperandsThrowAtOnce() {
    assertInvalid(
        () -> SPECIMEN.count().between(10, 9), "count: between() got its upper bound first");
    assertInvalid(() -> SPECIMEN.tags().size().between(2, 1), "size(tags): between()");
    assertInvalid(() -> SPECIMEN.count().lt(SPECIMEN.count()), "compared with itself");
    assertInvalid(() -> SPECIMEN.values().at(-1), "negative");
    assertThatThrownBy(() -> SPECIMEN.name().eq((String) null))
        .isInstanceOf(NullPointerException.class)
        .hasMessageContaining("notExists()");
    assertThatThrownBy(() -> SPECIMEN.name().in(Arrays.asList("a", null)))
        .isInstanceOf(NullPointerException.class);
    assertThatThrownBy(() -> scan(null)).isInstanceOf(NullPointerException.class);
  }

  @Test
  @DynaloomTest
  void twoSetsCompareAsInJavaThoughEmptyOnesAreNotStored(
      GrantRepository grants, DynamoDbClient client) {
    grants.putAll(
        List.of(
            new Grant("both empty", Set.of(), Set.of()),
            new Grant("same", Set.of("a"), Set.of("a")),
            new Grant("left empty", Set.of(), Set.of("a")),
            new Grant("right empty", Set.of("a"), Set.of()),
            new Grant("other", Set.of("a"), Set.of("b"))));

    // Unlike DynamoDB, the engines take two missing attributes to be equal. A NULL shows the rule.
    client.putItem(
        put ->
            put.tableName(grants.tableName())
                .item(
                    Map.of(
                        "id",
                        AttributeValue.fromS("one NULL"),
                        "asked",
                        AttributeValue.fromNul(true))));

    assertThat(grants.scan().filter(GRANT.asked().eq(GRANT.given())).list())
        .extracting(Grant::id)
        .containsExactlyInAnyOrder("both empty", "same", "one NULL");
    assertThat(grants.scan().filter(GRANT.asked().ne(GRANT.given())).list())
        .extracting(Grant::id)
        .containsExactlyInAnyOrder("left empty", "right empty", "other");
  }

  private void scan(Condition<Specimen> filter) {
    new SpecimenRepository(http.dynaloom()).scan().filter(filter).list();
  }

  private static List<Integer> numbers(int count) {
    return IntStream.range(0, count).boxed().toList();
  }

  private static void assertInvalid(Runnable call, String message) {
    assertThatThrownBy(call::run)
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining(message);
  }
}
