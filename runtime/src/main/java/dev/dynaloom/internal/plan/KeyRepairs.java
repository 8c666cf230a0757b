package dev.dynaloom.internal.plan;

import dev.dynaloom.keys.KeyRepair;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.Extent;
import dev.dynaloom.spi.schema.KeyAttribute;
import dev.dynaloom.spi.schema.Slots;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Carries out the caller's choice between a scanned item's index keys and its attributes. */
final class KeyRepairs {
  private KeyRepairs() {}

  /** The attributes that the item's keys give another value, if the keys win. */
  static Map<Property<?>, AttributeValue> restored(
      Draft<?> draft, Map<String, AttributeValue> item) {
    if (draft.intent().keyRepair() != KeyRepair.KEY_WINS) {
      return Map.of();
    }
    EntitySchema<?, ?> schema = draft.schema();
    Values read = schema.fromItem(item);
    Map<Property<?>, AttributeValue> told = new HashMap<>();
    Map<Property<?>, AttributeValue> restored = new HashMap<>();
    for (KeyAttribute key : schema.keys().composed()) {
      Values inKey = partsIn(schema, key, item);
      for (Property<?> part : schema.graph().partsReadApart(key)) {
        AttributeValue value = Slots.attribute(part, inKey);
        if (value == null) {
          continue;
        }
        if (!Items.same(told.computeIfAbsent(part, first -> value), value)) {
          throw new CodecException(
                  "has other values in two index keys, so KeyRepair.KEY_WINS cannot tell which is"
                      + " right. Set it in an update, or choose ATTRIBUTES_WIN.")
              .within(part.name());
        }
        if (!part.same(read, inKey)) {
          restored.put(part, value);
        }
      }
    }
    return restored;
  }

  /** What one key tells for certain; nothing if it does not fit its template. */
  private static Values partsIn(
      EntitySchema<?, ?> schema, KeyAttribute key, Map<String, AttributeValue> item) {
    Map<String, AttributeValue> keys = schema.keyIn(item);
    keys.compute(key.attribute(), (name, none) -> item.get(name));
    try {
      Values values = Items.fromMap(keys, schema.itemLayout()::read);
      schema.keys().recoverParts(values, Extent.of(keys.keySet()));
      return values;
    } catch (CodecException ofAnotherTemplate) {
      return schema.itemLayout().newValues();
    }
  }

  /**
   * Refuses a change to a key that may be a part's only copy, unless the attributes win. Then adds
   * the parts that the item lacks, for which the entity has a default such as a primitive's zero.
   *
   * @param values the entity's, with their keys composed
   */
  static void complete(
      Draft<?> draft, Values values, Set<Property<?>> written, Map<String, AttributeValue> item) {
    EntitySchema<?, ?> schema = draft.schema();
    if (draft.intent().keyRepair() != KeyRepair.ATTRIBUTES_WIN) {
      try {
        KeyParts.requireSafe(schema, written, item);
      } catch (CodecException onlyCopy) {
        throw onlyCopy.withHint(
            "To decide for all items, give withKeyRepair() ATTRIBUTES_WIN, or KEY_WINS if the keys"
                + " fit today's template and hold their parts exactly.");
      }
    }
    for (Property<?> part : KeyParts.storedBesideKeys(schema, values)) {
      if (Slots.isNull(item.get(part.attribute()))
          && written.add(part)
          && part.equals(schema.roles().ttl())) {
        throw new CodecException(
                "is a part of an index key, and the item lacks it. The entity's default would"
                    + " make the item expire: save() the item if that is meant.")
            .within(part.name());
      }
    }
  }
}
