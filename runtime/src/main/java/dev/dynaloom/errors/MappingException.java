package dev.dynaloom.errors;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A value cannot be stored, or a stored value cannot be read, without loss or guessing. */
public sealed class MappingException extends DynaloomException permits ItemTooLargeException {
  private static final long serialVersionUID = 1L;

  private final String path;
  private final boolean inStoredItem;
  private final transient @Nullable Map<String, AttributeValue> key;

  /** Describes a problem with a value that a caller gave. */
  public MappingException(
      @Nullable String table, String path, String problem, @Nullable Throwable cause) {
    this(table, path, problem, false, cause);
  }

  /** Describes a problem with the value at a path, which is empty for the whole item. */
  public MappingException(
      @Nullable String table,
      String path,
      String problem,
      boolean inStoredItem,
      @Nullable Throwable cause) {
    this(table, path, problem, inStoredItem, null, cause);
  }

  /** The same, with the table key of the stored item if that is known. */
  public MappingException(
      @Nullable String table,
      String path,
      String problem,
      boolean inStoredItem,
      @Nullable Map<String, AttributeValue> key,
      @Nullable Throwable cause) {
    super(table, path.isEmpty() ? problem : path + ": " + problem, cause);
    this.path = path;
    this.inStoredItem = inStoredItem;
    this.key = key == null ? null : Collections.unmodifiableMap(new LinkedHashMap<>(key));
  }

  /**
   * The table key of the stored item that has the problem, as the SDK takes it; empty for a value
   * that the caller gave. It may be personal data, so the message leaves it out, and so does
   * serialisation.
   */
  public Optional<Map<String, AttributeValue>> key() {
    return Optional.ofNullable(key);
  }

  /**
   * Whether the value was read from the table. If not, the caller gave it, in an entity, a key or
   * an operand. A web service would answer 500 to the first, and 400 to the second.
   */
  public boolean isInStoredItem() {
    return inStoredItem;
  }

  /** Where the value is, such as {@code lines[2].price}. */
  public String path() {
    return path;
  }
}
