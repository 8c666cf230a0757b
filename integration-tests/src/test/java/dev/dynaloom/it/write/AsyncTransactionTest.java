package dev.dynaloom.it.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.AsyncTx;
import dev.dynaloom.Dynaloom;
import dev.dynaloom.it.support.CannedHttp;
import dev.dynaloom.it.support.Reply;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class AsyncTransactionTest {
  private static final String NOTE =
      """
      {"Item": {"id": {"S": "n"}, "text": {"S": "%s"}}}\
      """;

  @AutoClose private final CannedHttp http = new CannedHttp();
  private final Dynaloom db = http.dynaloom();
  private final NoteAsyncRepository notes = new NoteAsyncRepository(db);

  @Test
  void concurrentReadsOfOneItemAgreeAndNothingWaitsForThem() {
    CompletableFuture<Boolean> returned = new CompletableFuture<>();
    AtomicInteger replies = new AtomicInteger();
    http.otherwise(
        request -> {
          returned.orTimeout(10, TimeUnit.SECONDS).join();
          return Reply.ok(NOTE.formatted(replies.incrementAndGet()));
        });

    CompletableFuture<Boolean> agree =
        db.inTransactionAsync(
            tx -> tx.get(notes, "n").thenCombine(tx.get(notes, "n"), Optional::equals));
    returned.complete(true);

    assertThat(agree.join()).isTrue();
    assertThat(replies).hasValue(2);
  }

  @Test
  void aFunctionThatThrowsFailsTheFuture() {
    RuntimeException own = new IllegalArgumentException();

    CompletableFuture<Object> result =
        db.inTransactionAsync(
            tx -> {
              throw own;
            });

    assertThatThrownBy(result::join).cause().isSameAs(own);
  }

  @Test
  void aCancelledOneWritesNothing() {
    CompletableFuture<AsyncTx> leaked = new CompletableFuture<>();
    CompletableFuture<String> ending = new CompletableFuture<>();
    CompletableFuture<String> result =
        db.inTransactionAsync(
            tx -> {
              tx.add(notes.tx().put(Note.of("n", "x")));
              leaked.complete(tx);
              return ending;
            });

    result.cancel(true);
    ending.complete("late");

    assertThatThrownBy(leaked.join().get(notes, "other")::join)
        .hasCauseInstanceOf(IllegalStateException.class);
    assertThat(http.requests()).isEmpty();
  }
}
