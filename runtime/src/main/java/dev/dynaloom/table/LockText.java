package dev.dynaloom.table;

import dev.dynaloom.table.Line.Keyword;
import dev.dynaloom.table.Line.Mark;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A lock's entities to and from its text. */
final class LockText {
  private static final String HEADING =
      "# How the entities are stored. Dynaloom's SchemaLock writes this file. Check it in.";
  private static final String FORMAT = "format 1";

  /** Without it, a file that was cut short would pass for one from before some additions. */
  private static final String END = "end";

  private static final String INDENT = "  ";
  private static final Pattern MERGE_MARKER = Pattern.compile("([<=>|])\\1{6}.*", Pattern.DOTALL);

  private final Path path;
  private final List<String> lines;

  /** The index of the next line to be read. */
  private int next;

  private LockText(Path path, String text) {
    this.path = path;
    lines = text.replaceFirst("^\\uFEFF", "").lines().map(String::stripTrailing).toList();
  }

  static String print(List<Line> entities) {
    StringBuilder text = new StringBuilder(HEADING + "\n" + FORMAT + "\n\n");
    for (Line entity : entities) {
      print(entity, "", text);
      text.append('\n');
    }
    return text.append(END).append('\n').toString();
  }

  private static void print(Line line, String indent, StringBuilder text) {
    text.append(indent).append(line).append('\n');
    line.children().forEach(child -> print(child, indent + INDENT, text));
  }

  static void write(Path path, List<Line> entities) {
    try {
      Path folder = path.toAbsolutePath().getParent();
      if (folder != null && !Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      Files.writeString(path, print(entities));
    } catch (IOException e) {
      throw new UncheckedIOException("The schema lock " + path + " cannot be written.", e);
    }
  }

  static List<Line> read(Path path) {
    try {
      return parse(path, Files.readString(path));
    } catch (CharacterCodingException e) {
      throw damaged(path, "It is not UTF-8");
    } catch (IOException e) {
      throw new UncheckedIOException("The schema lock " + path + " cannot be read.", e);
    }
  }

  /** Takes the path for messages alone. */
  static List<Line> parse(Path path, String text) {
    return new LockText(path, text).entities();
  }

  private List<Line> entities() {
    refuseMergeMarkers();
    if (peek().matches("format \\d+") && !peek().equals(FORMAT)) {
      throw new SchemaChangeException(
          "The schema lock "
              + path
              + " has "
              + peek()
              + ", and this release reads "
              + FORMAT
              + ". Upgrade Dynaloom.");
    }
    expect(FORMAT);
    List<Line> entities = block("", keyword -> keyword == Keyword.ENTITY);
    expect(END);
    if (!peek().isEmpty()) {
      throw damagedHere("follows the end");
    }
    for (Line entity : entities) {
      if (!isWhole(entity)) {
        throw damaged(path, "A line that " + Term.of(entity.name()) + " needs is missing or wrong");
      }
    }
    return entities;
  }

  private void refuseMergeMarkers() {
    for (int i = 0; i < lines.size(); i++) {
      if (MERGE_MARKER.matcher(lines.get(i)).matches()) {
        throw new SchemaChangeException(
            "The schema lock "
                + path
                + " has a merge marker in line "
                + (i + 1)
                + ". Take the whole file from the branch that is deployed, and run the test again:"
                + " it then judges the other branch's changes.");
      }
    }
  }

  /** The next line that is no comment and not blank; empty if there is none. */
  private String peek() {
    while (next < lines.size() && (lines.get(next).isEmpty() || lines.get(next).startsWith("#"))) {
      next++;
    }
    return next < lines.size() ? lines.get(next) : "";
  }

  private void expect(String line) {
    if (!peek().equals(line)) {
      throw peek().isEmpty()
          ? damaged(path, "It is cut short")
          : damagedHere("should be \"" + line + "\"");
    }
    next++;
  }

  private List<Line> block(String indent, Predicate<Keyword> belongs) {
    List<Line> block = new ArrayList<>();
    Set<List<Object>> seen = new HashSet<>();
    while (peek().startsWith(indent) && !peek().isEmpty() && !peek().equals(END)) {
      Line line = LineParser.parse(peek().substring(indent.length()));
      if (line == null || !belongs.test(line.keyword())) {
        throw damagedHere("is not understood");
      } else if (!seen.add(List.of(line.keyword(), line.name(), line.javaName()))) {
        throw damagedHere("repeats an earlier one");
      }
      next++;
      block.add(line.above(block(indent + INDENT, line.keyword()::holds)));
    }
    return block;
  }

  /** Whether all that its lines refer to is there. */
  private static boolean isWhole(Line line) {
    if (line.all(Keyword.TABLE).size() != 1 || line.all(Keyword.PARTITION_KEY).size() != 1) {
      return false;
    }
    LockedEntity entity = new LockedEntity(line);
    return entity.allKeys().stream().allMatch(key -> hasSources(entity, key))
        && Stream.concat(Stream.of(line), line.children().stream())
            .flatMap(owner -> owner.all(Keyword.ATTRIBUTE, Keyword.MEMBER).stream())
            .allMatch(member -> isWhole(entity, member.form()));
  }

  private static boolean hasSources(LockedEntity entity, Line key) {
    List<String> fields = entity.fieldsIn(key);
    return key.has(Mark.TEMPLATE) ? fields.stream().allMatch(entity::hasField) : fields.size() == 1;
  }

  private static boolean isWhole(LockedEntity entity, Term form) {
    if (FormRules.isDeclared(form)) {
      return entity.typeOf(form) != null;
    }
    int parts = FormRules.partsOf(form);
    return form.arguments().size() >= parts
        && form.arguments().stream().limit(parts).allMatch(part -> isWhole(entity, part));
  }

  private SchemaChangeException damagedHere(String problem) {
    return damaged(path, "Line " + (next + 1) + " " + problem);
  }

  private static SchemaChangeException damaged(Path path, String problem) {
    return new SchemaChangeException(
        "The schema lock "
            + path
            + " is damaged. "
            + problem
            + ". Restore it from version control. If a newer Dynaloom wrote it, upgrade.");
  }
}
