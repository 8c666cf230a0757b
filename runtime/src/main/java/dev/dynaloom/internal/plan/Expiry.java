package dev.dynaloom.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.expression.Action;
import dev.dynaloom.internal.expression.Literals;
import dev.dynaloom.internal.expression.Node;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.schema.AttributePath;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.Roles;
import java.time.Instant;
import java.util.List;

/**
 * DynamoDB ignores an expiry time more than five years back, so tables use one for "never". A
 * caller may as well mean "now". Such a time may stay where it is stored, and no write sets one.
 */
final class Expiry {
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
          isIgnoredAt(AttributePath.of(requireNonNull(schema.roles().ttl())), now));
    }
  }

  /** Keeps an update from copying such a time from another attribute. */
  static void guardCopy(
      EntitySchema<?, ?> schema, List<Action> actions, Instant now, Checks checks) {
    Property<Instant> ttl = schema.roles().ttl();
    Action action = ttl == null ? null : Action.firstOn(ttl, actions);
    if (action != null && action.source() != null) {
      checks.require(Checks.Reason.IGNORED_EXPIRY, Nodes.not(isIgnoredAt(action.source(), now)));
    }
  }

  private static Node isIgnoredAt(AttributePath<?> path, Instant now) {
    return Nodes.compare(path, Node.Relation.LT, Literals.number(Roles.expiredFrom(now)));
  }

  static CodecException ignored(EntitySchema<?, ?> schema) {
    return new CodecException(
            "is more than five years back, which DynamoDB takes for no expiry. Give the current"
                + " time to end the item now, or null to keep it.")
        .within(requireNonNull(schema.roles().ttl()).name());
  }

  static boolean isIgnored(EntitySchema<?, ?> schema, Values values, Instant now) {
    Property<Instant> ttl = schema.roles().ttl();
    Instant expiry = ttl == null ? null : values.find(ttl);
    return expiry != null && expiry.getEpochSecond() < Roles.expiredFrom(now);
  }
}
