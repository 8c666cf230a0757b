package dev.dynaloom.it.unreadable;

import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Projection;
import dev.dynaloom.annotations.ProjectionOf;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Ttl;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** An item that can be spoiled in several ways, with an index of each sort. */
@Table("Crates")
@PartitionKey(name = "PK", template = "YARD#{yard}")
@SortKey(name = "SK", template = "CRATE#{number:3}")
@Gsi(name = "bare", partitionKey = "yard", sortKey = "number", projection = Projection.KEYS_ONLY)
@Gsi(
    name = "spread",
    composedPartitionKey =
        @PartitionKey(name = "SPK", template = "{yard}", shards = 3, shardBy = "number"),
    sortKey = "number")
record Crate(
    String yard,
    int number,
    Wood wood,
    int weight,
    List<Lid> lids,
    boolean full,
    @Ttl Instant until) {
  Crate {
    if (weight < 0) {
      throw new IllegalArgumentException("weight");
    }
  }

  enum Wood {
    OAK,
    ASH
  }

  record Lid(Map<String, Integer> sides) {}

  @ProjectionOf(Crate.class)
  record Label(int number, Wood wood) {}
}
