package dev.dynaloom.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.expression.Node;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.Numbers;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.StoredType;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.schema.AttributePath;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.Slots;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * An epoch time is written as a whole number, and another tool may have stored it with a fraction.
 * A save of the time that was read leaves that as it is.
 */
final class Fractions {
  private Fractions() {}

  /** Guesses that the item has none of the fractions that an entity's values have. */
  static void guard(Draft<?> draft, Checks checks) {
    List<Node> guesses = new ArrayList<>();
    for (Property<?> property : draft.schema().reach().withFractions()) {
      // What is set once has a guess of its own, and the other stamps are new.
      if (!draft.schema().roles().isMaintained(property)) {
        AttributePath<?> path = AttributePath.of(property);
        guesses.clear();
        collect(
            path,
            Slots.attribute(property, draft.given()),
            exact(property, draft.given()),
            guesses);
        if (!guesses.isEmpty()) {
          checks.require(
              Checks.Reason.GUESS,
              checks.hasRoomFor(guesses) ? Nodes.all(guesses, it -> it) : Nodes.notExists(path));
        }
      }
    }
  }

  private static void collect(
      AttributePath<?> path,
      @Nullable AttributeValue own,
      @Nullable AttributeValue exact,
      List<Node> guesses) {
    if (own == null || exact == null || Items.same(own, exact)) {
      return;
    } else if (exact.n() != null) {
      guesses.add(Nodes.compare(path, Node.Relation.NE, exact));
    }
    exact
        .m()
        .forEach(
            (name, it) ->
                collect(path.element(name, path.codec()), own.m().get(name), it, guesses));
    List<AttributeValue> owns = Items.elements(own).toList();
    List<AttributeValue> exacts = Items.elements(exact).toList();
    for (int i = 0; i < Math.min(owns.size(), exacts.size()); i++) {
      if (exacts.get(i).n() == null) {
        collect(path.element(i, path.codec()), owns.get(i), exacts.get(i), guesses);
      } else if (!Items.same(owns.get(i), exacts.get(i))) {
        guesses.add(Nodes.not(Nodes.contains(path, exacts.get(i))));
      }
    }
  }

  /** Gives an item's attributes those of the values' fractions that the stored ones have too. */
  static void keep(
      EntitySchema<?, ?> schema,
      Values values,
      Map<String, AttributeValue> seen,
      Map<String, AttributeValue> item) {
    for (Property<?> property : schema.reach().withFractions()) {
      AttributeValue own = item.get(property.attribute());
      AttributeValue stored = seen.get(property.attribute());
      if (own != null && stored != null && values.has(property)) {
        Set<String> fractions =
            numbersIn(stored)
                .filter(Fractions::hasFraction)
                .map(it -> Numbers.canonical(it.n()))
                .collect(Collectors.toSet());
        if (!fractions.isEmpty()) {
          item.put(
              property.attribute(),
              merged(own, requireNonNull(exact(property, values)), fractions));
        }
      }
    }
  }

  private static AttributeValue merged(
      AttributeValue own, AttributeValue exact, Set<String> stored) {
    if (exact.n() != null) {
      return stored.contains(exact.n()) ? exact : own;
    } else if (exact.hasNs() && own.ns().size() == exact.ns().size()) {
      return Items.setOf(StoredType.NS, mergedElements(own, exact, stored));
    } else if (exact.hasL() && own.l().size() == exact.l().size()) {
      return AttributeValue.fromL(mergedElements(own, exact, stored));
    } else if (!own.hasM()) {
      return own;
    }
    Map<String, AttributeValue> members = new LinkedHashMap<>(own.m());
    members.replaceAll((name, it) -> merged(it, exact.m().getOrDefault(name, it), stored));
    return AttributeValue.fromM(members);
  }

  private static List<AttributeValue> mergedElements(
      AttributeValue own, AttributeValue exact, Set<String> stored) {
    Iterator<AttributeValue> exacts = Items.elements(exact).iterator();
    return Items.elements(own).map(it -> merged(it, exacts.next(), stored)).toList();
  }

  private static Stream<AttributeValue> numbersIn(AttributeValue value) {
    return value.n() != null
        ? Stream.of(value)
        : Stream.concat(Items.elements(value), value.m().values().stream())
            .flatMap(Fractions::numbersIn);
  }

  private static boolean hasFraction(AttributeValue number) {
    return Numbers.canonical(number.n()).contains(".");
  }

  private static <T> @Nullable AttributeValue exact(Property<T> property, Values values) {
    T value = values.find(property);
    return value == null ? null : property.codec().toExact(value);
  }
}
