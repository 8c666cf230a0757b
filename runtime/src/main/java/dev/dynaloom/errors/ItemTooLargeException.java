package dev.dynaloom.errors;

import org.jspecify.annotations.Nullable;

/**
 * A write would take an item over DynamoDB's 400 KB, or a compressed value over its own limit.
 * Nothing was written. It has a path if the size was known before sending.
 */
public final class ItemTooLargeException extends MappingException {
  private static final long serialVersionUID = 1L;

  /** Describes the problem at the largest value, or with an empty path in the whole item. */
  public ItemTooLargeException(
      @Nullable String table, String path, String problem, @Nullable Throwable cause) {
    super(table, path, problem, cause);
  }
}
