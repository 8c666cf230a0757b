package dev.dynaloom.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.expression.Action;
import dev.dynaloom.internal.expression.Node;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.internal.expression.Operand;
import dev.dynaloom.spi.codec.AttributeValues;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.schema.AttributePath;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.Roles;
import java.math.BigInteger;
import java.time.Instant;
import java.util.List;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * DynamoDB ignores an expiry time more than five years back, so tables use one for "never". A
 * caller may as well mean "now". One in milliseconds never comes. Such a time may stay where it is
 * stored, and no write sets one.
 */
final class Expiry {
  /** As milliseconds these are the years 2001 to 2286, and as seconds beyond the year 33,000. */
  private static final long LEAST_MILLIS = 1_000_000_000_000L;

  private static final long MOST_MILLIS = 10 * LEAST_MILLIS;

  private Expiry() {}

  /** For a write that cannot see what is stored. */
  static void requireHeeded(EntitySchema<?, ?> schema, Values values, Instant now) {
    if (isIgnored(schema, values, now)) {
      throw ignored(schema);
    }
  }

  /** Lets an entity keep such a time, over an item that has one. */
  static void guard(EntitySchema<?, ?> schema, Values values, Instant now, Checks checks) {
    if (isIgnored(schema, values, now)) {
      checks.require(
          Checks.Reason.IGNORED_EXPIRY,
          isIgnoredAt(AttributePath.of(requireNonNull(schema.roles().ttl())), 0, now));
    }
  }

  /** Keeps an update from copying such a time, from adding up to one, or from adding to none. */
  static void guardComputed(
      EntitySchema<?, ?> schema, List<Action> actions, Instant now, Checks checks) {
    Property<?> ttl = schema.roles().ttl();
    Action action = ttl == null ? null : Action.firstOn(ttl, actions);
    if (action != null && action.source() != null) {
      checks.require(Checks.Reason.IGNORED_EXPIRY, Nodes.not(isIgnoredAt(action.source(), 0, now)));
    } else if (action != null && action.kind() == Action.Kind.ADD) {
      checks.require(
          Checks.Reason.IGNORED_EXPIRY,
          Nodes.and(
              Nodes.hasValue(action.path()),
              Nodes.not(
                  isIgnoredAt(
                      action.path(), Long.parseLong(requireNonNull(action.value()).n()), now))));
    }
  }

  /** Holds where the stored time is such a one, once some seconds are added to it. */
  private static Node isIgnoredAt(AttributePath<?> path, long added, Instant now) {
    return Nodes.or(
        Nodes.compare(path, Node.Relation.LT, minus(Roles.expiredFrom(now), added)),
        Nodes.between(
            new Operand.Attribute(path), minus(LEAST_MILLIS, added), minus(MOST_MILLIS, added)));
  }

  private static AttributeValue minus(long bound, long amount) {
    return AttributeValues.number(
        BigInteger.valueOf(bound).subtract(BigInteger.valueOf(amount)).toString());
  }

  static CodecException ignored(EntitySchema<?, ?> schema) {
    return new CodecException(
            "is more than five years back or in milliseconds, so DynamoDB would never expire it."
                + " Give the current time to end the item now, a later one in epoch seconds, or"
                + " null to keep it.")
        .within(requireNonNull(schema.roles().ttl()).name());
  }

  static boolean isIgnored(EntitySchema<?, ?> schema, Values values, Instant now) {
    Long expiry = schema.roles().expiryIn(values);
    return expiry != null && isIgnored(requireNonNull(schema.roles().ttl()), expiry, now);
  }

  static boolean isIgnored(Property<?> ttl, long expiry, Instant now) {
    // A primitive has no null, so its zero can only mean "never".
    return !(expiry == 0 && ttl.isPrimitive())
        && (expiry < Roles.expiredFrom(now) || isInMillis(expiry));
  }

  static boolean isInMillis(long expiry) {
    return expiry >= LEAST_MILLIS && expiry <= MOST_MILLIS;
  }
}
