package dev.dynaloom.it.manual.rewriting;

import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Versioned;

@Table("InvoicesV2")
@PartitionKey(name = "PK", template = "SHOP#{shop}", shards = 4, shardBy = "number")
@SortKey(name = "SK", template = "INV#{number:6}")
record Invoice(String shop, int number, long cents, @Versioned long version) {
  Invoice withCents(long amount) {
    return new Invoice(shop, number, amount, version);
  }
}
