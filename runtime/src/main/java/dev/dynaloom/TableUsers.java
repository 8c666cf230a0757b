package dev.dynaloom;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.errors.TableMismatchException;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.Kinds;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

/**
 * The entities whose repositories use each declared table. The build compares only those of one
 * package; here the others meet, before one can read or overwrite another's items.
 */
final class TableUsers {
  private final ConcurrentMap<String, Map<Class<?>, EntitySchema<?, ?>>> byTable =
      new ConcurrentHashMap<>();

  void add(String table, Kinds<?> schema) {
    if (!byTable.containsKey(table)) {
      byTable.putIfAbsent(table, new ConcurrentHashMap<>());
    }
    Map<Class<?>, EntitySchema<?, ?>> users = requireNonNull(byTable.get(table));
    for (EntitySchema<?, ?> entity : schema.members()) {
      if (!users.containsKey(entity.type())) {
        admit(table, users, entity);
      }
    }
  }

  private synchronized void admit(
      String table, Map<Class<?>, EntitySchema<?, ?>> users, EntitySchema<?, ?> entity) {
    for (EntitySchema<?, ?> other : users.values()) {
      if (!other.type().equals(entity.type()) && !entity.isToldFrom(other)) {
        throw new TableMismatchException(
            table,
            entity.type().getName()
                + " and "
                + other.type().getName()
                + " both declare this table, and each would take the other's items for its own."
                + " Give both a @Discriminator with one attribute and different values, or"
                + " byKey and keys that begin differently. For a"
                + " second class over the same items, pass the table's name to its repository.");
      }
    }
    users.put(entity.type(), entity);
  }
}
