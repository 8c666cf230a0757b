package dev.dynaloom;

import dev.dynaloom.internal.expression.Changes;
import dev.dynaloom.internal.write.ReadsAndWrites;

/**
 * Collects the writes of a read-write transaction, which are sent once its function has ended.
 * After that, each method throws an {@code IllegalStateException}.
 */
public abstract sealed class TxWriter permits Tx, AsyncTx {
  final ReadsAndWrites run;

  TxWriter(ReadsAndWrites run) {
    this.run = run;
  }

  /** Adds a write or a check. A transaction takes one for each item. */
  public void add(TxWrite write) {
    run.add(write, write.intent);
  }

  /** Adds a write of a whole entity, which the handle gives as stored after the commit. */
  public <E> Written<E> add(TxEntityWrite<E> write) {
    return written(write.type, run.add(write, write.intent));
  }

  /**
   * Adds an update, whose entity the handle gives as stored after the commit. That is computed from
   * the item, which is read if the function has not read it, and must then stay as it is. {@link
   * TxOperations#updateWithoutResult} spares both.
   */
  public <E> Written<E> add(TxUpdate<E> update) {
    return written(update.type, run.add(update, update.intent.giving(Changes.Reply.COMPUTED)));
  }

  private <E> Written<E> written(Class<E> type, int position) {
    return () -> type.cast(run.stored(position));
  }
}
