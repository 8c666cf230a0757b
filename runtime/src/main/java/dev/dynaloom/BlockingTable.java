package dev.dynaloom;

import dev.dynaloom.errors.TableMismatchException;
import dev.dynaloom.errors.TableNotReadyException;
import dev.dynaloom.internal.admin.Backfill;
import dev.dynaloom.internal.admin.TableAdmin;
import dev.dynaloom.internal.flow.BlockingRunner;
import dev.dynaloom.internal.table.Target;
import dev.dynaloom.schema.ItemSchema;
import dev.dynaloom.spi.read.ReadPlan;
import dev.dynaloom.spi.schema.Kinds;
import dev.dynaloom.table.BackfillOptions;
import dev.dynaloom.table.BackfillProgress;
import dev.dynaloom.table.Drift;
import dev.dynaloom.table.MigrationOptions;
import dev.dynaloom.table.MigrationPlan;
import dev.dynaloom.table.TableDefinition;
import org.jspecify.annotations.Nullable;

/**
 * What every blocking repository has, also that of a sealed family. Thread-safe.
 *
 * @param <E> the entity, or the sealed interface
 */
public abstract class BlockingTable<E> {
  final BlockingRunner runner;
  final Target<E> target;

  /** For generated code. With no name given, the table has its declared one, after any prefix. */
  protected BlockingTable(Dynaloom db, @Nullable String tableName, ItemSchema<E, ?> schema) {
    Dynaloom real = Dynaloom.behind(db);
    runner = real.database.blocking().runner();
    target = real.target(real.database.blocking(), Kinds.of(schema), tableName);
  }

  /** The table's name or ARN, as requests give it. */
  public String tableName() {
    return target.table();
  }

  /** The table as this repository's entities define it, under this repository's name. */
  public TableDefinition definition() {
    return TableAdmin.definition(target);
  }

  /**
   * Creates the table with its indexes unless it exists, enables TTL, and returns when all are
   * active. It is safe to call again.
   *
   * @throws TableMismatchException if the table exists and would not serve the entities
   * @throws TableNotReadyException if it is not active after ten minutes
   */
  public void createTable() {
    createTable(definition());
  }

  /** As {@link #createTable()}, with a definition's options and further entities. */
  public void createTable(TableDefinition definition) {
    runner.run(TableAdmin.create(target, definition));
  }

  /** Compares the live table with the entities. It needs only permissions to describe. */
  public Drift drift() {
    return drift(definition());
  }

  /** As {@link #drift()}, with a definition's options and further entities. */
  public Drift drift(TableDefinition definition) {
    return runner.run(TableAdmin.plan(target, definition)).drift();
  }

  /** Shows what {@link #migrate} would do, and changes nothing. */
  public MigrationPlan planMigration() {
    return planMigration(definition());
  }

  /** As {@link #planMigration()}, with a definition's options and further entities. */
  public MigrationPlan planMigration(TableDefinition definition) {
    return runner.run(TableAdmin.plan(target, definition));
  }

  /**
   * Takes those of a plan's steps that are still needed, one at a time, and waits for each. It
   * never deletes, and can be run again after an interruption.
   *
   * @throws TableMismatchException if the table needs something that the plan does not do
   * @throws TableNotReadyException if DynamoDB is not done after an hour
   */
  public void migrate(MigrationPlan plan) {
    migrate(plan, MigrationOptions.defaults());
  }

  /** As {@link #migrate(MigrationPlan)}, with a time limit and a listener. */
  public void migrate(MigrationPlan plan, MigrationOptions options) {
    runner.run(TableAdmin.migrate(target, plan, options));
  }

  /**
   * Gives existing items the discriminator, and the composed and derived index keys, that saving
   * them would. It scans the whole table, and never overwrites a concurrent write or brings back a
   * deleted item.
   */
  public BackfillProgress backfill() {
    return backfill(BackfillOptions.defaults());
  }

  /** As {@link #backfill()}, with parallelism, listeners and a place to resume from. */
  public BackfillProgress backfill(BackfillOptions options) {
    return runner.run(Backfill.run(target, options));
  }

  /**
   * Reads the whole table, in no order. It costs as much as the table is large, whatever the
   * filter.
   */
  public Scan<E, E> scan() {
    return new Scan<>(target());
  }

  /** For generated code: a scan of the table, from which other reads are made. */
  protected final ReadPlan<E, E> target() {
    return ReadPlan.scan(target);
  }
}
