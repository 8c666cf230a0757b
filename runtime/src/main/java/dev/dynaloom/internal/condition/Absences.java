package dev.dynaloom.internal.condition;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.expression.Node;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.Missing;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Shape;
import dev.dynaloom.spi.codec.StoredType;
import dev.dynaloom.spi.schema.AttributePath;
import dev.dynaloom.spi.schema.EntitySchema;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Tests that hold wherever nothing is stored at a path, and the entity may yet have a value there.
 *
 * @param present holds where there is an item
 */
public record Absences(EntitySchema<?, ?> schema, Node present) {
  /** What the entity has at a path whose parent is stored, where the path itself is missing. */
  public static Missing of(EntitySchema<?, ?> schema, AttributePath<?> path) {
    if (path.parent() != null) {
      return ofMember(path);
    }
    return schema.graph().isFixed(path.root())
        ? Missing.DEFAULT
        : schema.whenMissing(path.root().attribute());
  }

  private static Missing ofMember(AttributePath<?> path) {
    if (path.isElement()) {
      return Missing.NOTHING;
    }
    Shape<?> shape = requireNonNull(path.parent()).codec().shapeOf(Map.of());
    return shape == null ? Missing.UNKNOWN : shape.whenMissing(path.step().toString());
  }

  Missing of(Property<?> property) {
    return of(schema, AttributePath.of(property));
  }

  /** Takes whether a primitive's zero counts as a value. */
  Node hideValue(AttributePath<?> path, boolean zeroCounts) {
    AttributePath<?> parent = path.parent();
    if (parent == null) {
      return fills(of(path.root()), zeroCounts) ? missing(path) : Nodes.FALSE;
    }
    return Nodes.or(hideValue(parent, false), inParent(path, zeroCounts));
  }

  /** There is an item, and it has no value at a path. */
  Node missing(AttributePath<?> path) {
    return Nodes.and(present, Nodes.hasNoValue(path));
  }

  /** As {@link #hideValue}, given that the path's parent is stored. */
  static Node inParent(AttributePath<?> path, boolean zeroCounts) {
    AttributePath<?> parent = requireNonNull(path.parent());
    if (path.step() instanceof Integer) {
      return OtherForms.ofOtherType(parent);
    } else if (path.isElement()) {
      return underOtherKey(path);
    }
    return fills(ofMember(path), zeroCounts)
        ? Nodes.and(Nodes.hasType(parent, "M"), Nodes.hasNoValue(path))
        : Nodes.FALSE;
  }

  private static boolean fills(Missing missing, boolean zeroCounts) {
    return missing == Missing.ZERO ? zeroCounts : missing != Missing.NOTHING;
  }

  /** A map's value may be stored under another spelling of its key. */
  public static Node underOtherKey(AttributePath<?> entry) {
    AttributePath<?> map = requireNonNull(entry.parent());
    List<AttributeValue> aliases = aliases(map.codec().mapKey(), entry.step().toString());
    if (aliases == null) {
      Node hasEntries = Nodes.and(Nodes.hasType(map, "M"), Nodes.ofSize(map, Node.Relation.GT, 0));
      return Nodes.and(hasEntries, Nodes.notExists(entry));
    }
    return Nodes.any(
        aliases,
        alias ->
            alias.s() == null || alias.s().equals(entry.step())
                ? Nodes.FALSE
                : Nodes.exists(entry.moved(map, alias.s())));
  }

  private static <K> @Nullable List<AttributeValue> aliases(Codec<K> key, String name) {
    return key.storedType() == StoredType.N
        ? null
        : key.forms().aliases(key.toAttribute(key.parseMapKey(name)));
  }
}
