package dev.dynaloom.spi.schema;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.Property;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The way to a value within an item.
 *
 * @param <T> the value's type
 */
public final class AttributePath<T> {
  private final @Nullable AttributePath<?> parent;
  private final Property<?> root;
  private final Object step;

  /** Null for an element. */
  private final @Nullable Property<?> property;

  private final Codec<T> codec;
  private final boolean asStored;

  private AttributePath(
      @Nullable AttributePath<?> parent,
      Property<?> root,
      Object step,
      @Nullable Property<?> property,
      Codec<T> codec,
      boolean asStored) {
    this.asStored = asStored;
    this.parent = parent;
    this.root = root;
    this.step = step;
    this.property = property;
    this.codec = codec;
  }

  /** The path of a top-level attribute. */
  public static <T> AttributePath<T> of(Property<T> property) {
    return new AttributePath<>(
        null, property, property.attribute(), property, property.codec(), false);
  }

  /** The path of a property of the object here. */
  public <U> AttributePath<U> child(Property<U> property) {
    return new AttributePath<>(this, root, property.attribute(), property, property.codec(), false);
  }

  /** The path of an element of the list here, by its Integer index, or of the map, by its key. */
  public <U> AttributePath<U> element(Object indexOrKey, Codec<U> elementCodec) {
    return new AttributePath<>(this, root, indexOrKey, null, elementCodec, false);
  }

  /** The same place, for a test of what is stored there, whatever it reads as. */
  public <U> AttributePath<U> asStored(Codec<U> operands) {
    return new AttributePath<>(parent, root, step, property, operands, true);
  }

  /** Whether it came from {@link #asStored}. */
  public boolean isAsStored() {
    return asStored;
  }

  /** The same step from another parent, or with another spelling of its map key. */
  public AttributePath<T> moved(AttributePath<?> newParent, Object newStep) {
    return new AttributePath<>(newParent, root, newStep, property, codec, asStored);
  }

  /** The path that holds this one; null at the top level. */
  public @Nullable AttributePath<?> parent() {
    return parent;
  }

  /** The top-level property that the path starts from. */
  public Property<?> root() {
    return root;
  }

  /** The last step: a stored name, or an Integer for a list index. */
  public Object step() {
    return step;
  }

  /** Whether the last step goes into a list or a map, and not to a property. */
  public boolean isElement() {
    return property == null;
  }

  /** The stored form of zero, if the member is a primitive. */
  public @Nullable AttributeValue zero() {
    return property == null ? null : property.storedZero();
  }

  /** How the value is stored. */
  public Codec<T> codec() {
    return codec;
  }

  /** The stored value here, or null. */
  public @Nullable AttributeValue in(Map<String, AttributeValue> item) {
    if (parent == null) {
      return item.get(root.attribute());
    }
    AttributeValue holder = parent.in(item);
    if (holder == null) {
      return null;
    }
    if (step instanceof Integer index) {
      return index < holder.l().size() ? holder.l().get(index) : null;
    }
    return holder.m().get(step.toString());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof AttributePath<?> path
        && step.equals(path.step)
        && Objects.equals(parent, path.parent);
  }

  @Override
  public int hashCode() {
    return Objects.hashCode(parent) * 31 + step.hashCode();
  }

  /** The path for a message. A map's key may be personal data, so it is left out. */
  @Override
  public String toString() {
    return text(false);
  }

  /** The path with its map keys. */
  public String inFull() {
    return text(true);
  }

  private String text(boolean withKeys) {
    String outer = parent == null ? "" : parent.text(withKeys);
    if (property == null) {
      return outer + "[" + (withKeys || step instanceof Integer ? step : "key") + "]";
    }
    return parent == null ? property.name() : outer + "." + property.name();
  }
}
