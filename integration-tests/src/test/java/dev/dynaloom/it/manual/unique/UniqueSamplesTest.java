package dev.dynaloom.it.manual.unique;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Unique;
import dev.dynaloom.annotations.Versioned;
import dev.dynaloom.errors.DynaloomException;
import dev.dynaloom.errors.UniqueViolationException;
import dev.dynaloom.table.BackfillOptions;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Feature;
import dev.dynaloom.testkit.Requires;
import dev.dynaloom.testkit.Sandbox;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The samples of {@code unique-values.md}. */
@DynaloomTest
@Requires(Feature.TRANSACTIONS)
class UniqueSamplesTest {
  @Table("Users")
  record User(
      @PartitionKey String id,
      @Unique String email,
      String tenantId,
      @Unique(scope = "tenantId") String login,
      @Versioned long version) {}

  @Test
  void aTakenValueIsRefused(UserRepository users) {
    String problem = "";
    users.insert(new User("u-1", "ann@example.org", "acme", "ann", 0));
    Optional<User> ann = users.getByEmail("ann@example.org");
    Optional<User> same = users.getByLogin("acme", "ann");

    try {
      users.insert(new User("u-2", "ann@example.org", "acme", "anna", 0));
    } catch (UniqueViolationException e) {
      problem = "That " + e.property() + " is taken.";
    }

    assertThat(ann).isPresent().isEqualTo(same);
    assertThat(problem).isEqualTo("That email is taken.");
  }

  @Test
  void aBackfillListsDuplicates(Sandbox sandbox, UserRepository users) {
    for (String id : List.of("u-1", "u-2")) {
      Map<String, AttributeValue> item =
          Map.of("id", AttributeValue.fromS(id), "email", AttributeValue.fromS("ann@example.org"));
      sandbox.client().putItem(put -> put.tableName(users.tableName()).item(item));
    }
    List<DynaloomException> problems = new ArrayList<>();

    users.backfill(BackfillOptions.defaults().onFailure((key, e) -> problems.add(e)));

    assertThat(problems).singleElement().isInstanceOf(UniqueViolationException.class);
  }
}
