package dev.dynaloom.it.forms;

import static dev.dynaloom.it.forms.RelicFields.RELIC;
import static dev.dynaloom.it.forms.Spellings.FLAGS;
import static dev.dynaloom.it.forms.Spellings.IDS;
import static dev.dynaloom.it.forms.Spellings.NUMBERS;
import static dev.dynaloom.it.forms.Spellings.RATIOS;
import static dev.dynaloom.it.forms.Spellings.TEXTS;
import static dev.dynaloom.it.forms.Spellings.TIMES;

import dev.dynaloom.expression.AttributeType;
import dev.dynaloom.expression.CollectionPath;
import dev.dynaloom.expression.Condition;
import dev.dynaloom.expression.OrderedPath;
import dev.dynaloom.expression.Path;
import dev.dynaloom.expression.SizedPath;
import dev.dynaloom.expression.TextPath;
import dev.dynaloom.it.query.Dice;
import dev.dynaloom.testkit.Engine;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Conditions with fresh operands, each with what it means in plain Java. */
final class RelicClaims {
  private final Dice dice;

  /** Those that DynamoDB can decide alone on an item that Dynaloom wrote. */
  final List<Claim> decidable = new ArrayList<>();

  final List<Claim> all = new ArrayList<>();

  /** Those that compare a whole list or map, which dynalite cannot do in a guard. */
  final List<Claim> onWholes = new ArrayList<>();

  private final boolean onMoto = Engine.shared().name().equals("moto");
  private boolean isDecidable = true;

  record Claim(
      Condition<Relic> condition, BiPredicate<Relic, Map<String, AttributeValue>> meaning) {
    Claim negate() {
      return new Claim(condition.negate(), meaning.negate());
    }
  }

  RelicClaims(Dice dice) {
    this.dice = dice;
    scalars();
    collections();
    stored("count", RELIC.count());
    stored("quota", RELIC.quota());
    stored("tags", RELIC.tags());
    add(
        new Claim(
            RELIC.at().asStoredText().contains("Z"),
            (relic, item) -> relic.at() != null && item.get("at").s().contains("Z")));
    add(RELIC.count().lt(RELIC.quota()), it -> it, it -> it.count() < it.quota());
    add(
        RELIC.at().gt(RELIC.until()),
        it -> it,
        it -> it.at() != null && it.until() != null && it.at().isAfter(it.until()));

    isDecidable = false;
    plain(RELIC.code(), Relic::code, TEXTS);
    text(RELIC.label(), Relic::label);
    ordered(RELIC.months().at(7), within(Relic::months, map -> map.get(7)), NUMBERS);
    members(RELIC.visits(), Relic::visits, TIMES, HashSet::new);
    members(RELIC.votes(), Relic::votes, FLAGS, ArrayList::new);
    add(RELIC.ratio().in(RATIOS.subList(1, 4)), Relic::ratio, ratio -> ratio != 0);
    add(RELIC.friends().eq(Set.of(IDS.get(0))), Relic::friends, Set.of(IDS.get(0))::equals);
    whole(RELIC.months(), Relic::months, Map.of(7, 7));
  }

  private void scalars() {
    ordered(RELIC.count(), Relic::count, NUMBERS);
    ordered(RELIC.quota(), Relic::quota, NUMBERS);
    ordered(RELIC.total(), Relic::total, map(NUMBERS, Integer::longValue));
    ordered(RELIC.price(), Relic::price, map(NUMBERS, BigDecimal::new));
    ordered(RELIC.ratio(), Relic::ratio, RATIOS);
    ordered(RELIC.at(), Relic::at, TIMES);
    ordered(RELIC.due(), Relic::due, TIMES);
    ordered(RELIC.day(), Relic::day, TIMES);
    ordered(RELIC.pause(), Relic::pause, map(NUMBERS, Duration::ofSeconds));
    ordered(
        RELIC.local(), Relic::local, map(TIMES, it -> LocalDateTime.ofInstant(it, ZoneOffset.UTC)));
    text(RELIC.name(), Relic::name);
    plain(RELIC.seen(), Relic::seen, TIMES);
    plain(RELIC.active(), Relic::active, FLAGS);
    plain(RELIC.open(), Relic::open, FLAGS);
    plain(RELIC.owner(), Relic::owner, IDS);
    ordered(RELIC.room().floor(), within(Relic::room, Relic.Room::floor), NUMBERS);
    text(RELIC.room().wing(), within(Relic::room, Relic.Room::wing));
  }

  private void collections() {
    members(RELIC.tags(), Relic::tags, TEXTS, HashSet::new);
    members(RELIC.sizes(), Relic::sizes, NUMBERS, HashSet::new);
    members(RELIC.lines(), Relic::lines, TEXTS, ArrayList::new);
    members(RELIC.scores(), Relic::scores, NUMBERS, ArrayList::new);
    UUID id = dice.pick(IDS);
    add(RELIC.friends().contains(id), Relic::friends, friends -> friends.contains(id));
    text(RELIC.roles().at(id), within(Relic::roles, roles -> roles.get(id)));
    sized(RELIC.roles(), within(Relic::roles, Map::size));
    ordered(
        RELIC.scores().at(0),
        within(Relic::scores, scores -> scores.isEmpty() ? null : scores.get(0)),
        NUMBERS);
    Relic.Room room = new Relic.Room(dice.roll(0, 1), dice.pick(List.of("a", "7")));
    whole(RELIC.room(), Relic::room, room);
  }

  Claim tree(List<Claim> leaves, int depth) {
    int roll = depth == 0 ? 0 : dice.roll(1, 5);
    if (roll < 2) {
      return roll == 0 ? dice.pick(leaves) : tree(leaves, depth - 1).negate();
    }
    Claim left = tree(leaves, depth - 1);
    Claim right = tree(leaves, dice.roll(0, depth - 1));
    return roll < 4
        ? new Claim(left.condition.and(right.condition), left.meaning.and(right.meaning))
        : new Claim(left.condition.or(right.condition), left.meaning.or(right.meaning));
  }

  private void stored(String name, Path<Relic, ?> path) {
    add(
        new Claim(
            path.exists(), (it, item) -> item.containsKey(name) && item.get(name).nul() == null));
    add(
        new Claim(
            path.hasType(AttributeType.S),
            (it, item) -> item.containsKey(name) && item.get(name).s() != null));
  }

  private <T> void plain(Path<Relic, T> path, Function<Relic, T> get, List<T> values) {
    T operand = dice.pick(values);
    List<T> some = dice.some(values, 2);
    add(path.eq(operand), get, operand::equals);
    add(path.ne(operand), it -> it, it -> !operand.equals(get.apply(it)));
    add(path.in(some), get, some::contains);
  }

  private <T extends Comparable<? super T>> void ordered(
      OrderedPath<Relic, T> path, Function<Relic, T> get, List<T> values) {
    plain(path, get, values);
    T operand = dice.pick(values);
    add(path.lt(operand), get, value -> value.compareTo(operand) < 0);
    add(path.le(operand), get, value -> value.compareTo(operand) <= 0);
    add(path.gt(operand), get, value -> value.compareTo(operand) > 0);
    add(path.ge(operand), get, value -> value.compareTo(operand) >= 0);
    List<T> bounds = dice.bounds(values, Comparator.naturalOrder());
    // moto finds no zero between two bounds.
    if (onMoto && (operand instanceof Number || operand instanceof Duration)) {
      return;
    }
    add(
        path.between(bounds.get(0), bounds.get(1)),
        get,
        value -> value.compareTo(bounds.get(0)) >= 0 && value.compareTo(bounds.get(1)) <= 0);
  }

  private void text(TextPath<Relic, String> path, Function<Relic, String> get) {
    ordered(path, get, TEXTS);
    String part = dice.pick(List.of("a", "1", "0", "tr"));
    add(path.beginsWith(part), get, value -> value.startsWith(part));
    add(path.contains(part), get, value -> value.contains(part));
    sized(path, within(get, String::length));
  }

  private <V, C extends Collection<V>> void members(
      CollectionPath<Relic, C, V> path,
      Function<Relic, C> get,
      List<V> values,
      Function<List<V>, C> collect) {
    V member = dice.pick(values);
    C whole = collect.apply(dice.some(values, 2));
    // dynalite finds no boolean in a list.
    if (onMoto || !List.of("true", "false").contains(member.toString())) {
      add(path.contains(member), get, members -> members.contains(member));
    }
    whole(path, get, whole);
    sized(path, within(get, Collection::size));
  }

  private <T> void whole(Path<Relic, T> path, Function<Relic, T> get, T value) {
    Claim claim = new Claim(path.eq(value), (it, item) -> value.equals(get.apply(it)));
    if (onMoto || value instanceof Set) {
      add(claim);
    } else {
      onWholes.add(claim);
    }
  }

  private void sized(SizedPath<Relic, ?> path, Function<Relic, Integer> get) {
    int operand = dice.roll(0, 2);
    add(path.size().eq(operand), get, size -> size == operand);
    add(path.size().ne(operand), it -> it, it -> !Objects.equals(get.apply(it), operand));
    add(path.size().gt(operand), get, size -> size > operand);
    add(path.size().between(1, 2), get, size -> size == 1 || size == 2);
  }

  /** A claim that is false where the entity has no value. */
  private <T> void add(Condition<Relic> condition, Function<Relic, T> get, Predicate<T> test) {
    add(new Claim(condition, (it, item) -> get.apply(it) != null && test.test(get.apply(it))));
  }

  private void add(Claim claim) {
    all.add(claim);
    if (isDecidable) {
      decidable.add(claim);
    }
  }

  private static <A, B> Function<Relic, B> within(Function<Relic, A> outer, Function<A, B> inner) {
    return outer.andThen(holder -> holder == null ? null : inner.apply(holder));
  }

  private static <A, B> List<B> map(List<A> values, Function<A, B> to) {
    return values.stream().map(to).toList();
  }
}
