package dev.dynaloom.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.condition.Pins;
import dev.dynaloom.internal.expression.Action;
import dev.dynaloom.internal.expression.Changes;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.internal.plan.Checks.Reason;
import dev.dynaloom.internal.plan.Intent.Verb;
import dev.dynaloom.internal.table.Guards;
import dev.dynaloom.internal.wire.ItemWrite.Kind;
import dev.dynaloom.internal.wire.WriteBatch;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.schema.AttributePath;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.Roles;
import dev.dynaloom.spi.schema.Slots;
import dev.dynaloom.spi.schema.VersionRule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Plans a draft for the stored item, if one was seen. Where none was, the plan guesses, and checks
 * its guess.
 */
public final class Planner<E> {
  private final Draft<E> draft;
  private final EntitySchema<E, ?> schema;
  private final Verb verb;
  private final Changes changes;
  private final @Nullable Map<String, AttributeValue> seen;
  private final Checks checks;

  /** The expired item whose count the write continues. It is planned as if there were none. */
  private final @Nullable Map<String, AttributeValue> expired;

  private Planner(Draft<E> draft, @Nullable Map<String, AttributeValue> seen) {
    schema = draft.schema();
    verb = draft.intent().verb();
    changes = draft.intent().changes();
    boolean continuesCount = draft.continuesCount();
    expired =
        continuesCount && seen != null && schema.roles().isExpired(seen, draft.now()) ? seen : null;
    this.draft = expired == null ? draft : draft.succeeding(expired);
    this.seen = expired == null ? seen : Map.of();
    checks = new Checks(schema, draft.now(), this.seen);
    draft.intent().requireAsRead(checks);
    if (continuesCount) {
      checks.require(Reason.GUESS, Nodes.not(Guards.expired(schema, draft.now())));
    }
  }

  /**
   * Takes null if the item was not looked at, and an empty map if there was none. Gives null if it
   * must be looked at first.
   *
   * @param alone whether it is sent outside a transaction, and so can give its item back
   */
  public static <E> @Nullable WritePlan<E> plan(
      Draft<E> draft, @Nullable Map<String, AttributeValue> seen, boolean alone) {
    if (seen == null && draft.intent().verb().readsFirst()) {
      return null;
    }
    return UniqueValues.keptBy(ofItem(draft, seen, alone), draft, seen, alone);
  }

  private static <E> @Nullable WritePlan<E> ofItem(
      Draft<E> draft, @Nullable Map<String, AttributeValue> seen, boolean alone) {
    Planner<E> planner = new Planner<>(draft, seen);
    return switch (planner.verb) {
      case INSERT, PUT, SAVE -> planner.ofEntity(alone);
      case LOAD -> ofLoad(draft);
      case UPDATE -> planner.ofUpdate();
      case MODIFY -> new Modification<>(draft, requireNonNull(seen), alone).plan();
      case BACKFILL -> new KeyBackfill<>(draft, requireNonNull(seen)).plan();
      case REWRITE -> Rewrite.plan(draft, requireNonNull(seen));
      case DELETE, DELETE_BY_KEY, TAKE -> planner.ofKey(Kind.DELETE);
      case CHECK, CHECK_VERSION, CHECK_ABSENT -> planner.ofKey(Kind.CHECK);
      case CHECK_READ -> WritePlan.of(GuardedWrite.keyed(draft, Kind.CHECK, planner.checks));
    };
  }

  /** Stands for a delete that has nothing to do, for as long as that stays so. */
  public static <E> WritePlan<E> skip(Draft<E> draft) {
    Checks checks = new Checks(draft.schema(), draft.now());
    draft.intent().requireAsRead(checks);
    checks.require(
        Reason.GUESS, Guards.countsAsAbsent(draft.schema(), draft.stamped(), draft.now()));
    return WritePlan.of(GuardedWrite.keyed(draft, Kind.CHECK, checks));
  }

  /** Deletes an expired item, so that nothing of it lives on in the one that a draft creates. */
  public static GuardedWrite purge(Draft<?> draft) {
    Checks checks = new Checks(draft.schema(), draft.now());
    checks.require(Reason.GUESS, Guards.expired(draft.schema(), draft.now()));
    return GuardedWrite.keyed(draft, Kind.DELETE, checks);
  }

  /**
   * Whether a write of a bulk call, which has no condition, needs a guard that no batch carries.
   */
  public static boolean needsGuard(Draft<?> draft) {
    Roles roles = draft.schema().roles();
    return switch (draft.intent().verb()) {
      case LOAD -> false;
      case DELETE_BY_KEY -> roles.discriminator() != null;
      case PUT ->
          roles.discriminator() != null
              || roles.version() != null
              || !roles.setOnce().isEmpty()
              || StandIns.areIn(draft.schema(), draft.stamped())
              || Expiry.isIgnored(draft.schema(), draft.stamped(), draft.now())
              || draft.schema().graph().timeThatMakesKey(draft.given()) != null;
      default -> true;
    };
  }

  /** Adds a write that needs no guard to a batch, and gives its number there. */
  public static int addTo(WriteBatch batch, Draft<?> draft) {
    Approvals.ofBatched(draft);
    return draft.intent().verb().storesEntity()
        ? batch.put(draft.pipeline().stream(draft.stamped(), draft.now()))
        : batch.delete(draft.schema().keys().sourceOf(draft.stamped()));
  }

  /** A load that no batch can carry. It keeps nothing of the item that it replaces. */
  private static <E> WritePlan<E> ofLoad(Draft<E> draft) {
    Expiry.requireHeeded(draft.schema(), draft.stamped(), draft.now());
    ItemPipeline.Item<E> item = draft.pipeline().finish(draft.stamped().copy());
    Approvals.ofItem(draft, item.attributes());
    GuardedWrite put =
        GuardedWrite.put(draft, item.attributes(), new Checks(draft.schema(), draft.now()));
    return new WritePlan<>(List.of(put), item.entity(), item.values());
  }

  private @Nullable WritePlan<E> ofEntity(boolean alone) {
    if (seen == null && mayEraseUnknowns()) {
      return null;
    }
    Values values = adopted();
    ItemPipeline.Item<E> item;
    try {
      item = itemOf(values);
    } catch (CodecException unfit) {
      return refusedUnlessStale(unfit);
    }
    if (verb == Verb.INSERT) {
      Expiry.requireHeeded(schema, draft.stamped(), draft.now());
      checks.require(
          Reason.EXISTS, Nodes.or(Guards.absent(schema), Guards.expired(schema, draft.now())));
    } else {
      guardReplacement(item.attributes());
      guardCarried(item.carrying());
    }
    GuardedWrite write;
    if (expired != null) {
      write =
          GuardedWrite.put(
              draft, item.attributes(), CountedVersions.overExpired(draft, expired, checks));
    } else if (verb == Verb.SAVE) {
      List<Action> actions = new ArrayList<>(schema.graph().assignable().size());
      for (Property<?> property : schema.graph().assignable()) {
        actions.add(item.assignment(property));
      }
      Counters.fit(
          draft,
          alone && !Approvals.areNeeded(draft),
          new UpdateGuards(checks, seen, new ClassTrial(draft, seen)),
          actions);
      KeyParts.guard(schema, actions, List.of(), seen, checks);
      if (seen == null) {
        Fractions.guard(draft, checks);
      }
      write = GuardedWrite.update(draft, actions, checks, seen != null && !seen.isEmpty());
    } else {
      write = GuardedWrite.put(draft, item.attributes(), checks);
    }
    return Approvals.ofEntity(draft, item.attributes(), seen, checks)
        ? new WritePlan<>(List.of(write), item.entity(), item.values())
        : null;
  }

  /** Whether the stored item may hold, within the attributes that are written, what must stay. */
  private boolean mayEraseUnknowns() {
    VersionRule version = schema.roles().version();
    if ((verb != Verb.SAVE && verb != Verb.PUT)
        || (version != null && !version.wasStored(draft.given()))) {
      return false;
    }
    return (verb == Verb.SAVE && schema.reach().hasMetUnknown())
        || StandIns.areIn(schema, draft.stamped());
  }

  private ItemPipeline.Item<E> itemOf(Values values) {
    if (seen == null || !schema.roles().owns(seen)) {
      return draft.pipeline().finish(values);
    }
    return verb == Verb.SAVE
        ? draft.pipeline().over(values, seen)
        : draft.pipeline().replacing(values, seen);
  }

  /** An entity need not fit an item that has since changed. Its caller must hear of that first. */
  private WritePlan<E> refusedUnlessStale(CodecException unfit) {
    requireEntity();
    if (seen == null || verb == Verb.INSERT || checks.firstFailing(seen) == null) {
      throw unfit;
    }
    checks.require(Reason.GUESS, Nodes.FALSE);
    return WritePlan.of(GuardedWrite.update(draft, List.of(), checks, true));
  }

  /** What was taken from the stored item must still be there. A version that is pinned says so. */
  private void guardCarried(List<Property<?>> carrying) {
    if (seen != null && !carrying.isEmpty() && !checks.pinsVersion()) {
      checks.require(Reason.GUESS, Pins.ofMost(carrying, seen));
    }
  }

  /** The draft's values, except that the stored ones stand where they are set once. */
  private Values adopted() {
    Values values = draft.stamped().copy();
    boolean counts = verb == Verb.SAVE && !schema.roles().counters().isEmpty();
    if (counts) {
      Counters.advance(draft, seen, values);
    }
    if (seen != null || counts) {
      for (Property<?> property : schema.roles().setOnce()) {
        if (seen != null && !Slots.isNull(seen.get(property.attribute()))) {
          Slots.load(property, values, seen.get(property.attribute()));
        }
      }
      draft.pipeline().derive(values);
      schema.keys().completeTableKey(values);
    }
    return values;
  }

  private void guardReplacement(Map<String, AttributeValue> item) {
    VersionRule version = schema.roles().version();
    checks.requireNoOtherKind(draft.stamped());
    boolean replacesAnything = !needsGuard(draft) && Nodes.isTrue(changes.condition());
    // Whoever holds the stored version may renew an item that has expired since.
    if (!replacesAnything && (version == null || !version.wasStored(draft.given()))) {
      checks.requireNotExpired();
    }
    if (schema.graph().timeThatMakesKey(draft.given()) != null) {
      checks.require(Reason.EXISTS, Guards.absent(schema));
    }
    requireEntity();
    checks.requireOfCaller(changes);
    Expiry.guard(schema, draft.stamped(), draft.now(), checks);
    for (Property<?> property : schema.roles().setOnce()) {
      AttributePath<?> path = AttributePath.of(property);
      checks.require(
          Reason.GUESS,
          seen != null
              ? Guards.unchanged(path, path.in(seen))
              : Guards.missingOr(path, path.in(item)));
    }
  }

  private void requireEntity() {
    checks.requireVersionOf(draft.given());
    CountedVersions.requireSameItem(draft, seen, checks);
  }

  private @Nullable WritePlan<E> ofUpdate() {
    List<Action> planned = new UpdateActions(draft).complete();
    ClassTrial trial = new ClassTrial(draft, seen);
    boolean needsResult = changes.reply() == Changes.Reply.COMPUTED || Approvals.areNeeded(draft);
    if (!trial.approveRemovals() || (needsResult && seen == null)) {
      return null;
    }
    if (changes.upsert()) {
      checks.requireNoOtherKind(draft.stamped());
      checks.requireNotExpired();
    } else {
      checks.requireItem(draft.stamped());
    }
    checks.requireOfCaller(changes);
    planned.replaceAll(new Respelling(checks, seen)::located);
    List<Action> actions = fitted(planned, trial);
    Expiry.guardComputed(schema, planned, draft.now(), checks);
    Overflows.guard(actions, checks);
    StandIns.requireNone(schema, actions);
    KeyParts.guard(schema, actions, planned, seen, checks);
    E result =
        needsResult ? Approvals.ofUpdate(draft, requireNonNull(seen), actions, checks) : null;
    GuardedWrite write =
        expired == null
            ? GuardedWrite.update(draft, actions, checks, seen != null && !seen.isEmpty())
            : GuardedWrite.put(
                draft, newItem(actions), CountedVersions.overExpired(draft, expired, checks));
    return new WritePlan<>(List.of(write), result, null);
  }

  /**
   * The caller's changes, which come first, and Dynaloom's own, in the form that suits the item.
   */
  private List<Action> fitted(List<Action> planned, ClassTrial trial) {
    UpdateGuards guards = new UpdateGuards(checks, seen, trial);
    List<Action> callers = new ArrayList<>(planned.subList(0, changes.actions().size()));
    List<Action> actions =
        seen == null
            ? new ArrayList<>(planned.size())
            : new Parents(checks, seen, trial).create(callers);
    callers.forEach(action -> actions.add(guards.guard(action)));
    planned
        .subList(changes.actions().size(), planned.size())
        .forEach(action -> actions.add(guards.guardOwn(action)));
    return actions;
  }

  /** What an upsert makes where there is no item. */
  public static Map<String, AttributeValue> upserted(Draft<?> draft) {
    Planner<?> planner = new Planner<>(draft, Map.of());
    return planner.newItem(
        planner.fitted(new UpdateActions(draft).complete(), new ClassTrial(draft, Map.of())));
  }

  private Map<String, AttributeValue> newItem(List<Action> actions) {
    Map<String, AttributeValue> item = new LinkedHashMap<>(draft.key());
    for (Action action : actions) {
      AttributeValue value = action.resultOnNothing();
      if (value != null && action.path().parent() == null) {
        item.put(action.path().root().attribute(), value);
      }
    }
    return item;
  }

  private WritePlan<E> ofKey(Kind kind) {
    boolean decides =
        kind == Kind.CHECK
            || !Nodes.isTrue(changes.condition())
            || changes.expectedVersion() != null;
    if (verb == Verb.CHECK_ABSENT) {
      checks.require(Reason.EXISTS, Guards.countsAsAbsent(schema, draft.stamped(), draft.now()));
    } else if (verb.takesEntity()) {
      checks.requireNoOtherKind(draft.stamped());
      if (decides) {
        checks.requireNotExpired();
      }
      requireEntity();
    } else if (decides) {
      // So that a transaction cannot skip the version or the condition.
      checks.requireItem(draft.stamped());
    } else {
      checks.requireNoOtherKind(draft.stamped());
    }
    checks.requireOfCaller(changes);
    return WritePlan.of(GuardedWrite.keyed(draft, kind, checks));
  }
}
