package dev.dynaloom.spi.schema;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Values;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The properties that Dynaloom itself maintains or obeys.
 *
 * @param version the version, if any
 * @param createdAt times that the first write sets
 * @param updatedAt times that every write sets
 * @param timeTypes the type of each of those
 * @param counters numbers that each change raises
 * @param generatedIds ids that the first write sets
 * @param setOnce properties outside the table's key whose stored value stands
 * @param derived each computed attribute, with the properties that it is computed from
 * @param ttl the expiry time, if any
 * @param discriminator the attribute that tells kinds apart, if any
 * @param kind the discriminator's value for this entity
 * @param byKey whether kinds are told apart by their table keys, with no attribute
 * @param ownItems holds for a stored item that is known to be of this kind
 */
public record Roles(
    @Nullable VersionRule version,
    List<Property<?>> createdAt,
    List<Property<?>> updatedAt,
    Map<Property<?>, TimeType> timeTypes,
    List<Counter> counters,
    List<Property<?>> generatedIds,
    List<Property<?>> setOnce,
    Map<Property<?>, List<Property<?>>> derived,
    @Nullable Property<?> ttl,
    @Nullable Property<String> discriminator,
    String kind,
    boolean byKey,
    Predicate<Map<String, AttributeValue>> ownItems) {
  /** DynamoDB never deletes an item whose expiry lies further back, such as a 0 for "never". */
  private static final Duration TTL_HORIZON = Duration.ofDays(5 * 365 + 1);

  /** The earliest expiry time, in epoch seconds, that counts at a moment. */
  public static long expiredFrom(Instant now) {
    return now.getEpochSecond() - TTL_HORIZON.toSeconds();
  }

  /** Whether an item has expired, and only waits for DynamoDB to delete it. */
  public boolean isExpired(Values values, Instant now) {
    Long expiry = expiryIn(values);
    return expiry != null && hasPassed((double) expiry, now);
  }

  /** The first whole second since 1970 at which the values have expired, or null. */
  public @Nullable Long expiryIn(Values values) {
    Object expiry = ttl == null ? null : values.find(ttl);
    if (expiry instanceof Instant time) {
      return time.getEpochSecond() + Integer.signum(time.getNano());
    }
    return (Long) expiry;
  }

  /** Sets one of the times that a write sets. */
  public void stamp(Property<?> time, Values values, Instant now) {
    Slots.set(time, values, requireNonNull(timeTypes.get(time)).at(now));
  }

  /** Empties the slots of creation times and counters whose zero means that they have no value. */
  public Values withoutUnset(Values values) {
    for (Property<?> time : createdAt) {
      clearZero(time, values);
    }
    for (Counter counter : counters) {
      clearZero(counter.property(), values);
    }
    return values;
  }

  private static void clearZero(Property<?> property, Values values) {
    if (property.isPrimitive()
        && values.find(property) instanceof Number number
        && number.longValue() == 0) {
      values.set(property, null);
    }
  }

  /** Whether a stored item has expired. */
  public boolean isExpired(Map<String, AttributeValue> item, Instant now) {
    AttributeValue expiry = ttl == null ? null : item.get(ttl.attribute());
    return expiry != null && expiry.n() != null && hasPassed(Double.parseDouble(expiry.n()), now);
  }

  /** Whether the table may hold other kinds. */
  public boolean sharesTable() {
    return byKey || discriminator != null;
  }

  /** Whether a stored item is known to be of this entity's kind. */
  public boolean owns(Map<String, AttributeValue> item) {
    return ownItems.test(item);
  }

  /** Whether a stored item is there, of this entity's kind, and not expired. */
  public boolean isLive(Map<String, AttributeValue> item, Instant now) {
    return !item.isEmpty() && owns(item) && !isExpired(item, now);
  }

  /** Whether a write gives the entity any value. */
  public boolean stampsAnything() {
    return version != null || !setOnce.isEmpty() || !counters.isEmpty() || stampsTimesOrIds();
  }

  /** Whether a write may give a property its value, or that of something it derives from. */
  public boolean isMaintained(Property<?> property) {
    return (version != null && version.property().equals(property))
        || derived.containsKey(property)
        || counters.stream().anyMatch(counter -> counter.property().equals(property))
        || Stream.of(createdAt, updatedAt, generatedIds, setOnce)
            .anyMatch(it -> it.contains(property));
  }

  /** Whether it gives the entity a time or an id. */
  public boolean stampsTimesOrIds() {
    return !(createdAt.isEmpty() && updatedAt.isEmpty() && generatedIds.isEmpty());
  }

  private static boolean hasPassed(double epochSeconds, Instant now) {
    return epochSeconds >= expiredFrom(now) && epochSeconds <= now.getEpochSecond();
  }
}
