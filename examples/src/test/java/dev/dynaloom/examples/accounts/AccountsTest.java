package dev.dynaloom.examples.accounts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.errors.TransactionFailedException;
import dev.dynaloom.errors.VersionConflictException;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Feature;
import dev.dynaloom.testkit.Requires;
import java.util.List;
import org.junit.jupiter.api.Test;

@DynaloomTest
@Requires(Feature.TRANSACTIONS)
class AccountsTest {
  private final Accounts accounts;
  private final UserRepository users;
  private final EmailClaimRepository claims;

  AccountsTest(Dynaloom db, UserRepository users, EmailClaimRepository claims) {
    this.accounts = new Accounts(db);
    this.users = users;
    this.claims = claims;
  }

  @Test
  void refusesATakenAddressInAnyCase() {
    User first = accounts.register("u-1", "sales@example.com");

    assertThatThrownBy(() -> accounts.register("u-2", "Sales@Example.com"))
        .isInstanceOf(EmailTakenException.class);
    assertThat(users.scan().consistent().list()).containsExactly(first);
  }

  @Test
  void aTakenUserIdClaimsNothing() {
    accounts.register("u-1", "sales@example.com");

    assertThatThrownBy(() -> accounts.register("u-1", "help@example.com"))
        .isInstanceOf(TransactionFailedException.class);
    assertThat(claimed()).containsExactly("sales@example.com");
  }

  @Test
  void aChangeFreesTheOldAddress() {
    User user = accounts.register("u-1", "sales@example.com");

    assertThat(accounts.changeEmail(user, "help@example.com"))
        .isEqualTo(new User("u-1", "help@example.com", user.version() + 1));
    assertThat(claimed()).containsExactly("help@example.com");
  }

  @Test
  void aChangeOfCaseKeepsTheClaim() {
    User user = accounts.register("u-1", "sales@example.com");

    assertThat(accounts.changeEmail(user, "Sales@example.com").email()).startsWith("Sales");
    assertThat(claimed()).containsExactly("sales@example.com");
  }

  @Test
  void aChangeToATakenAddressKeepsTheOldOne() {
    User user = accounts.register("u-1", "sales@example.com");
    accounts.register("u-2", "help@example.com");

    assertThatThrownBy(() -> accounts.changeEmail(user, "help@example.com"))
        .isInstanceOf(EmailTakenException.class);
    assertThat(users.getConsistent("u-1")).contains(user);
    assertThat(claimed()).containsExactlyInAnyOrder("sales@example.com", "help@example.com");
  }

  @Test
  void aStaleUserChangesNothing() {
    User stale = accounts.register("u-1", "sales@example.com");
    accounts.changeEmail(stale, "help@example.com");

    assertThatThrownBy(() -> accounts.changeEmail(stale, "press@example.com"))
        .isInstanceOfSatisfying(
            TransactionFailedException.class,
            e -> assertThat(e.failureOf(1)).containsInstanceOf(VersionConflictException.class));
    assertThat(claimed()).containsExactly("help@example.com");
  }

  @Test
  void closingFreesTheAddress() {
    accounts.close(accounts.register("u-1", "sales@example.com"));

    User next = accounts.register("u-2", "sales@example.com");

    assertThat(users.scan().consistent().list()).containsExactly(next);
  }

  private List<String> claimed() {
    return claims.scan().consistent().stream().map(EmailClaim::address).toList();
  }
}
