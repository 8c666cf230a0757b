package dev.dynaloom.expression;

import static dev.dynaloom.expression.Operators.pathOf;

import dev.dynaloom.internal.expression.Literals;
import dev.dynaloom.internal.expression.Node;
import dev.dynaloom.internal.expression.Nodes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A place in an item that conditions can test. Keys and versions are paths and nothing more; a
 * {@link Field} can be changed as well. A null operand throws at once. Only generated code
 * implements it.
 *
 * @param <E> the entity
 * @param <T> the value's type
 */
public interface Path<E, T> {

  /** Equal to a value. An empty set equals a missing attribute, which is how it is stored. */
  default Condition<E> eq(T value) {
    AttributeValue stored = Literals.operandOrAbsent(pathOf(this), value);
    return stored == null
        ? Operators.hasNoValue(this)
        : new NodeCondition<>(Nodes.equal(pathOf(this), stored));
  }

  /** Equal to another attribute. */
  default Condition<E> eq(Path<E, T> other) {
    return Operators.relate(this, Node.Relation.EQ, other);
  }

  /** Different from a value, or missing. */
  default Condition<E> ne(T value) {
    AttributeValue stored = Literals.operandOrAbsent(pathOf(this), value);
    return stored == null
        ? Operators.hasValue(this)
        : new NodeCondition<>(Nodes.compare(pathOf(this), Node.Relation.NE, stored));
  }

  /** Different from another attribute, or missing. */
  default Condition<E> ne(Path<E, T> other) {
    return Operators.relate(this, Node.Relation.NE, other);
  }

  /** Equal to one of some values. With none it matches nothing. */
  default Condition<E> in(Collection<? extends T> values) {
    List<AttributeValue> stored = new ArrayList<>();
    Node absent = Nodes.FALSE;
    for (T value : Literals.require(pathOf(this), values)) {
      AttributeValue one = Literals.operandOrAbsent(pathOf(this), value);
      if (one == null) {
        absent = Nodes.hasNoValue(pathOf(this));
      } else {
        stored.add(one);
      }
    }
    return new NodeCondition<>(Nodes.or(Nodes.in(pathOf(this), stored), absent));
  }

  /** Is stored: the attribute is there, and is not the NULL that other tools write for none. */
  default Condition<E> exists() {
    return new NodeCondition<>(Nodes.hasValue(Operators.asStored(this)));
  }

  /** Is not stored: the attribute is missing, or is NULL. The entity may still have a default. */
  default Condition<E> notExists() {
    return new NodeCondition<>(Nodes.hasNoValue(Operators.asStored(this)));
  }

  /** Is stored with a DynamoDB type. */
  default Condition<E> hasType(AttributeType type) {
    return new NodeCondition<>(Nodes.hasType(Operators.asStored(this), type.name()));
  }
}
