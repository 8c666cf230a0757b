package dev.dynaloom.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.condition.Pins;
import dev.dynaloom.internal.expression.Action;
import dev.dynaloom.internal.expression.Evaluation;
import dev.dynaloom.internal.expression.Node;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.internal.table.Guards;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.schema.AttributePath;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.KeyAttribute;
import dev.dynaloom.spi.schema.KeyTemplate;
import dev.dynaloom.spi.schema.Slots;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * No write destroys a part's only copy. A composed key may be that copy: by design for a key-only
 * part, and in another tool's item that lacks the part's attribute. There the key may also just be
 * stale, and nothing tells which.
 */
final class KeyParts {
  private KeyParts() {}

  /** Refuses composed values in which a key-only part has no key to live in. */
  static void requireKeptInKeys(EntitySchema<?, ?> schema, Values values) {
    for (Property<?> part : schema.graph().keyOnly()) {
      if (Slots.isStored(part, values)
          && keysIn(schema, values).noneMatch(key -> key.parts().contains(part))) {
        throw new CodecException(
                "is stored only in an index key, and another part of that key is null, so it would"
                    + " be lost. Give all the parts, or remove @KeyOnly.")
            .within(part.name());
      }
    }
  }

  /**
   * The parts to store beside the keys of composed values, which would else pass for their only
   * copy.
   */
  static List<Property<?>> storedBesideKeys(EntitySchema<?, ?> schema, Values values) {
    return keysIn(schema, values)
        .flatMap(key -> schema.graph().partsReadApart(key).stream())
        .filter(part -> Slots.isStored(part, values))
        .toList();
  }

  /**
   * For each key that is written: the stored item lacks it, has that very key, or also has its
   * parts. Otherwise it may be stale, and is mended by a write that gives those parts. One that
   * does not move the item in the index leaves the key as it is, and its changes are taken out.
   *
   * @param named the changes that a caller chose, which may give or remove a part
   */
  static void guard(
      EntitySchema<?, ?> schema,
      List<Action> actions,
      List<Action> named,
      @Nullable Map<String, AttributeValue> seen,
      Checks checks) {
    List<KeyWrite> rewrites = new ArrayList<>();
    for (KeyAttribute key : schema.keys().composed()) {
      Action onKey = Action.firstOn(key.stored(), actions);
      if (onKey == null) {
        continue;
      }
      List<Property<?>> needed = new ArrayList<>(schema.graph().partsReadApart(key));
      needed.removeIf(part -> Action.firstOn(part, named) != null);
      if (!needed.isEmpty()) {
        rewrites.add(new KeyWrite(key, onKey, needed));
      }
    }
    boolean fits =
        rewrites.isEmpty() || checks.hasRoomFor(rewrites.stream().map(KeyWrite::safe).toList());
    List<Property<?>> left = new ArrayList<>(0);
    for (KeyWrite rewrite : rewrites) {
      if (seen == null || (fits && Evaluation.holds(rewrite.safe(), seen))) {
        checks.require(Checks.Reason.GUESS, fits ? rewrite.safe() : rewrite.stays());
      } else {
        left.addAll(rewrite.settle(schema, actions, seen, checks));
      }
    }
    if (!left.isEmpty()) {
      actions.removeIf(action -> left.contains(action.path().root()));
    }
  }

  /** The write of a key, and the parts that must have another copy if it changes. */
  private record KeyWrite(KeyAttribute key, Action onKey, List<Property<?>> needed) {
    Node stays() {
      return Guards.missingOr(onKey.path(), onKey.value());
    }

    /** Exact, unless the key can end at a null: a condition cannot tell which parts it then has. */
    Node safe() {
      KeyTemplate template = requireNonNull(key.template());
      Node safe = Nodes.or(stays(), Nodes.all(needed, it -> Nodes.exists(AttributePath.of(it))));
      return template.endsAtNull() && !template.start().isEmpty()
          ? Nodes.or(safe, Nodes.equal(onKey.path(), AttributeValue.fromS(template.start())))
          : safe;
    }

    /** Judges the parts on the item that was seen, and gives what must not be written. */
    List<Property<?>> settle(
        EntitySchema<?, ?> schema,
        List<Action> actions,
        Map<String, AttributeValue> seen,
        Checks checks) {
      checks.require(Checks.Reason.GUESS, Guards.unchanged(onKey.path(), onKey.path().in(seen)));
      List<Property<?>> lacking = new ArrayList<>(lacking(schema, key, seen));
      lacking.retainAll(needed);
      if (lacking.isEmpty() || Evaluation.holds(safe(), seen)) {
        return List.of();
      }
      Values before = asRead(schema, seen);
      if (before != null) {
        lacking.removeIf(part -> isGiven(Action.firstOn(part, actions), part, before));
        if (lacking.isEmpty()) {
          return List.of();
        } else if (Objects.equals(onKey.value(), Slots.attribute(key.stored(), before))) {
          checks.require(Checks.Reason.GUESS, Pins.ofMost(lacking, seen));
          lacking.add(key.stored());
          return lacking;
        }
      }
      checks.add(new Checks.Check(Checks.Reason.ONLY_COPY, stays(), true, key.attribute()));
      return List.of();
    }

    private static boolean isGiven(@Nullable Action action, Property<?> part, Values before) {
      return action != null
          && action.value() != null
          && !Items.same(action.value(), Slots.attribute(part, before));
    }

    /** The stored item's entity, with the key that it would have; null if it cannot be read. */
    private @Nullable Values asRead(EntitySchema<?, ?> schema, Map<String, AttributeValue> seen) {
      try {
        Values values = schema.valuesAsBuilt(schema.fromItem(seen));
        key.compose(values);
        return values;
      } catch (CodecException unreadable) {
        return null;
      }
    }
  }

  /** The same for changes to an item that is at hand. */
  static void requireSafe(
      EntitySchema<?, ?> schema, Set<Property<?>> changed, Map<String, AttributeValue> item) {
    for (KeyAttribute key : schema.keys().composed()) {
      if (changed.contains(key.stored())
          && !Slots.isNull(item.get(key.attribute()))
          && !lacking(schema, key, item).isEmpty()) {
        throw onlyCopy(schema, key.attribute(), item);
      }
    }
  }

  /** Why a composed key is left as it is. */
  static CodecException onlyCopy(
      EntitySchema<?, ?> schema, String attribute, Map<String, AttributeValue> item) {
    KeyAttribute key =
        schema.keys().composed().stream()
            .filter(it -> it.attribute().equals(attribute))
            .findAny()
            .orElseThrow();
    return new CodecException(
            "keeps the item in an index, but the item lacks its parts "
                + lacking(schema, key, item)
                + ". If the key is their only copy, mark them @KeyOnly. If it is stale, remove()"
                + " them in an update, or put() the item. Nothing was written.")
        .within(attribute)
        .inStoredItem(true);
  }

  private static List<Property<?>> lacking(
      EntitySchema<?, ?> schema, KeyAttribute key, Map<String, AttributeValue> item) {
    return schema.graph().partsReadApart(key).stream()
        .filter(
            part -> isOnlyIn(requireNonNull(key.template()), item.get(key.attribute()), part, item))
        .toList();
  }

  private static boolean isOnlyIn(
      KeyTemplate template,
      @Nullable AttributeValue key,
      Property<?> part,
      Map<String, AttributeValue> item) {
    try {
      return Slots.isNull(item.get(part.attribute()))
          && (key == null || key.s() == null || template.holds(key.s(), part));
    } catch (CodecException ofOlderTemplate) {
      return true;
    }
  }

  private static Stream<KeyAttribute> keysIn(EntitySchema<?, ?> schema, Values values) {
    return schema.keys().composed().stream().filter(key -> values.has(key.stored()));
  }
}
