package dev.dynaloom.internal.plan;

import dev.dynaloom.internal.expression.Changes;
import dev.dynaloom.internal.expression.ExpressionText;
import dev.dynaloom.internal.expression.Node;
import dev.dynaloom.internal.table.Target;
import dev.dynaloom.keys.KeyRepair;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.Slots;
import dev.dynaloom.spi.schema.UniqueRule;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A write as its caller described it. It means the same alone, in bulk and in a transaction, and
 * equals another that would write the same, through whichever client.
 *
 * @param subject the entity or its key, as the verb takes, a {@link Scanned} item, or the slots of
 *     a key that was read
 * @param changes the caller's condition and version, and an update's changes
 * @param function what {@code modify} or {@code rewrite} applies
 * @param read what its transaction has read of the item
 * @param <E> the entity
 */
public record Intent<E>(
    Target<E> target,
    EntitySchema<E, ?> schema,
    Verb verb,
    Object subject,
    Changes changes,
    @Nullable UnaryOperator<E> function,
    @Nullable Read read) {
  /** What is asked for. */
  public enum Verb {
    INSERT,
    PUT,
    SAVE,
    /** A put with no guard. */
    LOAD,
    DELETE,
    CHECK_VERSION,
    UPDATE,
    MODIFY,
    DELETE_BY_KEY,
    /** A delete by key that gives the item as it was. */
    TAKE,
    CHECK,
    CHECK_ABSENT,
    /** No more than the check of what its transaction has read. */
    CHECK_READ,
    BACKFILL,
    REWRITE;

    boolean takesScanned() {
      return this == BACKFILL || this == REWRITE;
    }

    boolean takesEntity() {
      return storesEntity() || this == DELETE || this == CHECK_VERSION;
    }

    boolean storesEntity() {
      return this == INSERT || this == PUT || this == SAVE || this == LOAD;
    }

    /** Whether nothing can be planned without the stored item. */
    boolean readsFirst() {
      return this == MODIFY || takesScanned();
    }
  }

  /**
   * An item that a scan found: its stored key, and how its index keys are repaired.
   *
   * @param unclaimed the rule whose claim a backfill is to make, in place of all other work
   */
  public record Scanned(
      Map<String, AttributeValue> key, KeyRepair keyRepair, @Nullable UniqueRule unclaimed) {}

  /**
   * What a read-write transaction found under the key.
   *
   * @param guard holds while the item is as it was read
   * @param item what a plan may take as seen; null for nothing
   */
  public record Read(Node guard, @Nullable Map<String, AttributeValue> item) {}

  public Intent<E> giving(Changes.Reply reply) {
    return new Intent<>(target, schema, verb, subject, changes.giving(reply), function, read);
  }

  public Intent<E> after(Read earlier) {
    return new Intent<>(target, schema, verb, subject, changes, function, earlier);
  }

  /** It comes first, since any other failure may only follow from a stale read. */
  void requireAsRead(Checks checks) {
    if (read != null) {
      checks.require(Checks.Reason.STALE, read.guard());
    }
  }

  KeyRepair keyRepair() {
    return ((Scanned) subject).keyRepair();
  }

  /** Whether it makes an item where there is none. */
  public boolean creates() {
    return verb.storesEntity() || changes.upsert();
  }

  /** The subject's slots, as it is at this moment. */
  @SuppressWarnings("unchecked") // The verb tells the subject's type.
  public Values values() {
    if (verb.takesScanned()) {
      return schema.fromItem(((Scanned) subject).key());
    } else if (verb == Verb.CHECK_READ) {
      return ((Values) subject).copy();
    }
    return verb.takesEntity()
        ? schema.roles().withoutUnset(schema.valuesOf((E) subject))
        : ((EntitySchema<E, Object>) schema).partsOf(subject);
  }

  /** By stored properties, since a bean need have no {@code equals}. */
  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof Intent<?> intent) || !parts().equals(intent.parts())) {
      return false;
    }
    try {
      return schema.itemLayout().same(values(), intent.values());
    } catch (CodecException unstorable) {
      return subject.equals(intent.subject);
    }
  }

  /** Without what a write sets in a mutable entity, so that it stays the same afterwards. */
  @Override
  public int hashCode() {
    int hash = parts().hashCode();
    try {
      Values values = values();
      for (Property<?> property : schema.properties()) {
        if (property.codec().isExact() && !schema.roles().isMaintained(property)) {
          hash = 31 * hash + Objects.hashCode(values.find(property));
        }
      }
      return hash;
    } catch (CodecException unstorable) {
      return hash;
    }
  }

  private List<@Nullable Object> parts() {
    return Arrays.asList(target.table(), schema, verb, changes, function);
  }

  @Override
  public String toString() {
    StringJoiner members = new StringJoiner(", ", schema.typeName() + "{", "}");
    try {
      Values values = values();
      for (Property<?> property : schema.properties()) {
        AttributeValue stored = Slots.attribute(property, values);
        if (stored != null) {
          members.add(property + "=" + ExpressionText.describe(stored));
        }
      }
    } catch (CodecException unstorable) {
      members.add("<" + unstorable.getMessage() + ">");
    }
    return verb.name().toLowerCase(Locale.ROOT).replace('_', ' ')
        + " "
        + members
        + " in "
        + target.table()
        + (verb == Verb.UPDATE ? ": " + changes : changes.describeGuards());
  }
}
