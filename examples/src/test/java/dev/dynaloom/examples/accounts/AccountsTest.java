package dev.dynaloom.examples.accounts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.errors.UniqueViolationException;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Feature;
import dev.dynaloom.testkit.Requires;
import org.junit.jupiter.api.Test;

@DynaloomTest
@Requires(Feature.TRANSACTIONS)
class AccountsTest {
  @Test
  void refusesATakenAddressInAnyCase(UserRepository users) {
    User first = users.insert(new User("u-1", "Sales@example.com", 0));

    assertThatThrownBy(() -> users.insert(new User("u-2", "sales@Example.com", 0)))
        .isInstanceOf(UniqueViolationException.class);
    assertThat(users.getByAddress("sales@example.com")).contains(first);
  }

  @Test
  void aChangeAndADeleteFreeTheAddress(UserRepository users) {
    User user = users.insert(new User("u-1", "sales@example.com", 0));
    user = users.save(user.withEmail("help@example.com"));
    users.insert(new User("u-2", "sales@example.com", 0));
    users.delete(user);
    User next = users.insert(new User("u-3", "help@example.com", 0));

    assertThat(users.getByAddress("help@example.com")).contains(next);
  }
}
