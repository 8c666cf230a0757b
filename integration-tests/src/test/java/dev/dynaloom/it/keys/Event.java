package dev.dynaloom.it.keys;

import dev.dynaloom.annotations.Discriminator;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;

/** A family whose members share a plain sort key. */
@Table("Events")
@Discriminator
sealed interface Event {
  @Table
  @PartitionKey(name = "PK", template = "OPENED#{account}")
  @Gsi(name = "byAccount", partitionKey = "account", sortKey = "sequence")
  record Opened(String account, @SortKey long sequence, String owner) implements Event {}

  @Table
  @PartitionKey(name = "PK", template = "PAID#{account}")
  @Gsi(name = "byAccount", partitionKey = "account", sortKey = "sequence")
  record Paid(int cents, @SortKey long sequence, String account) implements Event {}
}
