package dev.dynaloom.it.matrix;

import static dev.dynaloom.annotations.Form.EPOCH_SECONDS;

import dev.dynaloom.annotations.Converter;
import dev.dynaloom.annotations.CreatedAt;
import dev.dynaloom.annotations.Derived;
import dev.dynaloom.annotations.Discriminator;
import dev.dynaloom.annotations.Format;
import dev.dynaloom.annotations.GeneratedId;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.KeyOnly;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.StoredAs;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Ttl;
import dev.dynaloom.annotations.UpdatedAt;
import dev.dynaloom.annotations.Versioned;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import software.amazon.awssdk.enhanced.dynamodb.AttributeConverter;
import software.amazon.awssdk.enhanced.dynamodb.AttributeValueType;
import software.amazon.awssdk.enhanced.dynamodb.EnhancedType;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** An entity for each feature, and for modify() a twin that has a version. */
public final class Entities {
  private Entities() {}

  public record Place(String city, String street) {}

  @Table
  public record Plain(@PartitionKey String id, String text, Place place, List<Integer> marks) {}

  @Table
  public record PlainTwin(
      @PartitionKey String id,
      String text,
      Place place,
      List<Integer> marks,
      @Versioned long version) {}

  @Table
  public record Locked(@PartitionKey String id, String text, @Versioned long version) {}

  @Table
  public record Stamped(
      @PartitionKey String id,
      String text,
      @CreatedAt Instant created,
      @UpdatedAt Instant updated,
      @GeneratedId String tag) {}

  @Table
  public record StampedTwin(
      @PartitionKey String id,
      String text,
      @CreatedAt Instant created,
      @UpdatedAt Instant updated,
      @GeneratedId String tag,
      @Versioned long version) {}

  @Table
  @Discriminator(attribute = "kind")
  public sealed interface Kin permits Member, MemberTwin {}

  @Table
  @Discriminator("member")
  @PartitionKey(name = "PK", template = "M#{id}")
  public record Member(@KeyOnly String id, String text) implements Kin {}

  @Table
  @Discriminator("twin")
  @PartitionKey(name = "PK", template = "T#{id}")
  public record MemberTwin(@KeyOnly String id, String text, @Versioned long version)
      implements Kin {}

  @Table
  @Gsi(name = "bySeat", composedPartitionKey = @PartitionKey(name = "G", template = "{row}#{n:3}"))
  public record Seat(@PartitionKey String id, String row, Integer n) {}

  @Table
  @Gsi(name = "bySeat", composedPartitionKey = @PartitionKey(name = "G", template = "{row}#{n:3}"))
  public record SeatTwin(@PartitionKey String id, String row, Integer n, @Versioned long version) {}

  @Table
  @Gsi(name = "byBay", composedPartitionKey = @PartitionKey(name = "G", template = "{row}#{bay}"))
  public record Bay(@PartitionKey String id, String row, @KeyOnly String bay) {}

  @Table
  @Gsi(name = "byBay", composedPartitionKey = @PartitionKey(name = "G", template = "{row}#{bay}"))
  public record BayTwin(
      @PartitionKey String id, String row, @KeyOnly String bay, @Versioned long version) {}

  interface Mailed {
    String mail();

    @Derived(from = "mail")
    default String mailKey() {
      return mail().toLowerCase(Locale.ROOT);
    }
  }

  @Table
  @Gsi(name = "byMail", partitionKey = "mailKey")
  public record Mailbox(@PartitionKey String id, String mail) implements Mailed {}

  @Table
  @Gsi(name = "byMail", partitionKey = "mailKey")
  public record MailboxTwin(@PartitionKey String id, String mail, @Versioned long version)
      implements Mailed {}

  interface Touchable {
    Instant updated();

    @Derived(from = "updated")
    default String touched() {
      return updated() == null ? null : "at " + updated();
    }
  }

  @Table
  public record Touched(@PartitionKey String id, String text, @UpdatedAt Instant updated)
      implements Touchable {}

  @Table
  public record TouchedTwin(
      @PartitionKey String id, String text, @UpdatedAt Instant updated, @Versioned long version)
      implements Touchable {}

  @Table
  public record Lease(@PartitionKey String id, String text, @Ttl Instant until) {}

  @Table
  public record LeaseTwin(
      @PartitionKey String id, String text, @Ttl Instant until, @Versioned long version) {}

  /** Stores text in upper case, and cannot read what it makes of a question. */
  static final class Shouting implements AttributeConverter<String> {
    @Override
    public AttributeValue transformFrom(String text) {
      return AttributeValue.fromS(text.toUpperCase(Locale.ROOT));
    }

    @Override
    public String transformTo(AttributeValue stored) {
      check(!stored.s().endsWith("?"));
      return stored.s().toLowerCase(Locale.ROOT);
    }

    @Override
    public EnhancedType<String> type() {
      return EnhancedType.of(String.class);
    }

    @Override
    public AttributeValueType attributeValueType() {
      return AttributeValueType.S;
    }
  }

  @Table
  public record Shout(@PartitionKey String id, @Converter(Shouting.class) String text) {}

  @Table
  public record ShoutTwin(
      @PartitionKey String id, @Converter(Shouting.class) String text, @Versioned long version) {}

  @Table
  public record Window(
      @PartitionKey String id,
      @StoredAs(EPOCH_SECONDS) Instant from,
      @StoredAs(EPOCH_SECONDS) Instant to) {
    public Window {
      check(from.isBefore(to));
    }
  }

  @Table
  public record WindowTwin(
      @PartitionKey String id,
      @StoredAs(EPOCH_SECONDS) Instant from,
      @StoredAs(EPOCH_SECONDS) Instant to,
      @Versioned long version) {
    public WindowTwin {
      check(from.isBefore(to));
    }
  }

  public record Shift(@StoredAs(EPOCH_SECONDS) Instant from, @StoredAs(EPOCH_SECONDS) Instant to) {
    public Shift {
      check(from.isBefore(to));
    }
  }

  @Table
  public record Rota(@PartitionKey String id, Map<String, List<Shift>> shifts) {}

  @Table
  public record RotaTwin(
      @PartitionKey String id, Map<String, List<Shift>> shifts, @Versioned long version) {}

  /** Its setter refuses the zero that it starts with. */
  public static class Line {
    private int count;

    static Line of(int count) {
      Line line = new Line();
      line.count = count;
      return line;
    }

    int getCount() {
      return count;
    }

    void setCount(int given) {
      check(given > 0);
      count = given;
    }
  }

  @Table
  public record Basket(@PartitionKey String id, Line line) {}

  @Table
  public record BasketTwin(@PartitionKey String id, Line line, @Versioned long version) {}

  public static class Rights {
    @PartitionKey String id = "a";
    Set<String> roles = new HashSet<>(Set.of("admin"));

    <R extends Rights> R with(Class<R> type, Set<String> given) {
      roles = given;
      return type.cast(this);
    }
  }

  @Table(format = Format.ENHANCED)
  public static class Guard extends Rights {}

  @Table(format = Format.ENHANCED)
  public static class GuardTwin extends Rights {
    @Versioned Long version;
  }

  private static void check(boolean holds) {
    if (!holds) {
      throw new IllegalArgumentException();
    }
  }
}
