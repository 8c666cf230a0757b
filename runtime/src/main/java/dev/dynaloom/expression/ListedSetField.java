package dev.dynaloom.expression;

import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.internal.expression.Literals;
import java.util.Collection;

/**
 * A set that is stored as a list, such as one of objects. DynamoDB could not keep its members
 * distinct, so it is changed whole, with {@link #set} or by {@code modify}.
 *
 * @param <E> the entity
 * @param <T> the set's type
 * @param <V> its elements' type
 */
public interface ListedSetField<E, T extends Collection<V>, V>
    extends Field<E, T>, CollectionPath<E, T, V> {
  /** Has these members and no others, in any order. */
  @Override
  default Condition<E> eq(T value) {
    Condition<E> all = size().eq(Literals.require(Operators.pathOf(this), value).size());
    for (V member : value) {
      all = all.and(contains(member));
    }
    return all;
  }

  /** Always throws {@link InvalidRequestException}, since DynamoDB would compare the order too. */
  @Override
  default Condition<E> eq(Path<E, T> other) {
    throw new InvalidRequestException(
        null,
        Operators.pathOf(this)
            + " is a set that is stored as a list, so DynamoDB would compare its"
            + " order too. Compare it with a value.",
        null);
  }

  /** Has other members, or is missing. */
  @Override
  default Condition<E> ne(T value) {
    return eq(value).negate();
  }

  /** Always throws, as {@link #eq(Path)} does. */
  @Override
  default Condition<E> ne(Path<E, T> other) {
    return eq(other).negate();
  }

  @Override
  default Condition<E> in(Collection<? extends T> values) {
    Condition<E> any = Condition.never();
    for (T value : Literals.require(Operators.pathOf(this), values)) {
      any = any.or(eq(value));
    }
    return any;
  }
}
