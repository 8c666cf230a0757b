package dev.dynaloom.expression;

import dev.dynaloom.internal.expression.Action;
import java.util.Collection;
import java.util.Collections;

/**
 * A set.
 *
 * @param <E> the entity
 * @param <T> the set's type
 * @param <V> its elements' type
 */
public interface SetField<E, T, V> extends Field<E, T>, CollectionPath<E, T, V> {

  /** Equal to another set. Two empty ones are equal, though neither is stored. */
  @Override
  default Condition<E> eq(Path<E, T> other) {
    return Field.super.eq(other).or(Operators.hasNoValue(this).and(Operators.hasNoValue(other)));
  }

  /** Different from another set. */
  @Override
  default Condition<E> ne(Path<E, T> other) {
    return Field.super.ne(other).and(Operators.hasValue(this).or(Operators.hasValue(other)));
  }

  /** The number of elements. A missing attribute has zero, since an empty set is stored so. */
  @Override
  default Size<E> size() {
    return new Size<>(this, true);
  }

  /** Adds an element, creating the set if need be. */
  default Update<E> add(V element) {
    return addAll(Collections.singleton(element));
  }

  /** Adds elements, creating the set if need be. */
  default Update<E> addAll(Collection<? extends V> elements) {
    return Operators.changeSet(this, Action.Kind.ADD_TO_SET, elements);
  }

  /** Takes an element out. */
  default Update<E> delete(V element) {
    return deleteAll(Collections.singleton(element));
  }

  /** Takes elements out. */
  default Update<E> deleteAll(Collection<? extends V> elements) {
    return Operators.changeSet(this, Action.Kind.DELETE_FROM_SET, elements);
  }
}
