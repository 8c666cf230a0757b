package dev.dynaloom.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.internal.expression.Changes;
import dev.dynaloom.internal.expression.Evaluation;
import dev.dynaloom.internal.expression.ExpressionWriter;
import dev.dynaloom.internal.expression.Literals;
import dev.dynaloom.internal.expression.Node;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.internal.table.Guards;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.schema.AttributePath;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.Slots;
import dev.dynaloom.spi.schema.VersionRule;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * What must hold for a write, in the order in which failures rank. DynamoDB gets them as one
 * condition and says only that it failed; the stored item then shows which one did.
 */
public final class Checks {
  private static final int SURELY_FITS = 20;

  /** Less than DynamoDB's 4,096, since an update takes the shortest placeholders first. */
  private static final int MAX_BYTES = 3700;

  public enum Reason {
    FOREIGN,
    EXPIRED,
    ABSENT,
    EXISTS,
    VERSION,
    /** The item is no longer the one that was read, so the intent starts over. */
    STALE,
    /** The write was built on a guess at the stored item, and must be built again. */
    GUESS,
    CONDITION,
    PATH,
    /** The write would change an index key that holds a part which the item has nowhere else. */
    ONLY_COPY,
    /** An addition would give a number that its property cannot hold. */
    OVERFLOW,
    /** The write would set an expiry time that DynamoDB ignores. */
    IGNORED_EXPIRY
  }

  /**
   * One that is not sent describes something that DynamoDB rejects by itself, or a part of the
   * next.
   *
   * @param problem the message for {@code PATH} and {@code OVERFLOW}, and the key's attribute for
   *     {@code ONLY_COPY}
   */
  public record Check(Reason reason, Node node, boolean sent, String problem) {}

  private final EntitySchema<?, ?> schema;
  private final Instant now;
  private final List<Check> checks = new ArrayList<>(4);
  private boolean pinsVersion;

  Checks(EntitySchema<?, ?> schema, Instant now) {
    this.schema = schema;
    this.now = now;
  }

  void require(Reason reason, Node node) {
    add(new Check(reason, node, true, ""));
  }

  void add(Check check) {
    if (!Nodes.isTrue(check.node())) {
      checks.add(check);
    }
  }

  /** The item is there, of this kind, and alive. */
  void requireItem() {
    require(Reason.ABSENT, Guards.present(schema));
    require(Reason.FOREIGN, Guards.ofKind(schema));
    requireNotExpired();
  }

  void requireNoOtherKind() {
    if (schema.roles().discriminator() != null) {
      require(Reason.FOREIGN, Nodes.or(Guards.absent(schema), Guards.ofKind(schema)));
    }
  }

  void requireNotExpired() {
    require(Reason.EXPIRED, Nodes.not(Guards.expired(schema, now)));
  }

  /** The item has an entity's version, or is absent if the entity was never stored. */
  void requireVersionOf(Values entity) {
    VersionRule rule = schema.roles().version();
    if (rule == null) {
      return;
    }
    Long version = rule.in(entity);
    pinsVersion = rule.wasStored(entity);
    // A primitive's zero may mean "new", so it must not match the zero that another tool stored.
    Node equal =
        version == null || (!pinsVersion && rule.property().isPrimitive())
            ? Nodes.FALSE
            : Nodes.equal(AttributePath.of(rule.property()), Literals.number(version));
    require(Reason.VERSION, pinsVersion ? equal : Nodes.or(Guards.absent(schema), equal));
  }

  /** The item still has the version attribute that it was seen with. */
  void requireVersionAsIn(Map<String, AttributeValue> seen, Reason ifNot) {
    AttributePath<?> path = AttributePath.of(requireNonNull(schema.roles().version()).property());
    pinsVersion = !Slots.isNull(path.in(seen));
    require(ifNot, Guards.unchanged(path, path.in(seen)));
  }

  /** Whether they hold only at one stored version, which the write then ends. */
  boolean pinsVersion() {
    return pinsVersion;
  }

  /** The item has the version and meets the condition that a caller names. */
  void requireOfCaller(Changes changes) {
    if (changes.expectedVersion() != null) {
      requireVersion(changes.expectedVersion());
    }
    require(Reason.CONDITION, changes.condition());
  }

  /** A row without one reads as never stored. */
  private void requireVersion(long expected) {
    VersionRule rule = schema.roles().version();
    if (rule == null) {
      throw new InvalidRequestException(
          null, schema.typeName() + " has no version to expect. Add a @Versioned property.", null);
    }
    AttributePath<?> path = AttributePath.of(rule.property());
    Node equal = Nodes.equal(path, Literals.number(expected));
    if (expected == rule.start()) {
      equal = Nodes.or(equal, Nodes.or(Nodes.notExists(path), Nodes.hasType(path, "NULL")));
    } else {
      pinsVersion = true;
    }
    require(Reason.VERSION, equal);
  }

  /** What is sent. DynamoDB has no literal for false, so a contradiction stands for it. */
  Node condition() {
    Node all = Nodes.TRUE;
    for (Check check : checks) {
      if (check.sent()) {
        all = Nodes.and(all, check.node());
      }
    }
    return all instanceof Node.Constant constant && !constant.value()
        ? Nodes.and(Guards.present(schema), Guards.absent(schema))
        : all;
  }

  /** Whether one condition can hold these too. */
  boolean hasRoomFor(Collection<Node> more) {
    try {
      Node all = condition();
      for (Node node : more) {
        all = Nodes.and(all, node);
      }
      return all.weight() <= SURELY_FITS
          || requireNonNull(new ExpressionWriter("").condition(all)).length() <= MAX_BYTES;
    } catch (InvalidRequestException tooLarge) {
      return false;
    }
  }

  public boolean has(Reason reason) {
    return checks.stream().anyMatch(check -> check.reason() == reason);
  }

  public boolean hasUnsent() {
    return checks.stream().anyMatch(check -> !check.sent());
  }

  /** Whether a failure can be explained without seeing the stored item. */
  public boolean isOneThatFailsOnNothing() {
    return checks.size() == 1 && firstFailing(Map.of()) != null;
  }

  public @Nullable Check firstFailing(Map<String, AttributeValue> item) {
    return checks.stream()
        .filter(check -> !Evaluation.holds(check.node(), item))
        .findFirst()
        .orElse(null);
  }

  /**
   * The one to blame when none is seen to fail: the caller's condition, or else the lowest in rank
   * that a sound item can fail.
   */
  public Check mostLikely() {
    return checks.stream()
        .filter(Check::sent)
        .reduce(
            (earlier, later) ->
                earlier.reason() == Reason.CONDITION
                        || later.reason().compareTo(Reason.ONLY_COPY) >= 0
                    ? earlier
                    : later)
        .orElseThrow();
  }
}
