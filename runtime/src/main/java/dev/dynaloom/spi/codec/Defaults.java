package dev.dynaloom.spi.codec;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.Map;

/**
 * A null or an empty set is stored as nothing, and nothing leaves a class's default. Only building
 * the object shows whether it has one, since that may depend on its other values.
 */
public final class Defaults {
  private Defaults() {}

  /**
   * Refuses an object that gained a value, or lost a flattened member, by being read back.
   *
   * @param read the slots that it was built from
   */
  public static <T> void check(Shape<T> shape, Values written, Values read, T built) {
    Values held = null;
    for (Property<?> property : shape.layout().properties()) {
      if (!read.has(property)) {
        held = held == null ? valuesOf(shape, built) : held;
        if (hasContent(property, held)
            && !property.same(written, held)
            && !shape.isComputed(property)) {
          throw wouldFill().within(property.name());
        }
      }
    }
    for (int i = 0; held != null && i < written.flattened.size(); i++) {
      if (!held.flattened.contains(written.flattened.get(i))) {
        throw new CodecException(
                "is flattened and has nothing to store, so it would read back as null. Use null in"
                    + " its place, or give it a value.")
            .within(written.flattened.get(i));
      }
    }
  }

  /** Whether an object that is built without an attribute has a value for it. */
  public static <T> boolean fills(Shape<T> shape, Values read, String attribute) {
    Values held = valuesOf(shape, shape.checkedCreate(read));
    Property<?> property = requireNonNull(shape.layout().storedAs(attribute));
    return !property.isPrimitive() && hasContent(property, held);
  }

  /** The refusal, without its path. */
  public static CodecException wouldFill() {
    return new CodecException(
        "would be stored as nothing, as a null or an empty set is, and so would read back as the"
            + " class's default. Remove the default, give it a value, or add a @Converter that"
            + " stores an empty value.");
  }

  /** A collection that starts out empty adds nothing. */
  private static <V> boolean hasContent(Property<V> property, Values values) {
    V value = values.find(property);
    return value != null
        && !(value instanceof Collection<?> elements && elements.isEmpty())
        && !(value instanceof Map<?, ?> entries && entries.isEmpty())
        && !property.codec().isAbsent(value);
  }

  private static <T> Values valuesOf(Shape<T> shape, T built) {
    Values values = shape.layout().newValues();
    try {
      shape.export(built, values);
    } catch (RuntimeException needsMore) {
      // A getter may need state that is not stored. What came before it still counts.
    }
    return values;
  }
}
