package dev.dynaloom.it.manual.electrodb;

import static dev.dynaloom.annotations.Escaping.VERBATIM;

import dev.dynaloom.annotations.Attribute;
import dev.dynaloom.annotations.Derived;
import dev.dynaloom.annotations.Discriminator;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;

@Table
@Discriminator("User")
@PartitionKey(
    name = "pk",
    template = "$tracker#userid_{userId}",
    escaping = VERBATIM,
    lowerCase = true)
@SortKey(name = "sk", template = "$user_1", escaping = VERBATIM, lowerCase = true)
@Gsi(
    name = "gsi1",
    method = "queryByUser",
    composedPartitionKey =
        @PartitionKey(
            name = "gsi1pk",
            template = "$tracker#userid_{userId}",
            escaping = VERBATIM,
            lowerCase = true),
    composedSortKey =
        @SortKey(name = "gsi1sk", template = "$work#user_1", escaping = VERBATIM, lowerCase = true))
record User(String userId, String name) implements Tracked {
  @Derived(from = "userId")
  @Attribute("__edb_v__")
  String modelVersion() {
    return "1";
  }
}
