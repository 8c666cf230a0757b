package dev.dynaloom.spi.schema;

import java.util.Locale;

/**
 * Lower case as Unicode defines it and JavaScript gives it. Java differs for a capital sigma, whose
 * form it chooses by the words around it: after {@code a_} or {@code a1} it takes the final one.
 */
final class LowerCase {
  /** Stands for text that may come before or after, and have a letter at its edge. */
  static final String ANY_LETTER = "a";

  private static final char SIGMA = '\u03A3';
  private static final char SMALL_SIGMA = '\u03C3';
  private static final char FINAL_SIGMA = '\u03C2';

  /** The punctuation that Unicode counts as Case_Ignorable. */
  private static final String WITHIN_WORDS =
      "'.:\u00B7\u0387\u055F\u05F4\u2018\u2019\u2024\u2027\uFE13\uFE52\uFE55\uFF07\uFF0E\uFF1A";

  private LowerCase() {}

  /** What becomes of a text when it is lower-cased together with the text around it. */
  static String of(String before, String text, String after) {
    if (!dependsOnNeighbors(text)) {
      return text.toLowerCase(Locale.ROOT);
    }
    String whole = before + text + after;
    StringBuilder settled = new StringBuilder(text);
    for (int i = text.indexOf(SIGMA); i >= 0; i = text.indexOf(SIGMA, i + 1)) {
      int at = before.length() + i;
      boolean endsWord = followsLetter(whole, at) && !precedesLetter(whole, at + 1);
      settled.setCharAt(i, endsWord ? FINAL_SIGMA : SMALL_SIGMA);
    }
    return settled.toString().toLowerCase(Locale.ROOT);
  }

  /** Equal for texts that have one lower case anywhere. */
  static String anywhere(String text) {
    return text.toLowerCase(Locale.ROOT).replace(FINAL_SIGMA, SMALL_SIGMA);
  }

  static boolean dependsOnNeighbors(String text) {
    return text.indexOf(SIGMA) >= 0;
  }

  private static boolean followsLetter(String text, int end) {
    int at = end;
    while (at > 0 && isIgnorable(text.codePointBefore(at))) {
      at = text.offsetByCodePoints(at, -1);
    }
    return at > 0 && isCased(text.codePointBefore(at));
  }

  private static boolean precedesLetter(String text, int start) {
    int at = start;
    while (at < text.length() && isIgnorable(text.codePointAt(at))) {
      at = text.offsetByCodePoints(at, 1);
    }
    return at < text.length() && isCased(text.codePointAt(at));
  }

  private static boolean isCased(int c) {
    return Character.isLowerCase(c) || Character.isUpperCase(c) || Character.isTitleCase(c);
  }

  private static boolean isIgnorable(int c) {
    return switch (Character.getType(c)) {
      case Character.NON_SPACING_MARK,
          Character.ENCLOSING_MARK,
          Character.FORMAT,
          Character.MODIFIER_LETTER,
          Character.MODIFIER_SYMBOL ->
          true;
      default -> WITHIN_WORDS.indexOf(c) >= 0;
    };
  }
}
