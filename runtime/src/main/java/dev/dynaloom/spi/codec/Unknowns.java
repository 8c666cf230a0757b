package dev.dynaloom.spi.codec;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * What a newer release stored and this one does not know: members of nested objects, and the values
 * behind an UnknownValue. An entity holds neither, so a write takes them from the stored item.
 */
public final class Unknowns {
  private Unknowns() {}

  /**
   * A value as its codec writes it, with what the stored value has that the codec does not know.
   *
   * @param own null or NULL for no value, as for {@code stored}
   * @throws CodecException if it holds a stand-in with no stored value to stand for
   */
  public static @Nullable AttributeValue keptIn(
      Codec<?> codec, @Nullable AttributeValue own, @Nullable AttributeValue stored) {
    if (own == null || isNull(own)) {
      return stored != null && codec.isAllUnknown(stored) ? stored : own;
    }
    return codec.keepUnknown(own, stored == null || isNull(stored) ? null : stored);
  }

  /** The same for an object. */
  public static AttributeValue keptInObject(
      Shape<?> shape, AttributeValue own, @Nullable AttributeValue stored) {
    Map<String, AttributeValue> others = stored == null ? Map.of() : stored.m();
    Map<String, AttributeValue> members = new LinkedHashMap<>(own.m());
    for (Property<?> property : shape.reach().withUnknowns()) {
      keepIn(shape, property, members, others);
    }
    others.forEach(
        (name, value) -> {
          if (shape.layout().indexOf(name) < 0) {
            members.putIfAbsent(name, value);
          }
        });
    return AttributeValues.map(members);
  }

  /** The same for one of a class's attributes, in place. */
  public static void keepIn(
      Shape<?> shape,
      Property<?> property,
      Map<String, AttributeValue> own,
      Map<String, AttributeValue> stored) {
    try {
      own.compute(
          property.attribute(),
          (name, value) ->
              !stored.isEmpty() && standsForMissing(shape, property, value, stored.get(name))
                  ? stored.get(name)
                  : keptIn(property.codec(), value, stored.get(name)));
    } catch (CodecException e) {
      throw e.within(property.name());
    }
  }

  /** A class may read a missing attribute as the stand-in, which then stands for that. */
  private static boolean standsForMissing(
      Shape<?> shape,
      Property<?> property,
      @Nullable AttributeValue own,
      @Nullable AttributeValue stored) {
    return property.hasStandIn
        && (stored == null || isNull(stored))
        && holdsStandIn(property.codec(), own)
        && shape.whenMissing(property.attribute()) == Missing.DEFAULT
        && Items.same(own, shape.defaultOf(property));
  }

  /** Whether a value, as its codec writes it, has a stand-in at any depth. */
  public static boolean holdsStandIn(Codec<?> codec, @Nullable AttributeValue own) {
    try {
      keptIn(codec, own, null);
      return false;
    } catch (CodecException standIn) {
      return true;
    }
  }

  /** What a codec writes for a stored value; null for nothing, or for one that it cannot read. */
  public static <T> @Nullable AttributeValue asRead(Codec<T> codec, AttributeValue stored) {
    try {
      T value = codec.fromAttribute(stored);
      return value == null || codec.isAbsent(value) ? null : codec.toAttribute(value);
    } catch (CodecException unreadable) {
      return null;
    }
  }

  /** What a write would store for an unchanged value; null for nothing, or an unreadable one. */
  public static @Nullable AttributeValue rewritten(Codec<?> codec, AttributeValue stored) {
    try {
      return keptIn(codec, asRead(codec, stored), stored);
    } catch (CodecException unreadable) {
      return null;
    }
  }

  /** The refusal of a stand-in, without its path. */
  public static CodecException standIn() {
    return new CodecException(
        "The @UnknownValue stands for a stored value that this release does not know, and is never"
            + " stored or used as a key. Give a known value, or keep the stored one with save() or"
            + " modify() of the entity that was read.");
  }

  static boolean isNull(AttributeValue value) {
    return value.type() == AttributeValue.Type.NUL;
  }
}
