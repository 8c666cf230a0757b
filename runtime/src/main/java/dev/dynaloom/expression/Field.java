package dev.dynaloom.expression;

import static dev.dynaloom.expression.Operators.pathOf;

import dev.dynaloom.internal.expression.Action;
import dev.dynaloom.internal.expression.Literals;
import dev.dynaloom.spi.schema.AttributePath;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A path that updates can change.
 *
 * @param <E> the entity
 * @param <T> the value's type
 */
public interface Field<E, T> extends Path<E, T> {
  /** Stores a value. An empty set removes the attribute. */
  default Update<E> set(T value) {
    return ChangesUpdate.of(Action.assign(pathOf(this), Operators.toStore(this, value)));
  }

  /** Stores a value, unless the attribute is there. */
  default Update<E> setIfAbsent(T value) {
    AttributeValue stored = Operators.toStore(this, value);
    return stored == null
        ? Update.empty()
        : ChangesUpdate.of(Action.of(Action.Kind.SET_IF_ABSENT, pathOf(this), stored));
  }

  /** Stores a value, or removes the attribute for null. */
  default Update<E> setOrRemove(@Nullable T value) {
    return value == null ? remove() : set(value);
  }

  /** Removes the attribute. A list closes the gap. */
  default Update<E> remove() {
    return ChangesUpdate.of(Action.assign(pathOf(this), null));
  }

  /** Stores the value that another attribute had before the update. That one must exist. */
  default Update<E> copyFrom(Path<E, T> source) {
    AttributePath<T> from = pathOf(Literals.require(pathOf(this), source));
    Literals.requireSameForm(pathOf(this), from);
    return ChangesUpdate.of(Action.copy(pathOf(this), from));
  }
}
