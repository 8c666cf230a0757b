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
 * caller may as well mean "now". One in a finer unit than seconds never comes. Such a time may stay
 * where it is stored, and no write sets one.
 */
final class Expiry {
  /** Milliseconds, microseconds and nanoseconds in a second. */
  private static final List<Long> FINER_UNITS = List.of(1_000L, 1_000_000L, 1_000_000_000L);

  /** The year 2001. In a finer unit, that many seconds are beyond the year 33,000. */
  private static final long FIRST_SECOND = 1_000_000_000L;

  /** The year 2255. It leaves out the largest long, Date and Instant, which stand for "never". */
  private static final long LAST_SECOND = 9_000_000_000L;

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
    Node ignored = Nodes.compare(path, Node.Relation.LT, minus(Roles.expiredFrom(now), added));
    for (long unit : FINER_UNITS) {
      AttributeValue first = minus(FIRST_SECOND * unit, added);
      AttributeValue last = minus(LAST_SECOND * unit, added);
      ignored = Nodes.or(ignored, Nodes.between(new Operand.Attribute(path), first, last));
    }
    return ignored;
  }

  private static AttributeValue minus(long bound, long amount) {
    return AttributeValues.number(
        BigInteger.valueOf(bound).subtract(BigInteger.valueOf(amount)).toString());
  }

  static CodecException ignored(EntitySchema<?, ?> schema) {
    return new CodecException(
            "is more than five years back or in milliseconds or a finer unit, so DynamoDB would"
                + " never expire it."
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
        && (expiry < Roles.expiredFrom(now) || isInFinerUnit(expiry));
  }

  static boolean isInFinerUnit(long expiry) {
    for (long unit : FINER_UNITS) {
      if (expiry >= FIRST_SECOND * unit && expiry <= LAST_SECOND * unit) {
        return true;
      }
    }
    return false;
  }
}
