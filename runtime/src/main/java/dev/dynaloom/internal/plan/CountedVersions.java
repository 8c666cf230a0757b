package dev.dynaloom.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.condition.Pins;
import dev.dynaloom.internal.expression.Node;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.internal.plan.Checks.Reason;
import dev.dynaloom.internal.table.Guards;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.schema.AttributePath;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.Roles;
import dev.dynaloom.spi.schema.Slots;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A counted version starts again with each item under a key. These checks tell the items apart by
 * what else they hold.
 */
final class CountedVersions {
  private CountedVersions() {}

  /**
   * The set-once values that a stored entity has are its item's. They may be stored in another
   * spelling, so only an item that was seen can be found to differ.
   */
  static void requireSameItem(
      Draft<?> draft, @Nullable Map<String, AttributeValue> seen, Checks checks) {
    Roles roles = draft.schema().roles();
    if (roles.version() == null || !roles.version().counted() || !checks.pinsVersion()) {
      return;
    }
    for (Property<?> property : roles.setOnce()) {
      AttributePath<?> path = AttributePath.of(property);
      AttributeValue held = Slots.attribute(property, draft.given());
      if (held == null) {
        continue;
      }
      if (seen == null) {
        checks.require(Reason.GUESS, Guards.missingOr(path, held));
      } else {
        Values stored = draft.given().copy();
        Slots.load(property, stored, path.in(seen));
        boolean differs = stored.has(property) && !property.same(draft.given(), stored);
        checks.require(
            differs ? Reason.VERSION : Reason.GUESS,
            Guards.unchanged(path, differs ? held : path.in(seen)));
      }
    }
  }

  /**
   * The item still has the values that were read, as far as one condition can say: the set-once
   * ones first, then those that are changed, and the content of lists and maps last.
   */
  static void requireAsRead(
      EntitySchema<?, ?> schema,
      Map<String, AttributeValue> seen,
      List<Property<?>> changed,
      Reason ifNot,
      Checks checks) {
    Set<Property<?>> properties = new LinkedHashSet<>(schema.roles().setOnce());
    properties.addAll(changed);
    properties.addAll(schema.graph().assignable());
    properties.retainAll(new HashSet<>(schema.graph().assignable()));
    // A backfill changes these under one version.
    properties.removeAll(schema.graph().computed());
    properties.remove(requireNonNull(schema.roles().version()).property());
    checks.require(ifNot, Pins.ofMost(properties, seen));
  }

  /**
   * The checks for putting an item over an expired one, in a single step so that no other writer
   * finds the key free and starts the count again.
   *
   * @param onNothing what the write would check if there were no item
   */
  static Checks overExpired(Draft<?> draft, Map<String, AttributeValue> expired, Checks onNothing) {
    EntitySchema<?, ?> schema = draft.schema();
    AttributePath<?> path = AttributePath.of(requireNonNull(schema.roles().version()).property());
    Checks checks = new Checks(schema, draft.now());
    draft.intent().requireAsRead(checks);
    checks.require(
        Reason.GUESS,
        Nodes.and(Guards.expired(schema, draft.now()), Guards.unchanged(path, path.in(expired))));
    Checks.Check failed = onNothing.firstFailingAsIfAbsent();
    if (failed != null) {
      Node failsHereToo = Nodes.and(Guards.absent(schema), failed.node());
      checks.add(new Checks.Check(failed.reason(), failsHereToo, true, failed.problem()));
    }
    return checks;
  }
}
