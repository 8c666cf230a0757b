package dev.dynaloom.it.kinds;

import dev.dynaloom.annotations.Discriminator;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Projection;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Versioned;

/** Kinds whose keys differ, begin alike, run on from one another, or are the same. */
@Table("Mart")
@Discriminator
@PartitionKey(name = "PK", template = "M#{mart}")
@Gsi(name = "byNote", partitionKey = "note", projection = Projection.KEYS_ONLY)
sealed interface Mart {
  @Table
  @SortKey(name = "SK", template = "ABOUT")
  record About(String mart, String note) implements Mart {}

  @Table
  @SortKey(name = "SK", template = "SALE#{id}")
  record Sale(String mart, String id, String note, @Versioned Long version) implements Mart {}

  @Table
  @SortKey(name = "SK", template = "SALE#{id}#LINE#{line}")
  record Line(String mart, String id, int line, String note) implements Mart {}

  @Table
  @SortKey(name = "SK", template = "GOOD#{id}")
  record Book(String mart, int id, String note) implements Mart {}

  @Table
  @SortKey(name = "SK", template = "GOOD#{id}")
  record Bicycle(String mart, int id, String note) implements Mart {}
}
