package dev.dynaloom.table;

import java.util.List;
import java.util.regex.Pattern;

/** Which stored forms read each other's values. A test holds each answer against the codecs. */
final class FormRules {
  static final String EMPTY_IS_NULL = "empty-is-null";

  /** Each holds the numbers of those before it. */
  private static final List<List<String>> NUMBERS =
      List.of(
          List.of("byte", "short", "int", "long", "big-integer", "decimal", "scaled-decimal"),
          List.of("byte", "short", "float", "double", "decimal", "scaled-decimal"),
          List.of("byte", "short", "int", "double"));

  /** The same for other values. Within one form the arguments change only the spelling. */
  private static final List<List<String>> OTHERS =
      List.of(
          List.of("date", "instant", "offset-date-time", "zoned-date-time"),
          List.of("calendar", "zoned-date-time"),
          List.of("zone-offset", "zone-id"),
          List.of("boolean"),
          List.of("uuid"),
          List.of("locale-parts"),
          List.of("local-date"),
          List.of("local-time"),
          List.of("local-date-time"),
          List.of("year"),
          List.of("year-month"));

  private static final Pattern FINER_THAN_MILLIS = Pattern.compile("SSSS|[nN]");

  private FormRules() {}

  /** Whether its first argument names a type that the entity declares. */
  static boolean isDeclared(Term form) {
    return form.is("object", "enum", "sealed");
  }

  static boolean readsEmptyAsNull(Term object) {
    return object.texts().lastIndexOf(EMPTY_IS_NULL) > 0;
  }

  static boolean isCollection(Term form) {
    return form.is("list", "primitive-array", "set", "listed-set");
  }

  static boolean isMap(Term form) {
    return form.is("map", "concurrent-map");
  }

  /** How many of its arguments are forms. */
  static int partsOf(Term form) {
    return isMap(form)
        ? 2
        : isCollection(form) || form.is("json", "gzip", "as-text", "date") ? 1 : 0;
  }

  /** Whether one collection or map can have whatever another has, given the same elements. */
  static boolean containerHolds(Term wide, Term narrow) {
    return wide.is("list", "map", narrow.word()) || narrow.is("set");
  }

  /**
   * Whether one form reads every value of another with its meaning, and writes it so that the other
   * reads it back.
   */
  static boolean holds(Term wideForm, Term narrowForm) {
    Term wide = plain(wideForm);
    Term narrow = plain(narrowForm);
    if (wide.equals(narrow) || (wide.is("any") && !narrow.is("gzip"))) {
      return true;
    } else if (narrow.is("any", "converter", "gzip")) {
      return false;
    } else if (wide.is("document")) {
      return true;
    } else if (wide.is("text")) {
      return readsText(narrow);
    } else if (wide.is("as-text") || narrow.is("as-text")) {
      return holdsWithText(wide, narrow);
    } else if (isPatternedDate(wide) || isPatternedDate(narrow)) {
      return narrow.is("date") && narrow.argument(0).equals(wide);
    }
    return follows(NUMBERS, wide, narrow) || follows(OTHERS, wide, narrow);
  }

  /**
   * Whether the values that two forms have in common give the same key.
   *
   * @param inText whether the value is a part of a template or a map's key, and no attribute
   */
  static boolean spellAlike(Term oneForm, Term otherForm, boolean inText) {
    Term one = plain(oneForm);
    Term other = plain(otherForm);
    if (!inText && (one.is("text") || other.is("text"))) {
      // The key's own line shows whether both are stored as S.
      return !one.is("converter") && !other.is("converter");
    }
    return spelling(one, inText).equals(spelling(other, inText));
  }

  private static Term spelling(Term form, boolean inText) {
    if (form.is("byte", "short", "int", "long", "big-integer") || (form.is("decimal") && !inText)) {
      return Term.of("long");
    }
    return form.is("enum", "char") ? Term.of("text") : form.is("date") ? form.argument(0) : form;
  }

  /** A Date is no narrower than an Instant in a form that has no finer unit. */
  private static Term plain(Term form) {
    if (!form.is("date")) {
      return form;
    }
    Term time = form.argument(0);
    boolean isCoarse =
        time.is("epoch-seconds", "epoch-millis")
            || (time.is("pattern")
                && time.texts().stream().skip(1).noneMatch(FINER_THAN_MILLIS.asPredicate()));
    return isCoarse ? time : form;
  }

  private static boolean isPatternedDate(Term form) {
    return form.is("date") && form.argument(0).is("pattern");
  }

  private static boolean readsText(Term form) {
    return !isCollection(form)
        && !isMap(form)
        && !form.is("object", "sealed", "document", "bytes", "epoch-seconds", "epoch-millis");
  }

  /** As text, a number may be NaN, or have a scale or more digits than DynamoDB's. */
  private static boolean holdsWithText(Term wide, Term narrow) {
    Term wideNumber = wide.is("as-text") ? wide.argument(0) : wide;
    Term number = narrow.is("as-text") ? narrow.argument(0) : narrow;
    if (!follows(NUMBERS, wideNumber, number)) {
      return false;
    } else if (!narrow.is("as-text") || number.is("byte", "short", "int", "long")) {
      return true;
    }
    return wide.is("as-text") && wideNumber.is("float", "double") == number.is("float", "double");
  }

  private static boolean follows(List<List<String>> orders, Term wide, Term narrow) {
    return orders.stream()
        .anyMatch(
            order ->
                order.contains(narrow.word())
                    && order.indexOf(wide.word()) >= order.indexOf(narrow.word()));
  }
}
