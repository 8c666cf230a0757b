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
import java.util.HashMap;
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
    Map<AttributePath<?>, AttributeValue> finer = new LinkedHashMap<>();
    for (Property<?> property : draft.schema().withFractions()) {
      // What is set once has a guess of its own, and the other stamps are new.
      if (!draft.schema().roles().isMaintained(property)) {
        AttributeValue exact = exact(property, draft.given());
        collect(AttributePath.of(property), Slots.attribute(property, draft.given()), exact, finer);
      }
    }
    List<Node> guesses = new ArrayList<>();
    finer.forEach(
        (path, exact) ->
            guesses.add(
                Nodes.negated(
                    exact.hasNs()
                        ? Nodes.any(
                            Items.elements(exact).filter(Fractions::hasFraction).toList(),
                            it -> Nodes.contains(path, it))
                        : Nodes.equal(path, exact))));
    if (checks.hasRoomFor(guesses)) {
      guesses.forEach(guess -> checks.require(Checks.Reason.GUESS, guess));
    } else {
      finer.keySet().stream()
          .map(AttributePath::root)
          .distinct()
          .forEach(
              it -> checks.require(Checks.Reason.GUESS, Nodes.notExists(AttributePath.of(it))));
    }
  }

  private static void collect(
      AttributePath<?> path,
      @Nullable AttributeValue own,
      @Nullable AttributeValue exact,
      Map<AttributePath<?>, AttributeValue> finer) {
    if (own == null || exact == null || Items.same(own, exact)) {
      return;
    } else if (exact.n() != null || exact.hasNs()) {
      finer.put(path, exact);
    }
    exact
        .m()
        .forEach(
            (name, it) -> collect(path.element(name, path.codec()), own.m().get(name), it, finer));
    for (int i = 0; i < Math.min(own.l().size(), exact.l().size()); i++) {
      collect(path.element(i, path.codec()), own.l().get(i), exact.l().get(i), finer);
    }
  }

  /** The attributes to write, each with those of its fractions that the stored one has too. */
  static Map<Property<?>, AttributeValue> kept(
      EntitySchema<?, ?> schema, Values values, Map<String, AttributeValue> seen) {
    Map<Property<?>, AttributeValue> kept = new HashMap<>();
    for (Property<?> property : schema.withFractions()) {
      AttributeValue own = Slots.attribute(property, values);
      AttributeValue stored = seen.get(property.attribute());
      if (own != null && stored != null) {
        Set<String> fractions =
            numbersIn(stored)
                .filter(Fractions::hasFraction)
                .map(it -> Numbers.canonical(it.n()))
                .collect(Collectors.toSet());
        kept.put(property, merged(own, requireNonNull(exact(property, values)), fractions));
      }
    }
    return kept;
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
