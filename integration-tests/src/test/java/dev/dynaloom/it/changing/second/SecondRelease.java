package dev.dynaloom.it.changing.second;

import dev.dynaloom.annotations.Attribute;
import dev.dynaloom.annotations.Discriminator;
import dev.dynaloom.annotations.Form;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.StoredAs;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.UnknownValue;
import dev.dynaloom.annotations.Versioned;
import java.time.Instant;
import java.util.List;

/** The entities with the lock's remedy, or after the first of its steps. */
public final class SecondRelease {
  private SecondRelease() {}

  @Table("Deals")
  @Discriminator("Deal")
  public record Bargain(@PartitionKey String id, int cents) {}

  @Table("People")
  public record Resident(@PartitionKey String id, @Attribute("lastName") String surname) {}

  @Table("WideSeats")
  @SortKey(name = "SK", template = "{n:6}")
  public record WideSeat(@PartitionKey String hall, int n, String guest) {}

  @Table("WideClicks")
  @PartitionKey(name = "PK", template = "{day}", shards = 16, shardBy = "id")
  public record WideClick(String day, @SortKey String id) {}

  @Table("Logins")
  @Gsi(
      name = "byEmail",
      composedPartitionKey = @PartitionKey(name = "ek", template = "MAIL#{email}#1"))
  public record MailLogin(@PartitionKey String id, String email, @Versioned long version) {}

  public enum State {
    OPEN,
    @UnknownValue
    UNKNOWN
  }

  public sealed interface Pay {}

  public record Card(String number) implements Pay {}

  @UnknownValue
  public record OtherPay() implements Pay {}

  @Table("Bills")
  public record ReadyBill(
      @PartitionKey String shop, @SortKey int n, State state, Pay pay, String note) {}

  public record ZipAddress(String city, String zip) {}

  @Table("Homes")
  public record ZipHome(
      @PartitionKey String id,
      ZipAddress address,
      List<ZipAddress> former,
      @Versioned long version) {}

  @Table("Users")
  @Gsi(name = "byEmail", composedPartitionKey = @PartitionKey(name = "ek", template = "E#{email}"))
  public record FoundUser(@PartitionKey String id, String email, @Versioned long version) {}

  @Table("Visits")
  public record TwofoldVisit(
      @PartitionKey String id, Instant at, @StoredAs(Form.EPOCH_MILLIS) Instant millis) {}
}
