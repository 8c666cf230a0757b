package dev.dynaloom;

import dev.dynaloom.expression.Condition;
import dev.dynaloom.internal.plan.Intent.Verb;
import dev.dynaloom.internal.plan.Intents;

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
}
