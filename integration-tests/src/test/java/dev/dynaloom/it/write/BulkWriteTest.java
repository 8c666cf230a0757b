package dev.dynaloom.it.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.bulk.BulkOptions;
import dev.dynaloom.bulk.BulkProgress;
import dev.dynaloom.errors.BulkWriteException;
import dev.dynaloom.errors.ItemExistsException;
import dev.dynaloom.errors.MappingException;
import dev.dynaloom.errors.VersionConflictException;
import dev.dynaloom.it.support.Activity;
import dev.dynaloom.it.support.Fault;
import dev.dynaloom.it.support.Gate;
import dev.dynaloom.it.support.Reply;
import dev.dynaloom.it.support.Request;
import java.io.IOException;
import java.time.Duration;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.ResourceNotFoundException;

class BulkWriteTest extends OnBothFaces {
  private static final BulkOptions ONE_AT_A_TIME =
      BulkOptions.defaults().withConcurrency(1).withMaxAttempts(2);

  private NoteRepository notes;

  @BeforeEach
  void table() {
    notes = open(NoteRepository.class);
  }

  @Test
  void splitsAtTheLimitAndBoundsWhatIsInFlight() {
    List<BulkProgress> progress = new ArrayList<>();
    proxy.always("BatchWriteItem", Fault.delay(Duration.ofMillis(30)));

    long written =
        notes.putAll(
            notes(260), BulkOptions.defaults().withConcurrency(3).withProgress(progress::add));

    assertThat(written).isEqualTo(260);
    assertThat(stored()).containsExactlyInAnyOrderElementsOf(notes(260));
    assertThat(proxy.requests()).hasSize(11).allMatch(request -> entries(request) <= 25);
    assertThat(proxy.peakInFlight()).isBetween(2, 3);
    assertThat(progress).hasSize(11).endsWith(new BulkProgress(260, OptionalLong.of(260)));
    assertThat(notes.deleteAllByKey(notes(250).stream().map(Note::id))).isEqualTo(250);
    assertThat(stored()).hasSize(10);
    assertThat(notes.putAll(List.of())).isZero();
  }

  @Test
  void aRequestStaysUnderSixteenMegabytesHoweverItIsEscaped() {
    proxy.always("BatchWriteItem", Fault.reply(Reply.ok("{}")));

    notes.putAll(IntStream.range(0, 9).mapToObj(i -> Note.of("n" + i, "\u0001".repeat(400_000))));

    assertThat(proxy.requests())
        .hasSizeGreaterThan(1)
        .allMatch(request -> request.body().length() < 16_000_000);
  }

  @Test
  void theLastEntryForAKeyWinsWhereverItFalls() {
    Random random = new Random(7);
    List<Note> input =
        IntStream.range(0, 400).mapToObj(i -> Note.of("n" + random.nextInt(150), "v" + i)).toList();
    Map<String, Note> last = new HashMap<>();
    input.forEach(note -> last.put(note.id(), note));
    proxy.randomly(
        7, 0.4, Fault.unprocessed(9), Fault.delay(Duration.ofMillis(20)), Fault.throttle());

    assertThat(notes.putAll(input.stream())).isEqualTo(400);
    assertThat(stored()).containsExactlyInAnyOrderElementsOf(last.values());
  }

  @Test
  void outlastsThrottlingThatTheSdkGivesUpOn() {
    proxy.script("BatchWriteItem", Collections.nCopies(5, Fault.throttle()).toArray(Fault[]::new));
    proxy.script("PutItem", Collections.nCopies(5, Fault.throttle()).toArray(Fault[]::new));

    assertThat(notes.putAll(notes(3))).isEqualTo(3);
    assertThat(open(ProfileRepository.class).putAll(List.of(Profile.of("p", "Ann")))).isEqualTo(1);
  }

  @Test
  void slowsDownWhileThrottled() {
    AtomicInteger active = new AtomicInteger();
    List<Integer> concurrency = new CopyOnWriteArrayList<>();
    proxy.decide(
        request ->
            (entries(request) == 25 ? Fault.unprocessed(1) : Fault.NONE)
                .precededBy(() -> concurrency.add(active.incrementAndGet()))
                .followedBy(active::decrementAndGet));

    notes.putAll(notes(500), BulkOptions.defaults().withConcurrency(8));

    assertThat(concurrency.subList(concurrency.size() - 8, concurrency.size())).containsOnly(1);
  }

  @Test
  void givingUpSaysExactlyWhatWasNotWritten() {
    proxy
        .script("BatchWriteItem", Fault.NONE, Fault.unprocessed(5))
        .always("BatchWriteItem", Fault.unprocessed(25));

    BulkWriteException failure =
        catchThrowableOfType(
            BulkWriteException.class, () -> notes.putAll(notes(80), ONE_AT_A_TIME));

    assertThat(failure.written()).isEqualTo(45);
    assertThat(failure.outcomeUnknown(Note.class)).isEmpty();
    List<Note> all = new ArrayList<>(stored());
    all.addAll(failure.notWritten(Note.class));
    assertThat(all).containsExactlyInAnyOrderElementsOf(notes(80));
    assertThat(failure).cause().hasMessageContaining("unprocessed");
  }

  @Test
  void lostRepliesAreUnknownAndALazyInputKeepsItsRest() {
    proxy.always("BatchWriteItem", Fault.dropReply());

    BulkWriteException failure =
        catchThrowableOfType(
            BulkWriteException.class, () -> notes.putAll(notes(30).stream(), ONE_AT_A_TIME));

    assertThat(failure.outcomeUnknown(Note.class)).isEqualTo(notes(25));
    List<Object> rest = new ArrayList<>(failure.notWritten(Note.class));
    failure.unread().forEachRemaining(rest::add);
    assertThat(rest).isEqualTo(notes(30).subList(25, 30));
  }

  @Test
  void aBadEntryDoesNotHoldTheOthersBack() {
    List<Note> bad = List.of(Note.of("", "no key"), Note.of("large", "x".repeat(410_000)));
    List<Note> input = new ArrayList<>(notes(30));
    input.addAll(3, bad);

    BulkWriteException failure =
        catchThrowableOfType(BulkWriteException.class, () -> notes.putAll(input));

    assertThat(failure.notWritten(Note.class)).isEqualTo(bad);
    assertThat(failure).hasCauseInstanceOf(MappingException.class);
    assertThat(stored()).containsExactlyInAnyOrderElementsOf(notes(30));
  }

  @Test
  void anEndlessInputOfBadEntriesStopsAtAThousand() {
    BulkWriteException failure =
        catchThrowableOfType(
            BulkWriteException.class,
            () -> notes.putAll(Stream.generate(() -> Note.of("", "no key"))));

    assertThat(failure.failures()).hasSize(1000);
    assertThat(failure.unread()).hasNext();
  }

  @Test
  void readsNoFurtherAheadThanItsRequestsOnTheCallersExecutor() {
    AtomicInteger taken = new AtomicInteger();
    AtomicInteger forks = new AtomicInteger();
    RuntimeException enough = new IllegalStateException();
    Executor counting =
        task -> {
          forks.incrementAndGet();
          new Thread(task).start();
        };
    NoteRepository loader =
        face.repository(NoteRepository.class, builder().executor(counting).build());
    Stream<Note> endless = Stream.generate(() -> Note.of("n" + taken.incrementAndGet(), "text"));
    BulkOptions options =
        BulkOptions.defaults()
            .withConcurrency(2)
            .withProgress(
                progress -> {
                  throw enough;
                });

    assertThatThrownBy(() -> loader.putAll(endless, options)).cause().isSameAs(enough);

    assertThat(taken).hasValueLessThanOrEqualTo(3 * 25 + 1);
    assertThat(forks.get() > 0).isEqualTo(face == Face.BLOCKING);
  }

  @Test
  void anInputThatFailsIsAccountedFor() {
    RuntimeException broken = new IllegalStateException("line 41");
    Stream<Note> input =
        notes(60).stream()
            .peek(
                note -> {
                  if (note.id().equals("n40")) {
                    throw broken;
                  }
                });

    BulkWriteException failure =
        catchThrowableOfType(BulkWriteException.class, () -> notes.putAll(input));

    assertThat(failure).cause().isSameAs(broken);
    assertThat(failure)
        .hasMessageContaining("IllegalStateException")
        .hasMessageNotContaining("line 41");
    assertThat(stored()).hasSize((int) failure.written());
    assertThat(failure.written() + failure.failures().size()).isEqualTo(40);
  }

  @Test
  void aCollectionThatFailsDoesSoBeforeAnythingIsSent() {
    RuntimeException broken = new IllegalStateException("entry 70");
    List<Note> input =
        new AbstractList<>() {
          @Override
          public Note get(int index) {
            if (index == 70) {
              throw broken;
            }
            return Note.of("n" + index, "text");
          }

          @Override
          public int size() {
            return 80;
          }
        };

    assertThatThrownBy(() -> notes.putAll(input)).isSameAs(broken);

    assertThat(proxy.requests()).isEmpty();
  }

  @Test
  void anInputThatIsReadFirstPassesItsOwnExceptionOn() {
    RuntimeException own = ResourceNotFoundException.builder().message("another table").build();
    Supplier<Stream<Note>> input =
        () ->
            notes(2).stream()
                .peek(
                    note -> {
                      throw own;
                    });

    assertThatThrownBy(() -> notes.getAll(input.get().map(Note::id))).isSameAs(own);
    assertThatThrownBy(() -> notes.saveAll(input.get())).isSameAs(own);
    assertThat(proxy.requests()).isEmpty();
  }

  @Test
  void saveAllChecksEveryWrite() {
    AccountRepository accounts = open(AccountRepository.class);
    List<Account> first = accounts.saveAll(List.of(Account.of("b", 1), Account.of("a", 2)));
    assertThat(first).extracting(Account::id).containsExactly("b", "a");
    accounts.save(first.get(0));

    BulkWriteException failure =
        catchThrowableOfType(BulkWriteException.class, () -> accounts.saveAll(first));

    Account saved = first.get(1).withVersion(first.get(1).version() + 1);
    assertThat(failure.notWritten(Account.class)).containsExactly(first.get(0));
    assertThat(failure.saved(Account.class)).containsExactly(saved);
    assertThat(failure.failures().get(0).reason()).isInstanceOf(VersionConflictException.class);
    assertThat(accounts.getConsistent("a")).contains(saved);
  }

  @Test
  void theSecondEditOfOneVersionIsAConflictAndSoIsTheSecondNewEntity() {
    AccountRepository accounts = open(AccountRepository.class);
    Account read = accounts.insert(Account.of("a", 0));
    List<Account> input =
        List.of(read.withBalance(1), read.withBalance(1), Account.of("b", 3), Account.of("b", 4));
    proxy.script("UpdateItem", Fault.delay(Duration.ofMillis(50)));

    BulkWriteException failure =
        catchThrowableOfType(BulkWriteException.class, () -> accounts.saveAll(input));

    assertThat(failure.notWritten(Account.class)).containsExactly(input.get(1), input.get(3));
    assertThat(failure.failures()).allMatch(it -> it.reason() instanceof VersionConflictException);
    assertThat(direct(AccountRepository.class).scan().consistent().list())
        .containsExactlyInAnyOrderElementsOf(failure.saved(Account.class))
        .extracting(Account::balance)
        .containsExactlyInAnyOrder(1L, 3L);
  }

  @Test
  void saveAllLeavesOutOnlyAnObjectThatComesAgain() {
    Draft twice = new Draft();
    List<Note> oneKey = List.of(Note.of("n", "first"), Note.of("n", "last"));

    assertThat(open(DraftRepository.class).saveAll(List.of(twice, twice))).hasSize(1);
    assertThat(notes.saveAll(oneKey)).isEqualTo(oneKey);
    assertThat(stored()).containsExactly(oneKey.get(1));
  }

  @Test
  void aKeyThatGetsItsTimeFromTheWriteNeverReplacesAnotherCallsItem() {
    TickRepository ticks = open(TickRepository.class);
    ticks.putAll(List.of(new Tick("a", null, 1)));
    Tick clash = new Tick("a", null, 2);
    List<Tick> timed = List.of(new Tick("b", START, 3), new Tick("c", START, 4));

    BulkWriteException failure =
        catchThrowableOfType(
            BulkWriteException.class,
            () -> ticks.putAll(List.of(timed.get(0), timed.get(1), clash, new Tick("d", null, 5))));

    assertThat(failure.notWritten(Tick.class)).containsExactly(clash);
    assertThat(failure).hasCauseInstanceOf(ItemExistsException.class);
    assertThat(direct(TickRepository.class).scan().consistent().list())
        .extracting(Tick::level)
        .containsExactlyInAnyOrder(1, 3, 4, 5);
    assertThat(proxy.requests("BatchWriteItem")).map(BulkWriteTest::entries).containsExactly(2);
  }

  @Test
  void anUncheckedLoadStillKeepsItsOwnEntitiesApart() {
    TickRepository ticks = open(TickRepository.class);
    List<Tick> input = List.of(new Tick("a", null, 1), new Tick("a", null, 2));

    BulkWriteException failure =
        catchThrowableOfType(BulkWriteException.class, () -> ticks.putAllUnchecked(input));

    assertThat(failure.notWritten(Tick.class)).containsExactly(input.get(1));
  }

  @Test
  void theBoundOnBytesLeavesSmallItemsTheirFullBatchesAndConcurrency() {
    CountDownLatch all = new CountDownLatch(40);
    Fault answer = Fault.reply(Reply.ok("{}"));
    proxy.always(
        "BatchWriteItem",
        answer.precededBy(() -> all.await(10, TimeUnit.SECONDS)).precededBy(all::countDown));

    notes.putAll(
        IntStream.range(0, 1000).mapToObj(i -> Note.of("n" + i, "x".repeat(4000))),
        BulkOptions.defaults().withConcurrency(40));

    assertThat(proxy.requests()).hasSize(40);
    assertThat(proxy.peakInFlight()).isEqualTo(40);
  }

  @Test
  void anUncheckedLoadStampsAndOverwrites() {
    DraftRepository drafts = open(DraftRepository.class);
    Draft draft = new Draft();
    drafts.putAllUnchecked(List.of(draft));
    assertThat(drafts.getConsistent(draft.id).orElseThrow())
        .usingRecursiveComparison()
        .isEqualTo(draft);

    drafts.update(draft.id, DraftFields.DRAFT.text().set("newer"));
    drafts.putAllUnchecked(List.of(draft));
    assertThat(drafts.getConsistent(draft.id).orElseThrow().text).isNull();
  }

  /** Kotlin and Lombok let a caller's code throw one undeclared. */
  @Test
  void aCheckedExceptionFromTheInputOrTheCallbackIsAccountedFor() {
    IOException checked = new IOException("disk");
    BulkOptions failing = BulkOptions.defaults().withProgress(progress -> Face.raise(checked));

    BulkWriteException failure =
        catchThrowableOfType(BulkWriteException.class, () -> notes.putAll(endingIn(checked)));

    assertThat(failure).cause().isSameAs(checked);
    assertThat(failure.written() + failure.failures().size()).isEqualTo(80);
    assertThatThrownBy(() -> notes.putAll(notes(60), failing))
        .isInstanceOf(BulkWriteException.class)
        .cause()
        .isSameAs(checked);
  }

  @Test
  void anErrorLeavesNoRequestsRunning() throws InterruptedException {
    Gate gate = new Gate();
    proxy.always("BatchWriteItem", Fault.unprocessed(25).precededBy(gate::hold));
    Stream<Note> input = endingIn(new AssertionError("line 81"));

    try (Activity activity = new Activity(proxy)) {
      Dynaloom watched = activity.dynaloom();
      assertThatThrownBy(
              face == Face.BLOCKING
                  ? () -> new NoteRepository(watched).putAll(input)
                  : () -> new NoteAsyncRepository(watched).putAll(input).join())
          .hasMessageContaining("line 81");
      if (face == Face.BLOCKING) {
        gate.open();
      }
      activity.awaitIdle();

      // Each of the three batches may have had an attempt on its way.
      assertThat(activity.callsBegun()).isLessThanOrEqualTo(3);
    }
  }

  private List<Note> stored() {
    return direct(NoteRepository.class).scan().consistent().list();
  }

  private static int entries(Request request) {
    return request.json().get("RequestItems").elements().next().size();
  }

  static List<Note> notes(int count) {
    return IntStream.range(0, count).mapToObj(i -> Note.of("n" + i, "text")).toList();
  }

  private static Stream<Note> endingIn(Throwable failure) {
    return notes(81).stream()
        .peek(
            note -> {
              if (note.id().equals("n80")) {
                Face.raise(failure);
              }
            });
  }
}
