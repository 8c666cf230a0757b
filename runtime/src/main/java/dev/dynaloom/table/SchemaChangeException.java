package dev.dynaloom.table;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The entities differ from their {@link SchemaLock}, or the lock is missing or damaged. */
public final class SchemaChangeException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient @Nullable List<SchemaChange> changes;

  SchemaChangeException(String problem) {
    this(problem, List.of());
  }

  SchemaChangeException(String problem, List<SchemaChange> changes) {
    super(problem);
    this.changes = changes;
  }

  /** Every difference, the gravest first; empty if nothing could be compared. */
  public List<SchemaChange> changes() {
    return changes == null ? List.of() : changes;
  }
}
