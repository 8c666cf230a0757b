package dev.dynaloom.expression;

import static dev.dynaloom.internal.expression.Expressions.nodeOf;

import dev.dynaloom.internal.expression.Changes;
import dev.dynaloom.internal.expression.Expressions;
import dev.dynaloom.internal.expression.Nodes;
import java.util.List;

/**
 * Changes to some paths of one item, applied together by DynamoDB. An immutable value, whose {@code
 * toString()} shows its operands. They may be personal data. Only Dynaloom implements it.
 *
 * @param <E> the entity
 */
public interface Update<E> {
  /** Changes nothing: the start of a chain of {@link #and}. */
  static <E> Update<E> empty() {
    return new ChangesUpdate<>(Changes.NONE);
  }

  /** Both updates' changes, conditions and options. Their paths must not overlap. */
  default Update<E> and(Update<E> other) {
    return with(Expressions.changesOf(other));
  }

  /** Applies only if the stored item meets the condition, and any given before. */
  default Update<E> onlyIf(Condition<E> condition) {
    return with(new Changes(List.of(), nodeOf(condition), null, false));
  }

  /** Applies only to this version of the item, as with an HTTP {@code If-Match}. */
  default Update<E> expectVersion(long version) {
    return with(new Changes(List.of(), Nodes.TRUE, version, false));
  }

  /** Creates the item, from its key and these changes, if it is absent. */
  default Update<E> upsert() {
    return with(new Changes(List.of(), Nodes.TRUE, null, true));
  }

  /** Whether it names no path. */
  default boolean isEmpty() {
    return Expressions.changesOf(this).actions().isEmpty();
  }

  private Update<E> with(Changes more) {
    return new ChangesUpdate<>(Expressions.changesOf(this).and(more));
  }
}
