package dev.dynaloom.it.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.dynaloom.annotations.Form;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.StoredAs;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.errors.MappingException;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DayOfWeek;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TimeZone;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.enhanced.dynamodb.TableSchema;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Which values go into the less common types, and what comes back. */
class TeamValuesTest {
  private static final TableSchema<TeamTypes> SCHEMA = TeamTypesSchema.tableSchema();

  @Table
  record Loose(
      @PartitionKey String id, List<Object> values, @StoredAs(Form.JSON) List<Object> json) {}

  @Table
  record Packed(@PartitionKey String id, @StoredAs(Form.JSON) Parcel parcel) {}

  /** A bean whose names Jackson spells in its own way. */
  public static class Parcel {
    private String url = "u";
    private boolean fragile = true;
    private transient String route = "r";

    @JsonProperty("to")
    public String receiver = "me";

    @JsonIgnore public String secret;
    public Locale locale = Locale.US;

    public String getURL() {
      return url;
    }

    public void setURL(String url) {
      this.url = url;
    }

    public boolean isFragile() {
      return fragile;
    }

    public void setFragile(boolean fragile) {
      this.fragile = fragile;
    }

    public String getRoute() {
      return route;
    }

    public void setRoute(String route) {
      this.route = route;
    }
  }

  private static Object throughDocument(Object value) {
    TableSchema<Loose> schema = LooseSchema.tableSchema();
    return schema
        .mapToItem(schema.itemToMap(new Loose("a", Arrays.asList(value), null), true))
        .values()
        .get(0);
  }

  @Test
  void everyNumberComesBackAsABigDecimalAndBytesAsSdkBytes() {
    assertThat(
            throughDocument(
                List.of(
                    (byte) 1, (short) 1, 1, 1L, 1f, 1d, BigInteger.ONE, new BigDecimal("1.00"))))
        .isEqualTo(Collections.nCopies(8, BigDecimal.ONE));
    assertThat(throughDocument(Set.of(0.1f))).isEqualTo(Set.of(new BigDecimal("0.1")));
    assertThat(throughDocument(Set.of(new byte[] {'a'}, SdkBytes.fromUtf8String("b"))))
        .isEqualTo(Set.of(SdkBytes.fromUtf8String("a"), SdkBytes.fromUtf8String("b")));
  }

  @Test
  void whatWouldNotReadBackIsRefused() {
    List<Object> cycle = new ArrayList<>();
    cycle.add(cycle);
    List<Map.Entry<Object, String>> refused =
        List.of(
            Map.entry(DayOfWeek.MONDAY, "java.time.DayOfWeek would not"),
            Map.entry(Golden.AT, "java.time.Instant would not"),
            Map.entry('c', "Character would not"),
            Map.entry(new AtomicInteger(), "AtomicInteger would not"),
            Map.entry(new int[0], "would not"),
            Map.entry(new ArrayDeque<>(), "ArrayDeque would not"),
            Map.entry(Map.of(1, "a"), "String keys"),
            Map.entry(Map.of("", "a"), "empty"),
            Map.entry(Set.of(), "empty set"),
            Map.entry(Set.of("a", 1), "not of type N"),
            Map.entry(Set.of(true), "only text"),
            Map.entry(Set.of(1, 1L), "equal once stored"),
            Map.entry(Double.NaN, "NaN"),
            Map.entry(cycle, "32 levels"),
            Map.entry(nested(31), "32 levels"));
    for (Map.Entry<Object, String> value : refused) {
      assertThatThrownBy(() -> throughDocument(value.getKey()))
          .isInstanceOf(MappingException.class)
          .hasMessageContainingAll("values[0]", value.getValue());
    }
    assertThat(throughDocument(nested(30))).isEqualTo(nested(30));
    assertThatThrownBy(
            () ->
                LooseSchema.tableSchema()
                    .itemToMap(new Loose("a", null, List.of(Set.of("a"))), true))
        .hasMessageContaining("JSON has no bytes and no sets");
  }

  private static Object nested(int levels) {
    return levels == 0 ? "a" : Map.of("k", nested(levels - 1));
  }

  @Test
  void randomDocumentsReadBackAndTheirJsonIsJacksons() throws IOException {
    TableSchema<Loose> schema = LooseSchema.tableSchema();
    for (long seed = 0; seed < 300; seed++) {
      List<Object> values = Arrays.asList(document(new Random(seed), 4));
      Map<String, AttributeValue> item = schema.itemToMap(new Loose("a", values, values), true);
      assertThat(schema.mapToItem(item))
          .as("seed %d", seed)
          .isEqualTo(new Loose("a", values, values));
      assertThat(item.get("json").s())
          .as("seed %d", seed)
          .isEqualTo(new ObjectMapper().writeValueAsString(values));
    }
  }

  private static Object document(Random random, int depth) {
    return switch (random.nextInt(depth == 0 ? 4 : 7)) {
      case 0 -> null;
      case 1 -> random.nextBoolean();
      case 2 -> BigDecimal.valueOf(random.nextLong() / 20 * 10 + 1, random.nextInt(9));
      case 3 -> "é\"\\\n😀".substring(random.nextInt(5));
      case 4 ->
          random.ints(random.nextInt(4)).mapToObj(unused -> document(random, depth - 1)).toList();
      default -> {
        Map<String, Object> map = new LinkedHashMap<>();
        random
            .ints(random.nextInt(4))
            .forEach(key -> map.put("k." + key, document(random, depth - 1)));
        yield map;
      }
    };
  }

  @Test
  void jsonHasJacksonsNamesAndForms() throws IOException {
    ObjectMapper jackson = new ObjectMapper();
    Parcel parcel = new Parcel();
    parcel.setURL("other");
    parcel.setRoute("far");
    parcel.receiver = "you";
    parcel.locale = Locale.UK;
    TableSchema<Packed> schema = PackedSchema.tableSchema();
    String theirs = jackson.writeValueAsString(parcel);

    assertThat(jackson.readTree(schema.itemToMap(new Packed("a", parcel), true).get("parcel").s()))
        .isEqualTo(jackson.readTree(theirs));
    assertThat(schema.mapToItem(Map.of("id", fromS("a"), "parcel", fromS(theirs))).parcel())
        .usingRecursiveComparison()
        .isEqualTo(parcel);
    assertThat(SCHEMA.itemToMap(TeamTypes.golden(), true).get("crate").s())
        .isEqualTo(jackson.writeValueAsString(TeamTypes.golden().crate()));
  }

  @Test
  void storedValuesThatMeanNothingAreErrorsWithoutTheValue() {
    List<Map.Entry<String, AttributeValue>> unreadable =
        List.of(
            Map.entry("crate", fromS("{secret")),
            Map.entry("crate", fromS("")),
            Map.entry("crate", fromS("{} \"secret\"")),
            Map.entry("crate", fromS("{\"label\":\"secret\",\"label\":\"b\"}")),
            Map.entry("crate", fromS("[".repeat(100_000))),
            Map.entry("crate", fromS("{\"seal\":\"secret!\"}")),
            Map.entry("paid", fromS("secret")),
            Map.entry("active", fromN("2")),
            Map.entry("counts", AttributeValue.fromL(List.of(AttributeValue.fromNul(true)))),
            Map.entry("currency", fromS("secret")),
            Map.entry("zone", fromS("secret")),
            Map.entry("local", fromS("2024-01-02T03:04:05.0001Z")),
            Map.entry("local", fromS("2024-01-02T03:04+01:02:03")),
            Map.entry("opens", fromS("secret")));
    for (Map.Entry<String, AttributeValue> attribute : unreadable) {
      assertThatThrownBy(
              () ->
                  SCHEMA.mapToItem(
                      Map.ofEntries(
                          Map.entry("id", fromS(TeamTypes.ID.toString().toUpperCase(Locale.ROOT))),
                          attribute)))
          .isInstanceOf(MappingException.class)
          .hasMessageContaining(attribute.getKey())
          .hasMessageNotContaining("secret");
    }
    assertThatThrownBy(() -> SCHEMA.mapToItem(Map.of("id", fromS(TeamTypes.ID.toString()))))
        .hasMessageContaining("second item");
  }

  @Test
  void everyZoneOfTheJdkReadsBackAndAMadeUpOneIsRefused() {
    for (String id : TimeZone.getAvailableIDs()) {
      TeamTypes item = TeamTypes.golden();
      item.local().setTimeZone(TimeZone.getTimeZone(id));
      Calendar read = SCHEMA.mapToItem(SCHEMA.itemToMap(item, true)).local();
      assertThat(read.toInstant()).as(id).isEqualTo(Golden.AT);
      assertThat(read.get(Calendar.HOUR_OF_DAY))
          .as(id)
          .isEqualTo(item.local().get(Calendar.HOUR_OF_DAY));
    }
    TeamTypes shifted = TeamTypes.golden();
    shifted.zone().setRawOffset(1000);
    assertThatThrownBy(() -> SCHEMA.itemToMap(shifted, true))
        .hasMessageContainingAll("zone", "rules");
  }
}
