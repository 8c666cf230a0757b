package dev.dynaloom;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Some results, and the way to those that follow and come before.
 *
 * @param items the results, in order
 * @param nextCursor URL-safe text that resumes after them; empty at the end. Unless it is sealed
 *     with {@link Dynaloom.Builder#cursorKey}, its holder can read the key of the last result
 * @param previousCursor the same for the results before them; empty on the first page, and for a
 *     scan, which DynamoDB reads in one direction
 * @param <R> the results
 */
public record Page<R>(List<R> items, Optional<String> nextCursor, Optional<String> previousCursor) {
  /** Copies the items. */
  public Page {
    items = List.copyOf(items);
    requireNonNull(nextCursor, "nextCursor");
    requireNonNull(previousCursor, "previousCursor");
  }

  /** A first page. */
  public Page(List<R> items, Optional<String> nextCursor) {
    this(items, nextCursor, Optional.empty());
  }

  /** The same page with each item transformed. */
  public <T> Page<T> map(Function<? super R, ? extends T> transform) {
    return new Page<>(items.stream().<T>map(transform).toList(), nextCursor, previousCursor);
  }
}
