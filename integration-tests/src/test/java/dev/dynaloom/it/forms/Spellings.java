package dev.dynaloom.it.forms;

import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromBool;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromL;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromM;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.it.query.Dice;
import dev.dynaloom.testkit.Engine;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Makes items as other tools write them, from a few values, so that conditions often hold. */
final class Spellings {
  static final List<Integer> NUMBERS = List.of(-3, 0, 1, 7, 10, 100);
  static final List<Double> RATIOS = List.of(0.0, 0.1, Math.nextUp(0.1), -2.5);
  static final List<String> TEXTS = List.of("a", "ab", "7", "10", "true");
  static final List<Boolean> FLAGS = List.of(true, false);
  static final Instant MIDNIGHT = Instant.parse("2024-01-02T00:00:00Z");
  static final List<Instant> TIMES =
      Stream.of(0L, -1000L, 250L, 500L, 60_000L, 86_400_000L, -400_000_000L)
          .map(MIDNIGHT::plusMillis)
          .toList();
  static final List<UUID> IDS = List.of(new UUID(0xabcL, 1), new UUID(0xabcL, 0xf), new UUID(1, 2));

  /** moto keeps an exponent as it was given, and then cannot add to the number. */
  private final boolean exponents = !Engine.shared().name().equals("moto");

  private final Dice dice;

  Spellings(Dice dice) {
    this.dice = dice;
  }

  Map<String, AttributeValue> item(String id) {
    Map<String, AttributeValue> item = new HashMap<>();
    Stream.of("count", "total", "price", "quota").forEach(it -> put(item, it, number()));
    Stream.of("name", "label").forEach(it -> put(item, it, text()));
    Stream.of("active", "open").forEach(it -> put(item, it, flag(dice.flip())));
    Stream.of("at", "until", "seen").forEach(it -> put(item, it, instant(dice.pick(TIMES))));
    put(item, "ratio", ratio());
    put(item, "due", fromN(BigDecimal.valueOf(dice.pick(TIMES).toEpochMilli(), 3).toString()));
    String day = dice.pick(List.of("20240101", "20240102", "20240103"));
    put(item, "day", one(fromS(day), fromN(day)));
    put(item, "local", fromS(dateTime(dice.pick(TIMES), ZoneOffset.UTC)));
    int seconds = dice.pick(NUMBERS);
    put(item, "pause", one(whole(seconds), fromS(Duration.ofSeconds(seconds).toString())));
    put(item, "owner", id(dice.pick(IDS)));
    put(item, "code", fromS(cased(dice.pick(TEXTS))));
    put(item, "tags", collection(distinct(TEXTS), this::text));
    put(item, "sizes", collection(distinct(NUMBERS), this::whole));
    put(item, "friends", collection(distinct(IDS), this::id));
    put(item, "visits", collection(distinct(TIMES), this::instant));
    put(item, "votes", collection(distinct(FLAGS), this::flag));
    put(item, "lines", collection(distinct(TEXTS), this::text));
    put(item, "scores", collection(distinct(NUMBERS), this::whole));
    Map<String, AttributeValue> months = new HashMap<>();
    distinct(List.of(1, 7)).forEach(key -> put(months, (dice.flip() ? "0" : "") + key, number()));
    put(item, "months", fromM(months));
    Map<String, AttributeValue> roles = new HashMap<>();
    distinct(IDS).forEach(key -> put(roles, id(key).s(), text()));
    put(item, "roles", fromM(roles));
    Map<String, AttributeValue> room = new HashMap<>();
    put(room, "floor", whole(dice.roll(0, 1)));
    put(room, "wing", text(dice.pick(List.of("a", "7"))));
    put(room, "unmapped", text());
    put(item, "room", fromM(room));
    item.put("id", fromS(id));
    return item;
  }

  private void put(Map<String, AttributeValue> item, String name, AttributeValue value) {
    int roll = dice.roll(0, 7);
    if (roll > 0) {
      item.put(name, roll == 1 ? AttributeValue.fromNul(true) : value);
    }
  }

  private <T> List<T> distinct(List<T> values) {
    return dice.some(values, 3).stream().distinct().toList();
  }

  private <T> AttributeValue collection(List<T> values, Function<T, AttributeValue> spell) {
    List<AttributeValue> elements = values.stream().map(spell).toList();
    if (elements.isEmpty() || dice.roll(0, 2) == 0) {
      return fromL(elements);
    } else if (elements.stream().allMatch(it -> it.s() != null)) {
      return AttributeValue.fromSs(elements.stream().map(AttributeValue::s).toList());
    }
    return elements.stream().allMatch(it -> it.n() != null)
        ? AttributeValue.fromNs(
            elements.stream().map(it -> "" + new BigDecimal(it.n()).intValue()).toList())
        : fromL(elements);
  }

  private AttributeValue number() {
    return whole(dice.pick(NUMBERS));
  }

  private AttributeValue whole(int number) {
    return one(
        fromN("" + number),
        fromN("" + number),
        fromN(number + ".0"),
        fromN(exponents ? BigDecimal.valueOf(number).stripTrailingZeros().toString() : "" + number),
        fromS("" + number),
        fromS(number + ".0"));
  }

  private AttributeValue ratio() {
    double ratio = dice.pick(RATIOS);
    BigDecimal exact = new BigDecimal(ratio).round(new MathContext(25));
    BigDecimal below =
        exact.multiply(new BigDecimal("0.99999999999999994")).round(new MathContext(25));
    return one(fromN("" + ratio), fromN("" + exact), fromN("" + below), fromS("" + ratio));
  }

  private AttributeValue text() {
    return text(dice.pick(TEXTS));
  }

  private AttributeValue text(String text) {
    if (text.startsWith("a") || dice.flip()) {
      return fromS(text);
    }
    return text.equals("true") ? fromBool(true) : fromN(text);
  }

  private AttributeValue flag(boolean flag) {
    String digit = flag ? "1" : "0";
    return one(fromBool(flag), fromN(digit), fromS(digit), fromS("" + flag));
  }

  private AttributeValue id(UUID id) {
    return fromS(cased(id.toString()));
  }

  private String cased(String text) {
    return dice.flip() ? text : text.toUpperCase(Locale.ROOT);
  }

  private AttributeValue instant(Instant time) {
    ZoneOffset offset = ZoneOffset.ofHours(dice.pick(List.of(0, 0, 0, 18, -18, 2)));
    return fromS(dateTime(time, offset) + offset);
  }

  private String dateTime(Instant time, ZoneOffset offset) {
    String fraction = "S".repeat(dice.pick(List.of(3, 4, 6, 9, 9)));
    String pattern =
        "uuuu-MM-dd'"
            + dice.pick(List.of("T", "T", "T", " "))
            + "'HH:mm:ss"
            + (time.getNano() == 0 && dice.flip()
                ? ""
                : dice.pick(List.of(".", ".", ",")) + fraction);
    return DateTimeFormatter.ofPattern(pattern).format(time.atOffset(offset));
  }

  private AttributeValue one(AttributeValue... forms) {
    return dice.pick(List.of(forms));
  }
}
