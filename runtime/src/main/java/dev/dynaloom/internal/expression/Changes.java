package dev.dynaloom.internal.expression;

import dev.dynaloom.errors.InvalidRequestException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a caller's update asks for. */
public record Changes(
    List<Action> actions,
    Node condition,
    @Nullable Long expectedVersion,
    boolean upsert,
    Reply reply) {
  /** What the caller wants back. */
  public enum Reply {
    /** What the kind of write always gives. */
    USUAL,
    /** The entity as it was. */
    OLD,
    /** The entity as stored, from a transaction, which gives no item back. */
    COMPUTED,
    /** No item, not even with a refusal. */
    NOTHING
  }

  public Changes(
      List<Action> actions, Node condition, @Nullable Long expectedVersion, boolean upsert) {
    this(actions, condition, expectedVersion, upsert, Reply.USUAL);
  }

  public Changes giving(Reply other) {
    return new Changes(actions, condition, expectedVersion, upsert, other);
  }

  public static final Changes NONE = new Changes(List.of(), Nodes.TRUE, null, false);

  /** No more than this fit into an expression's 4,096 bytes. */
  private static final int MAX_ACTIONS = 1365;

  public static Changes of(Action action) {
    return new Changes(List.of(action), Nodes.TRUE, null, false);
  }

  public Changes and(Changes other) {
    if (expectedVersion != null
        && other.expectedVersion != null
        && !expectedVersion.equals(other.expectedVersion)) {
      throw new InvalidRequestException(
          null, "An update expects two different versions. Call expectVersion() once.", null);
    }
    List<Action> all = new ArrayList<>(actions.size() + other.actions.size());
    all.addAll(actions);
    all.addAll(other.actions);
    if (all.size() > MAX_ACTIONS) {
      throw new InvalidRequestException(
          null,
          "An update of more than "
              + MAX_ACTIONS
              + " changes cannot fit DynamoDB's limit of 4096 bytes for an expression. Split it.",
          null);
    }
    return new Changes(
        all,
        Nodes.and(condition, other.condition),
        expectedVersion != null ? expectedVersion : other.expectedVersion,
        upsert || other.upsert);
  }

  public String describeGuards() {
    return (Nodes.isTrue(condition) ? "" : " IF " + ExpressionText.describe(condition))
        + (expectedVersion == null ? "" : " AT VERSION " + expectedVersion);
  }

  @Override
  public String toString() {
    return (actions.isEmpty() ? "no change" : ExpressionText.describe(actions))
        + describeGuards()
        + (upsert ? " OR CREATE" : "");
  }
}
