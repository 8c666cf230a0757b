package dev.dynaloom.internal.plan;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.internal.expression.Action;
import dev.dynaloom.internal.plan.Checks.Reason;
import dev.dynaloom.internal.table.Failures;
import dev.dynaloom.internal.table.Guards;
import dev.dynaloom.internal.table.ItemKey;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.schema.AttributePath;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.Slots;
import dev.dynaloom.spi.schema.VersionRule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Applies a function to the entity of a stored item, and plans the write of what it changed. Java
 * values are compared, so an untouched property is not encoded.
 */
final class Modification<E> {
  private final Draft<E> draft;
  private final EntitySchema<E, ?> schema;
  private final VersionRule version;
  private final Map<String, AttributeValue> stored;

  Modification(Draft<E> draft, Map<String, AttributeValue> stored) {
    this.draft = draft;
    this.stored = stored;
    schema = draft.schema();
    version = requireNonNull(schema.roles().version());
  }

  WritePlan<E> plan() {
    if (!schema.roles().isLive(stored, draft.now())) {
      throw Refusals.notFound(draft, null);
    }
    Values read = schema.fromItem(stored);
    E entity = schema.checkedCreate(read);
    Long expected = draft.intent().changes().expectedVersion();
    if (expected != null
        && !expected.equals(requireNonNullElse(version.in(read), version.start()))) {
      throw Refusals.conflict(draft, stored, null);
    }
    Values handedOut = valuesOf(entity, read);
    E changed = apply(entity);
    readAnew(read);
    Values after = valuesOf(changed, read);
    requireSameKey(after);
    List<Property<?>> differing = new ArrayList<>(schema.properties());
    differing.removeIf(property -> property.same(read, after));

    E unchanged = schema.checkedCreate(read);
    Values before = valuesOf(unchanged, read);
    List<Property<?>> supplied = new ArrayList<>();
    boolean touched = false;
    for (Property<?> property : schema.properties()) {
      boolean differs = differing.contains(property);
      if (differs || !isPassedOn(property, read, before)) {
        // A default need not be the same twice.
        boolean intact = property.codec().isImmutable(handedOut.find(property));
        if (!property.same(intact ? handedOut : before, after)) {
          touched = true;
        } else if (differs) {
          supplied.add(property);
        }
      }
    }
    return touched
        ? write(after, differing, supplied)
        : new WritePlan<>(List.of(), unchanged, null);
  }

  /**
   * Whether the class holds the very value that was read, which then needs no second comparison.
   */
  @SuppressWarnings("ReferenceEquality")
  private static boolean isPassedOn(Property<?> property, Values read, Values held) {
    return read.find(property) == held.find(property);
  }

  /** Replaces the values that the function may have changed in place. */
  private void readAnew(Values read) {
    for (Property<?> property : schema.properties()) {
      if (!property.codec().isImmutable(read.find(property))) {
        Slots.load(property, read, property.isKeyOnly() ? null : stored.get(property.attribute()));
      }
    }
    schema.keys().recoverParts(read, false);
  }

  private void requireSameKey(Values after) {
    schema.keys().completeTableKey(after);
    if (!ItemKey.of(schema, after).equals(draft.itemKey())) {
      throw new InvalidRequestException(
          draft.table(),
          "modify()'s function changed the key "
              + schema.keys().tableSources()
              + ", which DynamoDB cannot do. Delete and insert in one transaction.",
          null);
    }
  }

  private E apply(E entity) {
    try {
      return requireNonNull(
          requireNonNull(draft.intent().function()).apply(entity),
          "modify()'s function returned null");
    } catch (RuntimeException e) {
      throw new Failures.Verbatim(e);
    }
  }

  /** An entity's values, except that those which Dynaloom maintains are the stored ones. */
  private Values valuesOf(E entity, Values read) {
    Values values = schema.valuesOf(entity);
    Slots.set(version.property(), values, read.find(version.property()));
    schema.roles().updatedAt().forEach(time -> values.set(time, read.find(time)));
    for (Property<?> property : schema.roles().setOnce()) {
      if (read.has(property)) {
        Slots.set(property, values, read.find(property));
      }
    }
    return values;
  }

  /**
   * @param differing the properties whose values are not the stored ones
   * @param supplied those of them that the class filled in or adjusted, and the function left alone
   */
  private WritePlan<E> write(
      Values after, List<Property<?>> differing, List<Property<?>> supplied) {
    Values values = draft.pipeline().stamp(after, draft.now(), ItemPipeline.Stamps.CHANGE);
    Set<Property<?>> written = new HashSet<>(differing);
    written.add(version.property());
    written.addAll(schema.roles().updatedAt());
    // A computed attribute may be stale, or a backfill may have set it under the same version.
    written.addAll(schema.graph().computed());
    ItemPipeline.Item<E> item = draft.pipeline().finish(values, keptBeside(written));
    supplied.removeAll(KeyParts.storedBesideKeys(schema, values));
    supplied.removeAll(schema.graph().computed());
    if (!supplied.isEmpty() && readsAlikeWithout(supplied, item)) {
      supplied.forEach(written::remove);
    }

    List<Action> actions = new ArrayList<>();
    List<Property<?>> compared = new ArrayList<>();
    for (Property<?> property : schema.graph().assignable()) {
      if (schema.graph().computed().contains(property)) {
        actions.add(
            Action.assign(AttributePath.of(property), item.attributes().get(property.attribute())));
      } else if (written.contains(property)) {
        compared.add(property);
      }
    }
    actions.addAll(ItemDiff.between(compared, stored, item.attributes()));
    Checks checks = new Checks(schema, draft.now());
    checks.requireItem();
    AttributePath<?> path = AttributePath.of(version.property());
    Reason ifRaced =
        draft.intent().changes().expectedVersion() == null ? Reason.STALE : Reason.VERSION;
    checks.require(ifRaced, Guards.unchanged(path, path.in(stored)));
    KeyParts.guard(schema, actions, List.of(), checks);
    return new WritePlan<>(
        List.of(GuardedWrite.update(draft, actions, checks, true)), item.entity(), null);
  }

  /** An absent value costs nothing to encode, and may be an emptied set that must be refused. */
  private Map<Property<?>, AttributeValue> keptBeside(Set<Property<?>> written) {
    Map<Property<?>, AttributeValue> kept = new HashMap<>();
    for (Property<?> property : schema.graph().assignable()) {
      AttributeValue value = stored.get(property.attribute());
      if (value != null && !written.contains(property)) {
        kept.put(property, value);
      }
    }
    return kept;
  }

  /** Whether the class would supply the same values again, if they stayed as they are stored. */
  private boolean readsAlikeWithout(List<Property<?>> supplied, ItemPipeline.Item<E> item) {
    Map<String, AttributeValue> trial = new HashMap<>(item.attributes());
    supplied.forEach(it -> trial.compute(it.attribute(), (name, value) -> stored.get(name)));
    try {
      return schema.same(schema.checkedCreate(schema.fromItem(trial)), item.entity());
    } catch (CodecException unreadable) {
      return false;
    }
  }
}
