package dev.dynaloom.expression;

import static dev.dynaloom.expression.Operators.pathOf;

import dev.dynaloom.internal.expression.Action;
import dev.dynaloom.internal.expression.Literals;

/**
 * A number that DynamoDB can add to atomically.
 *
 * @param <E> the entity
 * @param <T> the number's type
 */
public interface NumberField<E, T extends Number> extends OrderedField<E, T> {
  /** Adds an amount, which may be negative. A missing attribute counts as zero. */
  default Update<E> add(T amount) {
    return ChangesUpdate.of(
        Action.of(Action.Kind.ADD, pathOf(this), Literals.of(pathOf(this), amount)));
  }

  /** Adds a whole amount, which may be negative. A missing attribute counts as zero. */
  default Update<E> add(long amount) {
    return ChangesUpdate.of(Action.of(Action.Kind.ADD, pathOf(this), Literals.number(amount)));
  }
}
