package dev.dynaloom.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.Forms;
import dev.dynaloom.spi.codec.ForwardingCodec;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.Shape;
import dev.dynaloom.spi.codec.json.JsonContents;
import dev.dynaloom.spi.codec.json.JsonTextCodec;
import dev.dynaloom.spi.schema.Slots;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
    } else if (today == null || stored.type() != today.type()) {
      return today;
    }
    Forms.Kind kind = codec.forms().kind();
    if (today.hasM() && (kind == Forms.Kind.OBJECT || kind == Forms.Kind.MAP)) {
      return ofMembers(codec, stored, today);
    } else if (today.hasL() && kind == Forms.Kind.LIST) {
      return ofElements(codec.element(), stored.l(), today.l());
    }
    Codec<?> json = contentOfJson(codec);
    if (json != null) {
      return JsonContents.merge(
          stored, today, (was, now) -> requireNonNull(of(json, was, now, untouched)));
    }
    if (isAsGood(codec, stored, today) && readAlike(codec, stored, today)) {
      return stored;
    }
    return kind == Forms.Kind.OPAQUE ? ItemDiff.keepingUnmapped(codec, stored, today) : today;
  }

  private static @Nullable Codec<?> contentOfJson(Codec<?> codec) {
    if (codec instanceof ForwardingCodec) {
      return contentOfJson(codec.parts().get(0));
    }
    return codec instanceof JsonTextCodec ? codec.parts().get(0) : null;
  }

  private static AttributeValue ofMembers(
      Codec<?> codec, AttributeValue stored, AttributeValue today) {
    Shape<?> shape = codec.shapeOf(today.m());
    if (!Objects.equals(shape, codec.shapeOf(stored.m()))) {
      return today;
    }
    Map<String, AttributeValue> members = new LinkedHashMap<>(today.m());
    BooleanSupplier untouched = () -> shape != null && readAlike(codec, stored, today);
    for (String name : stored.m().keySet()) {
      if (shape == null ? members.containsKey(name) : shape.layout().indexOf(name) >= 0) {
        Codec<?> member = codec.member(today.m(), name);
        members.compute(name, (same, now) -> of(member, stored.m().get(name), now, untouched));
      }
    }
    return AttributeValue.fromM(members);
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

  /** For two values of one type that read alike. */
  private static boolean isAsGood(Codec<?> codec, AttributeValue stored, AttributeValue today) {
    if (codec.forms().kind() == Forms.Kind.OPAQUE) {
      return variesByItself(codec, today);
    }
    // A number may have a fraction or digits that the class drops, and a set has no order.
    return today.n() != null
        || today.hasNs()
        || (today.hasL()
            && stored.l().size() == today.l().size()
            && new HashSet<>(stored.l()).containsAll(today.l()));
  }

  /** As a converter that encrypts does. */
  private static <T> boolean variesByItself(Codec<T> codec, AttributeValue stored) {
    T value = codec.fromAttribute(stored);
    return value != null && !Items.same(codec.toAttribute(value), codec.toAttribute(value));
  }

  private static <T> boolean readAlike(Codec<T> codec, AttributeValue one, AttributeValue other) {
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
