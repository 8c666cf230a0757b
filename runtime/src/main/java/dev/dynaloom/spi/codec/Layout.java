package dev.dynaloom.spi.codec;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Moves {@link Values} to and from the attributes of an item or a nested map. Thread-safe. */
public final class Layout {
  private final List<Property<?>> properties;
  private final Property<?>[] inexact;
  private final Map<String, Integer> indexByAttribute = new HashMap<>();

  final int slotCount;

  /** The properties that have an attribute. */
  public final Property<?>[] stored;

  /**
   * For each stored property, and lastly for the start of an item, the one that last came next.
   * Replies have no fixed order, but their items tend to repeat one. Races are harmless: any entry
   * is a valid guess.
   */
  public final int[] successors;

  /** Creates a layout; no two properties may have one attribute name. */
  public Layout(List<Property<?>> properties) {
    this.properties = List.copyOf(properties);
    List<Property<?>> withAttribute = new ArrayList<>();
    List<Property<?>> changing = new ArrayList<>();
    int slots = 0;
    for (Property<?> property : properties) {
      slots = Math.max(slots, property.slot() + 1);
      if (property.isKeyOnly() || !property.codec().isExact()) {
        changing.add(property);
      }
      if (!property.isKeyOnly()) {
        if (indexByAttribute.put(property.attribute(), withAttribute.size()) != null) {
          throw new IllegalArgumentException(
              "Two properties are stored as "
                  + property.attribute()
                  + ". Rename one with @Attribute.");
        }
        withAttribute.add(property);
      }
    }
    slotCount = slots;
    inexact = changing.toArray(new Property<?>[0]);
    stored = withAttribute.toArray(new Property<?>[0]);
    successors = new int[stored.length + 1];
    for (int i = 1; i < stored.length; i++) {
      successors[i - 1] = i;
    }
  }

  /** All properties, key-only ones included. */
  public List<Property<?>> properties() {
    return properties;
  }

  /** Empty slots for these properties. */
  public Values newValues() {
    return new Values(this);
  }

  /** Reads an item. Unknown attributes are skipped, and NULL leaves a slot empty. */
  public Values read(ItemReader in) {
    Values values = newValues();
    in.readInto(this, values);
    return values;
  }

  /** Writes the values that are not absent. */
  public void write(ItemWriter out, Values values) {
    for (Property<?> property : stored) {
      property.write(out, values);
    }
  }

  /** Replaces values that have been written by what they read back as. */
  public void reread(Values values) {
    for (Property<?> property : inexact) {
      property.reread(values);
    }
  }

  /** Refuses values with an object that would not read back. It leaves them as they are. */
  public void tryObjects(Values values) {
    Values copy = null;
    for (Property<?> property : inexact) {
      if (property.codec().holdsObjects()) {
        copy = copy == null ? values.copy() : copy;
        property.reread(copy);
      }
    }
  }

  /** Whether each property has the {@link Codec#same} value in both. */
  public boolean same(Values one, Values other) {
    for (Property<?> property : properties) {
      if (!property.same(one, other)) {
        return false;
      }
    }
    return true;
  }

  /** The position in {@link #stored}, or -1. */
  public int indexOf(String attribute) {
    Integer index = indexByAttribute.get(attribute);
    return index == null ? -1 : index;
  }

  @Nullable Property<?> storedAs(String attribute) {
    int index = indexOf(attribute);
    return index < 0 ? null : stored[index];
  }
}
