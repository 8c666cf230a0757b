package dev.dynaloom;

import dev.dynaloom.schema.View;
import dev.dynaloom.spi.read.ReadOptions;
import dev.dynaloom.spi.read.ReadPlan;

/**
 * An asynchronous scan of a table or a local index.
 *
 * @param <E> the entity
 * @param <R> the results: the entity, or a projection
 */
public class AsyncScan<E, R> extends AsyncRead<E, R, AsyncScan<E, R>> {
  /** For generated code. */
  protected AsyncScan(ReadPlan<E, R> plan) {
    super(plan);
  }

  @Override
  protected final AsyncScan<E, R> with(ReadPlan<E, R> other) {
    return new AsyncScan<>(other);
  }

  /** Reads in 1 to 1,000 segments, 16 at a time, in no fixed order. A {@code page} reads in one. */
  public AsyncScan<E, R> parallel(int segments) {
    return with(plan().with(plan().options().segmented(segments)));
  }

  /** Sees every acknowledged write, at twice the cost. */
  public AsyncScan<E, R> consistent() {
    return with(plan().with(ReadOptions.Flag.CONSISTENT));
  }

  /** Reads only a projection's properties. That saves transfer and mapping, not capacity. */
  public <P> AsyncScan<E, P> select(View<E, P> projection) {
    return new AsyncScan<>(plan().as(projection));
  }

  /** Gives whole entities, fetched from the table in batches if the index does not hold them. */
  public AsyncScan<E, E> hydrate() {
    return new AsyncScan<>(plan().hydrated());
  }
}
