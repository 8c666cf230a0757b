package dev.dynaloom.processor.read;

import dev.dynaloom.processor.model.Operators;
import dev.dynaloom.processor.model.ScalarKind;

/** Tells which values take a date pattern, and whether its text sorts in time order. */
final class DatePatterns {
  private static final String TIME = "HH(mm(ss(S*)?)?)?";
  private static final String DATE_AND_TIME = "(uuuu|yyyy)(MM(dd(" + TIME + ")?)?)?";

  private DatePatterns() {}

  static boolean appliesTo(ScalarKind kind) {
    return kind.operators() == Operators.ORDERED_TIME
        || kind.isZoned()
        || kind == ScalarKind.CALENDAR;
  }

  /** Whether the fields have fixed widths and run from the largest unit down, without a gap. */
  static boolean sorts(String pattern, ScalarKind kind) {
    String fields = pattern.replaceAll("'[^']*'", " ");
    // An optional section, or "d-d", would pass for something else once the separators are gone.
    if (kind.isZoned() || fields.matches("(?s).*(\\[|([a-zA-Z])[^a-zA-Z]+\\2).*")) {
      return false;
    }
    String order =
        switch (kind) {
          case LOCAL_TIME -> TIME;
          case MONTH_DAY -> "MMdd";
          default -> DATE_AND_TIME + "[XxZ]*";
        };
    return fields.replaceAll("[^a-zA-Z]", "").matches(order);
  }
}
