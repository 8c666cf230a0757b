package dev.dynaloom;

import dev.dynaloom.internal.table.Positions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** What a transaction stored. */
public final class TransactionResult {
  private final List<TxWrite> writes;
  private final List<Optional<?>> stored;

  TransactionResult(List<TxWrite> writes, List<Optional<?>> stored) {
    this.writes = writes;
    this.stored = stored;
  }

  /** A result that holds no entity yet, for a mock to return in a unit test. */
  public static TransactionResult of(List<? extends TxWrite> writes) {
    return new TransactionResult(
        List.copyOf(writes), Collections.nCopies(writes.size(), Optional.empty()));
  }

  /** A copy in which one of the writes stored an entity. */
  public <E> TransactionResult with(TxEntityWrite<E> write, E entity) {
    List<Optional<?>> changed = new ArrayList<>(stored);
    changed.set(Positions.of(write, writes), Optional.of(entity));
    return new TransactionResult(writes, changed);
  }

  /** The entity of one of the transaction's writes, with its new version, times and ids. */
  public <E> E stored(TxEntityWrite<E> write) {
    return stored(Positions.of(write, writes), write.type);
  }

  /** The entity of the insert, put, save or modify at a position, counted from 0. */
  public <E> E stored(int position, Class<E> type) {
    return stored
        .get(position)
        .filter(type::isInstance)
        .map(type::cast)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "Operation "
                        + position
                        + " is no insert, put or save of "
                        + type.getSimpleName()
                        + "."));
  }
}
