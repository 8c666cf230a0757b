package dev.dynaloom.internal.plan;

import dev.dynaloom.internal.expression.Action;
import dev.dynaloom.internal.table.Guards;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.schema.AttributeGraph;
import dev.dynaloom.spi.schema.AttributePath;
import dev.dynaloom.spi.schema.Counter;
import dev.dynaloom.spi.schema.Slots;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A save raises each counter from its stored value, whatever the entity holds. DynamoDB can do that
 * without a conflict, where the write gives the item back and nothing is made from the count.
 * Elsewhere the entity's count is a guess at the stored one.
 */
final class Counters {
  private Counters() {}

  static Action raising(Counter counter) {
    return Action.count(
        AttributePath.of(counter.property()), counter.start() - counter.step(), counter.step());
  }

  /** Gives values the counts that follow the stored ones, or the entity's until an item is seen. */
  static void advance(Draft<?> draft, @Nullable Map<String, AttributeValue> seen, Values values) {
    for (Counter counter : draft.schema().roles().counters()) {
      Slots.load(counter.property(), values, before(draft, seen, counter));
      counter.advance(values);
    }
  }

  /** Has DynamoDB raise each counter where it can, and otherwise checks the guess. */
  static void fit(Draft<?> draft, boolean alone, UpdateGuards guards, List<Action> actions) {
    AttributeGraph graph = draft.schema().graph();
    for (Counter counter : draft.schema().roles().counters()) {
      Property<?> property = counter.property();
      if (alone && graph.computed().stream().noneMatch(it -> graph.reach(it).contains(property))) {
        Action raise = guards.guardOwn(raising(counter));
        actions.set(actions.indexOf(Action.firstOn(property, actions)), raise);
        Overflows.guard(List.of(raise), guards.checks());
      } else {
        guards
            .checks()
            .require(
                Checks.Reason.GUESS,
                Guards.unchanged(
                    AttributePath.of(property), before(draft, guards.seen(), counter)));
      }
    }
  }

  private static @Nullable AttributeValue before(
      Draft<?> draft, @Nullable Map<String, AttributeValue> seen, Counter counter) {
    return seen != null
        ? seen.get(counter.property().attribute())
        : Slots.attribute(counter.property(), draft.given());
  }
}
