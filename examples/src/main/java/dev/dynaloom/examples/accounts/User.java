package dev.dynaloom.examples.accounts;

import dev.dynaloom.annotations.Derived;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Unique;
import dev.dynaloom.annotations.Versioned;
import java.util.Locale;

/** An account. No two have one e-mail address, in whatever letter case. */
@Table("Users")
public record User(@PartitionKey String userId, String email, @Versioned long version) {
  @Unique
  @Derived(from = "email")
  public String address() {
    return email.strip().toLowerCase(Locale.ROOT);
  }

  public User withEmail(String changed) {
    return new User(userId, changed, version);
  }
}
