package dev.dynaloom;

import dev.dynaloom.expression.Condition;
import dev.dynaloom.expression.Update;
import dev.dynaloom.internal.plan.Intent.Verb;
import dev.dynaloom.internal.plan.Intents;
import dev.dynaloom.internal.read.Gets;

/**
 * A repository's operations as values, for {@link Dynaloom#transact} and {@link
 * Dynaloom#transactGet}. Each has the guards of the method with its name. Making one sends nothing.
 *
 * @param <E> the entity
 * @param <K> its key
 */
public class TxOperations<E, K> {
  final Intents<E, K> intents;

  TxOperations(Intents<E, K> intents) {
    this.intents = intents;
  }

  /** Reads the item with a key. */
  public TxRead<E> get(K key) {
    return new TxRead<>(new Gets<>(intents.target(), intents.schema()).part(key));
  }

  /** Creates an item. */
  public TxEntityWrite<E> insert(E entity) {
    return new TxEntityWrite<>(intents.ofEntity(Verb.INSERT, entity));
  }

  /** Writes what the class maps, and keeps the item's other attributes. */
  public TxEntityWrite<E> save(E entity) {
    return save(entity, Condition.always());
  }

  /** Saves if the stored item meets a condition. */
  public TxEntityWrite<E> save(E entity, Condition<E> condition) {
    return new TxEntityWrite<>(intents.ofEntity(Verb.SAVE, entity, condition));
  }

  /** Replaces the whole item. */
  public TxEntityWrite<E> put(E entity) {
    return put(entity, Condition.always());
  }

  /** Puts if the stored item meets a condition. */
  public TxEntityWrite<E> put(E entity, Condition<E> condition) {
    return new TxEntityWrite<>(intents.ofEntity(Verb.PUT, entity, condition));
  }

  /** Changes some paths of an item. */
  public TxUpdate<E> update(K key, Update<E> changes) {
    return new TxUpdate<>(intents.update(key, changes));
  }

  /**
   * As {@link #update}, but a read-write transaction gives no entity for it. So it need not read
   * the item, and other writers of the item do not make it start over.
   */
  public TxWrite updateWithoutResult(K key, Update<E> changes) {
    return new TxWrite(intents.update(key, changes));
  }

  /** Deletes an entity's item. */
  public TxWrite delete(E entity) {
    return delete(entity, Condition.always());
  }

  /** Deletes if the stored item meets a condition. */
  public TxWrite delete(E entity, Condition<E> condition) {
    return new TxWrite(intents.ofEntity(Verb.DELETE, entity, condition));
  }

  /** Deletes the item with a key, if there is one. */
  public TxWrite deleteByKey(K key) {
    return deleteByKey(key, Condition.always());
  }

  /** Deletes an item that meets a condition. An absent item fails the transaction. */
  public TxWrite deleteByKey(K key, Condition<E> condition) {
    return new TxWrite(intents.ofKey(Verb.DELETE_BY_KEY, key, condition, null));
  }

  /** Requires that an item exists. */
  public TxWrite check(K key) {
    return check(key, Condition.always());
  }

  /** Requires that an item exists and meets a condition. */
  public TxWrite check(K key, Condition<E> condition) {
    return new TxWrite(intents.ofKey(Verb.CHECK, key, condition, null));
  }

  /** Requires that there is no item with a key. */
  public TxWrite checkAbsent(K key) {
    return new TxWrite(intents.ofKey(Verb.CHECK_ABSENT, key, Condition.always(), null));
  }
}
