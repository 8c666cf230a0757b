package dev.dynaloom.expression;

import dev.dynaloom.internal.expression.Action;
import dev.dynaloom.internal.expression.Backed;
import dev.dynaloom.internal.expression.Changes;

/** The one kind of update. */
record ChangesUpdate<E>(Changes backing) implements Update<E>, Backed<Changes> {
  static <E> Update<E> of(Action action) {
    return new ChangesUpdate<>(Changes.of(action));
  }

  @Override
  public String toString() {
    return backing.toString();
  }
}
