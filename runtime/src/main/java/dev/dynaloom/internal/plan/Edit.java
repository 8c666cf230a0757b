package dev.dynaloom.internal.plan;

import dev.dynaloom.internal.table.ItemKey;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Unknowns;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.Extent;
import dev.dynaloom.spi.schema.Roles;
import dev.dynaloom.spi.schema.Slots;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * What a function made of the entity of a stored item. Java values are compared, so an untouched
 * property is not encoded.
 *
 * @param asStored the item's values, which neither the class nor the function has seen
 * @param after the result's values and table key; those that Dynaloom maintains are as stored
 * @param changed what the function changed
 * @param supplied what else the class filled in or adjusted when it read
 * @param overruled what the class filled in or adjusted, and the function then changed
 */
record Edit(
    Values asStored,
    Values after,
    List<Property<?>> changed,
    List<Property<?>> supplied,
    List<Property<?>> overruled) {

  /** Takes the item, and the values that were read from it. */
  static <E> Edit of(
      EntitySchema<E, ?> schema,
      Map<String, AttributeValue> stored,
      Values read,
      UnaryOperator<E> function) {
    E entity = schema.checkedCreate(read);
    // The class and the function may change in place what they are given, so that is read again.
    Values asStored = readAnew(schema, stored, read);
    Values handedOut = valuesOf(schema, entity, read);
    Values before = asStored.copy();
    List<Property<?>> supplied = new ArrayList<>();
    for (Property<?> property : schema.properties()) {
      if (!isPassedOn(property, read, handedOut) && !property.same(asStored, handedOut)) {
        supplied.add(property);
        Slots.load(property, before, Slots.attribute(property, handedOut));
      }
    }
    Values after = valuesOf(schema, function.apply(entity), asStored);
    after.standFor(read);
    schema.keys().completeTableKey(after);
    List<Property<?>> changed = new ArrayList<>(schema.properties());
    changed.removeIf(property -> property.same(before, after));
    List<Property<?>> overruled = new ArrayList<>(supplied);
    supplied.removeAll(changed);
    overruled.removeAll(supplied);
    return new Edit(asStored, after, changed, supplied, overruled);
  }

  /**
   * The changed attributes that are not stored as the class would store them. A rewrite may replace
   * those and raise no version, so a write of only what differs must find them as they were.
   */
  List<Property<?>> changedInOlderForm(Map<String, AttributeValue> stored) {
    List<Property<?>> older = new ArrayList<>();
    for (Property<?> property : changed) {
      AttributeValue was = stored.get(property.attribute());
      if (!property.isKeyOnly()
          && (overruled.contains(property)
              || (was != null
                  && was.hasM()
                  && !Items.same(was, Unknowns.rewritten(property.codec(), was))))) {
        older.add(property);
      }
    }
    return older;
  }

  /** Whether the result has the table key of a draft. */
  boolean keepsKeyOf(Draft<?> draft) {
    return ItemKey.of(draft.schema(), after).equals(draft.itemKey());
  }

  /** What every change sets. */
  static List<Property<?>> raised(Roles roles) {
    List<Property<?>> raised = new ArrayList<>(roles.updatedAt());
    if (roles.version() != null) {
      raised.add(roles.version().property());
    }
    roles.counters().forEach(counter -> raised.add(counter.property()));
    return raised;
  }

  private static Values readAnew(
      EntitySchema<?, ?> schema, Map<String, AttributeValue> stored, Values read) {
    Values values = read.copy();
    for (Property<?> property : schema.properties()) {
      if (!property.codec().isImmutable(read.find(property))) {
        Slots.load(
            property, values, property.isKeyOnly() ? null : stored.get(property.attribute()));
      }
    }
    schema.keys().recoverParts(values, Extent.WHOLE);
    return values;
  }

  /** Spares a converter two calls for a value that the class holds as it got it. */
  @SuppressWarnings("ReferenceEquality")
  private static boolean isPassedOn(Property<?> property, Values read, Values held) {
    return property.codec().isCostlyToCompare() && read.find(property) == held.find(property);
  }

  /** An entity's values, except that those which Dynaloom maintains are the stored ones. */
  private static <E> Values valuesOf(EntitySchema<E, ?> schema, E entity, Values read) {
    Values values = schema.valuesOf(entity);
    raised(schema.roles()).forEach(property -> Slots.set(property, values, read.find(property)));
    for (Property<?> property : schema.roles().setOnce()) {
      if (read.has(property)) {
        Slots.set(property, values, read.find(property));
      }
    }
    return values;
  }
}
