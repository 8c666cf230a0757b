package dev.dynaloom.it.write;

import static dev.dynaloom.it.write.AccountFields.ACCOUNT;
import static dev.dynaloom.it.write.ShelfFields.SHELF;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.annotations.Form;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.Lsi;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Projection;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.StoredAs;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.errors.BulkWriteException;
import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.errors.MappingException;
import dev.dynaloom.expression.Condition;
import dev.dynaloom.it.support.CannedHttp;
import dev.dynaloom.it.support.Reply;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** DynamoDB's rules that no local engine enforces. What breaks one is refused unsent. */
class ServiceLimitsTest {
  @Table
  @Lsi(name = "whole", sortKey = "w")
  @Lsi(name = "keys", sortKey = "k", projection = Projection.KEYS_ONLY)
  record Sheet(@PartitionKey String p, @SortKey String s, String w, String k, String t) {}

  @Table
  @Gsi(
      name = "byPlace",
      partitionKey = {"room", "rack"},
      sortKey = {"row", "slot"})
  record Shelf(@PartitionKey String id, String room, String rack, String row, String slot) {}

  record Twig(Twig left, Twig right) {}

  @Table
  record Heap(
      @PartitionKey String id,
      Twig twig,
      BigInteger whole,
      BigDecimal part,
      @StoredAs(Form.TEXT) BigInteger text) {}

  private final CannedHttp http = new CannedHttp().otherwise(request -> Reply.ok("{}"));
  private final Dynaloom db = http.dynaloom();

  @AfterEach
  void close() {
    http.close();
  }

  @Test
  void aConditionOrAFilterHasAtMost300Operators() {
    NoteRepository notes = new NoteRepository(db);
    Condition<Note> most =
        IntStream.range(0, 150)
            .mapToObj(i -> NoteFields.NOTE.hits().eq((long) i))
            .reduce(Condition.never(), Condition::or)
            .negate();
    Condition<Note> over = most.or(NoteFields.NOTE.text().eq("x"));

    assertUnsent(
        () -> notes.put(Note.of("n", "x"), over), InvalidRequestException.class, "302 operators");
    assertUnsent(
        () -> notes.scan().filter(over).list(), InvalidRequestException.class, "302 operators");
    notes.put(Note.of("n", "x"), most);
    assertThat(http.operations()).containsExactly("PutItem");
  }

  @Test
  void localIndexEntriesCountTowardsAnItemsSize() {
    SheetRepository sheets = new SheetRepository(db);
    // The item twice, at 9 bytes beside this text, and 6 bytes of keys.
    String fits = "x".repeat((409_600 - 6) / 2 - 9);
    Sheet over = new Sheet("p", "s", "w", "k", fits + "x");

    assertUnsent(
        () -> sheets.save(over), MappingException.class, "[whole, keys] have 409602 bytes");
    assertUnsent(() -> sheets.putAll(List.of(over)), BulkWriteException.class, "local indexes");
    sheets.putAll(
        List.of(new Sheet("p", "s", "w", "k", fits), new Sheet("p", "t", null, "k", fits + fits)));
    assertThat(http.operations()).containsExactly("BatchWriteItem");
  }

  @Test
  void theLimitOfAKeyHoldsForTheSumOfItsAttributes() {
    ShelfRepository shelves = new ShelfRepository(db);
    String half = "x".repeat(512);

    assertUnsent(
        () -> shelves.put(new Shelf("a", "r", "r", half, half + "x")),
        MappingException.class,
        "1025 bytes");
    assertUnsent(
        () ->
            shelves.update(
                "a", SHELF.room().set(half.repeat(2)).and(SHELF.rack().set(half.repeat(3)))),
        MappingException.class,
        "2560 bytes");
    assertUnsent(
        () -> shelves.queryByPlace(half.repeat(2), half.repeat(3)).list(),
        MappingException.class,
        "2560 bytes");
    shelves.put(new Shelf("a", half + half, half + half, half, half));
    assertThat(http.operations()).containsExactly("PutItem");
  }

  @Test
  void aMapKeyInAPathIsCheckedAsOneInAMap() {
    for (String key : List.of("cut\ud83d", "", "k".repeat(65_536))) {
      assertThatThrownBy(() -> ACCOUNT.scores().at(key)).isInstanceOf(MappingException.class);
    }
  }

  @Test
  @Timeout(20)
  void whatIsFarOverALimitIsRefusedBeforeItIsSpelledOut() {
    HeapRepository heaps = new HeapRepository(db);
    Twig shared =
        Stream.iterate(new Twig(null, null), it -> new Twig(it, it))
            .skip(30)
            .findFirst()
            .orElseThrow();
    BigInteger huge = BigInteger.ONE.shiftLeft(400_000_000);

    for (Heap heap :
        List.of(
            new Heap("a", shared, null, null, null),
            new Heap("a", null, huge, null, null),
            new Heap("a", null, null, new BigDecimal(huge, 3), null),
            new Heap("a", null, null, null, huge))) {
      assertUnsent(() -> heaps.put(heap), MappingException.class, "");
      assertUnsent(() -> heaps.putAll(List.of(heap)), BulkWriteException.class, "1 not written");
    }
  }

  private void assertUnsent(Runnable call, Class<? extends Throwable> type, String message) {
    assertThatThrownBy(call::run).isInstanceOf(type).hasMessageContaining(message);
    assertThat(http.requests()).isEmpty();
  }
}
