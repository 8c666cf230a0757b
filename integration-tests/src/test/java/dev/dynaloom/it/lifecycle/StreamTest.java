package dev.dynaloom.it.lifecycle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.it.support.StreamRecords;
import dev.dynaloom.stream.Change;
import dev.dynaloom.stream.ChangeDecoder;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Feature;
import dev.dynaloom.testkit.Requires;
import dev.dynaloom.testkit.Sandbox;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import software.amazon.awssdk.services.dynamodb.model.Record;
import software.amazon.awssdk.services.dynamodb.model.StreamViewType;

@DynaloomTest
@Requires(Feature.STREAMS)
class StreamTest {
  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "UNKNOWN_TO_SDK_VERSION")
  void anItemsLifeDecodesInEveryView(StreamViewType view, Sandbox sandbox) {
    var books = new LibraryBookRepository(sandbox.dynaloom());
    books.createTable(books.definition().withStream(view));
    LibraryBook first = books.insert(new LibraryBook("1", "Emma", "Austen"));
    LibraryBook second = books.put(new LibraryBook("1", "Emma", "Jane Austen"));
    books.delete(second);

    List<Change<LibraryBook, LibraryBookKey>> changes =
        decode(
            ChangeDecoder.of(LibraryBookSchema.INSTANCE), records(sandbox, books.tableName(), 3));

    var key = new LibraryBookKey("1", "Emma");
    Predicate<LibraryBook> asOld = book -> view.name().contains("OLD");
    Predicate<LibraryBook> asNew = book -> view.name().contains("NEW");
    assertThat(changes)
        .containsExactly(
            new Change.Inserted<>(key, Optional.of(first).filter(asNew), changes.get(0).origin()),
            new Change.Modified<>(
                key,
                Optional.of(first).filter(asOld),
                Optional.of(second).filter(asNew),
                changes.get(1).origin()),
            new Change.Removed<>(key, Optional.of(second).filter(asOld), changes.get(2).origin()));
    assertThat(changes)
        .extracting(change -> change.origin().sequenceNumber().orElseThrow())
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "UNKNOWN_TO_SDK_VERSION")
  void aMixedTableGivesEachKindInEveryView(StreamViewType view, Sandbox sandbox) {
    Dynaloom db = sandbox.dynaloom();
    var buyers = new BuyerRepository(db);
    buyers.createTable(buyers.definition().and(VoucherSchema.INSTANCE).withStream(view));
    buyers.insert(new Buyer("b-1", "Ada"));
    new VoucherRepository(db).insert(new Voucher("v-1", "north", 500));
    new PurchaseRepository(db).insert(new Purchase("b-1", "p-1", null, null, null));
    buyers.deleteByKey("b-1");
    List<Record> records = records(sandbox, buyers.tableName(), 4);

    assertThat(decode(ChangeDecoder.of(ShopItemSchema.INSTANCE), records))
        .extracting(StreamTest::summary)
        .containsExactly("Inserted Buyer", "Inserted Purchase", "Removed Buyer");
    assertThat(decode(ChangeDecoder.of(PurchaseSchema.INSTANCE), records))
        .extracting(Change::key)
        .containsExactly(new PurchaseKey("b-1", "p-1"));
    ChangeDecoder<Object, Object> all =
        ChangeDecoder.ofAll(List.of(ShopItemSchema.INSTANCE, VoucherSchema.INSTANCE));
    assertThat(decode(all, records))
        .extracting(StreamTest::summary)
        .hasSize(4)
        .contains("Inserted Voucher");
  }

  private static String summary(Change<?, ?> change) {
    return change.getClass().getSimpleName() + " " + change.origin().entityType().getSimpleName();
  }

  private static <E, K> List<Change<E, K>> decode(
      ChangeDecoder<E, K> decoder, List<Record> records) {
    return records.stream().flatMap(record -> decoder.decode(record).stream()).toList();
  }

  private static List<Record> records(Sandbox sandbox, String table, int expected) {
    List<Record> records = StreamRecords.of(sandbox, table);
    assertThat(records).hasSize(expected);
    return records;
  }
}
