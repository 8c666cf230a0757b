package dev.dynaloom;

import dev.dynaloom.schema.View;
import dev.dynaloom.spi.read.ReadOptions;
import dev.dynaloom.spi.read.ReadPlan;

/**
 * A query of one partition of a global index, which is always eventually consistent.
 *
 * @param <E> the entity
 * @param <R> the results: the entity, or a projection
 */
public class GsiQuery<E, R> extends BlockingRead<E, R, GsiQuery<E, R>> {
  /** For generated code. */
  protected GsiQuery(ReadPlan<E, R> plan) {
    super(plan);
  }

  @Override
  protected final GsiQuery<E, R> with(ReadPlan<E, R> other) {
    return new GsiQuery<>(other);
  }

  /** Gives the highest sort key first. */
  public GsiQuery<E, R> descending() {
    return with(plan().with(ReadOptions.Flag.DESCENDING));
  }

  /** Reads only a projection's properties. That saves transfer and mapping, not capacity. */
  public <P> GsiQuery<E, P> select(View<E, P> projection) {
    return new GsiQuery<>(plan().as(projection));
  }

  /** Gives whole entities, fetched from the table in batches if the index does not hold them. */
  public GsiQuery<E, E> hydrate() {
    return new GsiQuery<>(plan().hydrated());
  }
}
