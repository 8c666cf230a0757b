package dev.dynaloom.keys;

import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.value.Codecs;
import dev.dynaloom.spi.read.ReadPlan;
import dev.dynaloom.spi.read.Selection;
import dev.dynaloom.spi.read.SortRange;
import java.util.function.Function;

/**
 * The text that a sort key, or a part of one, is stored as.
 *
 * @param <Q> the query after the condition
 */
public class StoredText<Q> extends KeyRange<String, Q, Q> {
  /** For generated code: the whole sort key of a family's query, whatever template made it. */
  public <E, R> StoredText(ReadPlan<E, R> plan, Function<ReadPlan<E, R>, Q> after) {
    this(
        plan.selection(),
        plan.selection().index().sort().get(0).stored(),
        keys -> after.apply(plan.with(keys)));
  }

  StoredText(Selection selection, Property<?> part, Function<Selection, Q> after) {
    super(
        selection,
        Property.of(part.slot(), part.name(), part.attribute(), Codecs.STRING),
        after,
        after);
  }

  @Override
  public Q eq(String text) {
    return between(text, text);
  }

  /** Starts with some text. */
  public Q beginsWith(String prefix) {
    return range(SortRange.Kind.BEGINS_WITH, stored(prefix), null);
  }
}
