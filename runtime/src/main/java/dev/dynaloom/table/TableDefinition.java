package dev.dynaloom.table;

import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.errors.TableMismatchException;
import dev.dynaloom.internal.table.ClaimsTable;
import dev.dynaloom.schema.ItemSchema;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.Kinds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.ScalarAttributeType;
import software.amazon.awssdk.services.dynamodb.model.StreamViewType;

/**
 * A table as its entities define it, with options. Immutable; it needs no client.
 *
 * <p>An option that is not stated is off in a new table, and is not compared with an existing one.
 */
public final class TableDefinition {
  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9_.-]{3,255}");

  private final String name;
  private final TableStructure structure;
  private final Options options;

  private record Options(
      @Nullable Capacity capacity,
      @Nullable StreamViewType stream,
      boolean deletionProtection,
      boolean pointInTimeRecovery) {}

  private TableDefinition(String name, TableStructure structure, Options options) {
    this.name = name;
    this.structure = structure;
    this.options = options;
  }

  /**
   * Merges the definitions of the entities that share a table. An entity brings the other members
   * of its sealed family along.
   *
   * @throws TableMismatchException if they disagree on the table
   */
  public static TableDefinition of(ItemSchema<?, ?> first, ItemSchema<?, ?>... others) {
    List<EntitySchema<?, ?>> entities = new ArrayList<>(Kinds.of(first).tableMembers());
    for (ItemSchema<?, ?> other : others) {
      entities.addAll(Kinds.of(other).tableMembers());
    }
    return new TableDefinition(
        first.tableName(), new TableStructure(entities), new Options(null, null, false, false));
  }

  /**
   * Adds another entity of the same table.
   *
   * @throws TableMismatchException if it disagrees with the others
   */
  public TableDefinition and(ItemSchema<?, ?> other) {
    return and(of(other));
  }

  /**
   * As {@link #and(ItemSchema)}, for all of another's entities. Its name and options are ignored.
   */
  public TableDefinition and(TableDefinition other) {
    List<EntitySchema<?, ?>> entities = new ArrayList<>(structure.entities);
    entities.addAll(other.structure.entities);
    return new TableDefinition(name, new TableStructure(entities), options);
  }

  /** The same table under another name, such as one with an environment's prefix. */
  public TableDefinition named(String tableName) {
    if (!NAME.matcher(tableName).matches()) {
      throw new InvalidRequestException(
          tableName,
          "A table's name has 3 to 255 letters, digits, '_', '-' and '.'. Choose another.",
          null);
    }
    return new TableDefinition(tableName, structure, options);
  }

  /** Provisions the table, and each global index, with this capacity, in place of on demand. */
  public TableDefinition withProvisionedCapacity(long read, long write) {
    return with(
        new Options(
            new Capacity(read, write),
            options.stream,
            deletionProtection(),
            pointInTimeRecovery()));
  }

  /** Turns the table's stream on. */
  public TableDefinition withStream(StreamViewType view) {
    if (!StreamViewType.knownValues().contains(view)) {
      throw new IllegalArgumentException("The view must be one of " + StreamViewType.knownValues());
    }
    return with(new Options(options.capacity, view, deletionProtection(), pointInTimeRecovery()));
  }

  /** Has DynamoDB refuse to delete the table. */
  public TableDefinition withDeletionProtection() {
    return with(new Options(options.capacity, options.stream, true, pointInTimeRecovery()));
  }

  /** Turns continuous backups on. */
  public TableDefinition withPointInTimeRecovery() {
    return with(new Options(options.capacity, options.stream, deletionProtection(), true));
  }

  private TableDefinition with(Options changed) {
    return new TableDefinition(name, structure, changed);
  }

  /** The table's name. */
  public String name() {
    return name;
  }

  /** The entities that define the table. */
  public List<ItemSchema<?, ?>> entities() {
    return List.copyOf(structure.entities);
  }

  /**
   * The table that holds the claims on the entities' unique values; empty if they have none. It has
   * this table's options, but no stream. Whatever takes this definition takes that table along.
   */
  public Optional<TableDefinition> claimsTable() {
    if (structure.entities.stream().allMatch(entity -> entity.uniques().isEmpty())) {
      return Optional.empty();
    }
    Options shared =
        new Options(options.capacity, null, deletionProtection(), pointInTimeRecovery());
    return Optional.of(
        new TableDefinition(name, new TableStructure(), shared).named(name + ClaimsTable.SUFFIX));
  }

  /** The table's key. */
  public KeyDefinition key() {
    return structure.key;
  }

  /** The type of each attribute that is a key of the table or of an index. */
  public Map<String, ScalarAttributeType> keyTypes() {
    return Collections.unmodifiableMap(structure.keyTypes);
  }

  /** The global and local indexes. */
  public List<IndexDefinition> indexes() {
    return List.copyOf(structure.indexes.values());
  }

  /** The attribute that holds the expiry time. */
  public Optional<String> ttlAttribute() {
    return Optional.ofNullable(structure.ttl);
  }

  /** The provisioned capacity; empty for on demand. */
  public Optional<Capacity> capacity() {
    return Optional.ofNullable(options.capacity);
  }

  /** What the stream's records hold. */
  public Optional<StreamViewType> stream() {
    return Optional.ofNullable(options.stream);
  }

  /** Whether deletion protection is on. */
  public boolean deletionProtection() {
    return options.deletionProtection;
  }

  /** Whether point-in-time recovery is on. */
  public boolean pointInTimeRecovery() {
    return options.pointInTimeRecovery;
  }

  @Override
  public String toString() {
    return "Table " + name + " with " + key() + ", indexes " + structure.indexes.keySet();
  }
}
