package dev.dynaloom;

import dev.dynaloom.bulk.BulkOptions;
import dev.dynaloom.internal.bulk.Input;
import dev.dynaloom.internal.bulk.SaveAll;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.internal.write.FamilyOperations;
import dev.dynaloom.schema.ItemSchema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The base of the generated blocking repository of a sealed family. Each write has the guards that
 * it has in the repository of the entity's own kind.
 *
 * @param <E> the sealed interface
 */
public abstract class FamilyRepository<E> extends BlockingTable<E> {
  private final FamilyOperations<E> writes;

  /** For generated code. */
  protected FamilyRepository(
      Dynaloom db, @Nullable String tableName, ItemSchema<E, Object> schema) {
    super(db, tableName, schema);
    writes = new FamilyOperations<>(target);
  }

  /** As {@link EntityRepository#save(Object)}. */
  public <M extends E> M save(M entity) {
    return runner.run(writes.of(entity).save(entity, Nodes.TRUE).runForEntity());
  }

  /** As {@link EntityRepository#put(Object)}. */
  public <M extends E> M put(M entity) {
    return runner.run(writes.of(entity).put(entity, Nodes.TRUE).runForEntity());
  }

  /** As {@link EntityRepository#saveAll(Iterable)}, for any mix of kinds. */
  public List<E> saveAll(Iterable<? extends E> entities) {
    return saveAll(entities, BulkOptions.defaults());
  }

  /** As {@link #saveAll(Iterable)}, with other settings. */
  public List<E> saveAll(Iterable<? extends E> entities, BulkOptions options) {
    return runner.run(SaveAll.<E>run(target, writes::of, Input.of(entities), options));
  }
}
