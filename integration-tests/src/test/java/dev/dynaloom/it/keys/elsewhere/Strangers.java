package dev.dynaloom.it.keys.elsewhere;

import dev.dynaloom.annotations.Discriminator;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Table;

/** Entities that declare the tables of another package, where the build does not compare them. */
public final class Strangers {
  private Strangers() {}

  @Table("Kennel")
  public record Cat(@PartitionKey String id, int lives) {}

  @Table("Stable")
  @Discriminator("mule")
  public record Mule(@PartitionKey String id) {}

  @Table("Stable")
  @Discriminator("horse")
  public record Pony(@PartitionKey String id) {}
}
