package dev.dynaloom.internal.plan;

import dev.dynaloom.internal.expression.Action;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Unknowns;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.schema.AttributePath;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.Slots;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Ties the UnknownValues of an entity to the stored item that it goes over. */
record StandIns<E>(EntitySchema<E, ?> schema, Map<String, AttributeValue> stored) {
  /** The stored properties that hold one, at any depth. */
  static List<Property<?>> holders(EntitySchema<?, ?> schema, Values values) {
    List<Property<?>> holders = new ArrayList<>(0);
    for (Property<?> property : schema.reach().withStandIns()) {
      if (schema.reach().holdsStandIn(property, values)) {
        holders.add(property);
      }
    }
    return holders;
  }

  /** Whether an entity has any, so that it cannot be written without its stored item. */
  static boolean areIn(EntitySchema<?, ?> schema, Values values) {
    for (Property<?> part : schema.graph().keyOnly()) {
      if (values.holdsStandIn(part)) {
        return true;
      }
    }
    return !schema.reach().withStandIns().isEmpty() && !holders(schema, values).isEmpty();
  }

  /** Refuses an update that would store one, or take one out of a set. */
  static void requireNone(EntitySchema<?, ?> schema, List<Action> actions) {
    for (Action action : actions) {
      AttributePath<?> path = action.path();
      if (action.value() != null
          && schema.reach().withStandIns().contains(path.root())
          && Unknowns.holdsStandIn(path.codec(), action.value())) {
        throw Unknowns.standIn().within(path.toString());
      }
    }
  }

  /**
   * Gives keys the stored text of each, and keeps the derived attributes that follow from one.
   *
   * @param keeping the properties in which the write keeps what the entity cannot hold
   */
  void resolve(Values values, List<Property<?>> keeping) {
    if (stored.isEmpty()) {
      return;
    }
    List<Property<?>> guessed = new ArrayList<>(schema.roles().derived().keySet());
    Predicate<Property<?>> isPartial = it -> keeping.contains(it) && lacksEntries(it, values);
    guessed.removeIf(
        it -> !schema.isGuessed(it, values) && !schema.graph().isDerivedFrom(it, isPartial));
    if (guessed.isEmpty() && schema.properties().stream().noneMatch(values::holdsStandIn)) {
      return;
    }
    Values read = schema.fromItem(stored);
    values.standFor(read);
    Values before = schema.valuesOf(schema.checkedCreate(read));
    for (Property<?> derived : guessed) {
      if (derived.same(values, before)) {
        Slots.set(derived, values, read.find(derived));
      } else if (!derived.same(before, read)) {
        throw new CodecException(
                "is derived from a stored value that this release does not know, so the new one"
                    + " would be a guess. Leave this change to a release that knows the value.")
            .within(derived.name());
      }
    }
  }

  /** Whether the item will have entries of unknown keys there, which no getter sees. */
  private boolean lacksEntries(Property<?> property, Values values) {
    if (!schema.reach().withUnknownKeys().contains(property)) {
      return false;
    }
    AttributeValue own = Slots.attribute(property, values);
    return !Objects.equals(
        own, Unknowns.keptIn(property.codec(), own, stored.get(property.attribute())));
  }
}
