package dev.dynaloom.it.keys;

import static dev.dynaloom.it.keys.ShelvedFields.SHELVED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.KeyOnly;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Projection;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Sandbox;
import java.util.List;
import org.junit.jupiter.api.Test;

@DynaloomTest
class IncludedPartTest {
  @Table("Shelves")
  @PartitionKey(name = "PK", template = "SKU#{sku}#{batch}")
  @Gsi(
      name = "byAisle",
      composedPartitionKey = @PartitionKey(name = "GPK", template = "AISLE#{aisle}"),
      sortKey = "shelf",
      projection = Projection.INCLUDE,
      include = {"sku", "batch", "aisle", "shelf"})
  record Shelved(String sku, @KeyOnly String batch, String aisle, int shelf) {}

  @Test
  void theIndexHoldsTheAttributeOfAPartThatItIncludes(Sandbox sandbox, ShelvedRepository items) {
    items.putAll(List.of(new Shelved("tea", "b", "7", 1), new Shelved("rice", "b", "7", 2)));

    var table =
        sandbox
            .client()
            .describeTable(it -> it.tableName(sandbox.tablePrefix() + "Shelves"))
            .table();
    assertThat(table.globalSecondaryIndexes().get(0).projection().nonKeyAttributes())
        .containsExactlyInAnyOrder("sku", "aisle");
    assertThat(items.queryByAisle("7").filter(SHELVED.sku().eq("tea")).hydrate().list())
        .containsExactly(new Shelved("tea", "b", "7", 1));
  }
}
