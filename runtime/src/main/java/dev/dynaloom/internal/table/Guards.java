package dev.dynaloom.internal.table;

import dev.dynaloom.internal.expression.ExpressionWriter;
import dev.dynaloom.internal.expression.Literals;
import dev.dynaloom.internal.expression.Node;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.internal.expression.Operand;
import dev.dynaloom.internal.wire.ItemWrite;
import dev.dynaloom.spi.codec.AttributeValues;
import dev.dynaloom.spi.codec.CheckedItem;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.RawCodec;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.schema.AttributePath;
import dev.dynaloom.spi.schema.Claim;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.Roles;
import dev.dynaloom.spi.schema.Slots;
import java.time.Instant;
import java.util.Map;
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

  /** Holds for an item of this kind. One without the discriminator is, if its key proves that. */
  public static Node ofKind(EntitySchema<?, ?> schema, Values key) {
    Property<String> discriminator = schema.roles().discriminator();
    if (discriminator == null) {
      return Nodes.TRUE;
    }
    AttributePath<?> tag = AttributePath.of(discriminator);
    Node tagged = Nodes.equal(tag, AttributeValues.text(schema.roles().kind()));
    return schema.claimOn(schema.keyIn(key)) == Claim.OWN
        ? Nodes.or(tagged, missingOr(tag, RawCodec.NULL))
        : tagged;
  }

  /** Holds for an item that is provably of another kind. One in doubt meets neither. */
  private static Node ofOtherKind(EntitySchema<?, ?> schema, Values key) {
    Property<String> discriminator = schema.roles().discriminator();
    if (discriminator == null) {
      return Nodes.FALSE;
    }
    Node notOurs = Nodes.not(ofKind(schema, key));
    return schema.claimOn(schema.keyIn(key)) == Claim.FOREIGN
        ? notOurs
        : Nodes.and(Nodes.hasType(AttributePath.of(discriminator), "S"), notOurs);
  }

  /** Holds where there is no item, one of another kind, or an expired one. */
  public static Node countsAsAbsent(EntitySchema<?, ?> schema, Values key, Instant now) {
    return Nodes.or(Nodes.or(absent(schema), ofOtherKind(schema, key)), expired(schema, now));
  }

  public static Node expired(EntitySchema<?, ?> schema, Instant now) {
    Property<?> ttl = schema.roles().ttl();
    return ttl == null
        ? Nodes.FALSE
        : new Node.Between(
            new Operand.Attribute(AttributePath.of(ttl)),
            Literals.number(Roles.expiredFrom(now)),
            Literals.number(now.getEpochSecond()));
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

  /** A put, a delete or a check that no intent asked for. Only a put has an item. */
  public static ItemWrite write(
      ItemWrite.Kind kind,
      String table,
      Map<String, AttributeValue> key,
      @Nullable Map<String, AttributeValue> item,
      Node guard) {
    ExpressionWriter text = new ExpressionWriter(table);
    return new ItemWrite(
        kind,
        table,
        key,
        item == null ? null : new CheckedItem(item),
        null,
        text.condition(guard),
        text.names(),
        text.values(),
        ItemWrite.Returns.NONE);
  }

  private static AttributePath<?> partitionKey(EntitySchema<?, ?> schema) {
    return AttributePath.of(schema.keys().tableKey().get(0).stored());
  }
}
