package dev.dynaloom.table;

import dev.dynaloom.table.Line.Keyword;
import dev.dynaloom.table.Line.Mark;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The changes between two sets of entities. */
final class LockComparison {
  private final Map<String, List<LockedEntity>> lockedByTable;
  private final Set<List<String>> lockedExpiries;
  private final Set<List<String>> expiries;
  private final List<SchemaChange> changes = new ArrayList<>();

  private LockComparison(List<Line> before, List<Line> after) {
    lockedExpiries = expiriesOf(before);
    expiries = expiriesOf(after);
    lockedByTable =
        before.stream()
            .map(LockedEntity::new)
            .collect(Collectors.groupingBy(entity -> entity.table.name()));
  }

  /** The gravest first. It is empty only if the two are equal. */
  static List<SchemaChange> between(List<Line> before, List<Line> after) {
    LockComparison comparison = new LockComparison(before, after);
    Pairing entities = pair(before, after);
    entities.pairs().forEach(comparison::compare);
    entities.removed().forEach(it -> comparison.removed(new LockedEntity(it)));
    entities.added().forEach(it -> comparison.added(new LockedEntity(it)));
    return comparison.changes.stream()
        .distinct()
        .sorted(Comparator.comparing(SchemaChange::verdict).reversed())
        .toList();
  }

  /** A wrong guess does no harm: what differs within a pair fails, as a removal would. */
  private static Pairing pair(List<Line> before, List<Line> after) {
    return new Pairing(before, after)
        .by(Line::name)
        .by(it -> List.of(tableOf(it).name(), tableOf(it).get(Mark.DISCRIMINATOR)))
        .by(it -> List.of(tableOf(it), it.keys()))
        .by(it -> List.of(tableOf(it), it.all(Keyword.ATTRIBUTE)))
        .by(it -> List.of(it.keys(), it.all(Keyword.ATTRIBUTE)))
        .by(it -> List.of(tableOf(it).name(), it.keys()))
        .by(it -> new LockedEntity(it).simpleName());
  }

  private static Line tableOf(Line entity) {
    return entity.all(Keyword.TABLE).get(0);
  }

  private void compare(Line locked, Line today) {
    int found = changes.size();
    Versions versions = new Versions(new LockedEntity(locked), new LockedEntity(today), changes);
    if (!locked.name().equals(today.name())) {
      versions.report(ChangeKind.CLASS_RENAMED, "", locked.name());
    }
    if (!versions.before().table.name().equals(versions.after().table.name())) {
      versions.report(ChangeKind.TABLE_RENAMED, "", Term.quoted(versions.before().table.name()));
    }
    compareKinds(versions);
    Map<String, String> fields = new MemberComparison(versions).compareEntity();
    new KeyComparison(versions, fields, indexesOf(versions.after())).compare();
    checkExposure(versions.after(), exposed(versions.before(), lockedExpiries));
    if (changes.size() == found && !locked.equals(today)) {
      versions.report(ChangeKind.NOTHING_STORED_DIFFERS, "");
    }
  }

  private static void compareKinds(Versions versions) {
    Line before = versions.before().table;
    Line after = versions.after().table;
    List<String> was = before.get(Mark.DISCRIMINATOR).stream().map(Term::quoted).toList();
    List<String> is = after.get(Mark.DISCRIMINATOR).stream().map(Term::quoted).toList();
    if (was.isEmpty() && !is.isEmpty()) {
      versions.report(ChangeKind.DISCRIMINATOR_ADDED, "", is.get(0), is.get(1));
    } else if (!was.isEmpty() && is.isEmpty()) {
      versions.report(ChangeKind.DISCRIMINATOR_REMOVED, "", was.get(0), was.get(1));
    } else if (!was.equals(is)) {
      versions.report(
          ChangeKind.DISCRIMINATOR_CHANGED,
          "",
          was.get(0).equals(is.get(0))
              ? was.get(1)
              : "attribute = " + was.get(0) + ", value = " + was.get(1));
    } else if (before.has(Mark.BY_KEY) != after.has(Mark.BY_KEY)
        || (before.has(Mark.IN_FAMILY) && !after.has(Mark.IN_FAMILY))) {
      versions.report(ChangeKind.KINDS_TOLD_OTHERWISE, "");
    }
  }

  private void removed(LockedEntity entity) {
    List<String> tag = entity.table.get(Mark.DISCRIMINATOR);
    String annotations =
        "@Table("
            + Term.quoted(entity.table.name())
            + ")"
            + (tag.isEmpty() ? "" : " and @Discriminator(" + Term.quoted(tag.get(1)) + ")");
    changes.add(ChangeKind.ENTITY_REMOVED.at(entity.simpleName(), annotations));
  }

  private void added(LockedEntity entity) {
    List<LockedEntity> neighbours = lockedByTable.getOrDefault(entity.table.name(), List.of());
    List<String> misled =
        neighbours.stream()
            .filter(it -> !passesOver(it, entity))
            .map(LockedEntity::simpleName)
            .toList();
    changes.add(
        misled.isEmpty()
            ? ChangeKind.ENTITY_ADDED.at(entity.simpleName())
            : ChangeKind.ENTITY_ADDED_UNTOLD.at(entity.simpleName(), String.join(" and ", misled)));
    checkExposure(entity, Map.of());
    for (Line attribute : entity.line.all(Keyword.ATTRIBUTE)) {
      if (!neighbours.isEmpty()
          && attribute.has(Mark.TTL)
          && !lockedExpiries.contains(placeOf(entity.line, attribute))) {
        changes.add(ChangeKind.TTL_ADDED.at(entity.simpleName() + "." + attribute.javaName()));
      }
    }
    Set<String> existing = indexesOf(entity);
    for (Line index : entity.line.all(Keyword.INDEX)) {
      if (!neighbours.isEmpty() && !existing.contains(index.name())) {
        changes.add(
            (index.has(Mark.LOCAL) ? ChangeKind.LOCAL_INDEX_CHANGED : ChangeKind.INDEX_ADDED)
                .at(entity.simpleName(), Term.quoted(index.name())));
      }
    }
  }

  /** DynamoDB expires the items of every kind by the table's one attribute. */
  private void checkExposure(LockedEntity entity, Map<String, String> exposedBefore) {
    exposed(entity, expiries)
        .forEach(
            (name, field) -> {
              if (!exposedBefore.containsKey(name)) {
                changes.add(
                    ChangeKind.TTL_OF_ANOTHER_ENTITY.at(
                        entity.simpleName() + "." + field, Term.quoted(name)));
              }
            });
  }

  /** The stored and the Java name of each ordinary attribute that its table expires items by. */
  private static Map<String, String> exposed(LockedEntity entity, Set<List<String>> expiries) {
    return entity.line.all(Keyword.ATTRIBUTE).stream()
        .filter(it -> !it.has(Mark.TTL) && !it.has(Mark.KEY_ONLY))
        .filter(it -> expiries.contains(placeOf(entity.line, it)))
        .collect(Collectors.toMap(Line::name, Line::javaName));
  }

  private static Set<List<String>> expiriesOf(List<Line> entities) {
    return entities.stream()
        .flatMap(
            entity ->
                entity.all(Keyword.ATTRIBUTE).stream()
                    .filter(it -> it.has(Mark.TTL))
                    .map(it -> placeOf(entity, it)))
        .collect(Collectors.toSet());
  }

  private static List<String> placeOf(Line entity, Line attribute) {
    return List.of(tableOf(entity).name(), attribute.name());
  }

  /** Whether a locked entity can tell that the items of a new one are not its own. */
  private static boolean passesOver(LockedEntity locked, LockedEntity added) {
    List<String> known = locked.table.get(Mark.DISCRIMINATOR);
    List<String> tag = added.table.get(Mark.DISCRIMINATOR);
    if (!known.isEmpty() && !tag.isEmpty() && known.get(0).equals(tag.get(0))) {
      return !known.equals(tag);
    }
    return (!known.isEmpty() || locked.table.has(Mark.BY_KEY))
        && locked.line.keys().stream()
            .anyMatch(key -> added.line.keys().stream().anyMatch(it -> beginApart(key, it)));
  }

  private static boolean beginApart(Line one, Line other) {
    if (!one.name().equals(other.name()) || !one.has(Mark.TEMPLATE) || !other.has(Mark.TEMPLATE)) {
      return false;
    }
    String first = Templates.startOf(one.get(Mark.TEMPLATE).get(0));
    String second = Templates.startOf(other.get(Mark.TEMPLATE).get(0));
    return !first.startsWith(second) && !second.startsWith(first);
  }

  /** The indexes that the lock knows the entity's table to have. */
  private Set<String> indexesOf(LockedEntity entity) {
    return lockedByTable.getOrDefault(entity.table.name(), List.of()).stream()
        .flatMap(it -> it.line.all(Keyword.INDEX).stream())
        .map(Line::name)
        .collect(Collectors.toSet());
  }
}
