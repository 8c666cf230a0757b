package dev.dynaloom.internal.plan;

import dev.dynaloom.internal.expression.Action;
import dev.dynaloom.internal.table.ItemKey;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.schema.AttributePath;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.Slots;
import dev.dynaloom.spi.schema.UniqueRule;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Gives one item the index keys and the discriminator that saving it would, and touches nothing
 * else: not even its version. An item that gets attributes back from its keys is rewritten.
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
    schema
        .uniques()
        .forEach(
            rule ->
                rule.parts().stream()
                    .filter(schema.roles().derived()::containsKey)
                    .filter(schema.graph().assignable()::contains)
                    .forEach(targets::add));
    Property<String> tag = schema.roles().discriminator();
    if (tag != null && Slots.isNull(item.get(tag.attribute()))) {
      targets.add(tag);
    }
  }

  WritePlan<E> plan() {
    UniqueRule unclaimed = ((Intent.Scanned) draft.intent().subject()).unclaimed();
    if (unclaimed != null) {
      return UniqueValues.claiming(draft, unclaimed, item);
    } else if (item.isEmpty() || schema.ownerOf(item) == null || targets.isEmpty()) {
      return WritePlan.nothing();
    } else if (!KeyRepairs.restored(draft, item).isEmpty()) {
      return Rewrite.plan(draft, item);
    }
    Values values = schema.valuesAsBuilt(schema.fromItem(item));
    Set<Property<?>> changed = changes(values);
    if (changed.isEmpty()) {
      return WritePlan.nothing();
    }
    List<Action> actions =
        changed.stream()
            .map(it -> Action.assign(AttributePath.of(it), Slots.attribute(it, values)))
            .toList();
    AsScanned seen = new AsScanned(draft, item, new Checks(schema, draft.now()));
    return WritePlan.of(
        GuardedWrite.mending(draft, actions, seen.guard(changed, AsScanned.Rest.NONE), false));
  }

  /** Composes the entity's values, and gives the attributes that need a write. */
  private Set<Property<?>> changes(Values values) {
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
    KeyRepairs.complete(draft, values, changed, item);
    return changed;
  }
}
