package dev.dynaloom.it.write;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.EntityRepository;
import dev.dynaloom.TxEntityWrite;
import dev.dynaloom.TxRead;
import dev.dynaloom.TxUpdate;
import dev.dynaloom.TxWrite;
import dev.dynaloom.TxWriter;
import dev.dynaloom.Written;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Lets one function of a read-write transaction run on either face. */
record Work(TxWriter tx, Function<TxRead<?>, Optional<?>> reader) {
  static <T> T run(Face face, Dynaloom db, Function<Work, T> function) {
    if (face == Face.BLOCKING) {
      return db.inTransaction(tx -> function.apply(new Work(tx, tx::get)));
    }
    return Face.join(
        db.inTransactionAsync(
            tx ->
                CompletableFuture.supplyAsync(
                    () -> function.apply(new Work(tx, read -> Face.join(tx.get(read)))),
                    task -> new Thread(task).start())));
  }

  @SuppressWarnings("unchecked")
  <E, K> Optional<E> get(EntityRepository<E, K> repository, K key) {
    return (Optional<E>) reader.apply(repository.tx().get(key));
  }

  <E> Written<E> add(TxEntityWrite<E> write) {
    return tx.add(write);
  }

  <E> Written<E> add(TxUpdate<E> update) {
    return tx.add(update);
  }

  TxWrite add(TxWrite write) {
    tx.add(write);
    return write;
  }
}
