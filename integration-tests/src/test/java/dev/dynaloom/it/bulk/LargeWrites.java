package dev.dynaloom.it.bulk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.annotations.Discriminator;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.bulk.BulkOptions;
import dev.dynaloom.errors.BulkWriteException;
import dev.dynaloom.it.support.SmallHeap;
import dev.dynaloom.it.write.Face;
import dev.dynaloom.table.BackfillOptions;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/** Makes each bulk write with items of 390 KB against a {@link Sink}, on each face and carrier. */
public final class LargeWrites {
  @Table(Sink.ACCEPTS)
  @Gsi(name = "byName", composedPartitionKey = @PartitionKey(name = "G", template = "N#{id}"))
  public record Scroll(@PartitionKey String id, String text) {}

  @Table(Sink.ECHOES)
  public record Echo(@PartitionKey String id, String text) {}

  @Table(Sink.REFUSES)
  @Discriminator
  public record Rival(@PartitionKey String id, String text) {}

  @Table("Shelf")
  @Discriminator
  public sealed interface ShelfItem permits Tome {}

  @Table
  @Discriminator
  public record Tome(@PartitionKey String id, String text) implements ShelfItem {}

  private static final BulkOptions WIDE = BulkOptions.defaults().withConcurrency(500);

  private final Face face;
  private final Dynaloom db;

  private LargeWrites(Face face, Dynaloom db) {
    this.face = face;
    this.db = db;
  }

  /** Takes the sink's address. */
  public static void main(String[] arguments) {
    try (DynamoDbClient client = SmallHeap.at(arguments[0], DynamoDbClient.builder()).build();
        DynamoDbAsyncClient async =
            SmallHeap.at(arguments[0], DynamoDbAsyncClient.builder()).build()) {
      for (Face face : Face.values()) {
        Dynaloom.Builder builder = Dynaloom.builder().client(client).asyncClient(async);
        new LargeWrites(face, builder.build()).run("streamed");
        new LargeWrites(face, builder.forceMapCarrier().build()).run("map");
      }
    }
  }

  private void run(String carrier) {
    System.out.println(face + " " + carrier);
    ScrollRepository scrolls = face.repository(ScrollRepository.class, db);
    Stream<Scroll> small = IntStream.range(0, 500).mapToObj(i -> new Scroll("s" + i, "x"));
    assertThat(scrolls.putAll(Stream.concat(small, large(80, Scroll::new)), WIDE)).isEqualTo(580);
    assertThat(
            face.repository(EchoRepository.class, db).putAllUnchecked(large(16, Echo::new), WIDE))
        .isEqualTo(16);
    assertThat(face.repository(TomeRepository.class, db).putAll(large(20, Tome::new), WIDE))
        .isEqualTo(20);
    assertThat(
            face.repository(ShelfItemRepository.class, db)
                .saveAll(large(30, Tome::new).toList(), WIDE)
                .size())
        .isEqualTo(30);
    assertThat(scrolls.backfill(BackfillOptions.defaults().withSegments(40)).updated())
        .isEqualTo(40 * Sink.PAGE);

    RivalRepository rivals = face.repository(RivalRepository.class, db);
    assertThat(rivals.deleteAllByKey(IntStream.range(0, 40).mapToObj(i -> "k" + i), WIDE))
        .isEqualTo(40);
    assertStops(() -> rivals.putAll(large(1000, (id, text) -> new Rival(id, "x")), WIDE));
    assertStops(() -> scrolls.putAll(large(1000, (id, text) -> new Scroll("", text))));
    assertStops(() -> scrolls.putAll(large(1000, (id, text) -> new Scroll(id, "\ud800" + text))));
  }

  /** On a thread of its own, since a mock keeps its thread's last call, and so a whole failure. */
  private static void assertStops(Runnable call) {
    CompletableFuture.runAsync(() -> assertStopsHere(call), task -> new Thread(task).start())
        .join();
  }

  private static void assertStopsHere(Runnable call) {
    BulkWriteException failure = catchThrowableOfType(BulkWriteException.class, call::run);
    assertThat(failure.failures().size()).isBetween(10, 100);
    assertThat(failure.unread().hasNext()).isTrue();
  }

  /** Each has a text of its own. */
  private static <E> Stream<E> large(int count, BiFunction<String, String, E> entity) {
    return IntStream.range(0, count).mapToObj(i -> entity.apply("k" + i, "x".repeat(Sink.SIZE)));
  }
}
