package dev.dynaloom.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.expression.Action;
import dev.dynaloom.internal.expression.Evaluation;
import dev.dynaloom.internal.expression.Node;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.internal.table.Guards;
import dev.dynaloom.spi.codec.CodecException;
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
   * parts.
   *
   * @param named the changes that a caller chose, which may give or remove a part
   */
  static void guard(
      EntitySchema<?, ?> schema,
      List<Action> actions,
      List<Action> named,
      @Nullable Map<String, AttributeValue> seen,
      Checks checks) {
    List<Rewrite> rewrites = new ArrayList<>();
    for (KeyAttribute key : schema.keys().composed()) {
      Action onKey = Action.firstOn(key.stored(), actions);
      if (onKey == null) {
        continue;
      }
      List<Property<?>> needed = new ArrayList<>(schema.graph().partsReadApart(key));
      needed.removeIf(part -> Action.firstOn(part, named) != null);
      if (!needed.isEmpty()) {
        rewrites.add(new Rewrite(requireNonNull(key.template()), onKey, needed));
      }
    }
    boolean fits =
        rewrites.isEmpty() || checks.hasRoomFor(rewrites.stream().map(Rewrite::safe).toList());
    for (Rewrite rewrite : rewrites) {
      checks.add(
          fits && !rewrite.template().endsAtNull()
              ? keepsOnlyCopy(rewrite.onKey(), rewrite.safe())
              : rewrite.guess(fits ? rewrite.safe() : rewrite.stays(), seen));
    }
  }

  /** The write of a key, and the parts that must have another copy if it changes. */
  private record Rewrite(KeyTemplate template, Action onKey, List<Property<?>> needed) {
    Node stays() {
      return Guards.missingOr(onKey.path(), onKey.value());
    }

    /** Exact, unless the key can end at a null: a condition cannot tell which parts it then has. */
    Node safe() {
      Node hasParts = Nodes.TRUE;
      for (Property<?> part : needed) {
        hasParts = Nodes.and(hasParts, Nodes.exists(AttributePath.of(part)));
      }
      Node safe = Nodes.or(stays(), hasParts);
      return template.endsAtNull() && !template.start().isEmpty()
          ? Nodes.or(safe, Nodes.equal(onKey.path(), AttributeValue.fromS(template.start())))
          : safe;
    }

    /**
     * Tries a condition that is too strict. Then the parts are judged on the item that was seen.
     */
    Checks.Check guess(Node first, @Nullable Map<String, AttributeValue> seen) {
      if (seen != null
          && !Evaluation.holds(safe(), seen)
          && (!template.endsAtNull()
              || needed.stream()
                  .anyMatch(part -> isOnlyIn(template, onKey.path().in(seen), part, seen)))) {
        return keepsOnlyCopy(onKey, stays());
      }
      Node guess = seen == null ? first : Guards.unchanged(onKey.path(), onKey.path().in(seen));
      return new Checks.Check(Checks.Reason.GUESS, guess, true, "");
    }
  }

  private static Checks.Check keepsOnlyCopy(Action onKey, Node node) {
    return new Checks.Check(Checks.Reason.ONLY_COPY, node, true, onKey.path().root().attribute());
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
    return Slots.isNull(item.get(part.attribute()))
        && (key == null || key.s() == null || template.holds(key.s(), part));
  }

  private static Stream<KeyAttribute> keysIn(EntitySchema<?, ?> schema, Values values) {
    return schema.keys().composed().stream().filter(key -> values.has(key.stored()));
  }
}
