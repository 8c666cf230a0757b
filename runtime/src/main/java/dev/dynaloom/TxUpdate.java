package dev.dynaloom;

import dev.dynaloom.internal.plan.Intent;

/**
 * A transaction's update, whose entity a {@linkplain TxWriter#add(TxUpdate) read-write transaction}
 * gives as stored.
 *
 * @param <E> the entity
 */
public final class TxUpdate<E> extends TxWrite {
  final Class<E> type;

  TxUpdate(Intent<E> intent) {
    super(intent);
    type = intent.schema().type();
  }
}
