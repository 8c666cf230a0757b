package dev.dynaloom.internal.plan;

import dev.dynaloom.internal.condition.Pins;
import dev.dynaloom.internal.expression.Action;
import dev.dynaloom.internal.expression.Changes;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.internal.plan.Checks.Reason;
import dev.dynaloom.internal.plan.Intent.Verb;
import dev.dynaloom.internal.table.Guards;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.schema.AttributePath;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.Slots;
import dev.dynaloom.spi.schema.VersionRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Plans the write of a whole entity: an insert, a put, a save or a load. */
final class EntityWrite<E> {
  private final Planning<E> planning;
  private final Verb verb;
  private final Draft<E> draft;
  private final EntitySchema<E, ?> schema;
  private final Changes changes;
  private final @Nullable Map<String, AttributeValue> seen;
  private final Checks checks;
  private final @Nullable Map<String, AttributeValue> expired;

  EntityWrite(Planning<E> planning) {
    draft = planning.draft();
    schema = draft.schema();
    changes = draft.intent().changes();
    seen = planning.seen();
    checks = planning.checks();
    expired = planning.expired();
    verb = draft.intent().verb();
    this.planning = planning;
  }

  /** A load that no batch can carry. It keeps nothing of the item that it replaces. */
  static <E> WritePlan<E> ofLoad(Draft<E> draft) {
    Expiry.requireHeeded(draft.schema(), draft.stamped(), draft.now());
    ItemPipeline.Item<E> item = draft.pipeline().finish(draft.stamped().copy());
    Approvals.ofItem(draft, item.attributes());
    GuardedWrite put =
        GuardedWrite.put(draft, item.attributes(), new Checks(draft.schema(), draft.now()));
    return new WritePlan<>(List.of(put), item.entity(), item.values());
  }

  @Nullable WritePlan<E> plan(boolean alone) {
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
    planning.requireEntity();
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
    boolean replacesAnything = !Planner.needsGuard(draft) && Nodes.isTrue(changes.condition());
    // Whoever holds the stored version may renew an item that has expired since.
    if (!replacesAnything && (version == null || !version.wasStored(draft.given()))) {
      checks.requireNotExpired();
    }
    if (schema.graph().timeThatMakesKey(draft.given()) != null) {
      checks.require(Reason.EXISTS, Guards.absent(schema));
    }
    planning.requireEntity();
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
}
