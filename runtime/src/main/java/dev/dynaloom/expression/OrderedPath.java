package dev.dynaloom.expression;

import static dev.dynaloom.expression.Operators.pathOf;

import dev.dynaloom.internal.expression.Literals;
import dev.dynaloom.internal.expression.Node;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.internal.expression.Operand;
import dev.dynaloom.spi.schema.AttributePath;

/**
 * A value whose stored order is its natural order.
 *
 * @param <E> the entity
 * @param <T> the value's type
 */
public interface OrderedPath<E, T> extends Path<E, T> {
  /** Less than a value. */
  default Condition<E> lt(T value) {
    return Operators.compare(this, Node.Relation.LT, value);
  }

  /** Less than another attribute. */
  default Condition<E> lt(OrderedPath<E, T> other) {
    return Operators.relate(this, Node.Relation.LT, other);
  }

  /** At most a value. */
  default Condition<E> le(T value) {
    return Operators.compare(this, Node.Relation.LE, value);
  }

  /** At most another attribute. */
  default Condition<E> le(OrderedPath<E, T> other) {
    return Operators.relate(this, Node.Relation.LE, other);
  }

  /** Greater than a value. */
  default Condition<E> gt(T value) {
    return Operators.compare(this, Node.Relation.GT, value);
  }

  /** Greater than another attribute. */
  default Condition<E> gt(OrderedPath<E, T> other) {
    return Operators.relate(this, Node.Relation.GT, other);
  }

  /** At least a value. */
  default Condition<E> ge(T value) {
    return Operators.compare(this, Node.Relation.GE, value);
  }

  /** At least another attribute. */
  default Condition<E> ge(OrderedPath<E, T> other) {
    return Operators.relate(this, Node.Relation.GE, other);
  }

  /** Between two values, both included. The lower comes first. */
  default Condition<E> between(T low, T high) {
    AttributePath<T> path = pathOf(this);
    return new NodeCondition<>(
        Nodes.between(
            new Operand.Attribute(path),
            Literals.operand(path, low),
            Literals.operand(path, high)));
  }
}
