package dev.dynaloom;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Some results, and the way to those that follow.
 *
 * @param items the results, in order
 * @param nextCursor URL-safe text that resumes after them; empty at the end. Unless it is sealed
 *     with {@link Dynaloom.Builder#cursorKey}, its holder can read the keys of the last results
 * @param <R> the results
 */
public record Page<R>(List<R> items, Optional<String> nextCursor) {
  /** Copies the items. */
  public Page {
    items = List.copyOf(items);
    requireNonNull(nextCursor, "nextCursor");
  }

  /** The same page with each item transformed. */
  public <T> Page<T> map(Function<? super R, ? extends T> transform) {
    return new Page<>(items.stream().<T>map(transform).toList(), nextCursor);
  }
}
