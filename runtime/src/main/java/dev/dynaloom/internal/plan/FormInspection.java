package dev.dynaloom.internal.plan;

import dev.dynaloom.internal.plan.Flaw.Cause;
import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.Forms;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.RawCodec;
import dev.dynaloom.spi.codec.Shape;
import dev.dynaloom.spi.codec.StoredType;
import dev.dynaloom.spi.codec.Unknowns;
import dev.dynaloom.spi.codec.json.Envelope;
import dev.dynaloom.spi.schema.Slots;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Compares a readable value, at every depth, with what its codecs would write. It goes down to the
 * scalars, since a class may supply defaults, or keep its sets and maps in any order.
 */
record FormInspection(Flaws flaws) {
  void ofAttribute(Property<?> property, AttributeValue stored) {
    Spot spot = Spot.of(property.attribute());
    if (Slots.isNull(stored) && property.codec().slotOf(stored) == null) {
      flaws.add(Cause.OTHER_TYPE, spot, stored, "as NULL, and would be left out");
    }
    inspect(property.codec(), stored, spot);
  }

  private <T> void inspect(Codec<T> codec, @Nullable AttributeValue stored, Spot spot) {
    // Within a value, some formats write NULL and some nothing, and an update may leave either.
    if (stored == null || Slots.isNull(stored)) {
      return;
    }
    Envelope envelope = Envelope.of(codec);
    Forms.Kind kind = codec.forms().kind();
    Shape<?> shape = stored.hasM() ? codec.shapeOf(stored.m()) : null;
    if (codec.hasStandIn() && isStandIn(codec, codec.slotOf(stored))) {
      flaws.add(Cause.UNKNOWN_VALUE, spot, stored);
    } else if (envelope != null) {
      AttributeValue content = envelope.open(stored);
      if (content.equals(stored)) {
        flaws.add(Cause.OTHER_TYPE, spot, stored, "uncompressed, and would be compressed");
      }
      inspect(envelope.content(), content, spot);
    } else if (shape != null) {
      ofObject(codec, shape, stored, spot);
    } else if (kind == Forms.Kind.MAP) {
      stored.m().forEach((key, value) -> ofEntry(codec, codec.mapKey(), key, value, spot));
    } else if (kind == Forms.Kind.LIST || kind == Forms.Kind.SET) {
      ofCollection(codec, stored, spot);
    } else {
      ofScalar(codec, stored, spot);
    }
  }

  private static <T> boolean isStandIn(Codec<T> codec, @Nullable T value) {
    return value != null && codec.isStandIn(value);
  }

  private void ofObject(Codec<?> object, Shape<?> shape, AttributeValue stored, Spot ofObject) {
    AttributeValue held = Unknowns.asRead(object, stored);
    for (Map.Entry<String, AttributeValue> member : stored.m().entrySet()) {
      String name = member.getKey();
      Spot spot = ofObject.member(name);
      int index = shape.layout().indexOf(name);
      if (index >= 0) {
        Codec<?> codec = shape.layout().stored[index].codec();
        inspect(codec, member.getValue(), spot);
        if (held != null) {
          ofHeld(codec, member.getValue(), held.m().get(name), spot);
        }
      } else if (!isTag(object, name, member.getValue())) {
        flaws.add(Cause.UNMAPPED, spot, member.getValue());
      }
    }
  }

  /** Compares a stored value with what its class writes for it, once its constructor has run. */
  void ofHeld(
      Codec<?> codec, @Nullable AttributeValue stored, @Nullable AttributeValue held, Spot spot) {
    if (stored == null || Items.same(stored, held)) {
      return;
    }
    AttributeValue given = Unknowns.asRead(codec, stored);
    if (given == null || Slots.isNull(given)) {
      return;
    } else if (held == null || Slots.isNull(held)) {
      flaws.add(Cause.DROPPED, spot, stored);
    } else if (!Reform.readAlike(codec, given, held) && Reform.readAlike(codec, given, given)) {
      // A cipher's values differ even from themselves, if their type has no equals().
      flaws.add(Cause.ALTERED, spot, stored);
    }
  }

  /** A sealed type's tag is the one member that tells a shape. */
  private static boolean isTag(Codec<?> object, String name, AttributeValue stored) {
    return object.shapeOf(Map.of()) == null && object.shapeOf(Map.of(name, stored)) != null;
  }

  private <K> void ofEntry(
      Codec<?> map, Codec<K> keys, String name, AttributeValue stored, Spot ofMap) {
    Spot spot = ofMap.atKey(name);
    K key = keys.parseMapKey(name);
    if (keys.isStandIn(key)) {
      flaws.add(Cause.UNKNOWN_VALUE, spot, stored);
      return;
    } else if (!keys.formatMapKey(key).equals(name)) {
      flaws.add(Cause.OTHER_SPELLING, spot, stored);
    }
    inspect(map.element(), stored, spot);
  }

  private void ofCollection(Codec<?> codec, AttributeValue stored, Spot spot) {
    if (StoredType.of(stored) != codec.storedType()) {
      addOtherType(spot, stored, codec.storedType());
    }
    List<AttributeValue> elements = Items.elements(stored).toList();
    for (int i = 0; i < elements.size(); i++) {
      inspect(codec.element(), elements.get(i), spot.atIndex(i));
    }
  }

  /** Also takes whatever a converter stores. */
  private <T> void ofScalar(Codec<T> codec, AttributeValue stored, Spot spot) {
    T value = codec.slotOf(stored);
    AttributeValue own = value == null ? RawCodec.NULL : codec.toAttribute(value);
    if (Items.same(own, stored)) {
      return;
    } else if (value == null || Slots.isNull(own)) {
      flaws.add(Cause.DROPPED, spot, stored);
    } else if (own.type() != stored.type()) {
      addOtherType(spot, stored, StoredType.of(own));
    } else if (Digits.differ(codec, stored, own)) {
      flaws.add(Cause.ROUNDED, spot, stored);
    } else if (lacksMembers(own, stored)) {
      flaws.add(Cause.DROPPED_MEMBERS, spot, stored);
    } else if (Items.same(own, codec.toAttribute(value))) {
      // Else a converter adds a nonce, and so has no one form.
      flaws.add(own.n() != null ? Cause.ROUNDED : Cause.OTHER_SPELLING, spot, stored);
    }
  }

  private static boolean lacksMembers(@Nullable AttributeValue own, AttributeValue stored) {
    if (own == null) {
      return !Slots.isNull(stored);
    } else if (own.hasL() && own.l().size() == stored.l().size()) {
      return IntStream.range(0, own.l().size())
          .anyMatch(i -> lacksMembers(own.l().get(i), stored.l().get(i)));
    }
    return own.hasM()
        && stored.m().entrySet().stream()
            .anyMatch(member -> lacksMembers(own.m().get(member.getKey()), member.getValue()));
  }

  private void addOtherType(Spot spot, AttributeValue stored, StoredType written) {
    flaws.add(
        Cause.OTHER_TYPE,
        spot,
        stored,
        "as " + StoredType.of(stored) + ", and would be written as " + written);
  }
}
