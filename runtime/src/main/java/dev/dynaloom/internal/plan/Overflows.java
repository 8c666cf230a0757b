package dev.dynaloom.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.internal.expression.Action;
import dev.dynaloom.internal.expression.Node;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.spi.codec.AttributeValues;
import dev.dynaloom.spi.schema.AttributePath;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * DynamoDB adds to 38 digits, whatever a property can hold. These checks keep each sum readable.
 */
final class Overflows {
  /** Leaves a bound within DynamoDB's 38 digits, and exact for every whole type. */
  private static final MathContext BOUND = new MathContext(30, RoundingMode.DOWN);

  private Overflows() {}

  static InvalidRequestException refusal(String table, AttributePath<?> path) {
    return new InvalidRequestException(table, problem(path), null);
  }

  private static String problem(AttributePath<?> path) {
    return path + " would overflow its type. Nothing was written. Give it a wider one.";
  }

  static void guard(List<Action> actions, Checks checks) {
    Node any = Nodes.FALSE;
    for (Action action : actions) {
      Node overflows = action.kind() == Action.Kind.ADD ? overflows(action) : null;
      if (overflows != null) {
        checks.add(
            new Checks.Check(
                Checks.Reason.OVERFLOW, Nodes.not(overflows), false, problem(action.path())));
        any = Nodes.or(any, overflows);
      }
    }
    // Sent under one NOT, so that the condition fits wherever the update does.
    checks.require(Checks.Reason.OVERFLOW, Nodes.not(any));
  }

  /** Holds where the sum is out of range; null if no sum can be. */
  private static @Nullable Node overflows(Action add) {
    BigDecimal amount = new BigDecimal(requireNonNull(add.value()).n());
    boolean rises = amount.signum() > 0;
    BigDecimal limit = add.path().codec().limit(rises);
    if (limit == null) {
      return null;
    }
    Node.Relation beyond = rises ? Node.Relation.GT : Node.Relation.LT;
    BigDecimal bound = limit.subtract(amount).round(BOUND);
    Node stored = Nodes.compare(add.path(), beyond, AttributeValues.number(bound.toPlainString()));
    return beyond.holds(BigDecimal.valueOf(add.start()).compareTo(bound))
        ? Nodes.or(stored, Nodes.not(Nodes.hasType(add.path(), "N")))
        : stored;
  }
}
