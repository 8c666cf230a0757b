package dev.dynaloom.internal.table;

import dev.dynaloom.internal.expression.Literals;
import dev.dynaloom.internal.expression.Node;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.internal.expression.Operand;
import dev.dynaloom.spi.codec.AttributeValues;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.schema.AttributePath;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.Roles;
import dev.dynaloom.spi.schema.Slots;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The conditions that Dynaloom adds to a caller's own. */
public final class Guards {
  private Guards() {}

  public static Node present(EntitySchema<?, ?> schema) {
    return Nodes.exists(partitionKey(schema));
  }

  public static Node absent(EntitySchema<?, ?> schema) {
    return Nodes.notExists(partitionKey(schema));
  }

  public static Node ofKind(EntitySchema<?, ?> schema) {
    Property<String> discriminator = schema.roles().discriminator();
    return discriminator == null
        ? Nodes.TRUE
        : Nodes.equal(AttributePath.of(discriminator), AttributeValues.text(schema.roles().kind()));
  }

  public static Node expired(EntitySchema<?, ?> schema, Instant now) {
    Property<Instant> ttl = schema.roles().ttl();
    return ttl == null
        ? Nodes.FALSE
        : new Node.Between(
            new Operand.Attribute(AttributePath.of(ttl)),
            Literals.number(Roles.expiredFrom(now)),
            Literals.number(now.getEpochSecond()));
  }

  /** Holds where there is no item, one of another kind, or an expired one. */
  public static Node countsAsAbsent(EntitySchema<?, ?> schema, Instant now) {
    return Nodes.or(Nodes.or(absent(schema), Nodes.not(ofKind(schema))), expired(schema, now));
  }

  /** Holds where an attribute is what it was seen to be, which may be missing. */
  public static Node unchanged(AttributePath<?> path, @Nullable AttributeValue seen) {
    if (seen == null) {
      return Nodes.notExists(path);
    }
    return Slots.isNull(seen) ? Nodes.hasType(path, "NULL") : Nodes.equal(path, seen);
  }

  /** Holds where an attribute is missing, or has a value. */
  public static Node missingOr(AttributePath<?> path, @Nullable AttributeValue value) {
    return Nodes.or(Nodes.notExists(path), value == null ? Nodes.FALSE : unchanged(path, value));
  }

  private static AttributePath<?> partitionKey(EntitySchema<?, ?> schema) {
    return AttributePath.of(schema.keys().tableKey().get(0).stored());
  }
}
