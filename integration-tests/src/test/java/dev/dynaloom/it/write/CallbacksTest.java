package dev.dynaloom.it.write;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.it.support.Activity;
import dev.dynaloom.it.support.CannedHttp;
import dev.dynaloom.it.support.Gate;
import dev.dynaloom.it.support.Reply;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A caller's own stages, which run on whichever thread ends a future. */
class CallbacksTest {
  private final CannedHttp http = new CannedHttp();

  @AfterEach
  void close() {
    http.close();
  }

  static Stream<Named<Function<NoteAsyncRepository, CompletableFuture<?>>>> calls() {
    return Stream.of(
        Named.of("put", notes -> notes.put(Note.of("n", "x"))),
        Named.of("delete", notes -> notes.delete(Note.of("n", "x"))),
        Named.of("putAll", notes -> notes.putAll(BulkWriteTest.notes(60))),
        Named.of("subscribe", notes -> notes.scan().publisher().subscribe(note -> {})),
        Named.of(
            "derived",
            notes ->
                notes.scan().publisher().map(Note::id).buffer(5).limit(2).subscribe(ids -> {})));
  }

  @ParameterizedTest
  @MethodSource("calls")
  void aCallHasStoppedBeforeAnyoneHearsOfItsEnd(
      Function<NoteAsyncRepository, CompletableFuture<?>> call) {
    Gate neverOpened = new Gate();
    http.otherwise(request -> heldAt(neverOpened));

    assertStoppedBeforeItsStages(call, future -> future.cancel(true));
    assertStoppedBeforeItsStages(
        call, future -> future.completeExceptionally(new TimeoutException()));
  }

  private void assertStoppedBeforeItsStages(
      Function<NoteAsyncRepository, CompletableFuture<?>> call,
      Consumer<CompletableFuture<?>> end) {
    try (Activity activity = new Activity(http)) {
      CompletableFuture<?> running = call.apply(new NoteAsyncRepository(activity.dynaloom()));
      int begun = activity.callsBegun();
      CompletableFuture<Integer> stage = running.handle((value, thrown) -> callsOnceIdle(activity));

      end.accept(running);

      assertThat(stage.join()).isEqualTo(begun).isPositive();
    }
  }

  private static int callsOnceIdle(Activity activity) {
    try {
      activity.awaitIdle();
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
    return activity.callsBegun();
  }

  private static Reply heldAt(Gate gate) {
    try {
      gate.hold();
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
    return Reply.lost();
  }

  @Test
  void aTimeoutsFallbackMayMakeACallThatPauses() throws Exception {
    http.reply(Reply.error("TransactionConflictException"), Reply.ok("{}"));
    NoteRepository notes = new NoteRepository(http.dynaloom());
    CompletableFuture<Thread> timer = new CompletableFuture<>();
    CompletableFuture<Note> slow = new CompletableFuture<>();
    CompletableFuture<Note> fallback =
        slow.exceptionally(
            timeout -> {
              timer.complete(Thread.currentThread());
              return notes.put(Note.of("n", "timed out"));
            });

    slow.orTimeout(1, MILLISECONDS);

    try {
      assertThat(fallback).succeedsWithin(10, SECONDS);
    } finally {
      if (!fallback.isDone()) {
        // The whole JVM shares this thread.
        timer.get().interrupt();
      }
    }
  }
}
