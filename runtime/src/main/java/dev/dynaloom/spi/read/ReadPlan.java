package dev.dynaloom.spi.read;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.table.Target;
import dev.dynaloom.schema.ItemSchema;
import dev.dynaloom.schema.View;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.IndexSchema;
import dev.dynaloom.spi.schema.KeyAttribute;
import dev.dynaloom.spi.schema.Slots;
import org.jspecify.annotations.Nullable;

/**
 * A query or a scan, as a value.
 *
 * @param view what each item is read as; null for the entity
 * @param <E> the entity, or a sealed family
 * @param <R> the results
 */
public record ReadPlan<E, R>(
    Target<E> target, Selection selection, ReadOptions options, @Nullable RecordView<E, R> view) {
  /**
   * A query of one partition of the same table.
   *
   * @param schema the entity, or the member of a family, whose partition template applies
   * @param index the index's name; empty for the table
   * @param partition the values of the partition key's properties, in order, each once
   */
  public ReadPlan<E, E> query(
      ItemSchema<? extends E, ?> schema, String index, Object... partition) {
    EntitySchema<?, ?> member = EntitySchema.of(schema);
    IndexSchema keys = member.keys().index(index);
    Values given = member.itemLayout().newValues();
    int next = 0;
    for (KeyAttribute key : keys.partition()) {
      for (Property<?> part : key.parts()) {
        if (!given.has(part)) {
          Slots.set(part, given, requireNonNull(partition[next++], part.name()));
        }
      }
    }
    return new ReadPlan<>(
        target, new Selection(member, keys, given, null), ReadOptions.DEFAULTS, null);
  }

  /** A scan of an index that a member has, in the same table. */
  public ReadPlan<E, E> scan(ItemSchema<? extends E, ?> member, String index) {
    return scan(target, EntitySchema.of(member), index);
  }

  /** A scan of a whole table. */
  public static <E> ReadPlan<E, E> scan(Target<E> target) {
    return scan(target, target.schema().members().get(0), "");
  }

  private static <E> ReadPlan<E, E> scan(
      Target<E> target, EntitySchema<?, ?> member, String index) {
    Selection all = new Selection(member, member.keys().index(index), null, null);
    return new ReadPlan<>(target, all, ReadOptions.DEFAULTS, null);
  }

  /** The same, reading each item as a view. */
  public <P> ReadPlan<E, P> as(View<E, P> other) {
    return new ReadPlan<>(target, selection, options, RecordView.of(other));
  }

  /** The same, fetching from the table the whole of each item that the index lacks parts of. */
  public ReadPlan<E, E> hydrated() {
    boolean partial = selection.index().included() != null;
    return new ReadPlan<>(
        target, selection, partial ? options.with(ReadOptions.Flag.HYDRATE) : options, null);
  }

  /** The same with other keys. */
  public ReadPlan<E, R> with(Selection keys) {
    return new ReadPlan<>(target, keys, options, view);
  }

  /** The same with other options. */
  public ReadPlan<E, R> with(ReadOptions other) {
    return new ReadPlan<>(target, selection, other, view);
  }

  /** The same with a flag on. */
  public ReadPlan<E, R> with(ReadOptions.Flag flag) {
    return with(options.with(flag));
  }

  /** The result for an item that was read. */
  @SuppressWarnings("unchecked") // Without a view, R is E.
  public R result(Values item) {
    return view == null ? (R) target.schema().checkedCreate(item) : view.checkedCreate(item);
  }
}
