package dev.dynaloom.it.changing.first;

import dev.dynaloom.annotations.Discriminator;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Versioned;
import java.time.Instant;
import java.util.List;

/** The entities as they are deployed before each change. */
public final class FirstRelease {
  private FirstRelease() {}

  @Table("Deals")
  @Discriminator
  public record Deal(@PartitionKey String id, int cents) {}

  @Table("People")
  public record Person(@PartitionKey String id, String lastName) {}

  @Table("Seats")
  @SortKey(name = "SK", template = "{n:4}")
  public record Seat(@PartitionKey String hall, int n, String guest) {}

  @Table("Clicks")
  @PartitionKey(name = "PK", template = "{day}", shards = 8, shardBy = "id")
  public record Click(String day, @SortKey String id) {}

  @Table("Logins")
  @Gsi(name = "byEmail", composedPartitionKey = @PartitionKey(name = "ek", template = "E#{email}"))
  public record Login(@PartitionKey String id, String email, @Versioned long version) {}

  public enum State {
    OPEN
  }

  public sealed interface Pay {}

  public record Card(String number) implements Pay {}

  @Table("Bills")
  public record Bill(
      @PartitionKey String shop, @SortKey int n, State state, Pay pay, String note) {}

  public record Address(String city) {}

  @Table("Homes")
  public record Home(
      @PartitionKey String id, Address address, List<Address> former, @Versioned long version) {}

  @Table("Users")
  public record User(@PartitionKey String id, String email, @Versioned long version) {}

  @Table("Visits")
  public record Visit(@PartitionKey String id, Instant at) {}
}
