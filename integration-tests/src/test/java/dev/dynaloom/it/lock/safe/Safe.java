package dev.dynaloom.it.lock.safe;

import dev.dynaloom.annotations.Attribute;
import dev.dynaloom.annotations.Discriminator;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.UnknownValue;
import java.util.List;

/** Everything has another name or place, and two values are new. */
public final class Safe {
  private Safe() {}

  @Table(value = "Members", typeName = "SafeMember")
  @Discriminator("Member")
  @PartitionKey(name = "pk", template = "CLUB#{club}", shards = 8, shardBy = "number")
  @SortKey(name = "sk", template = "M#{number:4}")
  @Gsi(
      name = "byName",
      composedPartitionKey = @PartitionKey(name = "nameKey", template = "N#{surname}"))
  public record Person(
      Place address,
      Price fee,
      Plan plan,
      Rank level,
      int visits,
      @Attribute("lastName") String surname,
      int number,
      String club) {}

  public enum Rank {
    GOLD,
    BASIC
  }

  public enum Plan {
    @UnknownValue
    OTHER,
    YEARLY,
    MONTHLY
  }

  public sealed interface Price {}

  @Discriminator("Fixed")
  public record Flat(long cents) implements Price {}

  public record Place(List<Place> earlier, String street, String city) {}
}
