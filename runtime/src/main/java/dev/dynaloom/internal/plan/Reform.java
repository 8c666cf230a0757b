package dev.dynaloom.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.Forms;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.Shape;
import dev.dynaloom.spi.codec.StoredType;
import dev.dynaloom.spi.codec.json.Envelope;
import dev.dynaloom.spi.schema.Slots;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Settles what a rewrite stores for a value. That is what the class writes, except where the stored
 * value reads the same and holds more, or where the class would write another each time.
 */
final class Reform {
  private Reform() {}

  /**
   * Takes and gives null for a missing attribute.
   *
   * @param untouched whether today's value comes from the stored one, and not from a change
   */
  static @Nullable AttributeValue of(
      Codec<?> codec,
      @Nullable AttributeValue stored,
      @Nullable AttributeValue today,
      BooleanSupplier untouched) {
    if (stored == null || Items.same(stored, today)) {
      return today;
    } else if (isUnread(codec, stored) && (Slots.isNull(today) || untouched.getAsBoolean())) {
      return stored;
    } else if (today == null) {
      return null;
    }
    Forms.Kind kind = codec.forms().kind();
    Envelope envelope = Envelope.of(codec);
    if (envelope != null && !Slots.isNull(stored) && !Slots.isNull(today)) {
      return envelope.merge(
          stored, today, (was, now) -> requireNonNull(of(envelope.content(), was, now, untouched)));
    } else if (Digits.differ(codec, stored, today) && readAlike(codec, stored, today)) {
      return Digits.inTypeOf(today, stored);
    } else if (today.hasL() && kind == Forms.Kind.LIST) {
      return ofElements(codec.element(), Items.elements(stored).toList(), today.l());
    } else if (kind == Forms.Kind.SET && !Slots.isNull(today)) {
      return ofSet(codec.element(), stored, today);
    } else if (stored.type() != today.type()) {
      return today;
    } else if (today.hasM() && kind == Forms.Kind.OBJECT) {
      return ofMembers(codec, stored, today);
    } else if (today.hasM() && kind == Forms.Kind.MAP) {
      return ofEntries(codec.mapKey(), codec.element(), stored, today);
    }
    if (kind != Forms.Kind.OPAQUE) {
      return today;
    }
    return variesByItself(codec, today) && readAlike(codec, stored, today)
        ? stored
        : ItemDiff.keepingUnmapped(codec, stored, today);
  }

  private static AttributeValue ofMembers(
      Codec<?> codec, AttributeValue stored, AttributeValue today) {
    Shape<?> shape = codec.shapeOf(today.m());
    if (shape == null || !shape.equals(codec.shapeOf(stored.m()))) {
      return today;
    }
    Map<String, AttributeValue> members = new LinkedHashMap<>(today.m());
    BooleanSupplier untouched = () -> readAlike(codec, stored, today);
    for (String name : stored.m().keySet()) {
      if (shape.layout().indexOf(name) >= 0) {
        Codec<?> member = codec.member(today.m(), name);
        members.compute(name, (same, now) -> of(member, stored.m().get(name), now, untouched));
      }
    }
    return AttributeValue.fromM(members);
  }

  private static <K> AttributeValue ofEntries(
      Codec<K> keys, Codec<?> element, AttributeValue stored, AttributeValue today) {
    Map<String, AttributeValue> entries = new LinkedHashMap<>(today.m());
    for (Map.Entry<String, AttributeValue> entry : stored.m().entrySet()) {
      K key = keys.parseMapKey(entry.getKey());
      entries.computeIfPresent(
          keys.isStandIn(key) ? entry.getKey() : keys.formatMapKey(key),
          (name, now) -> of(element, entry.getValue(), now, () -> false));
    }
    return AttributeValue.fromM(entries);
  }

  /** A set has no order, so its elements are matched by what they read as. */
  private static <T> AttributeValue ofSet(
      Codec<T> element, AttributeValue stored, AttributeValue today) {
    Map<@Nullable T, AttributeValue> earlier = new HashMap<>();
    Items.elements(stored).forEach(was -> earlier.put(element.fromAttribute(was), was));
    List<AttributeValue> elements = new ArrayList<>();
    for (AttributeValue now : Items.elements(today).toList()) {
      AttributeValue was = earlier.get(element.fromAttribute(now));
      elements.add(requireNonNull(of(element, was, now, () -> true)));
    }
    // A number with more digits than DynamoDB's stays text, which only a list can have beside it.
    if (!today.hasL()
        && elements.stream().allMatch(it -> StoredType.of(it) == element.storedType())) {
      return Items.setOf(StoredType.of(today), elements);
    }
    boolean isReordered =
        stored.l().size() == elements.size() && new HashSet<>(stored.l()).containsAll(elements);
    return isReordered && stored.hasL() ? stored : AttributeValue.fromL(elements);
  }

  private static AttributeValue ofElements(
      Codec<?> element, List<AttributeValue> stored, List<AttributeValue> today) {
    List<AttributeValue> elements = new ArrayList<>(today);
    for (int i = 0; i < Math.min(stored.size(), today.size()); i++) {
      // The class or a function may have moved it.
      if (readAlike(element, stored.get(i), today.get(i))) {
        elements.set(i, requireNonNull(of(element, stored.get(i), today.get(i), () -> true)));
      }
    }
    return AttributeValue.fromL(elements);
  }

  /** As a converter that encrypts does. */
  private static <T> boolean variesByItself(Codec<T> codec, AttributeValue stored) {
    T value = codec.fromAttribute(stored);
    return value != null && !Items.same(codec.toAttribute(value), codec.toAttribute(value));
  }

  static <T> boolean readAlike(Codec<T> codec, AttributeValue one, AttributeValue other) {
    return codec.same(codec.fromAttribute(one), codec.fromAttribute(other));
  }

  /**
   * Whether it has content, and reads as nothing: a converter gives null, or no member is known.
   */
  private static boolean isUnread(Codec<?> codec, AttributeValue stored) {
    return hasContent(stored) && codec.slotOf(stored) == null;
  }

  private static boolean hasContent(AttributeValue value) {
    return value.hasM()
        ? value.m().values().stream().anyMatch(Reform::hasContent)
        : !Slots.isNull(value) && !(value.hasL() && value.l().isEmpty());
  }
}
