package dev.dynaloom.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the cases of {@code changes.cases}. */
class ChangeKindTest {
  static Stream<String> cases() {
    return Stream.of(Locks.resource("changes.cases").replaceAll("(?m)^#.*\n", "").split("\n\n"))
        .map(String::strip);
  }

  @ParameterizedTest
  @MethodSource("cases")
  void anEditGivesItsChanges(String text) {
    List<String> lines = text.lines().toList();
    String edited = Locks.SHOP;
    List<String> said = new ArrayList<>();
    for (String line : lines.subList(1, lines.size())) {
      if (line.startsWith("says ")) {
        said.add(line.substring("says ".length()));
      } else {
        String[] edit = line.replace('|', '\n').split(" => ?", -1);
        assertThat(edited).contains(edit[0]);
        edited = edited.replace(edit[0], edit[1]);
      }
    }
    String[] expected = lines.get(0).split(" <= ", -1);
    List<SchemaChange> changes = Locks.changes(Locks.SHOP, edited);

    assertThat(summary(changes)).isEqualTo(expected[0]);
    assertThat(said).allSatisfy(it -> assertThat(changes.toString()).contains(it));
    if (expected.length > 1) {
      assertThat(summary(Locks.changes(edited, Locks.SHOP))).isEqualTo(expected[1]);
    }
  }

  private static String summary(List<SchemaChange> changes) {
    return changes.stream()
        .map(it -> it.kind() + " " + it.subject())
        .collect(Collectors.joining(", "));
  }

  @Test
  void everyKindHasACaseAndEachThatFailsSaysWhatToDo() {
    List<String> words = cases().flatMap(it -> Stream.of(it.split("\\s"))).toList();
    for (ChangeKind kind : ChangeKind.values()) {
      assertThat(words).contains(kind.name());
      SchemaChange change = kind.at("Order", "a", "b", "c");
      if (kind.verdict() != SchemaChange.Verdict.SAFE) {
        assertThat(change.remedy() + String.join("", change.steps())).as(kind.name()).isNotEmpty();
      }
    }
  }
}
