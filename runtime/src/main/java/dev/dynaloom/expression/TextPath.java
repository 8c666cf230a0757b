package dev.dynaloom.expression;

import static dev.dynaloom.expression.Operators.pathOf;

import dev.dynaloom.internal.expression.Literals;
import dev.dynaloom.internal.expression.Node;

/**
 * Text, which DynamoDB orders by its UTF-8 bytes.
 *
 * @param <E> the entity
 * @param <T> String, or a type that wraps one
 */
public interface TextPath<E, T> extends OrderedPath<E, T>, SizedPath<E, T> {
  /** Starts with some text. */
  default Condition<E> beginsWith(String prefix) {
    return Operators.test(this, Node.Test.BEGINS_WITH, Literals.text(pathOf(this), prefix));
  }

  /** Has some text anywhere within. */
  default Condition<E> contains(String part) {
    return Operators.test(this, Node.Test.CONTAINS, Literals.text(pathOf(this), part));
  }
}
