package dev.dynaloom.spi.schema;

import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Unknowns;
import dev.dynaloom.spi.codec.Values;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Operations on a slot whose type the caller does not know. */
public final class Slots {
  private Slots() {}

  /** The slot's stored form, or null if nothing is stored for it. */
  public static <T> @Nullable AttributeValue attribute(Property<T> property, Values values) {
    AttributeValue unknown = values.behindStandIn(property);
    if (unknown != null) {
      return unknown;
    }
    T value = values.find(property);
    try {
      return value == null || property.codec().isAbsent(value)
          ? null
          : property.codec().toAttribute(value);
    } catch (CodecException e) {
      throw e.within(property.name());
    }
  }

  /** The stored text of a scalar for a key, or null if nothing is stored for it. */
  public static <T> @Nullable String text(Property<T> property, Values values) {
    if (values.holdsStandIn(property)) {
      AttributeValue unknown = values.behindStandIn(property);
      if (unknown == null) {
        throw Unknowns.standIn().within(property.name());
      }
      return unknown.s();
    }
    T value = values.find(property);
    try {
      return value == null || property.codec().isAbsent(value)
          ? null
          : property.codec().format(value);
    } catch (CodecException e) {
      throw e.within(property.name());
    }
  }

  /** Whether anything is stored for the slot. A converter may store a value as nothing. */
  public static <T> boolean isStored(Property<T> property, Values values) {
    T value = values.find(property);
    try {
      return value != null && !property.codec().isAbsent(value);
    } catch (CodecException e) {
      throw e.within(property.name());
    }
  }

  /** Fills the slot from its stored form; null empties it. */
  public static <T> void load(
      Property<T> property, Values values, @Nullable AttributeValue stored) {
    try {
      values.set(property, stored == null ? null : property.codec().slotOf(stored));
    } catch (CodecException e) {
      throw e.within(property.name()).inStoredItem(true);
    }
  }

  /** Fills the slot of a scalar from its stored text. */
  public static <T> void parse(Property<T> property, Values values, String text) {
    values.set(property, property.codec().parse(text));
  }

  /** Fills the slot with a value that generated code has already typed. */
  @SuppressWarnings("unchecked")
  public static <T> void set(Property<T> property, Values values, @Nullable Object value) {
    values.set(property, (T) value);
  }

  /** Whether an attribute is missing or NULL, which mean the same. */
  public static boolean isNull(@Nullable AttributeValue stored) {
    return stored == null || stored.type() == AttributeValue.Type.NUL;
  }
}
