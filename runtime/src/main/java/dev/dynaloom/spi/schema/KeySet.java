package dev.dynaloom.spi.schema;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.errors.MappingException;
import dev.dynaloom.spi.codec.CheckedItem;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.ItemSource;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.StoredType;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.codec.value.Codecs;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** An entity's table key and indexes, and the rules that tie their attributes to its properties. */
public final class KeySet {
  private final List<KeyAttribute> composed = new ArrayList<>();
  private final Set<Property<?>> tableSources = new LinkedHashSet<>();

  private final IndexSchema table;
  private final List<KeyAttribute> tableKey;
  private final List<IndexSchema> indexes = new ArrayList<>();

  /** Gives each composed key a slot at the end of the list. */
  KeySet(EntityDefinition definition, List<Property<?>> slots) {
    tableKey = bind(definition.tableKey, slots);
    table =
        new IndexSchema(
            IndexSchema.Kind.TABLE,
            "",
            tableKey.subList(0, 1),
            tableKey.subList(1, tableKey.size()),
            null);
    for (KeyAttribute key : tableKey) {
      tableSources.addAll(key.sources());
    }
    for (IndexSchema index : definition.indexes) {
      List<KeyAttribute> partition =
          index.kind() == IndexSchema.Kind.LOCAL
              ? table.partition()
              : bind(index.partition(), slots);
      List<KeyAttribute> sort = bind(index.sort(), slots);
      IndexSchema keyed =
          new IndexSchema(index.kind(), index.name(), partition, sort, index.included());
      indexes.add(
          new IndexSchema(
              index.kind(), index.name(), partition, sort, included(keyed, definition)));
    }
  }

  /** The table's own key. */
  public IndexSchema table() {
    return table;
  }

  /** The secondary indexes. */
  public List<IndexSchema> indexes() {
    return indexes;
  }

  /** An index by its name; the table for the empty name. */
  public IndexSchema index(String name) {
    for (IndexSchema index : indexes) {
      if (index.name().equals(name)) {
        return index;
      }
    }
    if (name.isEmpty()) {
      return table;
    }
    throw new IllegalArgumentException("No index is named " + name);
  }

  /** Whether the entity has an index; it has the table, whose name is empty. */
  public boolean hasIndex(String name) {
    return name.isEmpty() || indexes.stream().anyMatch(index -> index.name().equals(name));
  }

  /** The attributes of the table's key: one or two. */
  public List<KeyAttribute> tableKey() {
    return tableKey;
  }

  /** The keys that have a template, the table's first. */
  public List<KeyAttribute> composed() {
    return composed;
  }

  /** The properties that make up the table's key. */
  public Set<Property<?>> tableSources() {
    return tableSources;
  }

  /** The attributes that mark an item's place in an index: its keys and the table's. */
  public List<KeyAttribute> positionIn(IndexSchema index) {
    List<KeyAttribute> position = index.keys();
    for (KeyAttribute key : tableKey) {
      if (!hasAttribute(position, key.attribute())) {
        position.add(key);
      }
    }
    return position;
  }

  /** Whether an attribute belongs to the table's key. */
  public boolean isTableKey(String attribute) {
    return hasAttribute(tableKey, attribute);
  }

  /** Composes and checks the table's key alone. */
  public void completeTableKey(Values values) {
    for (Property<?> source : tableSources) {
      if (!Slots.isStored(source, values)) {
        throw new CodecException(
                "is part of the table's key and must not be null, or stored as NULL.")
            .within(source.name());
      }
    }
    complete(table, tableKey, values);
  }

  /** Composes and checks the indexes' keys, ahead of a write. */
  public void completeIndexKeys(Values values) {
    for (IndexSchema index : indexes) {
      complete(index, index.partition(), values);
      complete(index, index.sort(), values);
    }
  }

  private static void complete(IndexSchema index, List<KeyAttribute> keys, Values values) {
    for (int i = 0; i < keys.size(); i++) {
      KeyAttribute key = keys.get(i);
      key.compose(values);
      index.check(key, values);
    }
    if (keys.size() > 1 && index.kind() == IndexSchema.Kind.GLOBAL) {
      index.check(keys, key -> Slots.attribute(key.stored(), values));
    }
  }

  /** The table's key as a request carries it, from values whose keys are complete. */
  public Map<String, AttributeValue> keyOf(Values values) {
    return attributes(tableKey, values);
  }

  /** The same for either carrier. It keeps a mutable key, such as an array, as it is now. */
  public ItemSource sourceOf(Values values) {
    for (int i = 0; i < tableKey.size(); i++) {
      Property<?> key = tableKey.get(i).stored();
      if (!key.codec().isImmutable(values.find(key))) {
        return new CheckedItem(keyOf(values));
      }
    }
    return out -> {
      for (int i = 0; i < tableKey.size(); i++) {
        tableKey.get(i).stored().write(out, values);
      }
    };
  }

  /** Some key attributes as a request carries them. */
  public static Map<String, AttributeValue> attributes(List<KeyAttribute> keys, Values values) {
    Map<String, AttributeValue> attributes = new LinkedHashMap<>(4);
    for (int i = 0; i < keys.size(); i++) {
      KeyAttribute key = keys.get(i);
      attributes.put(
          key.attribute(), requireNonNull(Slots.attribute(key.stored(), values), key.attribute()));
    }
    return attributes;
  }

  /**
   * Takes the parts out of the composed keys of an item that was read.
   *
   * @param partial whether attributes were left out, so that any part may have to come from a key
   */
  public void recoverParts(Values values, boolean partial) {
    if (composed.isEmpty()) {
      return;
    }
    for (int i = 0; i < composed.size(); i++) {
      KeyAttribute key = composed.get(i);
      if (values.find(key.stored()) instanceof String text
          && !requireNonNull(key.template()).spells(values, text)) {
        try {
          recoverParts(key, text, values, partial);
        } catch (CodecException e) {
          throw e.within(key.attribute());
        }
      }
    }
    // Writing back an item whose key its parts do not give would make a second row.
    KeyAttribute partition = tableKey.get(0);
    KeyTemplate template = partition.template();
    if (template != null && template.shards() > 0 && values.has(partition.stored())) {
      String expected = template.compose(values);
      if (expected == null ? !partial : !expected.equals(values.find(partition.stored()))) {
        throw template.mismatch().within(partition.attribute());
      }
    }
  }

  private void recoverParts(KeyAttribute key, String text, Values values, boolean partial) {
    KeyTemplate template = requireNonNull(key.template());
    boolean ofTable = isTableKey(key.attribute());
    Object[] parsed = template.parse(text);
    for (int i = 0; i < parsed.length; i++) {
      Property<?> part = template.parts().get(i).property();
      Object known = values.find(part);
      if (known == null && (ofTable || partial || part.isKeyOnly())) {
        Slots.set(part, values, parsed[i]);
      } else if (ofTable && !parsed[i].equals(known) && !text.equals(template.compose(values))) {
        throw template.mismatch();
      }
    }
  }

  private List<KeyAttribute> bind(List<KeyAttribute> keys, List<Property<?>> slots) {
    List<KeyAttribute> bound = new ArrayList<>();
    for (KeyAttribute key : keys) {
      bound.add(key.template() == null ? checked(key, slots) : withSlot(key, slots));
    }
    return List.copyOf(bound);
  }

  private static KeyAttribute checked(KeyAttribute key, List<Property<?>> slots) {
    if (key.type() != StoredType.S && key.type() != StoredType.N && key.type() != StoredType.B) {
      throw new MappingException(
          null,
          key.stored().name(),
          key.type() == StoredType.NULL
              ? "is a key, but its converter's attributeValueType() is null or NULL. Make it"
                  + " return S, N or B."
              : "is a key, but its converter stores " + key.type() + ". A key must be S, N or B.",
          null);
    }
    slots.set(key.stored().slot(), readAsKey(key.stored()));
    return key;
  }

  private static <T> Property<T> readAsKey(Property<T> property) {
    return property.withCodec(property.codec().asKey());
  }

  private KeyAttribute withSlot(KeyAttribute key, List<Property<?>> slots) {
    for (KeyAttribute earlier : composed) {
      if (earlier.attribute().equals(key.attribute())) {
        return earlier;
      }
    }
    Property<String> slot =
        Property.of(slots.size(), key.attribute(), key.attribute(), Codecs.STRING);
    slots.add(slot);
    KeyAttribute bound = new KeyAttribute(slot, key.template());
    composed.add(bound);
    return bound;
  }

  /** Reads need the discriminator and the expiry time, so every index carries them. */
  private @Nullable List<Property<?>> included(IndexSchema index, EntityDefinition definition) {
    if (index.included() == null) {
      return null;
    }
    Set<Property<?>> included = new LinkedHashSet<>(index.included());
    if (definition.discriminator != null) {
      included.add(definition.discriminator);
    }
    if (definition.ttl != null) {
      included.add(definition.ttl);
    }
    List<KeyAttribute> position = positionIn(index);
    included.removeIf(property -> hasAttribute(position, property.attribute()));
    return List.copyOf(included);
  }

  /** Whether one of some keys has a stored name. */
  public static boolean hasAttribute(List<KeyAttribute> keys, String attribute) {
    for (int i = 0; i < keys.size(); i++) {
      if (keys.get(i).attribute().equals(attribute)) {
        return true;
      }
    }
    return false;
  }
}
