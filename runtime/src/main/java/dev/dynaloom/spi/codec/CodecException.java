package dev.dynaloom.spi.codec;

import dev.dynaloom.errors.ItemTooLargeException;
import dev.dynaloom.errors.MappingException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A value that cannot be stored or read. The message holds the path, the problem and the remedy,
 * and never the value. It has no stack trace: callers get its translation, and a page may hold
 * thousands.
 */
public final class CodecException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private String problem;
  private String path = "";
  private boolean startsWithIndex;
  private boolean inStoredItem;
  private boolean tooLarge;
  private boolean oversize;
  private transient @Nullable Map<String, AttributeValue> key;

  /** Creates an exception with an empty path. */
  public CodecException(String problemAndRemedy) {
    super(null, null, false, false);
    this.problem = problemAndRemedy;
  }

  /** Creates an exception with an empty path and a cause. */
  public CodecException(String problemAndRemedy, Throwable cause) {
    super(null, cause, false, false);
    this.problem = problemAndRemedy;
  }

  /** Puts a name in front of the path, and returns this exception. */
  public CodecException within(String name) {
    return prepend(name, false);
  }

  /** Puts a list's index in front of the path, and returns this exception. */
  public CodecException atIndex(int index) {
    return prepend("[" + index + "]", true);
  }

  /** A map's key may be personal data, so it is left out. */
  public CodecException atKey() {
    return prepend("[key]", true);
  }

  /** Says whether the value was read from a table, and returns this exception. */
  public CodecException inStoredItem(boolean stored) {
    inStoredItem = stored;
    return this;
  }

  /** Notes the item's table key, which a caller gets if the value is a stored one. */
  public CodecException inItem(Map<String, AttributeValue> tableKey) {
    key = tableKey.isEmpty() ? null : tableKey;
    return this;
  }

  /** Adds a sentence to the remedy, and returns this exception. */
  public CodecException withHint(String hint) {
    problem += " " + hint;
    return this;
  }

  /** Says that the value is too large to store, and returns this exception. */
  public CodecException tooLarge() {
    tooLarge = true;
    return this;
  }

  CodecException oversize() {
    oversize = true;
    return tooLarge();
  }

  /** Whether encoding was given up because the value is far larger than an item. */
  public boolean isOversize() {
    return oversize;
  }

  /** The exception that a caller gets. */
  public MappingException translated(@Nullable String table) {
    if (tooLarge) {
      return new ItemTooLargeException(table, path, problem, getCause());
    }
    return new MappingException(
        table, path, problem, inStoredItem, inStoredItem ? key : null, getCause());
  }

  private CodecException prepend(String segment, boolean index) {
    path = path.isEmpty() || startsWithIndex ? segment + path : segment + "." + path;
    startsWithIndex = index;
    return this;
  }

  /** Where the value is, such as {@code lines[2].price}; empty for the item as a whole. */
  public String path() {
    return path;
  }

  /** The problem and its remedy, without the path. */
  public String problem() {
    return problem;
  }

  @Override
  public String getMessage() {
    return path.isEmpty() ? problem : path + ": " + problem;
  }

  /** Has no cause, since parsers quote their input. */
  public static CodecException unreadable(String expected) {
    return new CodecException(
        "The stored value is not "
            + expected
            + ". Correct the item, or change the property's type or add a @Converter to read it.");
  }

  /** For an exception from a user's class, unless it is one of these. */
  public static CodecException thrownBy(String userCode, Exception cause) {
    return cause instanceof CodecException ours
        ? ours
        : new CodecException(
            userCode
                + " threw "
                + cause.getClass().getName()
                + ". Correct the value or that code; the cause has the details.",
            cause);
  }
}
