package dev.dynaloom;

import dev.dynaloom.expression.Condition;
import dev.dynaloom.internal.plan.Intent.Verb;
import dev.dynaloom.internal.plan.Intents;
import java.util.function.UnaryOperator;

/**
 * The transaction operations of an entity that has a version.
 *
 * @param <E> the entity
 * @param <K> its key
 */
public class VersionedTxOperations<E, K> extends TxOperations<E, K> {
  VersionedTxOperations(Intents<E, K> intents) {
    super(intents);
  }

  /** Deletes an item at a version. An absent item fails the transaction. */
  public TxWrite deleteByKey(K key, long expectedVersion) {
    return new TxWrite(intents.ofKey(Verb.DELETE_BY_KEY, key, Condition.always(), expectedVersion));
  }

  /** Requires that the item has not changed since the entity was read. */
  public TxWrite checkVersion(E entity) {
    return new TxWrite(intents.ofEntity(Verb.CHECK_VERSION, entity));
  }

  /**
   * Reads an item when the transaction runs, and writes back the paths that a function changed. If
   * another write comes first it starts over, so the function should have no side effects.
   */
  public TxEntityWrite<E> modify(K key, UnaryOperator<E> change) {
    return new TxEntityWrite<>(intents.modify(key, null, change));
  }

  /** Modifies an item at one version. Any other fails the transaction. */
  public TxEntityWrite<E> modify(K key, long expectedVersion, UnaryOperator<E> change) {
    return new TxEntityWrite<>(intents.modify(key, expectedVersion, change));
  }
}
