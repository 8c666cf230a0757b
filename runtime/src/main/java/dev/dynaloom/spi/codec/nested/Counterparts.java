package dev.dynaloom.spi.codec.nested;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Forms;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.RawCodec;
import dev.dynaloom.spi.codec.Shape;
import dev.dynaloom.spi.codec.Unknowns;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Finds the stored element that each element of a list was read from. An entity does not remember
 * that, so it follows from their values: equal ones first, then edited ones.
 */
final class Counterparts<E> {
  private static final int NONE = -1;

  private final Codec<E> codec;
  private final List<AttributeValue> own;
  private final List<AttributeValue> stored;

  /** The stored elements as the codec would write them. */
  private final List<AttributeValue> read;

  /** For each of the own elements, the position of its stored one. */
  private final int[] origin;

  private final boolean[] taken;

  Counterparts(Codec<E> codec, List<AttributeValue> own, List<AttributeValue> stored) {
    this.codec = codec;
    this.own = own;
    this.stored = stored;
    read =
        stored.stream()
            .map(it -> Objects.requireNonNullElse(Unknowns.asRead(codec, it), RawCodec.NULL))
            .toList();
    origin = new int[own.size()];
    Arrays.fill(origin, NONE);
    taken = new boolean[stored.size()];
  }

  /** The own elements, each with what its stored one has that the codec does not know. */
  List<AttributeValue> withUnknowns(boolean isSet) {
    if (!stored.isEmpty()) {
      pairEnds();
      pairEqual();
      pairByFirstMember();
      pairInPlace();
    }
    List<AttributeValue> elements = new ArrayList<>(own.size());
    for (int i = 0; i < own.size(); i++) {
      try {
        elements.add(kept(own.get(i), origin[i] == NONE ? null : stored.get(origin[i])));
        if (origin[i] != NONE && !isSet) {
          requireCertain(i);
        }
      } catch (CodecException e) {
        throw e.atIndex(i);
      }
    }
    // In a set, one stand-in was read for all the unknown members.
    Set<AttributeValue> held = isSet && codec.hasStandIn() ? new HashSet<>(own) : Set.of();
    for (int j = 0; j < stored.size(); j++) {
      if (!taken[j] && held.contains(read.get(j)) && Unknowns.holdsStandIn(codec, read.get(j))) {
        elements.add(stored.get(j));
      }
    }
    return elements;
  }

  /** The two ends come first, so that the neighbours of an element tell it from an equal one. */
  private void pairEnds() {
    int most = Math.min(own.size(), stored.size());
    int start = 0;
    for (; start < most && isUnchanged(start, start); start++) {
      pair(start, start);
    }
    for (int back = 1;
        back <= most - start && isUnchanged(own.size() - back, stored.size() - back);
        back++) {
      pair(own.size() - back, stored.size() - back);
    }
  }

  /** Compares the Java values too, since a converter may write one value in several ways. */
  private boolean isUnchanged(int i, int j) {
    try {
      return own.get(i).equals(read.get(j))
          || (codec.holdsObjects()
              && codec.same(codec.slotOf(own.get(i)), codec.slotOf(read.get(j))));
    } catch (CodecException unreadable) {
      return false;
    }
  }

  /** Of several equal ones, an element takes the one that follows its neighbour's, or the first. */
  private void pairEqual() {
    Map<AttributeValue, Queue<Integer>> free = new HashMap<>();
    for (int j = 0; j < stored.size(); j++) {
      if (!taken[j]) {
        free.computeIfAbsent(read.get(j), value -> new ArrayDeque<>(1)).add(j);
      }
    }
    for (int i = 0; i < own.size() && !free.isEmpty(); i++) {
      int next = i == 0 || origin[i - 1] == NONE ? stored.size() : origin[i - 1] + 1;
      if (origin[i] == NONE
          && next < stored.size()
          && !taken[next]
          && own.get(i).equals(read.get(next))) {
        pair(i, next);
      }
      Queue<Integer> equal = free.get(own.get(i));
      while (origin[i] == NONE && equal != null && !equal.isEmpty()) {
        int j = equal.remove();
        if (!taken[j]) {
          pair(i, j);
        }
      }
    }
  }

  /** By custom the first member names an object. It counts as a name where no other has it. */
  private void pairByFirstMember() {
    if (IntStream.of(origin).noneMatch(it -> it == NONE)) {
      return;
    }
    Map<AttributeValue, Integer> storedByName = byName(read);
    byName(own)
        .forEach(
            (name, i) -> {
              int j = storedByName.getOrDefault(name, NONE);
              if (i != NONE && j != NONE && origin[i] == NONE && !taken[j]) {
                pair(i, j);
              }
            });
  }

  private Map<AttributeValue, Integer> byName(List<AttributeValue> elements) {
    Map<AttributeValue, Integer> positions = new HashMap<>();
    for (int i = 0; i < elements.size(); i++) {
      AttributeValue name = nameOf(elements.get(i));
      if (name != null) {
        positions.merge(name, i, (first, second) -> NONE);
      }
    }
    return positions;
  }

  private @Nullable AttributeValue nameOf(AttributeValue element) {
    AttributeValue name = nameOf(codec, element);
    return name.equals(RawCodec.NULL) ? null : name;
  }

  /** NULL for none. A list or a map is named by the names of the objects in it. */
  private static AttributeValue nameOf(Codec<?> codec, AttributeValue value) {
    Forms.Kind kind = codec.holdsObjects() ? codec.forms().kind() : Forms.Kind.SCALAR;
    if (value.hasL() && (kind == Forms.Kind.LIST || kind == Forms.Kind.SET)) {
      return AttributeValue.fromL(
          value.l().stream().map(it -> nameOf(codec.element(), it)).toList());
    } else if (value.hasM() && kind == Forms.Kind.MAP) {
      Map<String, AttributeValue> names = new HashMap<>(value.m());
      names.replaceAll((key, it) -> nameOf(codec.element(), it));
      return AttributeValue.fromM(names);
    }
    List<AttributeValue> members = membersOf(codec, value);
    return members.isEmpty() ? RawCodec.NULL : members.get(0);
  }

  /** Pairs what is left between the same neighbours, in order. */
  private void pairInPlace() {
    for (int i = 0; i < own.size(); ) {
      int from = i == 0 ? 0 : origin[i - 1] + 1;
      int owns = 0;
      while (i + owns < own.size() && origin[i + owns] == NONE) {
        owns++;
      }
      int free = 0;
      while (owns > 0 && free <= owns && from + free < stored.size() && !taken[from + free]) {
        free++;
      }
      for (int k = 0; k < Math.min(owns, free); k++) {
        if (isEdit(own.get(i + k), read.get(from + k), owns == free)) {
          pair(i + k, from + k);
        }
      }
      i += owns + 1;
    }
  }

  /** Where elements were also added or removed, the place alone says little. */
  private boolean isEdit(AttributeValue after, AttributeValue before, boolean keepsPlace) {
    if (!keepsPlace) {
      AttributeValue name = nameOf(after);
      return name != null && name.equals(nameOf(before));
    }
    List<AttributeValue> now = membersOf(codec, after);
    List<AttributeValue> was = membersOf(codec, before);
    return now.size() <= 1
        || IntStream.range(0, Math.min(now.size(), was.size()))
            .anyMatch(k -> !now.get(k).equals(RawCodec.NULL) && now.get(k).equals(was.get(k)));
  }

  /** An object's, in the order of its class, with NULL for a missing one. */
  private static List<AttributeValue> membersOf(Codec<?> codec, AttributeValue element) {
    Shape<?> shape = element.hasM() ? codec.shapeOf(element.m()) : null;
    return shape == null
        ? List.of()
        : Stream.of(shape.layout().stored)
            .map(it -> element.m().getOrDefault(it.attribute(), RawCodec.NULL))
            .toList();
  }

  /** Refuses to choose which of two that read alike stayed, if nothing stayed between them. */
  private void requireCertain(int i) {
    int j = origin[i];
    for (int step : new int[] {-1, 1}) {
      for (int k = j + step; k >= 0 && k < stored.size() && !taken[k]; k += step) {
        if (read.get(k).equals(read.get(j))
            && !Items.same(kept(read.get(j), stored.get(j)), kept(read.get(j), stored.get(k)))) {
          throw new CodecException(
              "Two stored elements differ only in what this release does not know, and nothing"
                  + " tells which of them was removed. Remove it by its index in an update.");
        }
      }
    }
  }

  private AttributeValue kept(AttributeValue element, @Nullable AttributeValue from) {
    return Objects.requireNonNull(Unknowns.keptIn(codec, element, from));
  }

  private void pair(int i, int j) {
    origin[i] = j;
    taken[j] = true;
  }
}
