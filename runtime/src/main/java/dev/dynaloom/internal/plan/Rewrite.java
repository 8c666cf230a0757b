package dev.dynaloom.internal.plan;

import dev.dynaloom.internal.expression.Action;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.internal.plan.AsScanned.Rest;
import dev.dynaloom.internal.plan.Checks.Reason;
import dev.dynaloom.internal.table.Guards;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.schema.AttributePath;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.Roles;
import dev.dynaloom.spi.schema.Slots;
import dev.dynaloom.spi.schema.VersionRule;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Plans the write that brings a scanned item to today's stored form, after a function if there is
 * one. Only a change of the entity raises the version, the update times and the counters.
 */
final class Rewrite<E> {
  private final Draft<E> draft;
  private final EntitySchema<E, ?> schema;
  private final Roles roles;
  private final Map<String, AttributeValue> stored;
  private final Edit edit;

  /** What the function changed, or an index key restored. */
  private final Set<Property<?>> changed = new LinkedHashSet<>();

  /** Whether the function changed the entity, so that the write must not apply twice. */
  private final boolean decides;

  private final Instant now;
  private final Values values;
  private final ItemPipeline.Item<E> item;

  /** The attributes that need a write. */
  private final Set<Property<?>> written = new LinkedHashSet<>();

  /** What each of those becomes. */
  private final Map<String, AttributeValue> result;

  private Rewrite(
      Draft<E> draft, Map<String, AttributeValue> stored, @Nullable UnaryOperator<E> function) {
    this.draft = draft;
    this.stored = stored;
    schema = draft.schema();
    roles = schema.roles();
    Map<Property<?>, AttributeValue> restored = KeyRepairs.restored(draft, stored);
    Map<String, AttributeValue> source = new HashMap<>(stored);
    restored.forEach((part, value) -> source.put(part.attribute(), value));
    edit = Edit.of(schema, source, schema.fromItem(source), entity -> apply(function, entity));
    requireSameKey();
    decides = function != null && !edit.changed().isEmpty();
    changed.addAll(decides ? edit.changed() : List.of());
    changed.addAll(restored.keySet());

    // The function may have taken long.
    now = draft.intent().target().now();
    if (changed.isEmpty()) {
      values = withDefaultStamps(withVersion(edit.after()));
    } else {
      values = draft.pipeline().stamp(edit.after(), now, ItemPipeline.Stamps.CHANGE);
      changed.addAll(Edit.raised(roles));
    }
    item = draft.pipeline().over(values, source);
    result = new HashMap<>(item.attributes());
    compare();
    // A part that the function gives no longer depends on its key.
    for (Property<?> property : changed) {
      source.compute(
          property.attribute(), (name, was) -> Slots.isNull(was) ? result.get(name) : was);
    }
    KeyRepairs.complete(draft, values, written, source);
  }

  static <E> WritePlan<E> plan(Draft<E> draft, Map<String, AttributeValue> stored) {
    EntitySchema<E, ?> schema = draft.schema();
    return stored.isEmpty()
            || schema.roles().isExpired(stored, draft.intent().target().now())
            || schema.ownerOf(stored) == null
        ? WritePlan.nothing()
        : new Rewrite<>(draft, stored, draft.intent().function()).plan();
  }

  private static <E> E apply(@Nullable UnaryOperator<E> function, E entity) {
    try {
      return function == null ? entity : function.apply(entity);
    } catch (RuntimeException e) {
      throw CodecException.thrownBy("rewrite()'s function", e);
    }
  }

  private void requireSameKey() {
    if (!edit.keepsKeyOf(draft)) {
      throw new CodecException(
          (Collections.disjoint(edit.changed(), schema.keys().tableSources())
                  ? "The entity"
                  : "rewrite()'s function")
              + " gives this item another table key "
              + schema.keys().tableSources()
              + " than it has, and DynamoDB cannot change one. Put the item under its new key, and"
              + " delete the old one.");
    }
  }

  /** An item without one refuses every save. */
  private Values withVersion(Values read) {
    VersionRule version = roles.version();
    if (version != null && !version.canMatch(read)) {
      version.advance(read, version.in(read), null);
      draft.pipeline().derive(read);
    }
    return read;
  }

  /** The class may have a default for a stamp that the item lacks, and keys may be made from it. */
  private Values withDefaultStamps(Values unstamped) {
    for (Property<?> stamp : Edit.raised(roles)) {
      if (!unstamped.has(stamp)) {
        // Read anew, since the class may change in place what it is given.
        Slots.set(stamp, unstamped, schema.valuesAsBuilt(schema.fromItem(stored)).find(stamp));
      }
    }
    return unstamped;
  }

  private void compare() {
    for (Property<?> property : schema.graph().assignable()) {
      AttributeValue was = stored.get(property.attribute());
      boolean isComputed = schema.graph().computed().contains(property);
      boolean untouched = !isComputed && !changed.contains(property);
      if (untouched && mustBeGiven(property, was)) {
        continue;
      }
      AttributeValue becomes =
          result.compute(
              property.attribute(),
              (name, today) -> Reform.of(property.codec(), was, today, () -> untouched));
      if (becomes == null ? was != null : !Items.same(was, becomes)) {
        written.add(property);
      }
    }
  }

  /** A default is no record of a write, and no reason to have DynamoDB delete the item. */
  private boolean mustBeGiven(Property<?> property, @Nullable AttributeValue was) {
    boolean isVersion = roles.version() != null && property.equals(roles.version().property());
    return property.equals(roles.ttl())
        || (Slots.isNull(was)
            && !isVersion
            && (roles.createdAt().contains(property) || Edit.raised(roles).contains(property)));
  }

  private WritePlan<E> plan() {
    if (written.isEmpty()) {
      return WritePlan.nothing();
    }
    Approvals.ofScanned(draft, item.attributes());
    Checks checks = new Checks(schema, now);
    checks.require(Reason.STALE, Nodes.not(Guards.expired(schema, now)));
    if (!changed.isEmpty() && roles.version() != null) {
      checks.requireVersionAsIn(stored, Reason.STALE);
    }
    if (written.contains(roles.ttl())) {
      Expiry.requireHeeded(schema, values, now);
    }
    AsScanned seen = new AsScanned(draft, stored, checks);
    if (decides) {
      return planChange(seen);
    }
    List<Property<?>> some = asManyAsFit(seen);
    Rest rest =
        changed.isEmpty() && Collections.disjoint(some, defaulted()) ? Rest.NONE : Rest.MOST;
    return WritePlan.of(
        GuardedWrite.mending(
            draft, actions(some), seen.guard(some, rest), some.size() < written.size()));
  }

  private List<Property<?>> defaulted() {
    List<Property<?>> defaulted = new ArrayList<>(edit.supplied());
    defaulted.removeAll(schema.graph().computed());
    return defaulted;
  }

  /** A change is written whole. If that is too wide, the item's form is written ahead of it. */
  private WritePlan<E> planChange(AsScanned seen) {
    if (!seen.hasRoomFor(written)) {
      List<GuardedWrite> ahead = new Rewrite<>(draft, stored, null).plan().writes();
      if (!ahead.isEmpty()) {
        return WritePlan.of(ahead.get(0).leavingRest());
      }
    }
    GuardedWrite write =
        GuardedWrite.update(draft, actions(written), seen.guard(written, Rest.ALL), true);
    return new WritePlan<>(List.of(write), item.entity(), null);
  }

  /** Keys and their parts, and what counts as a write, go first and together. */
  private List<Property<?>> asManyAsFit(AsScanned seen) {
    if (seen.hasRoomFor(written)) {
      return List.copyOf(written);
    }
    Set<Property<?>> together = new LinkedHashSet<>(changed);
    together.addAll(schema.graph().computed());
    together.addAll(KeyParts.storedBesideKeys(schema, values));
    together.retainAll(written);
    int least = Math.max(1, together.size());
    together.addAll(written);
    List<Property<?>> some = List.copyOf(together);
    while (some.size() > least && !seen.hasRoomFor(some)) {
      some = some.subList(0, Math.max(least, some.size() * 7 / 8));
    }
    return some;
  }

  private List<Action> actions(Collection<Property<?>> properties) {
    return properties.stream()
        .map(it -> Action.assign(AttributePath.of(it), result.get(it.attribute())))
        .toList();
  }
}
