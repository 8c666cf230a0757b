package dev.dynaloom.internal.plan;

import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.internal.expression.Action;
import dev.dynaloom.internal.expression.Node;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.internal.table.Guards;
import dev.dynaloom.internal.table.ItemKey;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.schema.AttributePath;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.Slots;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Gives one item the index keys and the discriminator that saving it would, and touches nothing
 * else: not even its version.
 */
final class KeyBackfill<E> {
  private final Draft<E> draft;
  private final EntitySchema<E, ?> schema;
  private final Map<String, AttributeValue> item;
  private final Set<Property<?>> targets;

  KeyBackfill(Draft<E> draft, Map<String, AttributeValue> item) {
    this.draft = draft;
    this.item = item;
    schema = draft.schema();
    targets = new LinkedHashSet<>(schema.graph().computedForIndexes());
    Property<String> tag = schema.roles().discriminator();
    if (tag != null && Slots.isNull(item.get(tag.attribute()))) {
      targets.add(tag);
    }
  }

  WritePlan<E> plan() {
    List<Action> actions =
        item.isEmpty() || schema.ownerOf(item) == null || targets.isEmpty() ? List.of() : changes();
    if (actions.isEmpty()) {
      return new WritePlan<>(List.of(), null, null);
    }
    try {
      Checks checks = new Checks(schema, draft.now());
      checks.require(Checks.Reason.STALE, guard());
      return WritePlan.of(GuardedWrite.update(draft, actions, checks, true));
    } catch (InvalidRequestException tooLong) {
      throw new InvalidRequestException(
          draft.table(),
          "The keys of "
              + schema.typeName()
              + targets
              + " depend on more attributes than one condition can guard. Name a derived key's"
              + " sources with @Derived(from = ...).",
          tooLong);
    }
  }

  private List<Action> changes() {
    Values values = schema.valuesOf(schema.entityOf(item));
    schema.keys().completeTableKey(values);
    draft.pipeline().compose(values);
    Set<Property<?>> changed = new LinkedHashSet<>();
    for (Property<?> target : targets) {
      AttributeValue wanted = Slots.attribute(target, values);
      AttributeValue stored = item.get(target.attribute());
      if (wanted == null ? stored != null : !Items.same(wanted, stored)) {
        // A part that contradicts the table's key would make the item unreadable.
        if (schema.graph().isFixed(target)
            && !ItemKey.of(schema, values).equals(ItemKey.of(schema, item))) {
          throw new CodecException(
                  "is a part of the table's key, and the entity gives this item another table key"
                      + " than it has. Put the item under its new key, and delete the old one.")
              .within(target.name());
        }
        changed.add(target);
      }
    }
    KeyParts.requireSafe(schema, changed, item);
    // The entity may fill a gap in the item with a default, such as a primitive's zero.
    for (Property<?> part : KeyParts.storedBesideKeys(schema, values)) {
      if (Slots.isNull(item.get(part.attribute()))) {
        if (part.equals(schema.roles().ttl())) {
          throw new CodecException(
                  "is a part of an index key, and the item lacks it. The entity's default would"
                      + " make the item expire: save() the item if that is meant.")
              .within(part.name());
        }
        changed.add(part);
      }
    }
    return changed.stream()
        .map(it -> Action.assign(AttributePath.of(it), Slots.attribute(it, values)))
        .toList();
  }

  /**
   * Holds while the item exists, and all that the keys were computed from is as it was. A version
   * would not do: other writers need not raise it, and it restarts after a deletion.
   */
  private Node guard() {
    Set<Property<?>> guarded = new LinkedHashSet<>();
    for (Property<?> target : targets) {
      guarded.add(target);
      schema.graph().sourcesOf(target).forEach(it -> guarded.addAll(schema.graph().reach(it)));
    }
    // A key-only source lives in a composed key, and every one of those is guarded.
    guarded.retainAll(schema.graph().assignable());
    Node guard = Nodes.and(Guards.present(schema), Guards.ofKind(schema, draft.stamped()));
    for (Property<?> property : guarded) {
      AttributePath<?> path = AttributePath.of(property);
      guard = Nodes.and(guard, Guards.unchanged(path, path.in(item)));
    }
    return guard;
  }
}
