package dev.dynaloom.expression;

import static dev.dynaloom.expression.Operators.pathOf;

import dev.dynaloom.internal.expression.Literals;
import dev.dynaloom.internal.expression.Node;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.internal.expression.Operand;

/**
 * The size of a stored value.
 *
 * @param <E> the entity
 */
public final class Size<E> {
  private final Operand size;

  private final Path<E, ?> subject;
  private final boolean missingIsEmpty;

  Size(Path<E, ?> subject, boolean missingIsEmpty) {
    this.size = new Operand.SizeOf(pathOf(subject));
    this.subject = subject;
    this.missingIsEmpty = missingIsEmpty;
  }

  /** Equal to a number. */
  public Condition<E> eq(long number) {
    return compare(Node.Relation.EQ, number);
  }

  /** Different from a number. */
  public Condition<E> ne(long number) {
    return compare(Node.Relation.NE, number);
  }

  /** Less than a number. */
  public Condition<E> lt(long number) {
    return compare(Node.Relation.LT, number);
  }

  /** At most a number. */
  public Condition<E> le(long number) {
    return compare(Node.Relation.LE, number);
  }

  /** Greater than a number. */
  public Condition<E> gt(long number) {
    return compare(Node.Relation.GT, number);
  }

  /** At least a number. */
  public Condition<E> ge(long number) {
    return compare(Node.Relation.GE, number);
  }

  /** Between two numbers, both included. */
  public Condition<E> between(long low, long high) {
    Condition<E> test =
        new NodeCondition<>(Nodes.between(size, Literals.number(low), Literals.number(high)));
    return missingIsEmpty && low <= 0 && high >= 0 ? test.or(Operators.hasNoValue(subject)) : test;
  }

  private Condition<E> compare(Node.Relation relation, long number) {
    Condition<E> test =
        new NodeCondition<>(
            new Node.Comparison(size, relation, new Operand.Literal(Literals.number(number))));
    if (!missingIsEmpty) {
      return test;
    } else if (relation.holds(Long.compare(0, number))) {
      return test.or(Operators.hasNoValue(subject));
    }
    return relation == Node.Relation.NE ? test.and(Operators.hasValue(subject)) : test;
  }
}
