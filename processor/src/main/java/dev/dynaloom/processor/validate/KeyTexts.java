package dev.dynaloom.processor.validate;

import dev.dynaloom.processor.model.KeyAttribute;
import dev.dynaloom.processor.model.Operators;
import dev.dynaloom.processor.model.ScalarKind;
import dev.dynaloom.processor.model.Storage;
import dev.dynaloom.processor.model.ValueType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * An automaton that accepts every text that a key attribute can have, and where a part's form is
 * not known exactly, some more. It follows the runtime's escaping: within a part, the character
 * that ends it is written as that character, a backslash, and that character again. A verbatim part
 * may hold any text of its type.
 */
final class KeyTexts {
  private static final int NONE = -1;
  private static final String DIGITS = "0123456789";
  private static final String NUMBER = DIGITS + "-.";
  private static final String UUID = DIGITS + "abcdef-";
  private static final String TIME = DIGITS + "-:.TZ";

  private final List<List<Edge>> edges = new ArrayList<>();

  /** Every character that some edge names; all others behave as the one that is added here. */
  private final Set<Integer> alphabet = new HashSet<>(Set.of(Character.MAX_CODE_POINT));

  private final Set<Integer> ends = new HashSet<>();
  private final boolean separated;
  private int end = newState();

  /** With {@code separated}, leaves out the keys that have a bare {@code #} within a part. */
  KeyTexts(KeyAttribute key, boolean separated) {
    this.separated = separated;
    if (key instanceof KeyAttribute.Composed composed) {
      List<KeyAttribute.Part> parts = composed.parts();
      appendText(composed.literal(0));
      for (int i = 0; i < parts.size(); i++) {
        if (composed.spelling().endsAtNull()) {
          ends.add(end);
        }
        // The last part needs no escaping, even before text.
        boolean escapes = i < parts.size() - 1 && !composed.spelling().verbatim();
        int delimiter = escapes ? composed.literal(i + 1).codePointAt(0) : NONE;
        appendValue(parts.get(i).property().type(), delimiter, composed.spelling().lowerCase());
        appendText(composed.literal(i + 1));
      }
      if (composed.sharding() != null) {
        appendText("#");
        appendRun(DIGITS);
      }
    } else if (key.properties().get(0).type().storage() == Storage.S) {
      appendValue(key.properties().get(0).type(), NONE, false);
    } else {
      appendAnyText(NONE);
    }
    ends.add(end);
  }

  boolean overlaps(KeyTexts other) {
    Set<Integer> characters = new HashSet<>(alphabet);
    characters.addAll(other.alphabet);
    Set<Pair> seen = new HashSet<>(Set.of(new Pair(0, 0)));
    Deque<Pair> pending = new ArrayDeque<>(seen);
    while (!pending.isEmpty()) {
      Pair at = pending.pop();
      for (Edge mine : edges.get(at.mine())) {
        for (Edge theirs : other.edges.get(at.theirs())) {
          Pair next = new Pair(mine.target(), theirs.target());
          if (characters.stream().anyMatch(c -> mine.takes().test(c) && theirs.takes().test(c))
              && seen.add(next)) {
            pending.push(next);
          }
        }
      }
    }
    return seen.stream()
        .anyMatch(at -> ends.contains(at.mine()) && other.ends.contains(at.theirs()));
  }

  private void appendValue(ValueType type, int delimiter, boolean lowerCase) {
    String characters = charactersOf(type);
    if (characters == null) {
      appendAnyText(delimiter);
    } else {
      String stored = lowerCase ? characters.toLowerCase(Locale.ROOT) : characters;
      appendRun(stored.indexOf(delimiter) < 0 ? stored : stored + "\\");
    }
  }

  /** The characters that a type's text is made of, or null for any. */
  private static @Nullable String charactersOf(ValueType type) {
    if (type instanceof ValueType.Wrapper wrapper) {
      return charactersOf(wrapper.value());
    }
    if (type.storage() == Storage.N) {
      return NUMBER;
    }
    if (type instanceof ValueType.Scalar scalar && scalar.pattern() != null) {
      return charactersOf(scalar.pattern());
    }
    if (!(type instanceof ValueType.Scalar scalar)) {
      return null;
    }
    if (scalar.kind() == ScalarKind.UUID) {
      return scalar.form() == ValueType.ScalarForm.UPPER_CASE
          ? UUID.toUpperCase(Locale.ROOT)
          : UUID;
    }
    return scalar.operators() == Operators.ORDERED_TIME ? TIME : null;
  }

  /** A date pattern of digits may have a fixed width, and then holds its delimiter unescaped. */
  private static @Nullable String charactersOf(String pattern) {
    String fields = pattern.replaceAll("'[^']*'", " ");
    boolean digitsOnly = fields.matches("[uyMdDHmsS[^A-Za-z]]*") && !fields.contains("MMM");
    return digitsOnly ? DIGITS + pattern.replaceAll("('[^']*')|[A-Za-z]", "$1") : null;
  }

  private void appendText(String text) {
    text.codePoints().forEach(c -> end = connect(end, newState(), oneOf(Character.toString(c))));
  }

  /** One or more of some characters. */
  private void appendRun(String characters) {
    end = connect(end, newState(), oneOf(characters));
    connect(end, end, oneOf(characters));
  }

  private void appendAnyText(int delimiter) {
    int start = end;
    IntPredicate isSeparator = oneOf(separated ? "#" : "");
    connect(start, start, c -> c != delimiter && !isSeparator.test(c));
    if (delimiter != NONE) {
      IntPredicate isDelimiter = oneOf(Character.toString(delimiter));
      int escaped = connect(connect(start, newState(), isDelimiter), newState(), oneOf("\\"));
      connect(escaped, start, isDelimiter);
    }
  }

  private IntPredicate oneOf(String characters) {
    characters.codePoints().forEach(alphabet::add);
    return c -> characters.indexOf(c) >= 0;
  }

  private int connect(int source, int target, IntPredicate takes) {
    edges.get(source).add(new Edge(takes, target));
    return target;
  }

  private int newState() {
    edges.add(new ArrayList<>());
    return edges.size() - 1;
  }

  private record Edge(IntPredicate takes, int target) {}

  private record Pair(int mine, int theirs) {}
}
