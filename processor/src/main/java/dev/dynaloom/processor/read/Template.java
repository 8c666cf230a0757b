package dev.dynaloom.processor.read;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The syntax of a key's template.
 *
 * @param flaw what is wrong with it, if anything; the pieces are then incomplete
 */
record Template(List<Piece> pieces, @Nullable String flaw) {
  private static final int MAX_DIGITS = 38;
  private static final Pattern TOKEN =
      Pattern.compile("(?<text>\\{\\{|}}|[^{}]+)|\\{(?<name>[^{}:]+)(?::(?<width>[^{}]*))?}");

  static Template parse(String text, boolean verbatim) {
    if (!verbatim && text.contains("\\")) {
      return new Template(List.of(), "it has a backslash, which only a verbatim key may have");
    }
    List<Piece> pieces = new ArrayList<>();
    Set<String> names = new HashSet<>();
    Matcher token = TOKEN.matcher(text);
    for (int at = 0; at < text.length(); at = token.end()) {
      String flaw =
          token.region(at, text.length()).lookingAt()
              ? add(token, pieces, names)
              : "the brace at position " + (at + 1) + " does not belong to a part";
      if (flaw != null) {
        return new Template(pieces, flaw);
      }
    }
    return new Template(pieces, null);
  }

  List<String> partNames() {
    return pieces.stream().filter(Piece::isPart).map(Piece::text).toList();
  }

  private static @Nullable String add(Matcher token, List<Piece> pieces, Set<String> names) {
    Piece last = pieces.isEmpty() ? null : pieces.get(pieces.size() - 1);
    String text = token.group("text");
    if (text != null) {
      String literal = text.equals("{{") || text.equals("}}") ? text.substring(1) : text;
      if (last != null && !last.isPart()) {
        literal = pieces.remove(pieces.size() - 1).text() + literal;
      }
      pieces.add(new Piece(literal, false, 0));
      return null;
    }
    String name = token.group("name");
    String width = token.group("width");
    if (last != null && last.isPart()) {
      return "no text separates {" + last.text() + "} from {" + name + "}";
    }
    if (!names.add(name)) {
      return "{" + name + "} occurs twice";
    }
    if (width != null && (!width.matches("[1-9][0-9]?") || Integer.parseInt(width) > MAX_DIGITS)) {
      return "the width of {" + name + "} is not a number from 1 to " + MAX_DIGITS;
    }
    pieces.add(new Piece(name, true, width == null ? 0 : Integer.parseInt(width)));
    return null;
  }

  /** Fixed text, or a property's name with the digits that it is padded to. */
  record Piece(String text, boolean isPart, int width) {}
}
