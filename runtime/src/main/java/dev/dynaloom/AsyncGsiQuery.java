package dev.dynaloom;

import dev.dynaloom.schema.View;
import dev.dynaloom.spi.read.ReadOptions;
import dev.dynaloom.spi.read.ReadPlan;

/**
 * An asynchronous query of one partition of a global index, which is always eventually consistent.
 *
 * @param <E> the entity
 * @param <R> the results: the entity, or a projection
 */
public class AsyncGsiQuery<E, R> extends AsyncRead<E, R, AsyncGsiQuery<E, R>> {
  /** For generated code. */
  protected AsyncGsiQuery(ReadPlan<E, R> plan) {
    super(plan);
  }

  @Override
  protected final AsyncGsiQuery<E, R> with(ReadPlan<E, R> other) {
    return new AsyncGsiQuery<>(other);
  }

  /** Gives the highest sort key first. */
  public AsyncGsiQuery<E, R> descending() {
    return with(plan().with(ReadOptions.Flag.DESCENDING));
  }

  /** Reads only a projection's properties. That saves transfer and mapping, not capacity. */
  public <P> AsyncGsiQuery<E, P> select(View<E, P> projection) {
    return new AsyncGsiQuery<>(plan().as(projection));
  }

  /** Gives whole entities, fetched from the table in batches if the index does not hold them. */
  public AsyncGsiQuery<E, E> hydrate() {
    return new AsyncGsiQuery<>(plan().hydrated());
  }
}
