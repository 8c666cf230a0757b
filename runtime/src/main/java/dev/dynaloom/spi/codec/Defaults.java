package dev.dynaloom.spi.codec;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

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
        held = held == null ? valuesOf(shape, built, shape.layout().newValues()) : held;
        if (hasContent(property, held)
            && !property.same(written, held)
            && !shape.isComputed(property)
            && !followsFromStamps(shape, written, read, property)) {
          throw wouldFill().within(property.name());
        } else if (!held.has(property) && isHollow(property, written)) {
          throw hollow().within(property.name());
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

  /** Such a value is the class's answer to an id or a time that the caller could not yet know. */
  private static <T> boolean followsFromStamps(
      Shape<T> shape, Values written, Values read, Property<?> property) {
    Values unstamped = read.copy();
    shape.stamps().forEach(stamp -> unstamped.set(stamp, null));
    try {
      Values held = valuesOf(shape, shape.checkedCreate(unstamped), shape.layout().newValues());
      return !hasContent(property, held) && held.flattened.containsAll(written.flattened);
    } catch (CodecException needsThem) {
      return false;
    }
  }

  /**
   * What an object that is built without an attribute has in its place: NULL for nothing or a zero.
   * Gives null if it does not show, as within a flattened member that is null.
   */
  public static <T> @Nullable AttributeValue of(Shape<T> shape, Values read, String attribute) {
    Property<?> property = requireNonNull(shape.layout().storedAs(attribute));
    Values held = shape.layout().newValues();
    held.setSlot(property.slot(), Unseen.VALUE);
    valuesOf(shape, shape.checkedCreate(read), held);
    return held.find(property) instanceof Unseen ? null : contentOf(property, held);
  }

  private enum Unseen {
    VALUE
  }

  private static <V> AttributeValue contentOf(Property<V> property, Values held) {
    V value = held.find(property);
    return value == null || !hasContent(property, held) || value.equals(property.absent())
        ? RawCodec.NULL
        : property.codec().toAttribute(value);
  }

  private static <V> boolean isHollow(Property<V> property, Values values) {
    V value = values.find(property);
    return value != null && property.codec().isHollow(value);
  }

  /** The refusal of a value that {@link Codec#isHollow}, without its path. */
  public static CodecException hollow() {
    return new CodecException(
        "The value holds null or nothing else to store, so it would read back as null. Use null in"
            + " its place.");
  }

  /** The refusal of a value that a default would replace, without its path. */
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

  static <T> Values valuesOf(Shape<T> shape, T built, Values values) {
    try {
      shape.export(built, values);
    } catch (RuntimeException needsMore) {
      // A getter may need state that is not stored. What came before it still counts.
    }
    return values;
  }
}
