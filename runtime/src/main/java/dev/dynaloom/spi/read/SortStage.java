package dev.dynaloom.spi.read;

import dev.dynaloom.internal.expression.Literals;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.keys.BinaryKeyRange;
import dev.dynaloom.keys.CodedKeyMatch;
import dev.dynaloom.keys.StoredText;
import dev.dynaloom.keys.TextKeyRange;
import dev.dynaloom.keys.TimeKeyRange;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.value.Codecs;
import dev.dynaloom.spi.schema.AttributePath;
import dev.dynaloom.spi.schema.IndexSchema;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The conditions on a sort key, or on one part of it. Generated code declares it as the interface
 * that suits the part.
 *
 * @param <T> the value's type
 * @param <N> the query after an equality, which may go on to the next part
 * @param <Q> the query after a range
 */
public class SortStage<T, N, Q>
    implements TextKeyRange<T, N, Q>, TimeKeyRange<T, N, Q>, CodedKeyMatch<T, N, Q> {
  private final Selection selection;
  private final Property<T> part;
  private final Function<Selection, N> afterEqual;
  private final Function<Selection, Q> afterRange;

  /** Takes the query so far, the part, and the ways to go on. */
  public <E, R> SortStage(
      ReadPlan<E, R> plan,
      Property<T> part,
      Function<ReadPlan<E, R>, N> afterEqual,
      Function<ReadPlan<E, R>, Q> afterRange) {
    this(
        plan.selection(),
        part,
        keys -> afterEqual.apply(plan.with(keys)),
        keys -> afterRange.apply(plan.with(keys)));
  }

  private SortStage(
      Selection selection,
      Property<T> part,
      Function<Selection, N> afterEqual,
      Function<Selection, Q> afterRange) {
    this.selection = selection;
    this.part = part;
    this.afterEqual = afterEqual;
    this.afterRange = afterRange;
  }

  /** The whole sort key of a family's query, whatever template made it. */
  public static <E, R, Q> StoredText<Q> ofText(
      ReadPlan<E, R> plan, Function<ReadPlan<E, R>, Q> after) {
    Selection keys = plan.selection();
    return new Text<>(keys, keys.index().sort().get(0).stored(), it -> after.apply(plan.with(it)));
  }

  @Override
  public N eq(T value) {
    return afterEqual.apply(selection.with(part, value));
  }

  @Override
  public Q lt(T value) {
    return range(SortRange.Kind.LT, null, notBelow(value));
  }

  @Override
  public Q le(T value) {
    return range(SortRange.Kind.LE, null, stored(value));
  }

  @Override
  public Q gt(T value) {
    return range(SortRange.Kind.GT, stored(value), null);
  }

  @Override
  public Q ge(T value) {
    return range(SortRange.Kind.GE, notBelow(value), null);
  }

  @Override
  public Q between(T low, T high) {
    AttributePath<T> path = AttributePath.of(part);
    IndexSchema index = selection.index();
    Nodes.requireOrdered(
        part.name(),
        index.asSorted(part, Literals.operand(path, low)),
        index.asSorted(part, Literals.operand(path, high)));
    return range(SortRange.Kind.BETWEEN, notBelow(low), stored(high));
  }

  @Override
  public Q beginsWith(String prefix) {
    return range(SortRange.Kind.BEGINS_WITH, Literals.text(AttributePath.of(part), prefix), null);
  }

  @Override
  public StoredText<Q> asStoredText() {
    Literals.requireText(AttributePath.of(part));
    return new Text<>(selection, part, afterRange);
  }

  final AttributeValue stored(T value) {
    return Literals.of(AttributePath.of(part), value);
  }

  /** A stored form rounds down. This lies above that, and not above any key that is later. */
  private AttributeValue notBelow(T value) {
    AttributeValue stored = stored(value);
    AttributeValue exact = Literals.operand(AttributePath.of(part), value);
    return exact.n() == null || Items.same(exact, stored)
        ? exact
        : Literals.number(Long.parseLong(stored.n()) + 1);
  }

  final Q range(SortRange.Kind kind, @Nullable AttributeValue low, @Nullable AttributeValue high) {
    return afterRange.apply(selection.with(new SortRange(kind, low, high)));
  }

  /** For a part that is bytes. */
  public static final class Binary<T, N, Q> extends SortStage<T, N, Q>
      implements BinaryKeyRange<T, N, Q> {
    /** As for any other part. */
    public <E, R> Binary(
        ReadPlan<E, R> plan,
        Property<T> part,
        Function<ReadPlan<E, R>, N> afterEqual,
        Function<ReadPlan<E, R>, Q> afterRange) {
      super(plan, part, afterEqual, afterRange);
    }

    @Override
    public Q beginsWith(T prefix) {
      return range(SortRange.Kind.BEGINS_WITH, stored(prefix), null);
    }
  }

  private static final class Text<Q> extends SortStage<String, Q, Q> implements StoredText<Q> {
    Text(Selection selection, Property<?> part, Function<Selection, Q> after) {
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
  }
}
