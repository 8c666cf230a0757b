package dev.dynaloom.spi.codec;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** What a class makes of an attribute that is missing. */
public enum Missing {
  /** Null, or an empty set or optional. */
  NOTHING,
  /** A primitive's zero. */
  ZERO,
  /** A default that no other property was seen to change. */
  DEFAULT,
  /** A value that follows from the rest of the item. */
  DEPENDS,
  /** The class would not be tried, so only the rest of the item can tell. */
  UNKNOWN;

  /** Whether it takes the whole item to learn the value. */
  public boolean needsItem() {
    return this == DEPENDS || this == UNKNOWN;
  }

  /**
   * No type shows a default, so the class is built without the property: with each set of samples,
   * with each other property left out in turn, and with as many left out as the class allows.
   */
  static Missing of(Shape<?> shape, Property<?> property) {
    List<Values> samples = Samples.of(shape);
    Values full = samples.get(0);
    if (trial(shape, property, full) == null) {
      return UNKNOWN;
    }
    Set<@Nullable AttributeValue> results = new HashSet<>();
    samples.forEach(others -> results.add(trial(shape, property, others)));
    Values least = full;
    for (Property<?> other : shape.layout().properties()) {
      results.add(trial(shape, property, without(other, full)));
      AttributeValue result = trial(shape, property, without(other, least));
      least = result == null ? least : without(other, least);
      results.add(result);
    }
    results.remove(null);
    if (results.size() > 1) {
      return DEPENDS;
    } else if (results.contains(RawCodec.NULL)) {
      return NOTHING;
    }
    return results.contains(property.storedZero()) ? ZERO : DEFAULT;
  }

  /** What is built in a property's place: NULL for nothing, and null if the class refuses. */
  static <T, V> @Nullable AttributeValue trial(
      Shape<T> shape, Property<V> property, Values others) {
    try {
      Values held = shape.layout().newValues();
      shape.checkedExport(shape.checkedCreate(without(property, others)), held);
      V value = held.find(property);
      return value == null || property.codec().isAbsent(value)
          ? RawCodec.NULL
          : property.codec().toExact(value);
    } catch (CodecException | AssertionError refused) {
      return null;
    }
  }

  private static Values without(Property<?> property, Values values) {
    Values rest = values.copy();
    rest.set(property, null);
    return rest;
  }
}
