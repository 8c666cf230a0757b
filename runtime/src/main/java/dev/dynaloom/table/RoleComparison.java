package dev.dynaloom.table;

import dev.dynaloom.table.Line.Mark;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The changes to what an attribute means beyond its value, and to what its absence reads as. */
record RoleComparison(Versions versions) {
  private static final List<Mark> STAMPS =
      List.of(Mark.CREATED_AT, Mark.UPDATED_AT, Mark.GENERATED_ID, Mark.SET_ONCE, Mark.COUNTER);
  private static final List<Mark> DEFAULTS = List.of(Mark.DEFAULT, Mark.DEFAULT_EMPTY);

  /** A random version goes on from any stored one as a version that counts from one does. */
  private static final List<String> FROM_ONE = List.of("0", "1");

  static ChangeKind ofAdded(Line attribute) {
    if (attribute.has(Mark.VERSION)) {
      return ChangeKind.VERSION_ADDED;
    } else if (attribute.has(Mark.REQUIRED)) {
      return ChangeKind.ATTRIBUTE_REQUIRED;
    } else if (attribute.has(Mark.TTL)) {
      return ChangeKind.TTL_ADDED;
    }
    return attribute.has(Mark.DERIVED) ? ChangeKind.DERIVED_CHANGED : ChangeKind.ATTRIBUTE_ADDED;
  }

  void removed(Line attribute, String path) {
    if (attribute.has(Mark.TTL)) {
      versions.report(ChangeKind.TTL_REMOVED, path);
    }
    versions.report(
        attribute.has(Mark.VERSION)
            ? ChangeKind.VERSION_REMOVED
            : attribute.has(Mark.DERIVED)
                ? ChangeKind.DERIVED_REMOVED
                : ChangeKind.ATTRIBUTE_REMOVED,
        path,
        Term.quoted(attribute.name()));
  }

  /** Takes today's Java name for each locked one. */
  void compareRoles(Line was, Line is, Map<String, String> fields) {
    String path = "." + is.javaName();
    compareFlag(was, is, Mark.VERSION, ChangeKind.VERSION_ADDED, ChangeKind.VERSION_REMOVED);
    compareFlag(was, is, Mark.TTL, ChangeKind.TTL_ON_STORED_VALUES, ChangeKind.TTL_REMOVED);
    compareFlag(
        was, is, Mark.DERIVED, ChangeKind.DERIVED_OVER_STORED_VALUES, ChangeKind.DERIVED_ENDED);
    ChangeKind keyOnly =
        versions.before().isInTableKey(was)
            ? ChangeKind.KEY_ONLY_CHANGED
            : ChangeKind.KEY_ONLY_CHANGED_IN_INDEX;
    compareFlag(was, is, Mark.KEY_ONLY, keyOnly, keyOnly);
    if (!was.only(STAMPS).equals(is.only(STAMPS))) {
      versions.report(ChangeKind.STAMP_CHANGED, path, shown(was, STAMPS), shown(is, STAMPS));
    }
    if (was.has(Mark.VERSION) && is.has(Mark.VERSION)) {
      compareCounting(was, is, path);
    }
    Set<String> sources =
        was.get(Mark.DERIVED).stream()
            .map(it -> fields.getOrDefault(it, it))
            .collect(Collectors.toSet());
    if (was.has(Mark.DERIVED)
        && is.has(Mark.DERIVED)
        && !sources.equals(Set.copyOf(is.get(Mark.DERIVED)))) {
      versions.report(ChangeKind.DERIVED_CHANGED, path);
    }
  }

  private void compareFlag(Line was, Line is, Mark flag, ChangeKind gained, ChangeKind lost) {
    if (was.has(flag) != is.has(flag)) {
      versions.report(is.has(flag) ? gained : lost, "." + is.javaName());
    }
  }

  private void compareCounting(Line was, Line is, String path) {
    List<String> before = was.marks().getOrDefault(Mark.COUNTED, FROM_ONE);
    if (!before.equals(is.marks().getOrDefault(Mark.COUNTED, FROM_ONE))) {
      versions.report(ChangeKind.VERSION_STEPS_CHANGED, path, before.get(0), before.get(1));
    } else if (was.has(Mark.COUNTED) != is.has(Mark.COUNTED)) {
      versions.report(ChangeKind.FIRST_VERSION_CHANGED, path);
    }
  }

  void compareDefaults(Line was, Line is, String path) {
    if (!isReadBack(was) || !isReadBack(is)) {
      return;
    }
    List<Term> before = was.only(DEFAULTS);
    List<Term> after = is.only(DEFAULTS);
    if (was.has(Mark.REQUIRED) != is.has(Mark.REQUIRED)) {
      versions.report(
          is.has(Mark.REQUIRED)
              ? ChangeKind.ATTRIBUTE_REQUIRED
              : ChangeKind.ATTRIBUTE_NO_LONGER_REQUIRED,
          path);
    } else if (!before.equals(after) && !(before.isEmpty() && is.has(Mark.DEFAULT_EMPTY))) {
      versions.report(ChangeKind.DEFAULT_CHANGED, path, shown(was, DEFAULTS), shown(is, DEFAULTS));
    }
  }

  /** Whether the class's answer to its absence matters. */
  private static boolean isReadBack(Line attribute) {
    return !attribute.has(Mark.DERIVED) && !attribute.has(Mark.VERSION);
  }

  private static String shown(Line attribute, List<Mark> marks) {
    List<String> present = attribute.only(marks).stream().map(Term::toString).toList();
    return present.isEmpty() ? "none" : String.join(" ", present);
  }
}
