package dev.dynaloom.table;

import java.util.List;

/** One entity as it is locked and as it is today, and where the changes between them go. */
record Versions(LockedEntity before, LockedEntity after, List<SchemaChange> changes) {
  /** Takes a path such as {@code .lines[].sku}, which is empty for the entity itself. */
  void report(ChangeKind kind, String path, Object... details) {
    changes.add(kind.at(after.simpleName() + path, details));
  }
}
