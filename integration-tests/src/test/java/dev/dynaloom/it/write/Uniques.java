package dev.dynaloom.it.write;

import static java.util.Objects.requireNonNullElse;

import dev.dynaloom.annotations.Converter;
import dev.dynaloom.annotations.Derived;
import dev.dynaloom.annotations.Discriminator;
import dev.dynaloom.annotations.KeyOnly;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Ttl;
import dev.dynaloom.annotations.Unique;
import dev.dynaloom.annotations.UnknownValue;
import dev.dynaloom.annotations.Versioned;
import dev.dynaloom.it.support.TextConverter;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Entities with unique values. */
final class Uniques {
  private Uniques() {}

  @Table("Subscribers")
  record Subscriber(
      @PartitionKey String id,
      @Unique String email,
      @Unique BigDecimal number,
      int visits,
      List<String> notes,
      @Ttl Instant until,
      @Versioned Long version) {
    static Subscriber of(String id, String email) {
      return new Subscriber(id, email, null, 0, null, null, null);
    }

    Subscriber withEmail(String changed) {
      return new Subscriber(id, changed, number, visits, notes, until, version);
    }

    Subscriber ending(Instant end) {
      return new Subscriber(id, email, number, visits, notes, end, version);
    }
  }

  @Table("Workforce")
  @PartitionKey(name = "pk", template = "T#{tenant}")
  @Discriminator
  sealed interface Workforce {}

  @Table
  @SortKey(name = "sk", template = "CLERK#{id}")
  record Clerk(@KeyOnly String tenant, String id, String login) implements Workforce {
    @Derived(from = "login")
    @Unique(scope = "tenant")
    String handle() {
      return login == null ? null : login.toLowerCase(Locale.ROOT);
    }
  }

  @Table
  @SortKey(name = "sk", template = "ROBOT#{id}")
  record Robot(String tenant, String id, @Unique(scope = "tenant") String handle)
      implements Workforce {}

  @Table("Keycards")
  record Keycard(@PartitionKey String id, @Unique String code, String note) {
    Keycard {
      code = requireNonNullElse(code, "spare");
    }
  }

  @Table("Moorings")
  @PartitionKey(name = "pk", template = "{port}", lowerCase = true)
  record Mooring(String port, @Unique @SortKey String id, @Unique(scope = "port") String ship) {}

  @Table
  record Salted(@PartitionKey String id, @Unique @Converter(Salt.class) String secret) {}

  public static final class Salt extends TextConverter {
    @Override
    public AttributeValue transformFrom(String secret) {
      return AttributeValue.fromS(UUID.randomUUID() + "/" + secret);
    }

    @Override
    public String transformTo(AttributeValue stored) {
      return stored.s().split("/", 2)[1];
    }
  }

  enum Realm {
    HOME,
    @UnknownValue
    OTHER
  }

  @Table("Aliases")
  record Alias(
      @PartitionKey String id, Realm realm, @Unique(scope = "realm") String name, String wanted) {}

  @Table("Essays")
  record Essay(@PartitionKey String id, String title, @Unique String slug) {
    Essay {
      slug = slug == null ? title : slug;
    }
  }

  @Table("Inboxes")
  record Inbox(@PartitionKey String id, String email, @Unique String handle) {
    Inbox {
      if (!email.endsWith("@a")) {
        throw new IllegalArgumentException("not an address of this site");
      }
      handle = handle == null ? email : handle;
    }
  }
}
