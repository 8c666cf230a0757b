package dev.dynaloom.it.lock.first;

import dev.dynaloom.annotations.Discriminator;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.UnknownValue;
import java.util.List;

/** The release that is locked. */
public final class First {
  private First() {}

  @Table(value = "Members", typeName = "FirstMember")
  @Discriminator
  @PartitionKey(name = "pk", template = "CLUB#{club}", shards = 8, shardBy = "number")
  @SortKey(name = "sk", template = "M#{number:4}")
  @Gsi(
      name = "byName",
      composedPartitionKey = @PartitionKey(name = "nameKey", template = "N#{lastName}"))
  public record Member(
      String club,
      int number,
      String lastName,
      int visits,
      Level level,
      Plan plan,
      Fee fee,
      Address address) {}

  public enum Level {
    BASIC,
    GOLD
  }

  public enum Plan {
    MONTHLY,
    @UnknownValue
    UNKNOWN
  }

  public sealed interface Fee {}

  public record Fixed(long cents) implements Fee {}

  public record Address(String street, List<Address> earlier) {}
}
