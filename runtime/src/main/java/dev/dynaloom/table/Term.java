package dev.dynaloom.table;

import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A word of a lock with any arguments, such as {@code map(text, int)}. */
record Term(String word, List<Term> arguments) {
  static final Term NONE = of("");
  static final String BARE = "[A-Za-z0-9_$.-]++";

  private static final Pattern NEEDS_NO_QUOTES = Pattern.compile(BARE);

  /** With what an editor would hide, reorder or take for a line's end. No JDK adds to these. */
  private static final Pattern NEEDS_ESCAPE =
      Pattern.compile("[\"\\\\\\p{Cc}\\p{Cs}\\u2028-\\u202E\\u2066-\\u2069\\uFEFF]");

  private static final Pattern ESCAPE = Pattern.compile("\\\\u(\\p{XDigit}{4})|\\\\[^u]");

  static Term of(String word, String... texts) {
    return of(word, List.of(texts));
  }

  static Term of(String word, List<String> texts) {
    return new Term(word, texts.stream().map(Term::of).toList());
  }

  /** Any text as a Java literal. */
  static String quoted(String text) {
    return '"'
        + NEEDS_ESCAPE.matcher(text).replaceAll(it -> Matcher.quoteReplacement(escape(it.group())))
        + '"';
  }

  private static String escape(String character) {
    return switch (character) {
      case "\"", "\\" -> "\\" + character;
      case "\n" -> "\\n";
      case "\r" -> "\\r";
      default -> "\\u" + HexFormat.of().toHexDigits(character.charAt(0));
    };
  }

  /** The inverse of {@link #quoted}. */
  static String unquoted(String literal) {
    return ESCAPE
        .matcher(literal.substring(1, literal.length() - 1))
        .replaceAll(
            it ->
                Matcher.quoteReplacement(
                    it.group(1) == null
                        ? it.group().translateEscapes()
                        : Character.toString(HexFormat.fromHexDigits(it.group(1)))));
  }

  Term argument(int index) {
    return arguments.get(index);
  }

  List<String> texts() {
    return arguments.stream().map(Term::word).toList();
  }

  boolean is(String... words) {
    return List.of(words).contains(word);
  }

  @Override
  public String toString() {
    String head = NEEDS_NO_QUOTES.matcher(word).matches() ? word : quoted(word);
    return arguments.isEmpty()
        ? head
        : arguments.stream().map(Term::toString).collect(Collectors.joining(", ", head + "(", ")"));
  }
}
