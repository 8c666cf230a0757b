package dev.dynaloom.table;

import dev.dynaloom.table.Line.Keyword;
import dev.dynaloom.table.Line.Mark;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The changes to the constants of an enum, or to the members of a sealed type. */
record ChoiceComparison(Versions versions, Line before, Line after, String path) {

  /** Gives each locked choice with the one that stands for it today. */
  Map<Line, Line> compare(Within within) {
    boolean isSealed = before.keyword() == Keyword.SEALED;
    if (!before.get(Mark.TAG).equals(after.get(Mark.TAG))) {
      before
          .get(Mark.TAG)
          .forEach(it -> versions.report(ChangeKind.TAG_ATTRIBUTE_CHANGED, path, Term.quoted(it)));
    }
    Pairing choices = Pairing.ofMembers(before.children(), after.children());
    if (isSealed) {
      choices.by(
          it -> attributesOf(versions.before(), it), it -> attributesOf(versions.after(), it));
    }
    choices
        .pairs()
        .forEach(
            (was, is) -> {
              if (!was.name().equals(is.name())) {
                report(isSealed ? ChangeKind.TAG_CHANGED : ChangeKind.CONSTANT_RESPELLED, was, is);
              }
            });
    for (Line removed : choices.removed()) {
      report(isSealed ? ChangeKind.MEMBER_REMOVED : ChangeKind.CONSTANT_REMOVED, removed, removed);
    }
    for (Line added : choices.added()) {
      report(
          !before.has(Mark.UNKNOWN_VALUE)
              ? ChangeKind.VALUE_ADDED_UNREADABLE
              : within == Within.TABLE_KEY ? ChangeKind.VALUE_ADDED_TO_KEY : ChangeKind.VALUE_ADDED,
          added,
          added);
      if (before.has(Mark.UNKNOWN_VALUE)
          && (isSealed ? within.inner() : within) == Within.SET_ELEMENT) {
        versions.report(ChangeKind.SET_ELEMENT_EXTENDED, path);
      }
    }
    if (before.has(Mark.UNKNOWN_VALUE) != after.has(Mark.UNKNOWN_VALUE)) {
      versions.report(
          after.has(Mark.UNKNOWN_VALUE)
              ? ChangeKind.UNKNOWN_VALUE_ADDED
              : ChangeKind.UNKNOWN_VALUE_REMOVED,
          path,
          after.name());
    }
    return choices.pairs();
  }

  private static @Nullable List<Line> attributesOf(LockedEntity entity, Line member) {
    Line type = entity.typeOf(member.form());
    return type == null ? null : type.children();
  }

  private void report(ChangeKind kind, Line stored, Line named) {
    versions.report(kind, path, after.name(), named.javaName(), Term.quoted(stored.name()));
  }
}
