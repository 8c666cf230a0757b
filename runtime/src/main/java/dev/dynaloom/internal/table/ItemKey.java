package dev.dynaloom.internal.table;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.spi.codec.Numbers;
import dev.dynaloom.spi.codec.StoredType;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.KeyAttribute;
import dev.dynaloom.spi.schema.Slots;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A table key that is equal to another exactly when DynamoDB takes them for one item. */
public record ItemKey(String partition, String sort) {
  /** From values whose key attributes are filled. */
  public static ItemKey of(EntitySchema<?, ?> schema, Values values) {
    List<KeyAttribute> key = schema.keys().tableKey();
    return new ItemKey(text(key.get(0), values), key.size() > 1 ? text(key.get(1), values) : "");
  }

  /** From a stored item or key. */
  public static ItemKey of(EntitySchema<?, ?> schema, Map<String, AttributeValue> item) {
    List<KeyAttribute> key = schema.keys().tableKey();
    return new ItemKey(
        text(item.get(key.get(0).attribute())),
        key.size() > 1 ? text(item.get(key.get(1).attribute())) : "");
  }

  // A record's own methods are linked on first use, which costs a cold JVM tens of milliseconds.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ItemKey key && partition.equals(key.partition) && sort.equals(key.sort);
  }

  @Override
  public int hashCode() {
    return partition.hashCode() * 1_000_003 + sort.hashCode();
  }

  private static String text(KeyAttribute key, Values values) {
    if (key.type() == StoredType.B) {
      return text(Slots.attribute(key.stored(), values));
    }
    String text = requireNonNull(Slots.text(key.stored(), values), key.attribute());
    return key.type() == StoredType.N ? Numbers.canonical(text) : text;
  }

  private static String text(@Nullable AttributeValue stored) {
    AttributeValue value = requireNonNull(stored, "key attribute");
    if (value.s() != null) {
      return value.s();
    }
    return value.n() != null
        ? Numbers.canonical(value.n())
        : value.b().asString(StandardCharsets.ISO_8859_1);
  }
}
