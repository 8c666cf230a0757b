package dev.dynaloom;

import dev.dynaloom.internal.flow.AsyncRunner;
import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.internal.write.ReadsAndWrites;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The asynchronous form of {@link Tx}. Its reads may run at the same time. */
public final class AsyncTx extends TxWriter {
  private final AsyncRunner runner;

  AsyncTx(ReadsAndWrites run, AsyncRunner runner) {
    super(run);
    this.runner = runner;
  }

  /** As {@link Tx#get(EntityRepository, Object)}. */
  public <E, K> CompletableFuture<Optional<E>> get(AsyncEntityRepository<E, K> repository, K key) {
    return runner.run(Flow.defer(() -> run.get(repository.tx().get(key).part)));
  }

  /** As {@link Tx#get(TxRead)}. */
  public <E> CompletableFuture<Optional<E>> get(TxRead<E> read) {
    return runner.run(run.get(read.part));
  }
}
