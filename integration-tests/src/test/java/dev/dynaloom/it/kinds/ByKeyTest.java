package dev.dynaloom.it.kinds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.annotations.Discriminator;
import dev.dynaloom.annotations.Escaping;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Projection;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.errors.MappingException;
import dev.dynaloom.it.query.Face;
import dev.dynaloom.it.query.OnBothFaces;
import dev.dynaloom.it.support.FaultProxy;
import dev.dynaloom.it.support.Request;
import dev.dynaloom.stream.Change;
import dev.dynaloom.stream.ChangeDecoder;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Sandbox;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.Record;

/** Kinds that their keys alone tell apart. */
@DynaloomTest
class ByKeyTest {
  @Table("Farm")
  @Discriminator(byKey = true)
  @PartitionKey(name = "PK", template = "F#{farm}")
  @Gsi(name = "byOwner", partitionKey = "owner", projection = Projection.KEYS_ONLY)
  sealed interface Farm {}

  @Table
  @SortKey(name = "SK", template = "PEN#{pen}")
  record Pen(String farm, int pen, String owner, int size) implements Farm {}

  @Table
  @SortKey(name = "SK", template = "PEN#{pen}#GOAT#{name}", escaping = Escaping.VERBATIM)
  record Goat(String farm, int pen, String name, String owner, String size, String type)
      implements Farm {}

  @Table("Farm")
  @Discriminator(byKey = true)
  @PartitionKey(name = "PK", template = "F#{farm}")
  @SortKey(name = "SK", template = "BARN#{id}")
  record Barn(String farm, String id, List<String> size) {}

  @Table("Plots")
  record Plot(@PartitionKey(name = "PK", template = "P#{id}") String id) {}

  private static final Pen PEN = new Pen("f", 1, "ann", 9);
  private static final Goat GOAT = new Goat("f", 1, "a#b", "ann", "small", "dairy");
  private static final Barn BARN = new Barn("f", "b", List.of("tall"));

  @OnBothFaces
  void eachRepositoryGivesItsOwnKinds(Face face, Sandbox sandbox, FarmRepository created) {
    created.saveAll(List.of(PEN, GOAT));
    new BarnRepository(sandbox.dynaloom()).put(BARN);

    for (Dynaloom db :
        List.of(sandbox.dynaloom(), sandbox.dynaloomBuilder().forceMapCarrier().build())) {
      var farm =
          face.read(new FarmRepository(db).query("f"), new FarmAsyncRepository(db).query("f"));
      var pens = new PenRepository(db);
      var async = new PenAsyncRepository(db);

      assertThat(farm.paged(1)).containsExactly(PEN, GOAT);
      assertThat(farm.count()).isEqualTo(2);
      assertThat(face.read(pens.query("f"), async.query("f")).list()).containsExactly(PEN);
      assertThat(face.read(pens.scan(), async.scan()).count()).isOne();
      assertThat(
              face.read(pens.queryByOwner("ann").hydrate(), async.queryByOwner("ann").hydrate())
                  .list())
          .containsExactly(PEN);
      assertThat(new GoatRepository(db).get("f", 1, "a#b")).contains(GOAT);
      assertThat(new BarnRepository(db).scan().list()).containsExactly(BARN);
    }
  }

  @Test
  void nothingIsAddedAndPutsGoInBatches(Sandbox sandbox, FarmRepository farm) {
    try (FaultProxy proxy = new FaultProxy(sandbox)) {
      var pens = new PenRepository(proxy.dynaloom());
      pens.putAll(IntStream.range(0, 20).mapToObj(n -> new Pen("f", n, "ann", n)));

      assertThat(proxy.requests()).map(Request::operation).containsExactly("BatchWriteItem");
    }
    assertThat(sandbox.client().scan(it -> it.tableName(farm.tableName())).items())
        .hasSize(20)
        .allSatisfy(
            item -> assertThat(item).containsOnlyKeys("PK", "SK", "farm", "pen", "owner", "size"));
    assertThat(farm.definition().indexes())
        .singleElement()
        .satisfies(index -> assertThat(index.included()).isEmpty());
  }

  @Test
  void aKeyThatOnlyBeginsRightIsAnError(Sandbox sandbox, FarmRepository farm) {
    var key = Map.of("PK", fromS("F#f"), "SK", fromS("PEN#one"));
    sandbox.client().putItem(it -> it.tableName(farm.tableName()).item(key));

    assertThatThrownBy(farm.query("f")::list)
        .isInstanceOfSatisfying(MappingException.class, e -> assertThat(e.key()).contains(key));
  }

  @Test
  void anErrorNamesOnlyRemediesThatApply() {
    var key = Map.of("PK", fromS("F#f"), "SK", fromS("BARN#b#LOFT"));
    Record record = Record.builder().eventName("REMOVE").dynamodb(it -> it.keys(key)).build();

    assertThatThrownBy(() -> ChangeDecoder.of(BarnSchema.INSTANCE).decode(record))
        .hasMessageContaining("sealed family")
        .hasMessageNotContaining("NEW_AND_OLD_IMAGES");
    assertThatThrownBy(
            () ->
                BarnSchema.tableSchema()
                    .mapToItem(Map.of("PK", fromS("F#f"), "SK", fromS("BARN#b"), "id", fromS("c"))))
        .hasMessageContaining("sealed family")
        .hasMessageNotContaining("add @Discriminator");
  }

  @Test
  void recordsNeedNoImage() {
    var decoder = ChangeDecoder.ofAll(List.of(PenSchema.INSTANCE, BarnSchema.INSTANCE));

    assertThat(
            Stream.of("PEN#1", "PEN#1#GOAT#g", "BARN#b", "SILO#1")
                .map(
                    sort ->
                        Record.builder()
                            .eventName("REMOVE")
                            .dynamodb(it -> it.keys(Map.of("PK", fromS("F#f"), "SK", fromS(sort))))
                            .build())
                .flatMap(record -> decoder.decode(record).stream())
                .map(Change::key))
        .containsExactly(new PenKey("f", 1), new BarnKey("f", "b"));
  }

  @Test
  void onlyAnEntityWithoutADiscriminatorIsToldToAddOne() {
    String hint = "If the table holds other kinds, add @Discriminator.";

    assertThatThrownBy(() -> PlotSchema.tableSchema().mapToItem(Map.of("PK", fromS("Q#1"))))
        .hasMessageContaining(hint);
    assertThatThrownBy(
            () ->
                SaleSchema.tableSchema()
                    .mapToItem(
                        Map.of("PK", fromS("Q#1"), "SK", fromS("SALE#1"), "type", fromS("Sale"))))
        .hasMessageContaining("template")
        .hasMessageNotContaining(hint);
  }
}
