package dev.dynaloom.table;

import dev.dynaloom.table.Line.Keyword;
import dev.dynaloom.table.Line.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what {@link Line#toString} gives. */
final class LineParser {
  private static final Pattern WORD =
      Pattern.compile(Term.BARE + "|\"(?:[^\"\\\\]++|\\\\[\"\\\\nr]|\\\\u\\p{XDigit}{4})*+\"");

  /** Far beyond the nesting of any item. */
  private static final int MAX_DEPTH = 100;

  private final String text;
  private int at;

  private LineParser(String text) {
    this.text = text;
  }

  /** Null if the text is no line. */
  static @Nullable Line parse(String text) {
    LineParser parser = new LineParser(text);
    List<Term> terms = parser.terms(" ", 0);
    return terms == null || terms.size() < 2 || parser.at < text.length() ? null : lineOf(terms);
  }

  private static @Nullable Line lineOf(List<Term> terms) {
    Keyword keyword = named(Keyword.values(), terms.get(0));
    if (keyword == null || (keyword.hasForm() && terms.size() < 3)) {
      return null;
    }
    Line line = Line.of(keyword, terms.get(1).word());
    line = keyword.hasForm() ? line.storedAs(terms.get(2)) : line;
    for (Term term : terms.subList(keyword.hasForm() ? 3 : 2, terms.size())) {
      Mark mark = named(Mark.values(), term);
      if (mark == null || !mark.takes(term.arguments().size())) {
        return null;
      }
      line = line.with(mark, term.texts());
    }
    return line;
  }

  private static <E extends Enum<E>> @Nullable E named(E[] constants, Term term) {
    return Stream.of(constants).filter(it -> term.is(Line.word(it))).findAny().orElse(null);
  }

  private @Nullable List<Term> terms(String separator, int depth) {
    List<Term> terms = new ArrayList<>();
    do {
      Matcher word = WORD.matcher(text).region(at, text.length());
      if (depth > MAX_DEPTH || !word.lookingAt()) {
        return null;
      }
      at = word.end();
      boolean opens = skip("(");
      List<Term> arguments = opens ? terms(", ", depth + 1) : List.of();
      if (arguments == null || (opens && !skip(")"))) {
        return null;
      }
      String written = word.group();
      terms.add(new Term(written.startsWith("\"") ? Term.unquoted(written) : written, arguments));
    } while (skip(separator));
    return terms;
  }

  private boolean skip(String expected) {
    boolean found = text.startsWith(expected, at);
    at += found ? expected.length() : 0;
    return found;
  }
}
