package dev.dynaloom;

import dev.dynaloom.schema.View;
import dev.dynaloom.spi.read.ReadOptions;
import dev.dynaloom.spi.read.ReadPlan;

/**
 * A query of one partition of a table or a local index.
 *
 * @param <E> the entity
 * @param <R> the results: the entity, or a projection
 */
public class Query<E, R> extends BlockingRead<E, R, Query<E, R>> {
  /** For generated code. */
  protected Query(ReadPlan<E, R> plan) {
    super(plan);
  }

  @Override
  protected final Query<E, R> with(ReadPlan<E, R> other) {
    return new Query<>(other);
  }

  /** Gives the highest sort key first. */
  public Query<E, R> descending() {
    return with(plan().with(ReadOptions.Flag.DESCENDING));
  }

  /** Sees every acknowledged write, at twice the cost. */
  public Query<E, R> consistent() {
    return with(plan().with(ReadOptions.Flag.CONSISTENT));
  }

  /** Reads only a projection's properties. That saves transfer and mapping, not capacity. */
  public <P> Query<E, P> select(View<E, P> projection) {
    return new Query<>(plan().as(projection));
  }

  /** Gives whole entities, fetched from the table in batches if the index does not hold them. */
  public Query<E, E> hydrate() {
    return new Query<>(plan().hydrated());
  }
}
