package dev.dynaloom.it.keys;

import static dev.dynaloom.annotations.Escaping.VERBATIM;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.BlockingRead;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.KeyOnly;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.errors.MappingException;
import dev.dynaloom.it.query.Dice;
import dev.dynaloom.it.query.KeyOperator;
import dev.dynaloom.keys.TextKeyRange;
import dev.dynaloom.testkit.DynaloomTest;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Verbatim and lower-cased keys with seeded parts, against plain Java. */
@DynaloomTest
class SpelledKeyModelTest {
  private static final List<String> PIECES =
      List.of(
          "-", "-x", "-x-", "x", "X", "#", "\\", " ", "a", "B", "\u00C9", "\u0130", "\uD83D\uDE00");
  private static final List<LocalDate> DAYS =
      List.of(LocalDate.of(2027, 1, 2), LocalDate.of(2027, 3, 4), LocalDate.of(2028, 1, 1));

  @Table
  @PartitionKey(name = "PK", template = "all")
  @SortKey(name = "SK", template = "{first}-x-{second}-{day}-{count}", escaping = VERBATIM)
  record Joined(
      @KeyOnly String first, @KeyOnly String second, @KeyOnly LocalDate day, @KeyOnly int count) {
    JoinedKey key() {
      return new JoinedKey(first, second, day, count);
    }
  }

  @Table
  @PartitionKey(name = "PK", template = "all")
  @SortKey(name = "SK", template = "{first}-x-{second}", escaping = VERBATIM, lowerCase = true)
  @Gsi(
      name = "early",
      composedPartitionKey = @PartitionKey(name = "PK", template = "all"),
      composedSortKey =
          @SortKey(
              name = "GSK",
              template = "a_{note}#b_{second}",
              lowerCase = true,
              endsAtNull = true))
  record Lowered(String first, String second, @Nullable String note) {}

  private final Dice dice = new Dice(15);

  @Test
  void verbatimKeysAreJoinedAsTheyAreOrRefused() {
    var schema = JoinedSchema.tableSchema();
    Map<String, Joined> byKey = new HashMap<>();
    for (int round = 0; round < 5_000; round++) {
      Joined item = joined();
      if (isAmbiguous(item.first()) || item.count() < 0) {
        assertThatThrownBy(() -> schema.itemToMap(item, true)).isInstanceOf(MappingException.class);
        continue;
      }
      String key = item.first() + "-x-" + item.second() + "-" + item.day() + "-" + item.count();
      Map<String, AttributeValue> stored = schema.itemToMap(item, true);

      assertThat(stored).isEqualTo(Map.of("PK", fromS("all"), "SK", fromS(key)));
      assertThat(schema.mapToItem(stored)).isEqualTo(item);
      assertThat(byKey.computeIfAbsent(key, text -> item)).isEqualTo(item);
    }
    assertThat(byKey).hasSizeBetween(1_000, 4_000);
  }

  @Test
  void conditionsOnVerbatimKeysAreExact(JoinedRepository items) {
    List<Joined> stored =
        Stream.generate(this::joined)
            .filter(it -> !isAmbiguous(it.first()) && it.count() >= 0)
            .distinct()
            .limit(100)
            .toList();
    items.putAll(stored);

    for (int round = 0; round < 4; round++) {
      Joined any = dice.pick(stored);
      List<Joined> ofFirst = stored.stream().filter(it -> it.first().equals(any.first())).toList();
      var afterFirst = items.query().whereFirst().eq(any.first());

      assertThat(items.getConsistent(any.key())).contains(any);
      checkText(items.query().whereFirst(), stored, Joined::first, text -> text);
      checkText(afterFirst.whereSecond(), ofFirst, Joined::second, text -> text);
      assertThat(
              afterFirst
                  .whereSecond()
                  .eq(any.second())
                  .whereDay()
                  .le(any.day())
                  .consistent()
                  .list())
          .containsExactlyInAnyOrderElementsOf(
              ofFirst.stream()
                  .filter(it -> it.second().equals(any.second()) && !it.day().isAfter(any.day()))
                  .toList());
    }
    assertThatThrownBy(() -> items.query().whereFirst().eq("a-x").list())
        .isInstanceOf(MappingException.class);
    assertThatThrownBy(() -> items.get(new JoinedKey("a-x-b", "c", DAYS.get(0), 1)))
        .isInstanceOf(MappingException.class);
  }

  @Test
  void conditionsOnLowerCasedKeysCompareInLowerCase(LoweredRepository items) {
    Map<List<String>, Lowered> byKey = new LinkedHashMap<>();
    while (byKey.size() < 100) {
      var item = new Lowered(text(2), text(2), dice.flip() ? text(2) : null);
      if (!isAmbiguous(lower(item.first()))) {
        byKey.put(List.of(lower(item.first()), lower(item.second())), item);
      }
    }
    List<Lowered> stored = List.copyOf(byKey.values());
    items.putAll(stored);

    for (int round = 0; round < 4; round++) {
      Lowered any = dice.pick(stored);
      List<Lowered> ofFirst =
          stored.stream().filter(it -> lower(it.first()).equals(lower(any.first()))).toList();

      assertThat(items.getConsistent(new LoweredKey(lower(any.first()), any.second())))
          .contains(any);
      checkText(items.query().whereFirst(), stored, Lowered::first, SpelledKeyModelTest::lower);
      checkText(
          items.query().whereFirst().eq(any.first()).whereSecond(),
          ofFirst,
          Lowered::second,
          SpelledKeyModelTest::lower);
      checkText(items.queryEarly().whereNote(), stored, Lowered::note, SpelledKeyModelTest::lower);
    }
    assertThat(items.queryEarly().list()).containsExactlyInAnyOrderElementsOf(stored);
  }

  private <E> void checkText(
      TextKeyRange<String, ? extends BlockingRead<E, E, ?>, ? extends BlockingRead<E, E, ?>> part,
      List<E> candidates,
      Function<E, @Nullable String> valueOf,
      UnaryOperator<String> form) {
    Comparator<String> order = Comparator.comparing(form, KeyOperator.UTF8_ORDER);
    List<E> present = candidates.stream().filter(it -> valueOf.apply(it) != null).toList();
    for (KeyOperator operator : KeyOperator.values()) {
      List<String> bounds = Stream.of(text(2), text(2)).sorted(order).toList();
      String low = bounds.get(operator == KeyOperator.BETWEEN ? 0 : dice.roll(0, 1));
      String high = bounds.get(1);
      if (operator != KeyOperator.EQ || !isAmbiguous(form.apply(low))) {
        assertThat(operator.<String, BlockingRead<E, E, ?>>on(part, low, high).list())
            .as("%s [%s] [%s]", operator, low, high)
            .containsExactlyInAnyOrderElementsOf(
                present.stream()
                    .filter(it -> operator.holds(valueOf.apply(it), low, high, order))
                    .toList());
      }
    }
    String prefix = text(2);
    assertThat(part.beginsWith(prefix).list())
        .as("begins with [%s]", prefix)
        .containsExactlyInAnyOrderElementsOf(
            present.stream()
                .filter(it -> form.apply(valueOf.apply(it)).startsWith(form.apply(prefix)))
                .toList());
  }

  private Joined joined() {
    return new Joined(text(2), text(3), dice.pick(DAYS), dice.roll(-1, 11));
  }

  private String text(int most) {
    return String.join("", dice.some(PIECES, most));
  }

  private static boolean isAmbiguous(String first) {
    return first.contains("-x-") || first.endsWith("-x");
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
