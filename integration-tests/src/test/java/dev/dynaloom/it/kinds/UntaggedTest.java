package dev.dynaloom.it.kinds;

import static dev.dynaloom.it.kinds.BookFields.BOOK;
import static dev.dynaloom.it.kinds.LineFields.LINE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromNul;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.TxWrite;
import dev.dynaloom.annotations.Attribute;
import dev.dynaloom.annotations.DatePattern;
import dev.dynaloom.annotations.Discriminator;
import dev.dynaloom.annotations.Escaping;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.errors.BulkWriteException;
import dev.dynaloom.errors.ItemExistsException;
import dev.dynaloom.errors.MappingException;
import dev.dynaloom.errors.TransactionFailedException;
import dev.dynaloom.it.kinds.Mart.About;
import dev.dynaloom.it.kinds.Mart.Bicycle;
import dev.dynaloom.it.kinds.Mart.Book;
import dev.dynaloom.it.kinds.Mart.Line;
import dev.dynaloom.it.kinds.Mart.Sale;
import dev.dynaloom.it.query.Face;
import dev.dynaloom.stream.Change;
import dev.dynaloom.stream.ChangeDecoder;
import dev.dynaloom.table.BackfillOptions;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Feature;
import dev.dynaloom.testkit.Requires;
import dev.dynaloom.testkit.Sandbox;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.Record;

/**
 * No item is invisible: it is returned, or is provably of another kind, or an error gives its key.
 */
@DynaloomTest
class UntaggedTest {
  @Table("Loners")
  @Discriminator
  record Loner(@PartitionKey(name = "PK", template = "L#{id}") String id) {}

  @Table("Ledger")
  @Discriminator
  @PartitionKey(name = "PK", template = "{book}")
  sealed interface Ledger {}

  @Table
  @SortKey(name = "SK", template = "ON#{day}#BY#{clerk}#AT#{desk}", escaping = Escaping.VERBATIM)
  record Shift(String book, @DatePattern("uuuu'#'MM'#'dd") LocalDate day, String clerk, int desk)
      implements Ledger {}

  @Table
  record Remark(String book, @SortKey @Attribute("SK") String title) implements Ledger {}

  private Sandbox sandbox;
  private Dynaloom db;
  private MartRepository marts;

  /** What another tool stored, and what the family must make of it: nothing, if both are unset. */
  private record Stored(Map<String, AttributeValue> item, Mart entity, boolean doubtful) {
    Map<String, AttributeValue> key() {
      return Map.of("PK", item.get("PK"), "SK", item.get("SK"));
    }
  }

  @BeforeEach
  void open(Sandbox own, MartRepository created) {
    sandbox = own;
    db = own.dynaloom();
    marts = created;
  }

  @ParameterizedTest
  @CsvSource({"1, BLOCKING, false", "2, ASYNC, false", "3, BLOCKING, true", "4, ASYNC, true"})
  void everyItemIsReturnedForeignOrReported(int seed, Face face, boolean maps) {
    Random random = new Random(seed * 7919L);
    List<Stored> all = IntStream.range(0, 30).mapToObj(n -> draw(random, n)).toList();
    all.forEach(it -> put(it.item()));
    List<Mart> known = all.stream().map(Stored::entity).filter(Objects::nonNull).toList();
    var doubtful = all.stream().filter(Stored::doubtful).map(Stored::key).toList();
    Dynaloom reading = maps ? sandbox.dynaloomBuilder().forceMapCarrier().build() : db;
    var family = new MartRepository(reading);
    var async = new MartAsyncRepository(reading);
    List<Map<String, AttributeValue>> heard = new CopyOnWriteArrayList<>();
    Consumer<MappingException> listener = e -> heard.add(e.key().orElseThrow());

    for (var reader :
        List.of(
            face.read(family.scan().onUnreadable(listener), async.scan().onUnreadable(listener)),
            face.read(
                family.query("m").onUnreadable(listener), async.query("m").onUnreadable(listener)),
            face.read(
                family.queryByNote("n").hydrate().onUnreadable(listener),
                async.queryByNote("n").hydrate().onUnreadable(listener)))) {
      heard.clear();
      assertThat(reader.paged(7)).containsExactlyInAnyOrderElementsOf(known);
      assertThat(heard).isNotEmpty().containsExactlyInAnyOrderElementsOf(doubtful);
    }
    assertThatThrownBy(family.scan()::count)
        .isInstanceOfSatisfying(
            MappingException.class, e -> assertThat(doubtful).contains(e.key().orElseThrow()));
    assertThat(new SaleRepository(reading).scan().onUnreadable(e -> {}).list())
        .containsExactlyInAnyOrderElementsOf(
            known.stream().filter(Sale.class::isInstance).map(Sale.class::cast).toList());

    heard.clear();
    var decoder = ChangeDecoder.of(MartSchema.INSTANCE).onUnreadable(listener);
    assertThat(all.stream().flatMap(it -> decoder.decode(inserted(it.key(), it.item())).stream()))
        .<Mart>map(change -> ((Change.Inserted<Mart, Object>) change).newEntity().orElseThrow())
        .isEqualTo(known);
    assertThat(heard).isEqualTo(doubtful);

    heard.clear();
    family.backfill(
        BackfillOptions.defaults().withSegments(1).onFailure((key, why) -> heard.add(key)));
    assertThat(heard).containsExactlyInAnyOrderElementsOf(doubtful);
    for (Stored it : all) {
      Map<String, AttributeValue> expected = new HashMap<>(it.item());
      if (it.entity() != null) {
        expected.put("type", fromS(it.entity().getClass().getSimpleName()));
      }
      assertThat(stored(it.item().get("SK").s())).isEqualTo(expected);
    }
  }

  private static Stored draw(Random random, int n) {
    Sale sale = new Sale("m", "s" + n, "n", null);
    Line line = new Line("m", "s" + n, n, "n");
    String saleKey = "SALE#s" + n;
    AttributeValue none = random.nextBoolean() ? null : fromNul(true);
    return n == 0
        ? new Stored(item("ABOUT", none), new About("m", "n"), false)
        : switch (random.nextInt(11)) {
          case 0 -> new Stored(item(saleKey, none), sale, false);
          case 1 -> new Stored(item(saleKey, fromS("Sale")), sale, false);
          case 2 -> new Stored(item(saleKey + "#LINE#" + n, none), line, false);
          case 3 -> new Stored(item("GOOD#" + n, fromS("Book")), new Book("m", n, "n"), false);
          case 4 ->
              new Stored(item("GOOD#" + n, fromS("Bicycle")), new Bicycle("m", n, "n"), false);
          case 5 -> new Stored(item("GOOD#" + n, none), null, true);
          case 6 -> new Stored(item(saleKey, fromS("Refund")), null, false);
          case 7 ->
              new Stored(
                  item("COUNTER#" + n, random.nextBoolean() ? none : fromN("3")), null, false);
          case 8 -> new Stored(item(saleKey, fromN("3")), null, true);
          case 9 -> new Stored(item(saleKey + "#REFUND#1", none), null, true);
          default -> new Stored(item("GOOD#x" + n, none), null, true);
        };
  }

  @Test
  void getsCountsAndTheEnhancedSchemaGoByTheKey() {
    put(item("SALE#a", null));
    put(item("SALE#a#LINE#1", null));
    put(item("GOOD#1", null));
    var sales = new SaleRepository(db);
    Sale sale = new Sale("m", "a", "n", null);

    assertThat(sales.get("m", "a")).contains(sale);
    assertThat(sales.getAll(List.of(new SaleKey("m", "a#LINE#1"), new SaleKey("m", "a"))))
        .containsExactly(sale);
    assertThat(sales.query("m").count()).isOne();
    assertThat(sales.queryByNote("n").count()).isOne();
    assertThat(marts.query("m").whereSortKey().beginsWith("SALE").count()).isEqualTo(2);
    assertThat(SaleSchema.tableSchema().mapToItem(stored("SALE#a"))).isEqualTo(sale);
    assertThatThrownBy(() -> SaleSchema.tableSchema().mapToItem(stored("SALE#a#LINE#1")))
        .hasMessageContaining("is no Sale");
    assertDoubt(() -> new BookRepository(db).get("m", 1));
  }

  @Test
  void everyWriteAddsTheAttribute() {
    var lines = new LineRepository(db);
    Line line = new Line("m", "a", 1, "new");
    LineKey key = new LineKey("m", "a", 1);
    for (Runnable write :
        List.<Runnable>of(
            () -> lines.save(line),
            () -> lines.put(line),
            () -> lines.putAll(List.of(line)),
            () -> lines.update(key, LINE.note().set("new")),
            () -> lines.update(key, LINE.note().set("new").upsert()))) {
      put(item("SALE#a#LINE#1", null));
      write.run();
      assertThat(stored("SALE#a#LINE#1"))
          .containsEntry("type", fromS("Line"))
          .containsEntry("note", fromS("new"));
    }
    put(item("SALE#a", fromNul(true)));
    new SaleRepository(db).modify(new SaleKey("m", "a"), it -> new Sale("m", "a", "new", null));
    assertThat(stored("SALE#a")).containsEntry("type", fromS("Sale"));

    put(item("SALE#a#LINE#1", null));
    assertThatThrownBy(() -> lines.insert(line)).isInstanceOf(ItemExistsException.class);
    assertThat(new SaleRepository(db).deleteByKey(new SaleKey("m", "a#LINE#1"))).isEmpty();
    assertThat(lines.deleteByKey(key)).contains(new Line("m", "a", 1, "n"));
  }

  @Test
  void noWriteOverwritesOrIgnoresAnItemInDoubt() {
    put(item("GOOD#1", null));
    var books = new BookRepository(db);
    Book book = new Book("m", 1, "new");
    BookKey key = new BookKey("m", 1);

    assertDoubt(() -> books.save(book));
    assertDoubt(() -> books.put(book));
    assertDoubt(() -> books.update(key, BOOK.note().set("new")));
    assertDoubt(() -> books.delete(book));
    assertDoubt(() -> books.deleteByKey(key));
    assertThatThrownBy(() -> books.deleteAllByKey(List.of(key)))
        .isInstanceOf(BulkWriteException.class);
    assertThat(stored("GOOD#1")).isEqualTo(item("GOOD#1", null));

    put(item("SALE#a", fromN("3")));
    assertThatThrownBy(() -> new SaleRepository(db).modify(new SaleKey("m", "a"), it -> it))
        .isInstanceOf(MappingException.class)
        .hasMessageContaining("not text");
  }

  @Test
  void kindsInOneIdSpaceLeaveEachOtherAlone() {
    Bicycle bicycle = marts.put(new Bicycle("m", 1, "n"));
    var books = new BookRepository(db);

    assertThat(books.get("m", 1)).isEmpty();
    assertThat(books.deleteByKey(new BookKey("m", 1))).isEmpty();
    assertThatThrownBy(() -> books.put(new Book("m", 1, "n")))
        .isInstanceOf(ItemExistsException.class);
    assertThat(marts.query("m").list()).containsExactly(bicycle);
  }

  @Test
  @Requires(Feature.TRANSACTIONS)
  void transactionsFollowTheSameRule() {
    put(item("SALE#a#LINE#1", null));
    put(item("GOOD#1", null));
    var lines = new LineRepository(db).tx();
    var books = new BookRepository(db).tx();
    LineKey key = new LineKey("m", "a", 1);

    assertThat(db.transactGet(lines.get(key)).get(lines.get(key))).isPresent();
    assertDoubt(() -> db.transactGet(books.get(new BookKey("m", 1))));
    for (TxWrite refused :
        List.of(
            lines.checkAbsent(key),
            books.checkAbsent(new BookKey("m", 1)),
            books.deleteByKey(new BookKey("m", 1)))) {
      assertThatThrownBy(() -> db.transact(refused)).isInstanceOf(TransactionFailedException.class);
    }
    db.transact(new SaleRepository(db).tx().checkAbsent(new SaleKey("m", "a#LINE#1")));
    db.transact(lines.update(key, LINE.note().set("new")));
    assertThat(stored("SALE#a#LINE#1")).containsEntry("type", fromS("Line"));
  }

  @Test
  void aRecordWithoutAnImageIsDecodedOnlyOnProof() {
    var sales = ChangeDecoder.of(SaleSchema.INSTANCE);

    assertThat(sales.decode(keysOnly("SALE#a"))).map(Change::key).contains(new SaleKey("m", "a"));
    assertThat(sales.decode(keysOnly("SALE#a#LINE#1"))).isEmpty();
    assertThatThrownBy(() -> sales.decode(keysOnly("SALE#a#REFUND#1")))
        .isInstanceOf(MappingException.class)
        .hasMessageContaining("NEW_AND_OLD_IMAGES");
  }

  @Test
  void aKeyProvesItsKindByFixedTextAndWholeParts() {
    var ledger = ChangeDecoder.of(LedgerSchema.INSTANCE);
    Function<String, Record> record =
        sort -> inserted(Map.of("PK", fromS("b"), "SK", fromS(sort)), Map.of());

    assertThat(ledger.decode(record.apply("ON#2024#01#02#BY#ann#AT#3")))
        .map(Change::key)
        .contains(new ShiftKey("b", LocalDate.of(2024, 1, 2), "ann", 3));
    assertThatThrownBy(() -> ledger.decode(record.apply("ON#2024#01#02#BY#ann#FOR#bob#AT#3")))
        .hasMessageContaining("more parts");
    assertThatThrownBy(() -> ledger.decode(record.apply("TOTAL#1")))
        .hasMessageContaining("more parts");
    assertThatThrownBy(() -> ledger.decode(record.apply("total")))
        .hasMessageContaining("without fixed text");
  }

  @Test
  void anEntityOutsideAFamilyProvesNothing(LonerRepository loners) {
    for (String key : List.of("L#1", "OTHER#1")) {
      sandbox
          .client()
          .putItem(it -> it.tableName(loners.tableName()).item(Map.of("PK", fromS(key))));
    }
    List<MappingException> heard = new ArrayList<>();

    assertThat(loners.scan().onUnreadable(heard::add).list()).isEmpty();
    assertThat(heard)
        .singleElement()
        .satisfies(
            e ->
                assertThat(e)
                    .hasMessageContainingAll("@Discriminator(byKey = true)", "sealed interface"));
    Record bare = inserted(Map.of("PK", fromS("L#1")), Map.of());
    assertThatThrownBy(() -> ChangeDecoder.of(LonerSchema.INSTANCE).decode(bare))
        .hasMessageContaining("ofAll");
    assertThat(ChangeDecoder.ofAll(List.of(LonerSchema.INSTANCE)).decode(bare)).isPresent();
    assertThatThrownBy(() -> loners.put(new Loner("1"))).isInstanceOf(MappingException.class);
  }

  private static void assertDoubt(ThrowingCallable call) {
    assertThatThrownBy(call)
        .hasMessageContainingAll("Book", "Bicycle", "@Discriminator")
        .hasMessageNotContaining("GOOD#1")
        .isInstanceOfSatisfying(
            MappingException.class, e -> assertThat(e.key()).contains(key("GOOD#1")));
  }

  private static Record keysOnly(String sortKey) {
    return inserted(key(sortKey), Map.of());
  }

  private static Record inserted(
      Map<String, AttributeValue> key, Map<String, AttributeValue> image) {
    return Record.builder()
        .eventName("INSERT")
        .dynamodb(it -> it.keys(key).newImage(image))
        .build();
  }

  private static Map<String, AttributeValue> key(String sortKey) {
    return Map.of("PK", fromS("M#m"), "SK", fromS(sortKey));
  }

  private static Map<String, AttributeValue> item(String sortKey, AttributeValue type) {
    Map<String, AttributeValue> item = new HashMap<>(key(sortKey));
    item.put("note", fromS("n"));
    item.compute("type", (name, none) -> type);
    return item;
  }

  private void put(Map<String, AttributeValue> item) {
    sandbox.client().putItem(it -> it.tableName(marts.tableName()).item(item));
  }

  private Map<String, AttributeValue> stored(String sortKey) {
    return sandbox
        .client()
        .getItem(it -> it.tableName(marts.tableName()).key(key(sortKey)).consistentRead(true))
        .item();
  }
}
