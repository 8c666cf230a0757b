package dev.dynaloom.it.unreadable;

import static dev.dynaloom.it.unreadable.CrateFields.CRATE;
import static dev.dynaloom.it.unreadable.LabelProjection.LABEL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromL;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromM;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.AsyncRead;
import dev.dynaloom.BlockingRead;
import dev.dynaloom.Dynaloom;
import dev.dynaloom.Page;
import dev.dynaloom.Query;
import dev.dynaloom.bulk.BulkOptions;
import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.errors.MappingException;
import dev.dynaloom.expression.Condition;
import dev.dynaloom.it.query.Face;
import dev.dynaloom.it.query.OnBothFaces;
import dev.dynaloom.it.query.Reader;
import dev.dynaloom.it.query.Secrets;
import dev.dynaloom.it.unreadable.Crate.Label;
import dev.dynaloom.it.unreadable.Crate.Lid;
import dev.dynaloom.it.unreadable.Crate.Wood;
import dev.dynaloom.stream.ChangeDecoder;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Feature;
import dev.dynaloom.testkit.Requires;
import dev.dynaloom.testkit.Sandbox;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.Record;

/** A bad item harms only itself: it fails a read at its turn and no sooner, or is reported once. */
@DynaloomTest
class UnreadableTest {
  private static final int SIZE = 16;
  private static final int SEEDS = 4;
  private static final List<List<Stored>> YARDS = new ArrayList<>();

  private static Sandbox sandbox;
  private static CrateRepository crates;

  private enum Flaw {
    NONE,
    CONSTANT,
    NESTED,
    CONSTRUCTOR,
    KEY
  }

  private record Stored(Crate crate, Flaw flaw, Map<String, AttributeValue> item) {
    boolean isGood() {
      return flaw == Flaw.NONE;
    }

    Map<String, AttributeValue> key() {
      return Map.of("PK", item.get("PK"), "SK", item.get("SK"));
    }

    CrateKey typedKey() {
      return new CrateKey(crate.yard(), crate.number());
    }
  }

  /** One read of a yard, and the items that it covers in its order. */
  private record Case(
      String name,
      BlockingRead<Crate, Crate, ?> blocking,
      AsyncRead<Crate, Crate, ?> async,
      List<Stored> covered) {}

  @BeforeAll
  static void load(Sandbox own, CrateRepository created) {
    crates = created;
    sandbox = own;
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed * 7919L);
      List<Stored> yard = new ArrayList<>();
      for (int number = 0; number < SIZE; number++) {
        Flaw flaw = random.nextInt(3) > 0 ? Flaw.NONE : Flaw.values()[1 + random.nextInt(4)];
        yard.add(stored("y" + seed, number, random.nextBoolean(), flaw));
      }
      yard.forEach(it -> put(it.item()));
      YARDS.add(yard);
    }
    assertThat(all().stream().map(Stored::flaw)).contains(Flaw.values());
    // Bad, but expired: nobody is to hear of it.
    Map<String, AttributeValue> expired = stored("y0", 500, true, Flaw.CONSTANT).item();
    expired.put("until", fromN(Long.toString(Instant.now().getEpochSecond() - 60)));
    put(expired);
  }

  @ParameterizedTest
  @CsvSource({"0, BLOCKING, false", "1, ASYNC, false", "2, BLOCKING, true", "3, ASYNC, true"})
  void everyItemIsReturnedOrReportedAtItsTurn(int seed, Face face, boolean maps) {
    Dynaloom.Builder builder = sandbox.dynaloomBuilder();
    Dynaloom db = (maps ? builder.forceMapCarrier() : builder).build();
    Random random = new Random(seed);
    for (Case read : cases(db, YARDS.get(seed))) {
      checkFailing(face.read(read.blocking(), read.async()).pageSize(3 + random.nextInt(9)), read);
      checkSkipping(face, read, 2 + random.nextInt(4));
    }
  }

  private static void checkFailing(Reader<Crate, Crate> reader, Case read) {
    List<Crate> before = good(read.covered().stream().takeWhile(Stored::isGood).toList());
    List<Crate> streamed = new ArrayList<>();

    Throwable ended = catchThrowable(() -> reader.forEach(streamed::add));

    assertThat(streamed).as(read.name()).isEqualTo(before);
    assertThat(reader.limit(before.size()).list()).as(read.name()).isEqualTo(before);
    assertThat(reader.count()).as(read.name()).isEqualTo(read.covered().size());
    if (!before.isEmpty()) {
      assertThat(reader.first()).contains(before.get(0));
      assertThat(reader.page(before.size(), null).items()).as(read.name()).isEqualTo(before);
    }
    if (before.size() < read.covered().size()) {
      Map<String, AttributeValue> key = read.covered().get(before.size()).key();
      assertNames(ended instanceof CompletionException ? ended.getCause() : ended, key);
      assertNames(catchThrowable(() -> reader.page(before.size() + 1, null)), key);
    }
  }

  private static void checkSkipping(Face face, Case read, int size) {
    List<Map<String, AttributeValue>> heard = new CopyOnWriteArrayList<>();
    Reader<Crate, Crate> reader = skipping(face, read, e -> heard.add(e.key().orElseThrow()));
    List<Crate> good = good(read.covered());

    assertThat(reader.paged(size)).as(read.name()).isEqualTo(good);
    assertThat(heard).as(read.name()).isEqualTo(badKeys(read.covered()));
    assertThat(reader.count()).as(read.name()).isEqualTo(good.size());

    heard.clear();
    assertThat(reader.streamed(1)).containsExactly(good.get(0));
    assertThat(heard)
        .as(read.name())
        .isEqualTo(badKeys(read.covered().stream().takeWhile(it -> !it.isGood()).toList()));
  }

  @OnBothFaces
  void aParallelScanAndGetAllReportEachOnce(Face face) {
    var async = new CrateAsyncRepository(sandbox.dynaloom());
    List<Map<String, AttributeValue>> heard = new CopyOnWriteArrayList<>();
    Consumer<MappingException> listener = e -> heard.add(e.key().orElseThrow());
    List<CrateKey> keys = all().stream().map(Stored::typedKey).toList();
    BulkOptions options = BulkOptions.defaults().onUnreadable(listener).withConsistentReads();

    assertThat(
            face.read(
                    crates.scan().parallel(3).onUnreadable(listener),
                    async.scan().parallel(3).onUnreadable(listener))
                .list())
        .containsExactlyInAnyOrderElementsOf(good(all()));
    assertThat(heard).containsExactlyInAnyOrderElementsOf(badKeys(all()));

    heard.clear();
    assertThat(face.call(() -> crates.getAll(keys, options), () -> async.getAll(keys, options)))
        .isEqualTo(good(all()));
    assertThat(heard).isEqualTo(badKeys(all()));
    assertNames(
        catchThrowable(() -> face.call(() -> crates.getAll(keys), () -> async.getAll(keys))),
        heard.get(0));
  }

  @Test
  void aProjectionFailsOnlyOnWhatItReads() {
    List<Map<String, AttributeValue>> heard = new ArrayList<>();

    List<Label> labels =
        crates.scan().onUnreadable(e -> heard.add(e.key().orElseThrow())).select(LABEL).list();

    assertThat(heard)
        .containsExactlyInAnyOrderElementsOf(
            all().stream()
                .filter(it -> it.flaw() == Flaw.CONSTANT || it.flaw() == Flaw.KEY)
                .map(Stored::key)
                .toList());
    assertThat(labels).hasSize(SEEDS * SIZE - heard.size());
  }

  @Test
  void aCursorNeverShowsASkippedItem() {
    Query<Crate, Crate> query = crates.query("y1").includeExpired().onUnreadable(e -> {});
    for (Page<Crate> page = query.page(1, null);
        page.nextCursor().isPresent();
        page = query.page(1, page.nextCursor().get())) {
      assertThat(Secrets.shownBy(page.nextCursor().get()))
          .contains("CRATE#%03d".formatted(page.items().get(0).number()));
    }
    assertThatThrownBy(() -> query.page(5, null, 2))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining("cursorKey");
  }

  @Test
  void boundedPagesGetPastSkippedItems() {
    Dynaloom db = sandbox.dynaloomBuilder().cursorKey(Secrets.KEY).build();
    for (Case read : cases(db, YARDS.get(1))) {
      List<Map<String, AttributeValue>> heard = new ArrayList<>();
      Reader<Crate, Crate> reader =
          skipping(Face.BLOCKING, read, e -> heard.add(e.key().orElseThrow()));
      List<Crate> found = new ArrayList<>();
      String cursor = null;
      do {
        Page<Crate> page = reader.page(2, cursor, 3);
        found.addAll(page.items());
        cursor = page.nextCursor().orElse(null);
      } while (cursor != null);

      assertThat(found).as(read.name()).isEqualTo(good(read.covered()));
      assertThat(heard).as(read.name()).isEqualTo(badKeys(read.covered()));
    }
  }

  @Test
  void aListenersExceptionEndsTheReadUnchanged() {
    RuntimeException own = new CancellationException();

    assertThatThrownBy(
            () ->
                crates
                    .scan()
                    .onUnreadable(
                        e -> {
                          throw own;
                        })
                    .list())
        .isSameAs(own);
  }

  @ParameterizedTest
  @EnumSource(value = Flaw.class, names = "NONE", mode = EnumSource.Mode.EXCLUDE)
  void readsOfOneItemGiveItsKey(Flaw flaw) {
    Stored bad = first(flaw);
    Record record =
        Record.builder()
            .eventName("INSERT")
            .dynamodb(it -> it.keys(bad.key()).newImage(bad.item()))
            .build();
    var decoder = ChangeDecoder.of(CrateSchema.INSTANCE);
    List<MappingException> heard = new ArrayList<>();

    assertNames(catchThrowable(() -> crates.get(bad.typedKey())), bad.key());
    assertNames(catchThrowable(() -> CrateSchema.tableSchema().mapToItem(bad.item())), bad.key());
    assertNames(catchThrowable(() -> decoder.decode(record)), bad.key());
    assertThat(decoder.onUnreadable(heard::add).decode(record)).isEmpty();
    assertThat(heard).singleElement().satisfies(e -> assertNames(e, bad.key()));
  }

  @Test
  void aBackfillGivesTheKey() {
    assertThatThrownBy(crates::backfill)
        .isInstanceOfSatisfying(
            MappingException.class,
            e -> assertThat(e.key().orElseThrow()).containsOnlyKeys("PK", "SK"));
  }

  @Test
  @Requires(Feature.TRANSACTIONS)
  void aTransactionalGetGivesTheKey() {
    Dynaloom db = sandbox.dynaloom();
    Stored bad = first(Flaw.NESTED);

    assertNames(
        catchThrowable(
            () ->
                db.transactGet(
                    crates.tx().get(first(Flaw.NONE).typedKey()), crates.tx().get(bad.typedKey()))),
        bad.key());
  }

  @Test
  void aCallersOwnValueHasNoKey() {
    assertThatThrownBy(() -> crates.get("y0", 1000))
        .isInstanceOfSatisfying(MappingException.class, e -> assertThat(e.key()).isEmpty());
  }

  private static List<Case> cases(Dynaloom db, List<Stored> stored) {
    var crates = new CrateRepository(db);
    var async = new CrateAsyncRepository(db);
    String yard = stored.get(0).crate().yard();
    List<Stored> reversed = new ArrayList<>(stored);
    Collections.reverse(reversed);
    Condition<Crate> full = CRATE.full().eq(true);
    return List.of(
        new Case("table", crates.query(yard), async.query(yard), stored),
        new Case(
            "filter",
            crates.query(yard).filter(full),
            async.query(yard).filter(full),
            stored.stream().filter(it -> it.crate().full()).toList()),
        new Case(
            "range",
            crates.query(yard).whereNumber().gt(5),
            async.query(yard).whereNumber().gt(5),
            stored.subList(6, SIZE)),
        new Case(
            "hydrated", crates.queryBare(yard).hydrate(), async.queryBare(yard).hydrate(), stored),
        new Case(
            "shards",
            crates.querySpread(yard).descending(),
            async.querySpread(yard).descending(),
            reversed));
  }

  @SuppressWarnings("unchecked") // The option gives a read of the same items.
  private static Reader<Crate, Crate> skipping(
      Face face, Case read, Consumer<MappingException> listener) {
    return face.read(
        (BlockingRead<Crate, Crate, ?>) read.blocking().onUnreadable(listener),
        (AsyncRead<Crate, Crate, ?>) read.async().onUnreadable(listener));
  }

  private static void assertNames(Throwable thrown, Map<String, AttributeValue> key) {
    assertThat(thrown)
        .isInstanceOfSatisfying(
            MappingException.class,
            e -> {
              assertThat(e.key()).contains(key);
              assertThat(e.isInStoredItem()).isTrue();
              assertThat(e.getMessage()).doesNotContain(key.get("SK").s());
            });
  }

  private static Stored stored(String yard, int number, boolean full, Flaw flaw) {
    Crate crate =
        new Crate(yard, number, Wood.OAK, 7, List.of(new Lid(Map.of("a", 1))), full, null);
    Map<String, AttributeValue> item =
        new HashMap<>(CrateSchema.tableSchema().itemToMap(crate, true));
    switch (flaw) {
      case NONE -> {}
      case CONSTANT -> item.put("wood", fromS("TEAK"));
      case NESTED ->
          item.put(
              "lids",
              fromL(
                  List.of(
                      fromM(Map.of("sides", fromM(Map.of("a", fromL(List.of(fromS("é}]"))))))),
                      fromM(Map.of()))));
      case CONSTRUCTOR -> item.put("weight", fromN("-1"));
      case KEY -> item.put("number", fromN(number + ".5"));
    }
    return new Stored(crate, flaw, item);
  }

  private static void put(Map<String, AttributeValue> item) {
    sandbox.client().putItem(it -> it.tableName(crates.tableName()).item(item));
  }

  private static List<Stored> all() {
    return YARDS.stream().flatMap(List::stream).toList();
  }

  private static Stored first(Flaw flaw) {
    return all().stream().filter(it -> it.flaw() == flaw).findFirst().orElseThrow();
  }

  private static List<Crate> good(List<Stored> stored) {
    return stored.stream().filter(Stored::isGood).map(Stored::crate).toList();
  }

  private static List<Map<String, AttributeValue>> badKeys(List<Stored> stored) {
    return stored.stream().filter(it -> !it.isGood()).map(Stored::key).toList();
  }
}
