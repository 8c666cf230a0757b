package dev.dynaloom.errors;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Another item holds a value that is {@code @Unique}. {@link #storedItem} is that other item. The
 * message has neither the value nor a key.
 */
public final class UniqueViolationException extends WriteRefusedException {
  private static final long serialVersionUID = 1L;

  private final String property;
  private final transient @Nullable Map<String, AttributeValue> key;
  private final transient @Nullable Map<String, AttributeValue> holderKey;

  /** Describes a refusal, with the entity that holds the value if it is known. */
  public UniqueViolationException(
      String table,
      String property,
      Map<String, AttributeValue> key,
      Map<String, AttributeValue> holderKey,
      @Nullable Object holder,
      @Nullable Throwable cause) {
    super(
        table,
        "another item holds that "
            + property
            + ", which is unique. Choose another value, or change the item at holderKey() first.",
        holder,
        cause);
    this.property = property;
    this.key = Map.copyOf(key);
    this.holderKey = Map.copyOf(holderKey);
  }

  /** The Java name of the unique property. */
  public String property() {
    return property;
  }

  /** The stored key of the item that was refused the value; empty once deserialised. */
  public Map<String, AttributeValue> key() {
    return key == null ? Map.of() : key;
  }

  /** The stored key of the item that holds the value; empty once deserialised. */
  public Map<String, AttributeValue> holderKey() {
    return holderKey == null ? Map.of() : holderKey;
  }
}
