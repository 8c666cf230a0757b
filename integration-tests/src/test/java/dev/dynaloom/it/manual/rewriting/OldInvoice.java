package dev.dynaloom.it.manual.rewriting;

import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Versioned;

@Table("Invoices")
@PartitionKey(name = "PK", template = "SHOP#{shop}")
@SortKey(name = "SK", template = "INV#{number:4}")
record OldInvoice(String shop, int number, long cents, @Versioned long version) {
  OldInvoice withCents(long amount) {
    return new OldInvoice(shop, number, amount, version);
  }
}
