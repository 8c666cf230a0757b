package dev.dynaloom.internal.read;

import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.internal.wire.ItemPage;
import dev.dynaloom.spi.read.ReadOptions;
import dev.dynaloom.spi.read.ReadPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The ways in which a query or a scan ends in one value. */
public final class Reads {
  private Reads() {}

  public static <R> Flow<List<R>> list(ReadPlan<?, R> plan) {
    Results<R> results = new Results<>(plan);
    return plan.target()
        .attempt(
            () ->
                results
                    .all(new ArrayList<>(), 0)
                    .recover(failure -> closing(results::close, failure)));
  }

  public static <R> Flow<Optional<R>> first(ReadPlan<?, R> plan) {
    return list(plan.with(plan.options().limited(1))).map(results -> results.stream().findFirst());
  }

  public static Flow<Long> count(ReadPlan<?, ?> plan) {
    if (plan.options().unreadable() != null
        || (plan.options().has(ReadOptions.Flag.HYDRATE) && Source.mayBeStale(plan))) {
      // Only building each result shows whether it is one.
      Results<?> results = new Results<>(plan);
      return plan.target()
          .attempt(() -> count(results, 0).recover(failure -> closing(results::close, failure)));
    }
    return plan.target()
        .attempt(
            () -> {
              ParallelRows rows =
                  new ParallelRows(
                      plan.target(), new Source<>(plan, true).lanes(plan.options().segments()));
              return count(rows, 0, plan.options().limit())
                  .recover(failure -> closing(rows::close, failure));
            });
  }

  private static Flow<Long> count(Results<?> results, long counted) {
    return results
        .next(0)
        .then(some -> some.isEmpty() ? Flow.of(counted) : count(results, counted + some.size()));
  }

  private static Flow<Long> count(ParallelRows rows, long counted, long limit) {
    if (counted >= limit) {
      rows.close();
      return Flow.of(limit);
    }
    return rows.next(limit - counted)
        .then(
            page ->
                page.isEmpty()
                    ? Flow.of(counted)
                    : count(rows, counted + countOf(page.get(), limit - counted), limit));
  }

  /** An unreadable item counts, as it does where DynamoDB counts, if it is known to belong. */
  private static int countOf(ItemPage<Row> page, long wanted) {
    for (int i = 0; i < page.items().size() && i < wanted; i++) {
      if (page.items().get(i) instanceof Row.Unreadable bad && !bad.belongs()) {
        throw bad.failure();
      }
    }
    return page.count();
  }

  private static <T> Flow<T> closing(Runnable close, RuntimeException failure) {
    close.run();
    return Flow.fail(failure);
  }
}
