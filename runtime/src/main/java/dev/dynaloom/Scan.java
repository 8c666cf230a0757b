package dev.dynaloom;

import dev.dynaloom.schema.View;
import dev.dynaloom.spi.read.ReadOptions;
import dev.dynaloom.spi.read.ReadPlan;

/**
 * A scan of a table or a local index.
 *
 * @param <E> the entity
 * @param <R> the results: the entity, or a projection
 */
public class Scan<E, R> extends BlockingRead<E, R, Scan<E, R>> {
  /** For generated code. */
  protected Scan(ReadPlan<E, R> plan) {
    super(plan);
  }

  @Override
  protected final Scan<E, R> with(ReadPlan<E, R> other) {
    return new Scan<>(other);
  }

  /** Reads in 1 to 1,000 segments, 16 at a time, in no fixed order. A {@code page} reads in one. */
  public Scan<E, R> parallel(int segments) {
    return with(plan().with(plan().options().segmented(segments)));
  }

  /** Sees every acknowledged write, at twice the cost. */
  public Scan<E, R> consistent() {
    return with(plan().with(ReadOptions.Flag.CONSISTENT));
  }

  /** Reads only a projection's properties. That saves transfer and mapping, not capacity. */
  public <P> Scan<E, P> select(View<E, P> projection) {
    return new Scan<>(plan().as(projection));
  }

  /** Gives whole entities, fetched from the table in batches if the index does not hold them. */
  public Scan<E, E> hydrate() {
    return new Scan<>(plan().hydrated());
  }
}
