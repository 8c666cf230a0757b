package dev.dynaloom.expression;

import dev.dynaloom.internal.expression.Backed;
import dev.dynaloom.internal.expression.ExpressionText;
import dev.dynaloom.internal.expression.Node;

/** The one kind of condition. */
record NodeCondition<E>(Node backing) implements Condition<E>, Backed<Node> {
  @Override
  public String toString() {
    return ExpressionText.describe(backing);
  }
}
