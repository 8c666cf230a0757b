package dev.dynaloom.internal.plan;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.dynaloom.internal.condition.Pins;
import dev.dynaloom.internal.expression.Action;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Missing;
import dev.dynaloom.spi.codec.Unknowns;
import dev.dynaloom.spi.schema.AttributePath;
import dev.dynaloom.spi.schema.Slots;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * DynamoDB changes nothing within a map that is not stored. Once an item is seen to lack one, the
 * changes within it become one that sets it whole, for as long as it is still missing.
 *
 * @param seen the stored item
 */
record Parents(Checks checks, Map<String, AttributeValue> seen, ClassTrial trial) {
  /** Takes the changes within missing maps out of a list, and gives those that make the maps. */
  List<Action> create(List<Action> actions) {
    Map<AttributePath<?>, List<Action>> within = new LinkedHashMap<>();
    actions.removeIf(
        action -> {
          AttributePath<?> missing = outermostMissing(action.path());
          return missing != null
              && within.computeIfAbsent(missing, path -> new ArrayList<>()).add(action);
        });
    List<Action> made = new ArrayList<>();
    within.forEach(
        (path, changes) -> {
          checks.require(
              Checks.Reason.GUESS,
              seen.isEmpty()
                  ? Nodes.hasNoValue(path)
                  : Pins.ofRead(trial.draft().schema(), List.of(path), seen));
          AttributeValue before = readAs(path);
          AttributeValue after = before;
          // A removal may be within a default that only another change brings in.
          changes.sort(Comparator.comparing(Action::removes));
          for (Action change : changes) {
            after = changed(after, stepsFrom(path, change.path()), change);
          }
          if (after != null && !after.equals(before)) {
            made.add(Action.assign(path, completed(path, after)));
          }
        });
    return made;
  }

  /** Null if the parent is stored, or the way to it leads through a list that lacks an element. */
  private @Nullable AttributePath<?> outermostMissing(AttributePath<?> path) {
    AttributePath<?> missing = null;
    for (AttributePath<?> inner = path; ; inner = requireNonNull(missing)) {
      AttributePath<?> holder = inner.parent();
      AttributeValue stored = holder == null ? null : holder.in(seen);
      if (holder == null || (stored != null && !Slots.isNull(stored))) {
        boolean hasPlace =
            stored == null
                || (inner.step() instanceof Integer ? inner.in(seen) != null : stored.hasM());
        return hasPlace ? missing : null;
      } else if (inner.step() instanceof Integer) {
        return null;
      }
      missing = holder;
    }
  }

  /** The class's default for a missing value, if it has one. */
  private @Nullable AttributeValue readAs(AttributePath<?> path) {
    if (seen.isEmpty()) {
      return defaultAt(path);
    }
    AttributeValue filled =
        trial.whenMissing(path) == Missing.NOTHING ? null : trial.valueOfMissing(path);
    return Slots.isNull(filled) ? null : filled;
  }

  private static List<AttributePath<?>> stepsFrom(AttributePath<?> outer, AttributePath<?> path) {
    List<AttributePath<?>> steps = new ArrayList<>();
    for (AttributePath<?> step = path; !step.equals(outer); step = requireNonNull(step.parent())) {
      steps.add(0, step);
    }
    return steps;
  }

  /** A value after a change at some steps within it. One that only takes away creates nothing. */
  private @Nullable AttributeValue changed(
      @Nullable AttributeValue value, List<AttributePath<?>> steps, Action change) {
    boolean isMissing = value == null || Slots.isNull(value);
    if (steps.isEmpty()) {
      return result(change, isMissing ? null : value);
    } else if (isMissing && change.removes()) {
      return value;
    }
    AttributePath<?> step = steps.get(0);
    Map<String, AttributeValue> members = new LinkedHashMap<>(value == null ? Map.of() : value.m());
    members.compute(
        step.step().toString(),
        (name, was) ->
            changed(was != null ? was : defaultAt(step), steps.subList(1, steps.size()), change));
    return AttributeValue.fromM(members);
  }

  private @Nullable AttributeValue defaultAt(AttributePath<?> path) {
    AttributeValue filled = trial.defaultAt(path);
    return Slots.isNull(filled) ? null : filled;
  }

  private @Nullable AttributeValue result(Action change, @Nullable AttributeValue was) {
    AttributePath<?> source = change.source();
    if (source == null) {
      return was != null && change.buildsOnStored()
          ? change.resultOn(was)
          : change.resultOnNothing();
    }
    AttributeValue copied =
        Slots.isNull(source.in(seen)) ? trial.valueOfMissing(source) : source.in(seen);
    checks.require(Checks.Reason.GUESS, Pins.of(source, seen));
    if (Slots.isNull(copied)) {
      checks.add(
          new Checks.Check(
              Checks.Reason.PATH,
              Nodes.hasValue(source),
              true,
              UpdateGuards.lacksSource(change.path(), source)));
    }
    return copied;
  }

  /** The class supplies its defaults last, since they may follow from what the changes gave. */
  private static AttributeValue completed(AttributePath<?> path, AttributeValue made) {
    try {
      path.codec().fromAttribute(made);
      return requireNonNullElse(Unknowns.rewritten(path.codec(), made), made);
    } catch (CodecException e) {
      throw e.withHint(
              "The item lacks this value, and the changes alone cannot make it: set it whole.")
          .within(path.toString())
          .inStoredItem(false);
    }
  }
}
