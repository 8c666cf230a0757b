package dev.dynaloom.expression;

import static dev.dynaloom.expression.Operators.pathOf;

import dev.dynaloom.internal.expression.Literals;
import dev.dynaloom.internal.expression.Node;

/**
 * Bytes, which DynamoDB orders unsigned.
 *
 * @param <E> the entity
 * @param <T> the value's type
 */
public interface BinaryPath<E, T> extends OrderedPath<E, T>, SizedPath<E, T> {
  /** Starts with some bytes. */
  default Condition<E> beginsWith(T prefix) {
    return Operators.test(this, Node.Test.BEGINS_WITH, Literals.of(pathOf(this), prefix));
  }

  /** Has some bytes anywhere within. */
  default Condition<E> contains(T part) {
    return Operators.test(this, Node.Test.CONTAINS, Literals.of(pathOf(this), part));
  }
}
