package dev.dynaloom;

import dev.dynaloom.schema.View;
import dev.dynaloom.spi.read.ReadOptions;
import dev.dynaloom.spi.read.ReadPlan;

/**
 * An asynchronous query of one partition of a table or a local index.
 *
 * @param <E> the entity
 * @param <R> the results: the entity, or a projection
 */
public class AsyncQuery<E, R> extends AsyncRead<E, R, AsyncQuery<E, R>> {
  /** For generated code. */
  protected AsyncQuery(ReadPlan<E, R> plan) {
    super(plan);
  }

  @Override
  protected final AsyncQuery<E, R> with(ReadPlan<E, R> other) {
    return new AsyncQuery<>(other);
  }

  /** Gives the highest sort key first. */
  public AsyncQuery<E, R> descending() {
    return with(plan().with(ReadOptions.Flag.DESCENDING));
  }

  /** Sees every acknowledged write, at twice the cost. */
  public AsyncQuery<E, R> consistent() {
    return with(plan().with(ReadOptions.Flag.CONSISTENT));
  }

  /** Reads only a projection's properties. That saves transfer and mapping, not capacity. */
  public <P> AsyncQuery<E, P> select(View<E, P> projection) {
    return new AsyncQuery<>(plan().as(projection));
  }

  /** Gives whole entities, fetched from the table in batches if the index does not hold them. */
  public AsyncQuery<E, E> hydrate() {
    return new AsyncQuery<>(plan().hydrated());
  }
}
