package dev.dynaloom;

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
    int position = run.add(write, write.intent);
    return () -> write.type.cast(run.stored(position));
  }
}
