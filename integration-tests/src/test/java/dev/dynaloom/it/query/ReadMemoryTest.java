package dev.dynaloom.it.query;

import static dev.dynaloom.it.query.HugeTable.ITEMS;
import static dev.dynaloom.it.query.HugeTable.SMALL;
import static dev.dynaloom.it.query.ScrollFields.SCROLL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.it.query.HugeTable.Scroll;
import dev.dynaloom.it.support.SmallHeap;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ScanRequest;
import software.amazon.awssdk.services.dynamodb.model.ScanResponse;

/** Reads of more than fits into the heap. They need no engine, and pick their own carriers. */
class ReadMemoryTest {
  private static final Duration TIMEOUT = Duration.ofMinutes(3);

  @ParameterizedTest
  @ValueSource(strings = {"streamed", "map"})
  void theLargestItemsPassThroughASmallHeap(String carrier) throws Exception {
    try (HugeTable table = new HugeTable(false)) {
      assertThat(SmallHeap.run(TIMEOUT, LargeItems.class, table.endpoint(), carrier))
          .contains("BLOCKING passed", "ASYNC passed");
    }
  }

  @Test
  void soDoItemsOfManySmallValues() throws Exception {
    try (HugeTable table = new HugeTable(true)) {
      assertThat(SmallHeap.run(TIMEOUT, DenseItems.class, table.endpoint()))
          .contains("STREAMED 24", "MAP 24");
    }
  }

  @Test
  void aSearchDoesNotGrowWithThePagesThatItPasses() throws Exception {
    assertThat(SmallHeap.run(TIMEOUT, EmptyPages.class)).contains("0 matches in 80000 pages");
  }

  static final class LargeItems {
    private static final List<Integer> ALL = IntStream.range(0, ITEMS).boxed().toList();

    private LargeItems() {}

    public static void main(String[] arguments) {
      try (DynamoDbClient client = SmallHeap.at(arguments[0], DynamoDbClient.builder()).build();
          DynamoDbAsyncClient async =
              SmallHeap.at(arguments[0], DynamoDbAsyncClient.builder()).build()) {
        Dynaloom.Builder builder =
            Dynaloom.builder().client(client).asyncClient(async).cursorKey(Secrets.KEY);
        Dynaloom db = (arguments[1].equals("map") ? builder.forceMapCarrier() : builder).build();
        for (Face face : Face.values()) {
          read(face, new ScrollRepository(db), new ScrollAsyncRepository(db));
          System.out.println(face + " passed");
        }
        moveOnWithinABound(new ScrollRepository(db));
      }
    }

    private static void read(Face face, ScrollRepository scrolls, ScrollAsyncRepository async) {
      assertThat(ids(face.read(scrolls.queryKeys("f").hydrate(), async.queryKeys("f").hydrate())))
          .isEqualTo(ALL);
      assertThat(ids(face.read(scrolls.scan().parallel(100), async.scan().parallel(100))))
          .containsExactlyInAnyOrderElementsOf(ALL);

      assertThat(ids(face.read(scrolls.querySharded("f"), async.querySharded("f")).limit(160)))
          .isEqualTo(ALL.subList(0, 160));

      List<Integer> keys = IntStream.range(SMALL, SMALL + 100).boxed().toList();
      assertThat(face.call(() -> scrolls.getAll(keys), () -> async.getAll(keys)).size())
          .isEqualTo(100);
    }

    /** The bound leaves nothing for reading an item again, and not every shard can hold one. */
    private static void moveOnWithinABound(ScrollRepository scrolls) {
      var large = scrolls.querySharded("f").whereId().ge(SMALL + 50);

      assertThat(large.page(1, null, HugeTable.SHARDS).items())
          .extracting(Scroll::id)
          .containsExactly(SMALL + 50);
    }

    private static List<Integer> ids(Reader<Scroll, Scroll> read) {
      List<Integer> ids = new ArrayList<>();
      read.forEach(
          scroll -> {
            assertThat(scroll.text().length()).isEqualTo(HugeTable.bytesOf(scroll.id()));
            ids.add(scroll.id());
          });
      return ids;
    }
  }

  static final class DenseItems {
    private DenseItems() {}

    public static void main(String[] arguments) {
      try (DynamoDbClient client = SmallHeap.at(arguments[0], DynamoDbClient.builder()).build()) {
        for (Dynaloom db :
            List.of(
                Dynaloom.create(client),
                Dynaloom.builder().client(client).forceMapCarrier().build())) {
          ScrollRepository scrolls = new ScrollRepository(db);
          long read =
              some(scrolls.queryKeys("f").hydrate().stream())
                  + some(scrolls.scan().parallel(100).stream());
          System.out.println(db.carrier().kind() + " " + read);
        }
      }
    }

    private static long some(Stream<Scroll> all) {
      try (all) {
        return all.limit(12)
            .filter(scroll -> scroll.marks().size() == HugeTable.LARGE_BYTES / 5)
            .count();
      }
    }
  }

  /** A client without HTTP, which would take a minute for this many pages. */
  static final class EmptyPages implements DynamoDbClient {
    private int pages;

    public static void main(String[] arguments) {
      EmptyPages client = new EmptyPages();
      ScrollRepository scrolls = new ScrollRepository(Dynaloom.create(client));
      long matches = scrolls.scan().filter(SCROLL.text().eq("rare")).stream().count();
      System.out.println(matches + " matches in " + client.pages + " pages");
    }

    @Override
    public ScanResponse scan(ScanRequest request) {
      Map<String, AttributeValue> longKey = Map.of("id", AttributeValue.fromS("k".repeat(2048)));
      return ScanResponse.builder()
          .scannedCount(100)
          .lastEvaluatedKey(++pages < 80_000 ? longKey : null)
          .build();
    }

    @Override
    public String serviceName() {
      return SERVICE_NAME;
    }

    @Override
    public void close() {}
  }
}
