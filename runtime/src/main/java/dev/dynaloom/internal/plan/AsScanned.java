package dev.dynaloom.internal.plan;

import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.internal.condition.Pins;
import dev.dynaloom.internal.expression.Node;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.internal.table.Guards;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.schema.AttributeGraph;
import dev.dynaloom.spi.schema.AttributePath;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.KeyAttribute;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The guard of a write over a scanned item: the item exists, and what is written and what that was
 * made from are as they were seen. A version would not do, since other writers need not raise it.
 */
final class AsScanned {
  private final Draft<?> draft;
  private final AttributeGraph graph;
  private final Map<String, AttributeValue> item;
  private final Checks checks;

  /** How much is guarded of the attributes that a write is not known to be made from. */
  enum Rest {
    NONE,
    /** What is cheap to test, for values that the class may have made from any other. */
    MOST,
    /** Each of them exactly, as far as one condition goes. */
    ALL
  }

  /** Adds to the checks that the write already has. */
  AsScanned(Draft<?> draft, Map<String, AttributeValue> item, Checks checks) {
    this.draft = draft;
    this.item = item;
    this.checks = checks;
    EntitySchema<?, ?> schema = draft.schema();
    graph = schema.graph();
    checks.require(
        Checks.Reason.STALE,
        Nodes.and(Guards.present(schema), Guards.ofKind(schema, draft.stamped())));
    if (!schema.uniques().isEmpty()) {
      checks.require(Checks.Reason.STALE, HoldingPins.of(schema, item));
    }
  }

  /** Whether one condition can guard the write of some attributes. */
  boolean hasRoomFor(Collection<Property<?>> written) {
    return checks.hasRoomFor(each(withSources(written), this::whole));
  }

  /** Completes the checks, and refuses a write for which there is no room. */
  Checks guard(Collection<Property<?>> written, Rest rest) {
    Set<Property<?>> needed = withSources(written);
    List<Property<?>> others = new ArrayList<>(rest == Rest.NONE ? List.of() : graph.assignable());
    others.removeAll(needed);
    List<Node> tests = each(needed, this::byMembers);
    tests.addAll(
        rest == Rest.ALL ? each(others, this::byMembers) : List.of(Pins.ofMost(others, item)));
    if (!checks.hasRoomFor(tests)) {
      if (!hasRoomFor(written)) {
        throw tooWide(written);
      }
      tests = each(needed, this::whole);
      tests.addAll(each(others, this::whole));
      while (!checks.hasRoomFor(tests)) {
        tests = tests.subList(0, Math.max(needed.size(), tests.size() * 7 / 8));
      }
    }
    checks.require(Checks.Reason.STALE, Nodes.all(tests, test -> test));
    return checks;
  }

  private Set<Property<?>> withSources(Collection<Property<?>> written) {
    Set<Property<?>> guarded = new LinkedHashSet<>(written);
    for (Property<?> target : written) {
      graph.sourcesOf(target).forEach(source -> guarded.addAll(graph.reach(source)));
    }
    for (KeyAttribute key : draft.schema().keys().composed()) {
      if (key.parts().stream().anyMatch(part -> part.isKeyOnly() && guarded.contains(part))) {
        guarded.add(key.stored());
      }
    }
    guarded.retainAll(new HashSet<>(graph.assignable()));
    return guarded;
  }

  private static List<Node> each(
      Collection<Property<?>> properties, Function<AttributePath<?>, Node> test) {
    List<Node> tests = new ArrayList<>();
    properties.forEach(property -> tests.add(test.apply(AttributePath.of(property))));
    return tests;
  }

  private Node byMembers(AttributePath<?> path) {
    return Pins.of(path, item);
  }

  private Node whole(AttributePath<?> path) {
    return Guards.unchanged(path, path.in(item));
  }

  private InvalidRequestException tooWide(Collection<Property<?>> written) {
    List<Property<?>> computed = new ArrayList<>(written);
    computed.retainAll(graph.computed());
    String type = draft.schema().typeName();
    return new InvalidRequestException(
        draft.table(),
        hasRoomFor(computed)
            ? "rewrite()'s function changes more attributes of "
                + type
                + " than one condition can guard. Change about a hundred in each run."
            : type
                + computed
                + " depend on more attributes than one condition can guard. Name their sources with"
                + " @Derived(from = ...).",
        null);
  }
}
