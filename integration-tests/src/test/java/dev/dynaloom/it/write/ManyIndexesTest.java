package dev.dynaloom.it.write;

import static dev.dynaloom.it.write.FacetedFields.FACETED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Versioned;
import java.util.Map;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** As many indexes as DynamoDB allows, whose keys have more parts than one condition could test. */
class ManyIndexesTest extends OnBothFaces {
  private static final String PARTITION = "{a}#{b}#{c}#{d}";
  private static final String SORT = "{d}#{c}#{b}#{a}";

  @Table
  @Gsi(
      name = "gsi0",
      composedPartitionKey = @PartitionKey(name = "P0", template = PARTITION),
      composedSortKey = @SortKey(name = "S0", template = SORT))
  @Gsi(
      name = "gsi1",
      composedPartitionKey = @PartitionKey(name = "P1", template = PARTITION),
      composedSortKey = @SortKey(name = "S1", template = SORT))
  @Gsi(
      name = "gsi2",
      composedPartitionKey = @PartitionKey(name = "P2", template = PARTITION),
      composedSortKey = @SortKey(name = "S2", template = SORT))
  @Gsi(
      name = "gsi3",
      composedPartitionKey = @PartitionKey(name = "P3", template = PARTITION),
      composedSortKey = @SortKey(name = "S3", template = SORT))
  @Gsi(
      name = "gsi4",
      composedPartitionKey = @PartitionKey(name = "P4", template = PARTITION),
      composedSortKey = @SortKey(name = "S4", template = SORT))
  @Gsi(
      name = "gsi5",
      composedPartitionKey = @PartitionKey(name = "P5", template = PARTITION),
      composedSortKey = @SortKey(name = "S5", template = SORT))
  @Gsi(
      name = "gsi6",
      composedPartitionKey = @PartitionKey(name = "P6", template = PARTITION),
      composedSortKey = @SortKey(name = "S6", template = SORT))
  @Gsi(
      name = "gsi7",
      composedPartitionKey = @PartitionKey(name = "P7", template = PARTITION),
      composedSortKey = @SortKey(name = "S7", template = SORT))
  @Gsi(
      name = "gsi8",
      composedPartitionKey = @PartitionKey(name = "P8", template = PARTITION),
      composedSortKey = @SortKey(name = "S8", template = SORT))
  @Gsi(
      name = "gsi9",
      composedPartitionKey = @PartitionKey(name = "P9", template = PARTITION),
      composedSortKey = @SortKey(name = "S9", template = SORT))
  @Gsi(
      name = "gsi10",
      composedPartitionKey = @PartitionKey(name = "P10", template = PARTITION),
      composedSortKey = @SortKey(name = "S10", template = SORT))
  @Gsi(
      name = "gsi11",
      composedPartitionKey = @PartitionKey(name = "P11", template = PARTITION),
      composedSortKey = @SortKey(name = "S11", template = SORT))
  @Gsi(
      name = "gsi12",
      composedPartitionKey = @PartitionKey(name = "P12", template = PARTITION),
      composedSortKey = @SortKey(name = "S12", template = SORT))
  @Gsi(
      name = "gsi13",
      composedPartitionKey = @PartitionKey(name = "P13", template = PARTITION),
      composedSortKey = @SortKey(name = "S13", template = SORT))
  @Gsi(
      name = "gsi14",
      composedPartitionKey = @PartitionKey(name = "P14", template = PARTITION),
      composedSortKey = @SortKey(name = "S14", template = SORT))
  @Gsi(
      name = "gsi15",
      composedPartitionKey = @PartitionKey(name = "P15", template = PARTITION),
      composedSortKey = @SortKey(name = "S15", template = SORT))
  @Gsi(
      name = "gsi16",
      composedPartitionKey = @PartitionKey(name = "P16", template = PARTITION),
      composedSortKey = @SortKey(name = "S16", template = SORT))
  @Gsi(
      name = "gsi17",
      composedPartitionKey = @PartitionKey(name = "P17", template = PARTITION),
      composedSortKey = @SortKey(name = "S17", template = SORT))
  @Gsi(
      name = "gsi18",
      composedPartitionKey = @PartitionKey(name = "P18", template = PARTITION),
      composedSortKey = @SortKey(name = "S18", template = SORT))
  @Gsi(
      name = "gsi19",
      composedPartitionKey = @PartitionKey(name = "P19", template = PARTITION),
      composedSortKey = @SortKey(name = "S19", template = SORT))
  public record Faceted(
      @PartitionKey String id,
      String a,
      String b,
      String c,
      String d,
      @Versioned(countFromOne = true) long version) {
    Faceted withA(String other) {
      return new Faceted(id, other, b, c, d, version);
    }
  }

  @Test
  void everyWriteKeepsTheKeysInStep() {
    FacetedRepository faceted = open(FacetedRepository.class);

    Faceted second = faceted.save(faceted.save(new Faceted("k", "a", "b", "c", "d", 0)));
    assertThat(proxy.operations()).containsExactly("UpdateItem", "UpdateItem");
    faceted.save(second.withA("saved"));
    assertThat(raw(faceted, "k")).containsEntry("P19", text("saved#b#c#d"));
    faceted.modify("k", it -> it.withA("modified"));
    assertThat(raw(faceted, "k")).containsEntry("S0", text("d#c#b#modified"));
    faceted.update("k", FACETED.a().remove());
    assertThat(raw(faceted, "k")).containsOnlyKeys("id", "b", "c", "d", "version");
  }

  @Test
  void aKeyThatIsAPartsOnlyCopyStays() {
    FacetedRepository faceted = open(FacetedRepository.class);
    Map<String, AttributeValue> item =
        Map.of("id", text("k"), "P7", text("a#b#c#d"), "version", number(1));
    putRaw(faceted, item);

    faceted.save(faceted.getConsistent("k").orElseThrow().withA("other"));

    assertThat(raw(faceted, "k"))
        .containsEntry("P7", text("a#b#c#d"))
        .containsEntry("a", text("other"));
  }
}
