package dev.dynaloom;

import dev.dynaloom.schema.View;
import dev.dynaloom.spi.read.ReadPlan;

/**
 * An asynchronous scan of a global index, which is always eventually consistent.
 *
 * @param <E> the entity
 * @param <R> the results: the entity, or a projection
 */
public class AsyncGsiScan<E, R> extends AsyncRead<E, R, AsyncGsiScan<E, R>> {
  /** For generated code. */
  protected AsyncGsiScan(ReadPlan<E, R> plan) {
    super(plan);
  }

  @Override
  protected final AsyncGsiScan<E, R> with(ReadPlan<E, R> other) {
    return new AsyncGsiScan<>(other);
  }

  /** Reads in 1 to 1,000 segments, 16 at a time, in no fixed order. A {@code page} reads in one. */
  public AsyncGsiScan<E, R> parallel(int segments) {
    return with(plan().with(plan().options().segmented(segments)));
  }

  /** Reads only a projection's properties. That saves transfer and mapping, not capacity. */
  public <P> AsyncGsiScan<E, P> select(View<E, P> projection) {
    return new AsyncGsiScan<>(plan().as(projection));
  }

  /** Gives whole entities, fetched from the table in batches if the index does not hold them. */
  public AsyncGsiScan<E, E> hydrate() {
    return new AsyncGsiScan<>(plan().hydrated());
  }
}
