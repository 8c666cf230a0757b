package dev.dynaloom.it.manual.electrodb;

import static dev.dynaloom.it.manual.electrodb.TaskFields.TASK;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dynaloom.it.query.Dice;
import dev.dynaloom.it.support.Json;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Sandbox;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Shares one table with the real ElectroDB. */
@DynaloomTest
class ElectroDbTest {
  private static final Instant DUE = Instant.parse("2027-03-01T12:00:00.250Z");
  private static final List<String> PIECES =
      List.of(
          "\u03A3",
          "\u03A3",
          "\u039F",
          "A",
          "1",
          "_",
          "-",
          "#",
          "\\",
          "'",
          ".",
          " ",
          "\u0301",
          "\u00AD",
          "\u02B0",
          "\u0130",
          "\u1E9E",
          "\u01C5",
          "\uD801\uDC00");

  private final User ann = new User("Ann@Example.org", "Ann");
  private final Task due = new Task("Web-Shop", "T#1", ann.userId(), DUE, Status.InProgress, 5);
  private final Task undated = new Task("Web-Shop", "T-2", ann.userId(), null, Status.Open, 3);
  private final Task unowned = new Task("Web-Shop", "T-3", null, DUE, Status.Open, 3);
  private final Task idle = new Task("Web-Shop", "T-4", null, null, Status.Open, 8);
  private final Comment blank = new Comment("Web-Shop", "T#1", "", "An empty last part");

  @Test
  void eachReadsWhatTheOtherWrote(
      Sandbox sandbox, TrackedRepository tracker, TaskRepository tasks, @TempDir Path scratch)
      throws Exception {
    List<Tracked> items = new ArrayList<>(List.of(ann, due, undated, unowned, idle, blank));
    Dice dice = new Dice(5);
    for (int i = 0; i < 60; i++) {
      items.add(new Comment("Other", i + text(dice), text(dice), "Seeded"));
    }
    ElectroDb electro = new ElectroDb(sandbox, scratch);
    items.forEach(item -> put(electro, item));
    electro.run();
    Set<Map<String, AttributeValue>> theirs = stored(sandbox);

    assertThat(tracker.scan().list()).containsExactlyInAnyOrderElementsOf(items);
    assertThat(tasks.get(new TaskKey("WEB-SHOP", "t#1"))).contains(due);
    assertThat(tracker.queryByProject("Web-Shop").whereSortKey().beginsWith("$thread#").list())
        .containsExactly(blank, due, undated, unowned, idle);
    assertThat(tracker.queryByUser("ann@example.org").list()).containsExactly(undated, due, ann);
    assertThat(tasks.queryByUser(ann.userId()).whereDueAt().le(DUE).list()).containsExactly(due);
    assertThat(
            tasks
                .queryByStatus(Status.Open)
                .whereProject()
                .eq("web-shop")
                .wherePoints()
                .eq(3)
                .list())
        .containsExactlyInAnyOrder(undated, unowned);

    items.forEach(tracker::save);
    assertThat(stored(sandbox)).isEqualTo(theirs);
    items.forEach(tracker::put);
    assertThat(stored(sandbox)).isEqualTo(theirs);

    tasks.insert(new Task("Web-Shop", "New#5", "Bob", null, Status.InProgress, 1));
    tasks.update(
        new TaskKey("web-shop", "t-4"), TASK.userId().set("BOB").and(TASK.dueAt().set(DUE)));
    electro.call("task.get", "project", "web-shop", "taskId", "NEW#5");
    electro.call("collections.work", "userId", "bob");
    JsonNode results = electro.run();

    assertThat(results.get(0))
        .isEqualTo(
            Json.parse(
                """
                {"project": "Web-Shop", "taskId": "New#5", "userId": "Bob", "status": "InProgress", "points": 1}\
                """));
    assertThat(results.get(1).get("task").findValuesAsText("taskId"))
        .containsExactly("New#5", "T-4");
  }

  private static void put(ElectroDb electro, Tracked item) {
    if (item instanceof User it) {
      electro.call("user.put", "userId", it.userId(), "name", it.name());
    } else if (item instanceof Task it) {
      electro.call(
          "task.put",
          "project",
          it.project(),
          "taskId",
          it.taskId(),
          "userId",
          it.userId(),
          "dueAt",
          it.dueAt(),
          "status",
          it.status(),
          "points",
          it.points());
    } else if (item instanceof Comment it) {
      electro.call(
          "comment.put",
          "project",
          it.project(),
          "taskId",
          it.taskId(),
          "commentId",
          it.commentId(),
          "body",
          it.body());
    }
  }

  private static String text(Dice dice) {
    return String.join("", Stream.generate(() -> dice.pick(PIECES)).limit(6).toList());
  }

  private static Set<Map<String, AttributeValue>> stored(Sandbox sandbox) {
    return Set.copyOf(
        sandbox
            .client()
            .scan(scan -> scan.tableName(sandbox.tablePrefix() + "Tracker").consistentRead(true))
            .items());
  }
}
