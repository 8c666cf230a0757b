package dev.dynaloom.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.expression.Action;
import dev.dynaloom.internal.expression.Evaluation;
import dev.dynaloom.internal.expression.Literals;
import dev.dynaloom.internal.expression.Node;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.internal.expression.Operand;
import dev.dynaloom.internal.table.Guards;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Defaults;
import dev.dynaloom.spi.schema.AttributePath;
import dev.dynaloom.spi.schema.Slots;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Guards an update's changes against what DynamoDB would do to a stored value that they do not fit.
 *
 * @param seen the stored item; null if it was not looked at
 */
record UpdateGuards(Checks checks, @Nullable Map<String, AttributeValue> seen, ClassTrial trial) {
  /** Gives a caller's change in the form that suits the item. */
  Action guard(Action action) {
    requirePaths(action);
    if (!action.buildsOnStored()) {
      return overNull(action);
    }
    AttributePath<?> path = action.path();
    AttributeValue filled = trial.defaultAt(path);
    if (filled != null && !Slots.isNull(filled) && seen != null && Slots.isNull(path.in(seen))) {
      return overDefault(action, filled, seen);
    }
    boolean mayFill = filled == null || !Slots.isNull(filled);
    if (action.kind() == Action.Kind.DELETE_FROM_SET) {
      return mayFill || path.step() instanceof Integer ? keepingSet(action) : overNull(action);
    }
    Node isStored = Nodes.hasType(path, requireNonNull(action.value()).type().name());
    if (mayFill && (seen == null || Evaluation.holds(isStored, seen))) {
      checks.require(Checks.Reason.GUESS, isStored);
    }
    return overNull(action);
  }

  /** A missing attribute reads as the class's default, so that is what the change builds on. */
  private Action overDefault(
      Action action, AttributeValue filled, Map<String, AttributeValue> item) {
    AttributePath<?> path = action.path();
    AttributeValue result = action.resultOn(filled);
    if (result == null) {
      throw Defaults.wouldFill().within(path.toString());
    }
    try {
      path.codec().fromAttribute(result);
    } catch (CodecException overflow) {
      throw overflow.within(path.toString());
    }
    checks.require(Checks.Reason.GUESS, Guards.unchanged(path, path.in(item)));
    return Action.assign(path, result);
  }

  private void requirePaths(Action action) {
    AttributePath<?> path = action.path();
    AttributePath<?> parent = path.parent();
    if (path.step() instanceof Integer) {
      // DynamoDB would append an element that is set past the end, and ignore one that is removed.
      requirePath(
          Nodes.exists(path),
          true,
          path + " is not in the stored item. Use append() to add an element.");
    } else if (parent != null) {
      requirePath(
          Nodes.hasType(parent, "M"),
          false,
          path
              + " cannot be changed, since the stored item has no "
              + parent
              + ". Set "
              + parent
              + " whole.");
    }
    AttributePath<?> source = action.source();
    if (source != null) {
      String problem = path + " cannot be copied from " + source + ", which the stored item lacks.";
      requirePath(Nodes.exists(source), false, problem);
      // DynamoDB would copy a NULL over the value.
      requirePath(Nodes.not(Nodes.hasType(source, "NULL")), true, problem);
    }
  }

  private void requirePath(Node node, boolean sent, String problem) {
    checks.add(new Checks.Check(Checks.Reason.PATH, node, sent, problem));
  }

  /**
   * A set that loses its last member is removed: a list would close the gap, or a default fill it.
   */
  private Action keepingSet(Action delete) {
    AttributePath<?> path = delete.path();
    AttributeValue members = requireNonNull(delete.value());
    int count = members.ss().size() + members.ns().size() + members.bs().size();
    Node leavesSome =
        Nodes.and(
            Nodes.hasType(path, members.type().name()),
            new Node.Comparison(
                new Operand.SizeOf(path),
                Node.Relation.GT,
                new Operand.Literal(Literals.number(count))));
    if (seen == null || Evaluation.holds(leavesSome, seen)) {
      checks.require(Checks.Reason.GUESS, leavesSome);
      return delete;
    }
    AttributeValue stored = path.in(seen);
    checks.require(Checks.Reason.GUESS, Guards.unchanged(path, stored));
    if (stored != null && !Slots.isNull(stored) && !Evaluation.isSubset(stored, members)) {
      return delete;
    }
    trial.approveRemoval(path);
    return Action.assign(path, path.isElement() ? AttributeValue.fromNul(true) : null);
  }

  /** Other tools write NULL for "none", which DynamoDB's operators do not take for missing. */
  Action overNull(Action action) {
    Action.Kind kind = action.kind();
    if (kind == Action.Kind.SET || kind == Action.Kind.REMOVE || kind == Action.Kind.COPY) {
      return action;
    }
    Node isNull = Nodes.hasType(action.path(), "NULL");
    if (seen == null || !Evaluation.holds(isNull, seen)) {
      checks.add(
          new Checks.Check(
              Checks.Reason.GUESS, Nodes.not(isNull), kind == Action.Kind.SET_IF_ABSENT, ""));
      return action;
    }
    checks.require(Checks.Reason.GUESS, isNull);
    return Action.assign(action.path(), action.resultOnNothing());
  }
}
