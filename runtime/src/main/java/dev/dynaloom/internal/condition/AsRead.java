package dev.dynaloom.internal.condition;

import dev.dynaloom.internal.expression.Evaluation;
import dev.dynaloom.internal.expression.Literals;
import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Forms;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.Missing;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.schema.AttributePath;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.Slots;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** An item as its entity has it: each value in its own form, and the defaults filled in. */
public final class AsRead implements Evaluation.Subject {
  private final EntitySchema<?, ?> schema;
  private final Map<String, AttributeValue> stored;
  private final @Nullable Map<Property<?>, AttributeValue> defaults;
  private final Map<String, @Nullable AttributeValue> encoded = new HashMap<>(4);

  /** Null if they are yet to be read from the stored item. */
  private final @Nullable Values slots;

  private @Nullable Values ofEntity;

  /**
   * Takes an item that was read.
   *
   * @param stored may be empty, unless a path speaks of the stored form
   * @param defaults where the class's are kept, if only a part of the item was read; otherwise null
   */
  AsRead(
      EntitySchema<?, ?> schema,
      @Nullable Values slots,
      Map<String, AttributeValue> stored,
      @Nullable Map<Property<?>, AttributeValue> defaults) {
    this.schema = schema;
    this.slots = slots;
    this.stored = stored;
    this.defaults = defaults;
  }

  /** Reads no more of an item than it must, since a write may be about to mend the rest. */
  public static AsRead of(EntitySchema<?, ?> schema, Map<String, AttributeValue> item) {
    return new AsRead(schema, null, item, null);
  }

  @Override
  public @Nullable AttributeValue at(AttributePath<?> path) {
    if (path.isAsStored()) {
      return path.in(stored);
    }
    Property<?> root = path.root();
    if (!encoded.containsKey(root.attribute())) {
      encoded.put(root.attribute(), encode(root));
    }
    AttributeValue value = encoded.get(root.attribute());
    return value == null ? null : path.in(Map.of(root.attribute(), value));
  }

  /** What a write would store for the value at a path, which the item lacks. */
  public @Nullable AttributeValue toStore(AttributePath<?> path) {
    AttributeValue root = Slots.attribute(path.root(), ofEntity());
    return root == null ? null : path.in(Map.of(path.root().attribute(), root));
  }

  private <T> @Nullable AttributeValue encode(Property<T> property) {
    T value = slotOf(property);
    if (value == null) {
      Missing missing = Absences.of(schema, AttributePath.of(property));
      if (missing == Missing.NOTHING || missing == Missing.ZERO) {
        return missing == Missing.ZERO ? property.storedZero() : null;
      } else if (defaults != null) {
        return missing == Missing.DEFAULT
            ? defaults.computeIfAbsent(property, schema::defaultOf)
            : null;
      }
      value = ofEntity().find(property);
    }
    try {
      return value == null || property.codec().isAbsent(value)
          ? null
          : property.codec().toExact(value);
    } catch (CodecException e) {
      throw e.within(property.name()).inStoredItem(true);
    }
  }

  private <T> @Nullable T slotOf(Property<T> property) {
    Values read = slots;
    if (read == null) {
      read = schema.itemLayout().newValues();
      Slots.load(property, read, stored.get(property.attribute()));
    }
    return read.find(property);
  }

  private Values ofEntity() {
    if (ofEntity == null) {
      ofEntity = valuesOfEntity(schema, slots != null ? slots : schema.fromItem(stored));
    }
    return ofEntity;
  }

  private static <E> Values valuesOfEntity(EntitySchema<E, ?> schema, Values read) {
    return schema.valuesOf(schema.checkedCreate(read));
  }

  @Override
  public boolean same(
      AttributePath<?> path, @Nullable AttributeValue one, @Nullable AttributeValue other) {
    if (one != null && other != null && !Items.same(one, other) && !path.isAsStored()) {
      requireSteady(path, path.codec(), one);
      return same(path.codec(), one, other);
    }
    return Items.same(one, other);
  }

  /** Two attributes are compared without an operand that could have shown this. */
  private static <T> void requireSteady(AttributePath<?> path, Codec<T> codec, AttributeValue own) {
    T value = codec.forms().kind() == Forms.Kind.SCALAR ? null : codec.slotOf(own);
    if (value != null) {
      Literals.requireSteady(path, codec, value);
    }
  }

  @Override
  public boolean sameElement(AttributePath<?> path, AttributeValue one, AttributeValue other) {
    return same(path.codec().element(), one, other);
  }

  /** As DynamoDB compares, except that a set which is stored as a list has no order. */
  private static boolean same(Codec<?> codec, AttributeValue one, @Nullable AttributeValue other) {
    Forms.Kind kind = codec.forms().kind();
    if (other == null || kind == Forms.Kind.SCALAR) {
      return Items.same(one, other);
    } else if (kind == Forms.Kind.OPAQUE) {
      return Items.same(one, other) || readAlike(codec, one, other);
    } else if (one.hasM() && other.hasM()) {
      return one.m().size() == other.m().size()
          && one.m().entrySet().stream()
              .allMatch(
                  it ->
                      same(
                          codec.member(one.m(), it.getKey()),
                          it.getValue(),
                          other.m().get(it.getKey())));
    } else if (!one.hasL() || !other.hasL() || one.l().size() != other.l().size()) {
      return Items.same(one, other);
    }
    if (kind != Forms.Kind.SET) {
      return IntStream.range(0, one.l().size())
          .allMatch(i -> same(codec.element(), one.l().get(i), other.l().get(i)));
    }
    Set<AttributeValue> others = new HashSet<>(other.l());
    return one.l().stream()
        .allMatch(
            member ->
                others.contains(member)
                    || others.stream().anyMatch(it -> same(codec.element(), member, it)));
  }

  private static <T> boolean readAlike(Codec<T> codec, AttributeValue one, AttributeValue other) {
    return codec.same(codec.slotOf(one), codec.slotOf(other));
  }
}
