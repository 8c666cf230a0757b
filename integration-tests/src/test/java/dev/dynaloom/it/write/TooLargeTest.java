package dev.dynaloom.it.write;

import static dev.dynaloom.it.write.ScrollFields.SCROLL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Versioned;
import dev.dynaloom.errors.BulkWriteException;
import dev.dynaloom.errors.ItemTooLargeException;
import dev.dynaloom.errors.TransactionFailedException;
import dev.dynaloom.it.support.Fault;
import dev.dynaloom.it.support.Reply;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** An item that is too large gives one exception, whoever finds it out. */
class TooLargeTest extends OnBothFaces {
  private static final String HALF = "x".repeat(220_000);

  @Table
  record Scroll(@PartitionKey String id, String front, String back, @Versioned long version) {}

  @Test
  void onEveryPathThatKnowsTheItem() {
    ScrollRepository scrolls = open(ScrollRepository.class);
    Scroll large = new Scroll("a", HALF, HALF, 0);
    Scroll huge = new Scroll("a", HALF.repeat(9), null, 0);
    scrolls.insert(new Scroll("b", HALF, null, 0));

    assertTooLarge(
        () -> scrolls.insert(large),
        () -> scrolls.save(large),
        () -> scrolls.put(huge),
        () -> scrolls.modify("b", it -> new Scroll("b", HALF, HALF, it.version())),
        () -> scrolls.update("b", SCROLL.back().set(HALF + HALF)),
        () -> scrolls.update("b", SCROLL.back().set(huge.front())),
        () -> face.transact(db, scrolls.tx().insert(large)),
        () -> ScrollSchema.tableSchema().itemToMap(large, true));
    for (ThrowingCallable bulk :
        List.<ThrowingCallable>of(
            () -> scrolls.saveAll(List.of(large)),
            () -> scrolls.putAllUnchecked(List.of(large)),
            () -> scrolls.putAllUnchecked(List.of(huge)))) {
      assertThat(catchThrowableOfType(BulkWriteException.class, bulk).failures())
          .singleElement()
          .extracting(BulkWriteException.Failure::reason)
          .isInstanceOf(ItemTooLargeException.class);
    }
  }

  @Test
  void whereOnlyDynamoDbSeesTheWholeItem() {
    ScrollRepository scrolls = open(ScrollRepository.class);
    putRaw(scrolls, Map.of("id", text("a"), "other", text(HALF), "version", number(1)));

    assertTooLarge(
        () -> scrolls.update("a", SCROLL.back().set(HALF)),
        () -> scrolls.save(new Scroll("a", HALF, null, 1)));
  }

  @Test
  void asTheFailureOfAnOperationOfATransaction() {
    ScrollRepository scrolls = open(ScrollRepository.class);
    proxy.always(
        "TransactWriteItems",
        Fault.reply(
            Reply.error(
                "TransactionCanceledException",
                """
                {"CancellationReasons": [{"Code": "ValidationError",
                  "Message": "Item size to update has exceeded the maximum allowed size"}]}
                """)));

    TransactionFailedException failure =
        catchThrowableOfType(
            TransactionFailedException.class,
            () -> face.transact(db, scrolls.tx().update("a", SCROLL.back().set(HALF).upsert())));

    assertThat(failure.failures().get(0)).isInstanceOf(ItemTooLargeException.class);
  }

  private static void assertTooLarge(ThrowingCallable... writes) {
    for (int i = 0; i < writes.length; i++) {
      assertThatThrownBy(writes[i], "write %d", i).isInstanceOf(ItemTooLargeException.class);
    }
  }
}
