package dev.dynaloom.internal.plan;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.dynaloom.errors.DynaloomException;
import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.internal.condition.Pins;
import dev.dynaloom.internal.expression.Action;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.internal.plan.Checks.Reason;
import dev.dynaloom.internal.table.Failures;
import dev.dynaloom.internal.wire.ItemWrite.Kind;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.Slots;
import dev.dynaloom.spi.schema.VersionRule;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Applies a function to the entity of a stored item, and plans the write of what it changed. */
final class Modification<E> {
  private final Draft<E> draft;
  private final EntitySchema<E, ?> schema;
  private final VersionRule version;
  private final Map<String, AttributeValue> stored;
  private final boolean alone;

  Modification(Draft<E> draft, Map<String, AttributeValue> stored, boolean alone) {
    this.alone = alone;
    this.draft = draft;
    this.stored = stored;
    schema = draft.schema();
    version = requireNonNull(schema.roles().version());
  }

  WritePlan<E> plan() {
    try {
      return planChange();
    } catch (CodecException e) {
      throw schema.keyed(e, stored);
    }
  }

  private WritePlan<E> planChange() {
    if (stored.isEmpty()
        || schema.roles().isExpired(stored, draft.intent().target().now())
        || schema.ownerOf(stored) == null) {
      return refuse(Refusals.notFound(draft, null));
    }
    Values read = schema.fromItem(stored);
    Long expected = draft.intent().changes().expectedVersion();
    if (expected != null
        && !expected.equals(requireNonNullElse(version.in(read), version.start()))) {
      return refuse(Refusals.conflict(draft, stored, null));
    }
    Edit edit = Edit.of(schema, stored, read, this::apply);
    if (!edit.keepsKeyOf(draft)) {
      throw new InvalidRequestException(
          draft.table(),
          "modify()'s function changed the key "
              + schema.keys().tableSources()
              + ", which DynamoDB cannot do. Delete and insert in one transaction.",
          null);
    }
    return edit.changed().isEmpty() ? leave(schema.checkedCreate(edit.asStored())) : write(edit);
  }

  /** A transaction tells all its failures by position, so there DynamoDB is left to refuse. */
  private WritePlan<E> refuse(DynaloomException refusal) {
    if (alone) {
      throw refusal;
    }
    Checks checks = onItem(draft.intent().target().now());
    checks.requireOfCaller(draft.intent().changes());
    checks.require(Reason.GUESS, Nodes.FALSE);
    return WritePlan.of(GuardedWrite.keyed(draft, Kind.CHECK, checks));
  }

  /** The rest of a transaction may rely on what the function saw. */
  private WritePlan<E> leave(E entity) {
    if (alone) {
      return new WritePlan<>(List.of(), entity, null);
    }
    Checks checks = onSameItem(draft.intent().target().now(), List.of());
    return new WritePlan<>(List.of(GuardedWrite.keyed(draft, Kind.CHECK, checks)), entity, null);
  }

  private Checks onItem(Instant now) {
    Checks checks = new Checks(schema, now, stored);
    draft.intent().requireAsRead(checks);
    checks.requireItem(draft.stamped());
    return checks;
  }

  private Checks onSameItem(Instant now, List<Property<?>> changed) {
    Checks checks = onItem(now);
    Reason ifRaced =
        draft.intent().changes().expectedVersion() == null ? Reason.STALE : Reason.VERSION;
    checks.requireVersionAsIn(stored, ifRaced);
    if (version.counted() && draft.intent().read() == null) {
      CountedVersions.requireAsRead(schema, stored, changed, ifRaced, checks);
    }
    return checks;
  }

  private E apply(E entity) {
    try {
      return requireNonNull(
          requireNonNull(draft.intent().function()).apply(entity),
          "modify()'s function returned null");
    } catch (RuntimeException e) {
      throw new Failures.Verbatim(e);
    }
  }

  private WritePlan<E> write(Edit edit) {
    List<Property<?>> changed = edit.changed();
    List<Property<?>> supplied = new ArrayList<>(edit.supplied());
    // The function may have taken long.
    Instant now = draft.intent().target().now();
    Values values = draft.pipeline().stamp(edit.after(), now, ItemPipeline.Stamps.CHANGE);
    Set<Property<?>> written = new HashSet<>(changed);
    written.addAll(supplied);

    if (schema.roles().discriminator() != null) {
      written.add(schema.roles().discriminator());
    }
    written.addAll(Edit.raised(schema.roles()));
    // A computed attribute may be stale, or a backfill may have set it under the same version.
    written.addAll(schema.graph().computed());
    ItemPipeline.Item<E> item = draft.pipeline().over(values, stored, keptBeside(written));
    supplied.removeAll(KeyParts.storedBesideKeys(schema, values));
    supplied.removeAll(schema.graph().computed());
    if (!supplied.isEmpty() && readsAlikeWithout(supplied, item)) {
      supplied.forEach(written::remove);
    }

    List<Action> actions = new ArrayList<>();
    List<Property<?>> compared = new ArrayList<>();
    for (Property<?> property : schema.graph().assignable()) {
      if (schema.graph().computed().contains(property)) {
        actions.add(item.assignment(property));
      } else if (written.contains(property)) {
        compared.add(property);
      }
    }
    actions.addAll(ItemDiff.between(compared, stored, item.attributes()));
    Approvals.ofItem(draft, item.attributes());
    Checks checks = onSameItem(now, changed);
    if (!version.counted()) {
      checks.require(Reason.STALE, Pins.ofMost(edit.changedInOlderForm(stored), stored));
    }
    Expiry.guard(schema, values, now, checks);
    KeyParts.guard(schema, actions, List.of(), stored, checks);
    return new WritePlan<>(
        List.of(GuardedWrite.update(draft, actions, checks, true)), item.entity(), null);
  }

  /** An absent value costs nothing to encode, and may be an empty set that a default now fills. */
  private Map<Property<?>, AttributeValue> keptBeside(Set<Property<?>> written) {
    Map<Property<?>, AttributeValue> kept = new HashMap<>();
    for (Property<?> property : schema.graph().assignable()) {
      AttributeValue value = stored.get(property.attribute());
      if (!Slots.isNull(value) && !written.contains(property)) {
        kept.put(property, requireNonNull(value));
      }
    }
    return kept;
  }

  /** Whether the class would supply the same values again, if they stayed as they are stored. */
  private boolean readsAlikeWithout(List<Property<?>> supplied, ItemPipeline.Item<E> item) {
    Map<String, AttributeValue> trial = new HashMap<>(item.attributes());
    supplied.forEach(it -> trial.compute(it.attribute(), (name, value) -> stored.get(name)));
    try {
      return schema.same(schema.checkedCreate(schema.fromItem(trial)), item.entity());
    } catch (CodecException unreadable) {
      return false;
    }
  }
}
