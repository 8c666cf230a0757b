package dev.dynaloom.spi.codec;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * In the ENHANCED format an empty set is stored as nothing, and nothing leaves a class's default.
 * Only a trial read shows whether that has members, since it may depend on other values.
 */
public final class EmptiedSets {
  private EmptiedSets() {}

  /** Refuses values whose empty set would read back with members. */
  static <T> void check(Shape<T> shape, Values written) {
    compare(shape.layout(), written, reread(shape, written));
  }

  /** Goes through the stored form, so that no setter gets hold of the caller's objects. */
  private static <T> Values reread(Shape<T> shape, Values written) {
    Layout layout = shape.layout();
    Map<String, AttributeValue> item = new HashMap<>();
    MapWriter out = new MapWriter(item);
    out.isTrial = true;
    layout.write(out, written);
    Values reread = layout.newValues();
    try {
      Values stored = layout.read(MapReader.ofItem(item));
      for (Property<?> property : layout.properties()) {
        if (property.isKeyOnly()) {
          stored.setSlot(property.slot(), written.find(property));
        }
      }
      shape.checkedExport(shape.checkedCreate(stored), reread);
    } catch (CodecException unreadable) {
      // That is another fault, and a loud one. What was exported before it still counts.
    }
    return reread;
  }

  private static void compare(Layout layout, Values written, Values reread) {
    for (Property<?> property : layout.stored) {
      try {
        compare(property, written, reread);
      } catch (CodecException e) {
        throw e.within(property.name());
      }
    }
  }

  private static <V> void compare(Property<V> property, Values written, Values reread) {
    V before = written.find(property);
    V after = reread.find(property);
    if (before == null || after == null) {
      return;
    }
    if (property.codec() instanceof ObjectCodec<V> object) {
      // An object with nothing but empty sets reads as null, which leaves its owner's default.
      compare(object.shape().layout(), export(object, before), export(object, after));
    } else if (isEmpty(before) && !isEmpty(after) && property.codec().isAbsent(before)) {
      throw new CodecException(
          "The set is empty, which DynamoDB cannot store, so it would read back with the members"
              + " of the class's default. Remove the default, or add a @Converter that stores an"
              + " empty set as a value.");
    }
  }

  private static <V> Values export(ObjectCodec<V> object, V value) {
    Values values = object.shape().layout().newValues();
    try {
      object.shape().export(value, values);
    } catch (RuntimeException unreadable) {
      // As in reread.
    }
    return values;
  }

  /** Whether a value is a collection without members. */
  public static boolean isEmpty(Object value) {
    return value instanceof Collection<?> members && members.isEmpty();
  }
}
