package dev.dynaloom.table;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.table.Line.Keyword;
import dev.dynaloom.table.Line.Mark;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lines of one entity, for looking things up. */
final class LockedEntity {
  final Line line;
  final Line table;
  private final Map<String, Line> attributes = new HashMap<>();
  private final Map<List<String>, Line> types = new HashMap<>();

  LockedEntity(Line line) {
    this.line = line;
    table = line.all(Keyword.TABLE).get(0);
    line.all(Keyword.ATTRIBUTE).forEach(it -> attributes.put(it.javaName(), it));
    for (Line type : line.all(Keyword.OBJECT, Keyword.ENUM, Keyword.SEALED)) {
      types.put(List.of(Line.word(type.keyword()), type.name()), type);
    }
  }

  String simpleName() {
    return line.name().substring(line.name().lastIndexOf('.') + 1);
  }

  /** The declaration that a form such as {@code enum(Status)} refers to, or null. */
  @Nullable Line typeOf(Term form) {
    return form.arguments().isEmpty()
        ? null
        : types.get(List.of(form.word(), form.argument(0).word()));
  }

  boolean hasField(String javaName) {
    return attributes.containsKey(javaName);
  }

  /** The Java names of what a key is made of, in order. */
  List<String> fieldsIn(Line key) {
    if (key.has(Mark.TEMPLATE)) {
      List<String> fields = new ArrayList<>(Templates.partsOf(key.get(Mark.TEMPLATE).get(0)));
      key.get(Mark.SHARDS).stream().skip(1).forEach(fields::add);
      return fields;
    }
    return attributes.values().stream()
        .filter(it -> it.name().equals(key.name()) && !it.has(Mark.KEY_ONLY))
        .map(Line::javaName)
        .toList();
  }

  List<Line> sourcesOf(Line key) {
    return fieldsIn(key).stream().map(field -> requireNonNull(attributes.get(field))).toList();
  }

  /** The table's keys, then those of each index. */
  List<Line> allKeys() {
    return Stream.concat(Stream.of(line), line.all(Keyword.INDEX).stream())
        .flatMap(owner -> owner.keys().stream())
        .toList();
  }

  boolean isInTableKey(Line attribute) {
    return line.keys().stream().anyMatch(key -> fieldsIn(key).contains(attribute.javaName()));
  }

  boolean isTableKey(Line key) {
    return line.keys().stream().anyMatch(it -> it.name().equals(key.name()));
  }
}
