package dev.dynaloom.it.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.BlockingTable;
import dev.dynaloom.errors.UniqueViolationException;
import dev.dynaloom.testkit.Feature;
import dev.dynaloom.testkit.Requires;
import java.util.List;

/** What the tests of unique values share. */
@Requires(Feature.TRANSACTIONS)
abstract class WithClaims extends OnBothFaces {
  /** The id, or the sort key, of the owner of each stored claim. */
  final List<String> owners(BlockingTable<?> table) {
    return sandbox
        .client()
        .scanPaginator(scan -> scan.tableName(table.tableName() + ".unique").consistentRead(true))
        .items()
        .stream()
        .filter(claim -> claim.containsKey("owner"))
        .map(claim -> claim.get("owner").m())
        .map(key -> key.getOrDefault("id", key.get("sk")).s())
        .toList();
  }

  static void assertTaken(String property, Runnable write) {
    assertThatThrownBy(write::run)
        .isInstanceOfSatisfying(
            UniqueViolationException.class, e -> assertThat(e.property()).isEqualTo(property));
  }
}
