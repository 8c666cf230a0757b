package dev.dynaloom.it.lock.careless;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.annotations.Discriminator;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.UnknownValue;
import java.util.List;

/** Each change that an ordinary year brings. */
public final class Careless {
  private Careless() {}

  @Table(value = "Members", typeName = "CarelessMember")
  @Discriminator
  @PartitionKey(name = "pk", template = "CLUB#{club}", shards = 16, shardBy = "number")
  @SortKey(name = "sk", template = "M#{number:6}")
  @Gsi(
      name = "byName",
      composedPartitionKey = @PartitionKey(name = "nameKey", template = "NAME#{surname}"))
  @Gsi(
      name = "byLevel",
      composedPartitionKey = @PartitionKey(name = "levelKey", template = "L#{level}"))
  public record Member(
      String club,
      int number,
      String surname,
      long visits,
      Level level,
      Plan plan,
      Fee fee,
      Address address) {}

  public enum Level {
    BASIC,
    GOLD,
    PLATINUM
  }

  public enum Plan {
    MONTHLY,
    @UnknownValue
    UNKNOWN
  }

  public sealed interface Fee {}

  public record Fixed(long cents) implements Fee {}

  public record Free() implements Fee {}

  public record Address(String street, List<Address> earlier, String city) {
    public Address {
      requireNonNull(city);
    }
  }
}
