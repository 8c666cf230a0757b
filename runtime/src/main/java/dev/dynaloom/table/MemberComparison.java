package dev.dynaloom.table;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.table.Line.Keyword;
import dev.dynaloom.table.Line.Mark;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The changes to one entity's attributes, and to the types within them at any depth. */
final class MemberComparison {
  private final Versions versions;
  private final RoleComparison roles;

  /** Each pair of types is compared once for each {@link Within}, so a type may hold itself. */
  private final Set<List<Object>> compared = new HashSet<>();

  /** Those still to compare. The nearest come first, and so a change gets its shortest path. */
  private final Deque<Runnable> pending = new ArrayDeque<>();

  MemberComparison(Versions versions) {
    this.versions = versions;
    roles = new RoleComparison(versions);
  }

  /** Gives today's Java name for each of the entity's locked ones. */
  Map<String, String> compareEntity() {
    Line before = versions.before().line;
    Line after = versions.after().line;
    Pairing attributes =
        pair(before, after)
            .by(placesInKeys(versions.before())::get, placesInKeys(versions.after())::get)
            .by(Line::form);
    Map<String, String> fields = new HashMap<>();
    attributes.pairs().forEach((was, is) -> fields.put(was.javaName(), is.javaName()));
    compareAttributes(before, after, attributes, "", Within.ITEM);
    attributes.pairs().forEach((was, is) -> roles.compareRoles(was, is, fields));
    UniqueComparison.compare(versions, attributes);
    while (!pending.isEmpty()) {
      pending.remove().run();
    }
    return fields;
  }

  private static Pairing pair(Line before, Line after) {
    return Pairing.ofMembers(before.all(Keyword.ATTRIBUTE), after.all(Keyword.ATTRIBUTE));
  }

  private static Map<Line, List<Object>> placesInKeys(LockedEntity entity) {
    Map<Line, List<Object>> places = new HashMap<>();
    for (Line key : entity.allKeys()) {
      List<Line> sources = entity.sourcesOf(key);
      for (int i = 0; i < sources.size(); i++) {
        places.putIfAbsent(sources.get(i), List.of(key.name(), i));
      }
    }
    return places;
  }

  private void compareAttributes(
      Line before, Line after, Pairing attributes, String path, Within within) {
    if (before.has(Mark.UNTRIED) != after.has(Mark.UNTRIED)) {
      versions.report(ChangeKind.CHECKS_CHANGED, path);
    }
    attributes
        .pairs()
        .forEach(
            (was, is) -> {
              String at = path + "." + is.javaName();
              boolean inKey = path.isEmpty() && versions.before().isInTableKey(was);
              compareNames(was, is, at);
              compareForms(was.form(), is.form(), at, inKey ? Within.TABLE_KEY : within);
              if (before.has(Mark.UNTRIED) == after.has(Mark.UNTRIED) && !inKey) {
                roles.compareDefaults(was, is, at);
              }
            });
    attributes.removed().forEach(it -> roles.removed(it, path + "." + it.javaName()));
    for (Line added : attributes.added()) {
      String at = path + "." + added.javaName();
      if (within == Within.SET_ELEMENT) {
        versions.report(ChangeKind.SET_ELEMENT_EXTENDED, at);
      }
      versions.report(RoleComparison.ofAdded(added), at);
    }
  }

  private void compareNames(Line was, Line is, String path) {
    if (!was.name().equals(is.name()) && !was.has(Mark.KEY_ONLY) && !is.has(Mark.KEY_ONLY)) {
      versions.report(
          ChangeKind.ATTRIBUTE_RENAMED, path, Term.quoted(was.name()), Term.quoted(is.name()));
    } else if (!was.javaName().equals(is.javaName())) {
      versions.report(ChangeKind.FIELD_RENAMED, path, was.javaName());
    }
  }

  private void compareForms(Term was, Term is, String path, Within within) {
    if (FormRules.isDeclared(was) && was.is(is.word())) {
      if (FormRules.readsEmptyAsNull(was) != FormRules.readsEmptyAsNull(is)) {
        versions.report(ChangeKind.EMPTY_OBJECT_CHANGED, path);
      }
      if (compared.add(List.of(was, is, within))) {
        Line before = requireNonNull(versions.before().typeOf(was));
        Line after = requireNonNull(versions.after().typeOf(is));
        pending.add(() -> compareTypes(before, after, path, within));
      }
    } else if (was.is("json", "gzip") && is.is(was.word())) {
      compareForms(was.argument(0), is.argument(0), path, within);
    } else if (is.is("gzip")) {
      versions.report(ChangeKind.COMPRESSED, path);
      compareForms(was, is.argument(0), path, within);
    } else if (FormRules.isCollection(was) && FormRules.isCollection(is)) {
      compareContainers(was, is, path);
      boolean isSet = was.is("set", "listed-set") && within != Within.SET_ELEMENT;
      compareForms(
          was.argument(0), is.argument(0), path + "[]", isSet ? Within.SET : within.inner());
    } else if (FormRules.isMap(was) && FormRules.isMap(is)) {
      compareContainers(was, is, path);
      if (FormRules.spellAlike(was.argument(0), is.argument(0), true)) {
        compareForms(was.argument(0), is.argument(0), path + "[key]", within.inner());
      } else {
        versions.report(ChangeKind.TYPE_CHANGED, path, was, is);
      }
      compareForms(was.argument(1), is.argument(1), path + "[]", within.inner());
    } else if (!was.equals(is)) {
      versions.report(
          was.is("converter") || is.is("converter")
              ? ChangeKind.CONVERTER_CHANGED
              : kindOf(FormRules.holds(is, was), FormRules.holds(was, is)),
          path,
          was,
          is);
    }
  }

  private void compareContainers(Term was, Term is, String path) {
    if (!was.is(is.word())) {
      versions.report(
          FormRules.containerHolds(is, was) ? ChangeKind.TYPE_WIDENED : ChangeKind.TYPE_NARROWED,
          path,
          was,
          is);
    }
  }

  private static ChangeKind kindOf(boolean newHoldsOld, boolean oldHoldsNew) {
    if (newHoldsOld) {
      return oldHoldsNew ? ChangeKind.FORM_RESPELLED : ChangeKind.TYPE_WIDENED;
    }
    return oldHoldsNew ? ChangeKind.TYPE_NARROWED : ChangeKind.TYPE_CHANGED;
  }

  private void compareTypes(Line before, Line after, String path, Within within) {
    if (before.keyword() == Keyword.OBJECT) {
      compareAttributes(before, after, pair(before, after).by(Line::form), path, within.inner());
      return;
    }
    new ChoiceComparison(versions, before, after, path)
        .compare(within)
        .forEach(
            (was, is) ->
                compareForms(was.form(), is.form(), path + "<" + is.javaName() + ">", within));
  }
}
