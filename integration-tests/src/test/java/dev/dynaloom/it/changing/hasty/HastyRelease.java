package dev.dynaloom.it.changing.hasty;

import dev.dynaloom.annotations.Discriminator;
import dev.dynaloom.annotations.Form;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.StoredAs;
import dev.dynaloom.annotations.Table;
import java.time.Instant;

/** Each change as a developer would first make it. */
public final class HastyRelease {
  private HastyRelease() {}

  @Table("Deals")
  @Discriminator
  public record HastyBargain(@PartitionKey String id, int cents) {}

  @Table("People")
  public record HastyPerson(@PartitionKey String id, String surname) {}

  @Table("Seats")
  @SortKey(name = "SK", template = "{n:6}")
  public record HastySeat(@PartitionKey String hall, int n, String guest) {}

  @Table("Clicks")
  @PartitionKey(name = "PK", template = "{day}", shards = 16, shardBy = "id")
  public record HastyClick(String day, @SortKey String id) {}

  public enum State {
    OPEN,
    HELD
  }

  public sealed interface Pay {}

  public record Card(String number) implements Pay {}

  public record Wallet(String owner) implements Pay {}

  @Table("Bills")
  public record HastyBill(
      @PartitionKey String shop, @SortKey int n, State state, Pay pay, String note) {}

  @Table("Visits")
  public record HastyVisit(@PartitionKey String id, @StoredAs(Form.EPOCH_MILLIS) Instant at) {}
}
