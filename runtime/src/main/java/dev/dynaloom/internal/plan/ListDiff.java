package dev.dynaloom.internal.plan;

import dev.dynaloom.spi.codec.Codec;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Gives the elements of a changed list that are still there their stored form, with what the class
 * does not map. Not by position, since a constructor or a converter may have sorted the list.
 */
final class ListDiff<T> {
  /** Null within a converter, whose elements have no Java values. */
  private final @Nullable Codec<T> codec;

  /** The stored elements, by what the class writes for them. */
  private final Map<AttributeValue, Queue<AttributeValue>> steady = new HashMap<>();

  /** Those that it writes otherwise each time, as a converter with a nonce does. */
  private final Queue<Varying<T>> varying = new ArrayDeque<>();

  private record Varying<T>(AttributeValue stored, @Nullable T value) {}

  private ListDiff(@Nullable Codec<T> codec, AttributeValue stored, AttributeValue before) {
    this.codec = codec;
    Set<AttributeValue> written = new HashSet<>(before.l());
    Set<String> mapped = new HashSet<>();
    addNames(before, mapped);
    for (AttributeValue element : stored.l()) {
      AttributeValue form =
          codec == null ? limitedTo(mapped, element) : ItemDiff.asWritten(codec, element);
      if (codec == null || form == null || written.contains(form)) {
        steady
            .computeIfAbsent(form == null ? element : form, it -> new ArrayDeque<>(1))
            .add(element);
      } else {
        varying.add(new Varying<>(element, codec.fromAttribute(element)));
      }
    }
  }

  /** Takes the list as it is stored, as the class would write that, and as it is to be. */
  static AttributeValue merged(
      Codec<?> list, AttributeValue stored, AttributeValue before, AttributeValue after) {
    ListDiff<?> diff = new ListDiff<>(elementOf(list), stored, before);
    return AttributeValue.fromL(after.l().stream().map(diff::storedFormOf).toList());
  }

  private static @Nullable Codec<?> elementOf(Codec<?> list) {
    try {
      return list.element();
    } catch (UnsupportedOperationException withinConverter) {
      return null;
    }
  }

  private AttributeValue storedFormOf(AttributeValue element) {
    Queue<AttributeValue> forms = steady.get(element);
    if (forms != null && !forms.isEmpty()) {
      return forms.remove();
    } else if (codec != null && !varying.isEmpty()) {
      T value = codec.fromAttribute(element);
      for (Iterator<Varying<T>> rest = varying.iterator(); rest.hasNext(); ) {
        Varying<T> candidate = rest.next();
        if (codec.same(candidate.value(), value)) {
          rest.remove();
          return candidate.stored();
        }
      }
    }
    return element;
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
}
