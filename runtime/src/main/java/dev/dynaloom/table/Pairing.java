package dev.dynaloom.table;

import dev.dynaloom.table.Line.Mark;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds which line of today's stands for which of the lock's, by ever weaker likenesses. */
final class Pairing {
  private final Set<Line> removed;
  private final Set<Line> added;
  private final Map<Line, Line> pairs = new LinkedHashMap<>();

  Pairing(List<Line> before, List<Line> after) {
    removed = new LinkedHashSet<>(before);
    added = new LinkedHashSet<>(after);
  }

  /**
   * Pairs what has a stored name and a Java name. A stored name decides only if its Java name is a
   * new one, so two members that swap their stored names are seen to have changed.
   */
  static Pairing ofMembers(List<Line> before, List<Line> after) {
    Set<String> known = before.stream().map(Line::javaName).collect(Collectors.toSet());
    Function<Line, @Nullable Object> stored = it -> it.has(Mark.KEY_ONLY) ? null : it.name();
    return new Pairing(before, after)
        .by(it -> List.of(it.name(), it.javaName()))
        .by(stored, it -> known.contains(it.javaName()) ? null : stored.apply(it))
        .by(Line::javaName);
  }

  Pairing by(Function<Line, @Nullable Object> likeness) {
    return by(likeness, likeness);
  }

  /** Pairs the remaining lines whose likeness is not null, and shared by one on each side. */
  Pairing by(Function<Line, @Nullable Object> before, Function<Line, @Nullable Object> after) {
    Map<Object, List<Line>> candidates = grouped(added, after);
    grouped(removed, before)
        .forEach(
            (likeness, olds) -> {
              List<Line> news = candidates.getOrDefault(likeness, List.of());
              if (olds.size() == 1 && news.size() == 1) {
                pairs.put(olds.get(0), news.get(0));
                removed.remove(olds.get(0));
                added.remove(news.get(0));
              }
            });
    return this;
  }

  private static Map<Object, List<Line>> grouped(
      Set<Line> lines, Function<Line, @Nullable Object> likeness) {
    Map<Object, List<Line>> groups = new LinkedHashMap<>();
    for (Line line : lines) {
      Object key = likeness.apply(line);
      if (key != null) {
        groups.computeIfAbsent(key, none -> new ArrayList<>()).add(line);
      }
    }
    return groups;
  }

  Map<Line, Line> pairs() {
    return pairs;
  }

  Set<Line> removed() {
    return removed;
  }

  Set<Line> added() {
    return added;
  }
}
