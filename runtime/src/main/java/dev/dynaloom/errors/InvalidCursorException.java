package dev.dynaloom.errors;

import org.jspecify.annotations.Nullable;

/** A cursor is damaged, too long, from another query, or not sealed with a known key. */
public final class InvalidCursorException extends DynaloomException {
  private static final long serialVersionUID = 1L;

  /** Describes the problem and its remedy. */
  public InvalidCursorException(@Nullable String table, String problem, @Nullable Throwable cause) {
    super(table, problem, cause);
  }
}
