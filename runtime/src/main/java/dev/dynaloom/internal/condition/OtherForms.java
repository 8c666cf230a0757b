package dev.dynaloom.internal.condition;

import dev.dynaloom.internal.expression.Node;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.spi.codec.AttributeValues;
import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.Forms;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.RawCodec;
import dev.dynaloom.spi.codec.Shape;
import dev.dynaloom.spi.codec.StoredType;
import dev.dynaloom.spi.schema.AttributePath;
import dev.dynaloom.spi.schema.Slots;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Tests that hold wherever a stored value may read otherwise than it looks. Each may hold in more
 * places than that, and holds on what Dynaloom writes only where DynamoDB cannot tell.
 */
public final class OtherForms {
  /** With more operands, the tests of their surroundings cost more than they save. */
  private static final int MAX_NEAR = 2;

  /** How many of a list's elements have their types tested. */
  private static final int MAX_ELEMENTS = 16;

  /** A value with members is told from another by its first few. */
  private static final int MAX_MEMBER_TESTS = 24;

  private OtherForms() {}

  /** Is stored with another type that is read. */
  public static Node ofOtherType(AttributePath<?> path) {
    return Nodes.any(path.codec().forms().otherTypes(), type -> Nodes.hasType(path, type.name()));
  }

  /** Is stored in any other way than it would be written. */
  public static Node inOtherForm(AttributePath<?> path) {
    return Nodes.or(ofOtherType(path), misspelt(path));
  }

  static Node ofOwnType(AttributePath<?> path) {
    Codec<?> codec = path.codec();
    return codec.storedType() == StoredType.NULL || codec.forms().kind() == Forms.Kind.OPAQUE
        ? Nodes.hasValue(path)
        : Nodes.hasType(path, codec.storedType().name());
  }

  private static Node misspelt(AttributePath<?> path) {
    Forms.Marks marks = path.codec().forms().marks();
    if (marks == null) {
      return ofOwnType(path);
    }
    Node own =
        marks.sizes().isEmpty()
            ? Nodes.TRUE
            : Nodes.any(marks.sizes(), size -> Nodes.ofSize(path, Node.Relation.EQ, size));
    own = Nodes.and(own, Nodes.all(marks.has(), text -> contains(path, text)));
    own = Nodes.and(own, Nodes.negated(Nodes.any(marks.lacks(), text -> contains(path, text))));
    return Nodes.and(ofOwnType(path), Nodes.negated(own));
  }

  private static Node contains(AttributePath<?> path, String text) {
    return Nodes.contains(path, AttributeValues.text(text));
  }

  /** Has the type that is written, and a spelling that may not sort rightly against an operand. */
  static Node misspeltNear(AttributePath<?> path, List<AttributeValue> operands) {
    Forms forms = path.codec().forms();
    if (Forms.Marks.NONE.equals(forms.marks())) {
      return Nodes.FALSE;
    }
    Node near =
        operands.size() > MAX_NEAR
            ? Nodes.TRUE
            : Nodes.any(operands, operand -> within(path, forms.near(operand)));
    return Nodes.and(misspelt(path), near);
  }

  private static Node within(AttributePath<?> path, @Nullable List<Forms.Span> spans) {
    return spans == null
        ? Nodes.TRUE
        : Nodes.any(
            spans,
            span ->
                Nodes.and(
                    beyond(path, Node.Relation.GT, span.above()),
                    beyond(path, Node.Relation.LT, span.below())));
  }

  private static Node beyond(
      AttributePath<?> path, Node.Relation relation, @Nullable AttributeValue bound) {
    return bound == null ? Nodes.TRUE : Nodes.compare(path, relation, bound);
  }

  /** May read as one of some values, though it is not stored as that one is. */
  static Node readsAs(AttributePath<?> path, List<AttributeValue> values) {
    Forms forms = path.codec().forms();
    List<AttributeValue> aliases = aliases(forms, values);
    if (aliases != null) {
      return Nodes.in(path, aliases);
    }
    boolean hasMembers =
        forms.kind() != Forms.Kind.SCALAR
            && forms.marks() == null
            && values.size() == 1
            && !Slots.isNull(values.get(0));
    return Nodes.or(
        ofOtherType(path),
        hasMembers
            ? Nodes.and(ofOwnType(path), membersMayEqual(path, values.get(0)))
            : misspeltNear(path, values.stream().filter(it -> !Slots.isNull(it)).toList()));
  }

  private static @Nullable List<AttributeValue> aliases(Forms forms, List<AttributeValue> values) {
    List<AttributeValue> all = new ArrayList<>();
    for (AttributeValue value : values) {
      List<AttributeValue> some = Slots.isNull(value) ? List.of() : forms.aliases(value);
      if (some == null) {
        return null;
      }
      all.addAll(some);
    }
    return all;
  }

  private static Node membersMayEqual(AttributePath<?> path, AttributeValue value) {
    Codec<?> codec = path.codec();
    Forms.Kind kind = codec.forms().kind();
    Shape<?> shape = codec.shapeOf(Map.of());
    Map<AttributePath<?>, AttributeValue> members = new LinkedHashMap<>();
    if (shape != null) {
      for (Property<?> property : shape.layout().stored) {
        members.put(
            path.child(property), value.m().getOrDefault(property.attribute(), RawCodec.NULL));
      }
    } else if (kind == Forms.Kind.MAP) {
      value.m().forEach((key, member) -> members.put(path.element(key, codec.element()), member));
    } else if (kind == Forms.Kind.LIST) {
      value
          .l()
          .forEach(member -> members.put(path.element(members.size(), codec.element()), member));
    }
    Node all =
        kind == Forms.Kind.OBJECT || kind == Forms.Kind.OPAQUE || codec.forms().hidesElements()
            ? Nodes.TRUE
            : Nodes.ofSize(
                path, Node.Relation.EQ, value.m().size() + Items.elements(value).count());
    for (Map.Entry<AttributePath<?>, AttributeValue> member : members.entrySet()) {
      if (all.weight() < MAX_MEMBER_TESTS) {
        all = Nodes.and(all, mayEqual(member.getKey(), member.getValue()));
      }
    }
    return all;
  }

  private static Node mayEqual(AttributePath<?> member, AttributeValue value) {
    if (Slots.isNull(value)) {
      return Nodes.or(Nodes.hasNoValue(member), readsAsNothing(member));
    }
    // A list or a map is not sent again: an equal one passes the tests of its members.
    boolean byMembers = member.codec().forms().marks() == null && (value.hasL() || value.hasM());
    Node equal = byMembers ? Nodes.FALSE : Nodes.equal(member, value);
    return Nodes.or(
        Nodes.or(equal, readsAs(member, List.of(value))), Absences.inParent(member, true));
  }

  /** Is stored, and may yet read as nothing. */
  static Node readsAsNothing(AttributePath<?> path) {
    return switch (path.codec().forms().kind()) {
      case OPAQUE -> Nodes.hasValue(path);
      case SET -> Nodes.and(Nodes.hasType(path, "L"), Nodes.ofSize(path, Node.Relation.EQ, 0));
      case OBJECT -> Nodes.hasType(path, "M");
      default -> Nodes.FALSE;
    };
  }

  /** The collection may have an element that reads as a value, and is not stored as that is. */
  public static Node holdsAlias(AttributePath<?> collection, AttributeValue value) {
    Codec<?> element = collection.codec().element();
    List<AttributeValue> aliases = aliases(element.forms(), List.of(value));
    if (aliases != null) {
      return Nodes.any(aliases, alias -> Nodes.contains(collection, alias));
    } else if (!Forms.Marks.NONE.equals(element.forms().marks())) {
      return Nodes.hasValue(collection);
    } else if (collection.codec().storedType() != StoredType.L) {
      return ofOtherType(collection);
    }
    Node mixed = Nodes.ofSize(collection, Node.Relation.GT, MAX_ELEMENTS);
    for (int i = 0; i < MAX_ELEMENTS; i++) {
      mixed = Nodes.or(mixed, ofOtherType(collection.element(i, element)));
    }
    return Nodes.or(ofOtherType(collection), Nodes.and(ofOwnType(collection), mixed));
  }
}
