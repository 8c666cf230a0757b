package dev.dynaloom;

import dev.dynaloom.internal.plan.Intent;

/**
 * A transaction's write of a whole entity, which {@link TransactionResult} gives as stored.
 *
 * @param <E> the entity
 */
public final class TxEntityWrite<E> extends TxWrite {
  final Class<E> type;

  TxEntityWrite(Intent<E> intent) {
    super(intent);
    type = intent.schema().type();
  }
}
