package dev.dynaloom.it.matrix;

import dev.dynaloom.EntityRepository;
import dev.dynaloom.UnversionedRepository;
import dev.dynaloom.VersionedRepository;
import dev.dynaloom.errors.ItemExistsException;
import dev.dynaloom.errors.ItemNotFoundException;
import dev.dynaloom.expression.Update;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import software.amazon.awssdk.enhanced.dynamodb.TableSchema;

/** One entity feature: what is written, and the cell that each path must give. */
final class Row<E> {
  /** Every entity of the matrix has this key. */
  static final String KEY = "a";

  private static final String UNMAPPED = "unmapped";

  /** Whether the table holds an item when the write comes. */
  enum Start {
    EMPTY,
    STORED
  }

  /** The same change through modify(), on a class with a version. */
  record Modify<V>(
      Class<? extends VersionedRepository<V, String>> repository, UnaryOperator<V> change) {}

  private record Position(WritePath path, Start start) {}

  private final String name;
  final Class<? extends EntityRepository<E, String>> repository;
  final TableSchema<E> tableSchema;
  Supplier<Update<E>> update;
  Modify<?> modify;
  private final Map<Start, E> entities = new EnumMap<>(Start.class);
  private final Map<Start, Cell> cells = new EnumMap<>(Start.class);
  private final Map<Position, Cell> exceptions = new HashMap<>();
  private Map<String, Object> earlier;
  private Map<String, Object> ofTwin = Map.of();
  private List<String> computed = List.of();
  private Object firstVersion = "RANDOM";

  Row(
      String name,
      Class<? extends EntityRepository<E, String>> repository,
      TableSchema<E> tableSchema) {
    this.name = name;
    this.repository = repository;
    this.tableSchema = tableSchema;
  }

  /** The item that is there beforehand, and those of its attributes that a backfill restores. */
  Row<E> stored(String item, String... computedKeys) {
    earlier = Cell.stores(item).with(UNMAPPED, "kept").item();
    computed = List.of(computedKeys);
    return this;
  }

  /** What every path writes and gives, with or without an item. */
  Row<E> writes(E entity, Cell cell) {
    entities.put(Start.EMPTY, entity);
    cells.put(Start.EMPTY, cell);
    return rewrites(entity, cell);
  }

  /** The same, where a stored item makes a difference. */
  Row<E> rewrites(E entity, Cell cell) {
    entities.put(Start.STORED, entity);
    cells.put(Start.STORED, cell);
    return this;
  }

  Row<E> updates(Supplier<Update<E>> changes) {
    update = changes;
    return this;
  }

  <V> Row<E> modifies(
      Class<? extends VersionedRepository<V, String>> twin, UnaryOperator<V> change) {
    modify = new Modify<>(twin, change);
    return this;
  }

  /** The attributes in which the twin's item differs. */
  Row<E> twinHas(String attributes) {
    ofTwin = ItemText.parse(attributes);
    return this;
  }

  Row<E> countsFromOne() {
    firstVersion = 1L;
    return this;
  }

  /** Where some paths differ from the rest, as the manual says. */
  Row<E> except(Set<WritePath> paths, Start start, Cell cell) {
    paths.forEach(path -> exceptions.put(new Position(path, start), cell));
    return this;
  }

  Row<E> except(Set<WritePath> paths, Cell cell) {
    return except(paths, Start.EMPTY, cell).except(paths, Start.STORED, cell);
  }

  E entity(Start start) {
    return entities.get(start);
  }

  /** Not so where the call does not compile. */
  boolean offers(WritePath path) {
    return switch (path) {
      case PUT_ALL -> UnversionedRepository.class.isAssignableFrom(repository);
      case FAMILY_PUT, FAMILY_SAVE, FAMILY_SAVE_ALL -> entity(Start.EMPTY) instanceof Entities.Kin;
      default -> true;
    };
  }

  /** The item to put into the table first; empty for none. */
  Map<String, Object> before(WritePath path, Start start) {
    Map<String, Object> item = new TreeMap<>();
    if (start == Start.STORED) {
      item.putAll(earlier);
      item.putAll(path == WritePath.MODIFY ? ofTwin : Map.of());
      item.keySet().removeAll(path == WritePath.BACKFILL ? computed : List.of());
    }
    return item;
  }

  Cell expected(WritePath path, Start start) {
    Cell cell = exceptions.get(new Position(path, start));
    if (cell == null) {
      cell = start == Start.EMPTY ? onEmpty(path) : onStored(path);
    }
    if (start == Start.STORED
        && (path.effect == WritePath.Effect.MERGES || path.effect == WritePath.Effect.CHANGES)) {
      cell = cell.with(UNMAPPED, "kept");
    }
    return cell.after(before(path, start));
  }

  private Cell onEmpty(WritePath path) {
    return switch (path.effect) {
      case CREATES, REPLACES, MERGES -> cells.get(Start.EMPTY);
      case CHANGES -> Cell.refuses(ItemNotFoundException.class);
      case REPAIRS, DELETES -> Cell.NOTHING;
    };
  }

  private Cell onStored(WritePath path) {
    Cell written = cells.get(Start.STORED);
    if (path == WritePath.MODIFY) {
      for (Map.Entry<String, Object> attribute : ofTwin.entrySet()) {
        written = written.with(attribute.getKey(), attribute.getValue());
      }
      return earlier.containsKey("version") ? written : written.with("version", firstVersion);
    }
    return switch (path.effect) {
      case CREATES -> written.refusal() != null ? written : Cell.refuses(ItemExistsException.class);
      case REPLACES, MERGES, CHANGES -> written;
      case REPAIRS -> new Cell(null, earlier);
      case DELETES -> Cell.NOTHING;
    };
  }

  @Override
  public String toString() {
    return name;
  }
}
