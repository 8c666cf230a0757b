package dev.dynaloom.internal.plan;

import dev.dynaloom.internal.expression.Action;
import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Shape;
import dev.dynaloom.spi.codec.Unknowns;
import dev.dynaloom.spi.schema.AttributePath;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The changes that turn one form of an item into another, touching as little as they can, so that
 * what the class does not map survives within nested objects too.
 */
final class ItemDiff {
  /** Leaves room, within an expression's 4,096 bytes, for the computed attributes. */
  private static final int NESTED_BYTES = 3600;

  private static final int BYTES_PER_STEP = 4;

  private final List<Action> actions = new ArrayList<>();
  private final boolean nested;
  private int bytes;

  private ItemDiff(boolean nested) {
    this.nested = nested;
  }

  /**
   * Compares an entity's item with the stored one, and not with that of the entity as it was read.
   * A constructor may have filled in or adjusted a value, and need not do the same after a change.
   *
   * @param stored what the table holds, which may have more than {@code after}, in other spellings
   */
  static List<Action> between(
      List<Property<?>> properties,
      Map<String, AttributeValue> stored,
      Map<String, AttributeValue> after) {
    ItemDiff diff = new ItemDiff(true).compareAll(properties, stored, after);
    return diff.bytes <= NESTED_BYTES
        ? diff.actions
        : new ItemDiff(false).compareAll(properties, stored, after).actions;
  }

  private ItemDiff compareAll(
      List<Property<?>> properties,
      Map<String, AttributeValue> stored,
      Map<String, AttributeValue> after) {
    for (Property<?> property : properties) {
      AttributeValue was = stored.get(property.attribute());
      AttributeValue becomes = after.get(property.attribute());
      compare(AttributePath.of(property), 1, was, before(property, was, becomes), becomes);
    }
    return this;
  }

  private void compare(
      AttributePath<?> path,
      int depth,
      @Nullable AttributeValue stored,
      @Nullable AttributeValue before,
      @Nullable AttributeValue after) {
    if (isUnchanged(before, after) || Items.same(stored, after)) {
      return;
    }
    if (stored != null && before != null && after != null) {
      if (nested && areAlignedMaps(path.codec(), stored, before, after)) {
        Map<String, AttributeValue> members = membersBefore(path.codec(), stored, before, after);
        for (String name : namesOf(members, after.m())) {
          compare(
              path.element(name, path.codec().member(after.m(), name)),
              depth + 1,
              stored.m().get(name),
              members.get(name),
              after.m().get(name));
        }
        return;
      }
    }
    bytes += (depth + 1) * BYTES_PER_STEP;
    actions.add(Action.assign(path, merged(path.codec(), stored, before, after)));
  }

  /**
   * The new value of a converter. If the stored one has members that the converter does not write,
   * they stay, and so does the stored form of all that did not change.
   */
  static AttributeValue keepingUnmapped(
      Codec<?> converter, AttributeValue stored, AttributeValue after) {
    AttributeValue before = Unknowns.rewritten(converter, stored);
    Set<String> mapped = new HashSet<>();
    addNames(Objects.requireNonNullElse(before, stored), mapped);
    return limitedTo(mapped, stored).equals(stored)
        ? after
        : Objects.requireNonNull(merged(converter, stored, before, after));
  }

  /** The new value, with the stored form of every member and element that did not change. */
  private static @Nullable AttributeValue merged(
      Codec<?> codec,
      @Nullable AttributeValue stored,
      @Nullable AttributeValue before,
      @Nullable AttributeValue after) {
    if (stored == null || before == null || after == null) {
      return after;
    }
    if (areAlignedMaps(codec, stored, before, after)) {
      Map<String, AttributeValue> members = new LinkedHashMap<>(stored.m());
      Map<String, AttributeValue> earlier = membersBefore(codec, stored, before, after);
      for (String name : namesOf(earlier, after.m())) {
        if (!isUnchanged(earlier.get(name), after.m().get(name))) {
          members.compute(
              name,
              (same, was) ->
                  merged(
                      codec.member(after.m(), name), was, earlier.get(name), after.m().get(name)));
        }
      }
      return AttributeValue.fromM(members);
    }
    if (!stored.hasL() || !before.hasL() || !after.hasL() || stored.equals(before)) {
      return after;
    }
    // Not by position, since a constructor or a converter may have sorted the list.
    UnaryOperator<AttributeValue> asRead = elementsAsRead(codec, before);
    Map<AttributeValue, Queue<AttributeValue>> storedForms = new HashMap<>();
    for (AttributeValue element : stored.l()) {
      storedForms.computeIfAbsent(asRead.apply(element), form -> new ArrayDeque<>(1)).add(element);
    }
    List<AttributeValue> elements = new ArrayList<>();
    for (AttributeValue element : after.l()) {
      Queue<AttributeValue> forms = storedForms.get(element);
      elements.add(forms == null || forms.isEmpty() ? element : forms.remove());
    }
    return AttributeValue.fromL(elements);
  }

  /** An object's members as they are stored, before its own constructor has seen them. */
  private static Map<String, AttributeValue> membersBefore(
      Codec<?> codec, AttributeValue stored, AttributeValue before, AttributeValue after) {
    Shape<?> shape = codec.shapeOf(before.m());
    if (shape == null) {
      return before.m();
    }
    Map<String, AttributeValue> members = new LinkedHashMap<>(before.m());
    for (Property<?> property : shape.layout().properties()) {
      members.compute(
          property.attribute(),
          (name, constructed) -> before(property, stored.m().get(name), after.m().get(name)));
    }
    return members;
  }

  /** A property's stored value, as the class would write it. */
  private static @Nullable AttributeValue before(
      Property<?> property, @Nullable AttributeValue stored, @Nullable AttributeValue after) {
    return stored == null || stored.equals(after)
        ? stored
        : Unknowns.rewritten(property.codec(), stored);
  }

  /** Gives what the class would write for a stored element of a list. */
  private static UnaryOperator<AttributeValue> elementsAsRead(
      Codec<?> list, AttributeValue before) {
    try {
      Codec<?> element = list.element();
      return stored -> Objects.requireNonNullElse(Unknowns.rewritten(element, stored), stored);
    } catch (UnsupportedOperationException withinConverter) {
      Set<String> mapped = new HashSet<>();
      addNames(before, mapped);
      return stored -> limitedTo(mapped, stored);
    }
  }

  private static void addNames(AttributeValue value, Set<String> names) {
    names.addAll(value.m().keySet());
    value.m().values().forEach(member -> addNames(member, names));
    value.l().forEach(element -> addNames(element, names));
  }

  private static AttributeValue limitedTo(Set<String> names, AttributeValue value) {
    if (value.hasL()) {
      return AttributeValue.fromL(value.l().stream().map(each -> limitedTo(names, each)).toList());
    } else if (!value.hasM()) {
      return value;
    }
    Map<String, AttributeValue> members = new HashMap<>(value.m());
    members.keySet().retainAll(names);
    members.replaceAll((name, member) -> limitedTo(names, member));
    return AttributeValue.fromM(members);
  }

  /**
   * Not so for an object that became another member of a sealed type, or a Java map whose keys are
   * stored in another spelling. Those must be replaced.
   */
  private static boolean areAlignedMaps(
      Codec<?> codec, AttributeValue stored, AttributeValue before, AttributeValue after) {
    if (!stored.hasM() || !before.hasM() || !after.hasM()) {
      return false;
    }
    Shape<?> shape = codec.shapeOf(before.m());
    if (shape != null) {
      return shape.equals(codec.shapeOf(after.m()));
    }
    return stored.m().size() != before.m().size()
        || before.m().entrySet().stream()
            .allMatch(
                member ->
                    stored.m().containsKey(member.getKey())
                        || isUnchanged(member.getValue(), after.m().get(member.getKey())));
  }

  private static Set<String> namesOf(
      Map<String, AttributeValue> before, Map<String, AttributeValue> after) {
    Set<String> names = new LinkedHashSet<>(before.keySet());
    names.addAll(after.keySet());
    return names;
  }

  private static boolean isUnchanged(
      @Nullable AttributeValue before, @Nullable AttributeValue after) {
    return before == null ? after == null : Items.same(before, after);
  }
}
