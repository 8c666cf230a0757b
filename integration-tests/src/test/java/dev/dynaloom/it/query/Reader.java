package dev.dynaloom.it.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.AsyncGsiQuery;
import dev.dynaloom.AsyncQuery;
import dev.dynaloom.AsyncRead;
import dev.dynaloom.BlockingRead;
import dev.dynaloom.GsiQuery;
import dev.dynaloom.Page;
import dev.dynaloom.Query;
import dev.dynaloom.expression.Condition;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A query or a scan that ends on one face or the other. */
public record Reader<E, R>(Face face, BlockingRead<E, R, ?> blocking, AsyncRead<E, R, ?> async) {
  public Reader<E, R> filter(Condition<E> condition) {
    return of(blocking.filter(condition), async.filter(condition));
  }

  public Reader<E, R> limit(long results) {
    return of(blocking.limit(results), async.limit(results));
  }

  public Reader<E, R> pageSize(int items) {
    return of(blocking.pageSize(items), async.pageSize(items));
  }

  public Reader<E, R> descending() {
    return blocking instanceof Query<?, ?> query
        ? of(query.descending(), ((AsyncQuery<?, ?>) async).descending())
        : of(((GsiQuery<?, ?>) blocking).descending(), ((AsyncGsiQuery<?, ?>) async).descending());
  }

  public List<R> list() {
    return face.call(blocking::list, async::list);
  }

  public Optional<R> first() {
    return face.call(blocking::first, async::first);
  }

  public long count() {
    return face.call(blocking::count, async::count);
  }

  public Page<R> page(int size, String cursor) {
    return face.call(() -> blocking.page(size, cursor), () -> async.page(size, cursor));
  }

  public Page<R> page(int size, String cursor, long maxItemsRead) {
    return face.call(
        () -> blocking.page(size, cursor, maxItemsRead),
        () -> async.page(size, cursor, maxItemsRead));
  }

  /** Takes some results from the stream or the publisher, then closes or cancels it. */
  public List<R> streamed(int most) {
    return face.call(
        () -> {
          try (Stream<R> results = blocking.stream()) {
            return results.limit(most).toList();
          }
        },
        () -> {
          List<R> results = new ArrayList<>();
          return async.publisher().limit(most).subscribe(results::add).thenApply(end -> results);
        });
  }

  /** Passes every result of the stream or the publisher on, and keeps none. */
  public void forEach(Consumer<R> action) {
    if (face == Face.BLOCKING) {
      blocking.stream().forEach(action);
    } else {
      async.publisher().subscribe(action).join();
    }
  }

  /** Follows the cursors to the end, and checks that only the last page is short. */
  public List<R> paged(int size) {
    Page<R> page = page(size, null);
    List<R> all = new ArrayList<>(page.items());
    while (page.nextCursor().isPresent()) {
      assertThat(page.items()).hasSize(size);
      assertThat(page.nextCursor().get()).matches("[A-Za-z0-9_-]+");
      assertThat(all).doesNotHaveDuplicates();
      page = page(size, page.nextCursor().get());
      all.addAll(page.items());
    }
    assertThat(page.items()).hasSizeLessThanOrEqualTo(size);
    return all;
  }

  @SuppressWarnings("unchecked") // Every option gives a read of the same items.
  private Reader<E, R> of(Object nextBlocking, Object nextAsync) {
    return new Reader<>(face, (BlockingRead<E, R, ?>) nextBlocking, (AsyncRead<E, R, ?>) nextAsync);
  }
}
