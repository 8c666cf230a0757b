package dev.dynaloom.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.internal.condition.Absences;
import dev.dynaloom.internal.condition.OtherForms;
import dev.dynaloom.internal.condition.Pins;
import dev.dynaloom.internal.expression.Action;
import dev.dynaloom.internal.expression.Evaluation;
import dev.dynaloom.internal.expression.Node;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.RawCodec;
import dev.dynaloom.spi.codec.StoredType;
import dev.dynaloom.spi.codec.Unknowns;
import dev.dynaloom.spi.schema.AttributePath;
import dev.dynaloom.spi.schema.Slots;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Fits an update's changes to values that another tool stored in other forms. DynamoDB would refuse
 * to add to those, or would put a second spelling of a member or a key beside the first.
 *
 * @param seen the stored item; null if it was not looked at
 */
record Respelling(Checks checks, @Nullable Map<String, AttributeValue> seen) {
  /** The same change, under the map keys as they are stored. */
  Action located(Action action) {
    AttributePath<?> source = action.source();
    return new Action(
        action.kind(),
        located(action.path()),
        action.value(),
        source == null ? null : located(source),
        action.start());
  }

  private AttributePath<?> located(AttributePath<?> path) {
    AttributePath<?> parent = path.parent();
    if (parent == null) {
      return path;
    }
    AttributePath<?> holder = located(parent);
    AttributePath<?> own = path.moved(holder, path.step());
    if (!path.isElement() || path.step() instanceof Integer) {
      return own;
    } else if (seen == null) {
      guess(Nodes.negated(Absences.underOtherKey(own)));
      return own;
    }
    AttributeValue map = holder.in(seen);
    for (String name : map == null ? Set.<String>of() : map.m().keySet()) {
      if (!name.equals(path.step())
          && respelled(parent, parent.codec().mapKey(), name).equals(path.step())) {
        AttributePath<?> stored = path.moved(holder, name);
        guess(Nodes.exists(stored));
        return stored;
      }
    }
    if (map != null && map.hasM()) {
      Node hasNoMore =
          Nodes.and(
              Nodes.hasType(holder, "M"), Nodes.ofSize(holder, Node.Relation.EQ, map.m().size()));
      guess(Nodes.or(Nodes.negated(Absences.underOtherKey(own)), hasNoMore));
    }
    return own;
  }

  private static <K> String respelled(AttributePath<?> map, Codec<K> key, String name) {
    try {
      K parsed = key.parseMapKey(name);
      return key.isStandIn(parsed) ? name : key.formatMapKey(parsed);
    } catch (CodecException e) {
      throw e.atKey().within(map.toString()).inStoredItem(true);
    }
  }

  /**
   * The stored number, list or set as it would be written, if a change cannot build on it as it is.
   * Otherwise null, and the write is guarded against that.
   */
  @Nullable AttributeValue baseOf(Action action) {
    AttributePath<?> path = action.path();
    AttributeValue operand = requireNonNull(action.value());
    boolean onSet = StoredType.of(operand).memberType() != null;
    Node ofOtherType = OtherForms.ofOtherType(path);
    AttributeValue stored = seen == null ? null : path.in(seen);
    if (seen != null && stored != null && !Slots.isNull(stored)) {
      AttributeValue own =
          onSet || Evaluation.holds(ofOtherType, seen) ? own(path, stored, true) : stored;
      if (!Items.same(own, stored)) {
        return own;
      }
    }
    if (onSet && path.codec().forms().marks() == null) {
      Node hasNoAlias = hasNoAlias(path, operand);
      guess(seen == null || Evaluation.holds(hasNoAlias, seen) ? hasNoAlias : Pins.of(path, seen));
    }
    checks.guessWhereRoom(Nodes.negated(ofOtherType));
    return null;
  }

  private Node hasNoAlias(AttributePath<?> set, AttributeValue members) {

    try {
      Node none =
          Nodes.all(
              Items.elements(members).toList(),
              it ->
                  Nodes.or(Nodes.contains(set, it), Nodes.negated(OtherForms.holdsAlias(set, it))));
      return checks.hasRoomFor(List.of(none)) ? none : Nodes.hasNoValue(set);
    } catch (InvalidRequestException tooMany) {
      return Nodes.hasNoValue(set);
    }
  }

  /** The value to copy into a key, if the source's is not fit for one as it is stored. */
  @Nullable AttributeValue keyFrom(AttributePath<?> source, boolean mayHaveFraction) {
    Node unfit = mayHaveFraction ? Nodes.hasValue(source) : OtherForms.inOtherForm(source);
    if (seen == null || !Evaluation.holds(unfit, seen)) {
      guess(Nodes.negated(unfit));
      return null;
    }
    guess(Pins.of(source, seen));
    return own(source, requireNonNull(source.in(seen)), false);
  }

  private static <T> AttributeValue own(
      AttributePath<T> path, AttributeValue stored, boolean exact) {
    try {
      T value = path.codec().slotOf(stored);
      if (value == null) {
        return RawCodec.NULL;
      }
      AttributeValue own = exact ? path.codec().toExact(value) : path.codec().toAttribute(value);
      return requireNonNull(Unknowns.keptIn(path.codec(), own, stored));
    } catch (CodecException e) {
      throw e.within(path.toString()).inStoredItem(true);
    }
  }

  private void guess(Node node) {
    checks.require(Checks.Reason.GUESS, node);
  }
}
