package dev.dynaloom.it.manual.recipes;

import static dev.dynaloom.it.manual.recipes.IssueFields.ISSUE;
import static dev.dynaloom.it.manual.recipes.LeaseFields.LEASE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.Written;
import dev.dynaloom.annotations.CreatedAt;
import dev.dynaloom.annotations.GeneratedId;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Ttl;
import dev.dynaloom.annotations.Versioned;
import dev.dynaloom.errors.ItemExistsException;
import dev.dynaloom.expression.Condition;
import dev.dynaloom.expression.Update;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Feature;
import dev.dynaloom.testkit.Requires;
import dev.dynaloom.testkit.Sandbox;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

/** The samples of recipes.md, and those of read-write transactions and of validation. */
@DynaloomTest
class RecipesTest {
  @Table
  public record Project(@PartitionKey String id, long nextNumber) {}

  @Table
  public record Issue(
      @PartitionKey String project,
      @SortKey long number,
      String title,
      String assignee,
      Instant deletedAt,
      @Versioned long version) {
    Issue(String project, long number, String title) {
      this(project, number, title, null, null, 0);
    }

    Issue withTitle(String other) {
      return new Issue(project, number, other, assignee, deletedAt, version);
    }
  }

  @Table
  public record Event(
      @PartitionKey String topic, @SortKey @GeneratedId String id, String payload) {}

  @Table
  public record Change(
      @PartitionKey String subject,
      @SortKey long fromVersion,
      String user,
      String oldTitle,
      @CreatedAt Instant at) {}

  @Table
  public record Lease(
      @PartitionKey String name, String holder, @Ttl Instant until, @Versioned long version) {}

  private final IssueKey key = new IssueKey("web", 1);
  private final Issue issue = new Issue("web", 1, "Slow search");

  @Test
  @Requires(Feature.TRANSACTIONS)
  void sequence(Dynaloom db, ProjectRepository projects, IssueRepository issues) {
    projects.insert(new Project("web", 1));
    List<Long> numbers = new ArrayList<>();

    for (String title : List.of("Slow search", "No logo")) {
      long number =
          db.inTransaction(
              tx -> {
                long next = tx.get(projects, "web").orElseThrow().nextNumber();
                tx.add(projects.tx().save(new Project("web", next + 1)));
                tx.add(issues.tx().insert(new Issue("web", next, title)));
                return next;
              });
      numbers.add(number);
    }

    assertThat(numbers).containsExactly(1L, 2L);
    assertThat(issues.query("web").list()).extracting(Issue::number).isEqualTo(numbers);
  }

  @Test
  @Requires(Feature.TRANSACTIONS)
  void readsAndWritesOnEitherFace(Dynaloom db, ProjectRepository projects, IssueRepository issues) {
    projects.insert(new Project("web", 1));
    ProjectAsyncRepository asyncProjects = new ProjectAsyncRepository(db);

    Written<Issue> opened =
        db.inTransaction(
            tx -> {
              Project project = tx.get(projects, "web").orElseThrow();
              return tx.add(issues.tx().insert(new Issue(project.id(), 1, "Slow search")));
            });
    Issue stored = opened.stored();

    CompletableFuture<Written<Issue>> renamed =
        db.inTransactionAsync(
            tx ->
                tx.get(asyncProjects, "web")
                    .thenApply(project -> project.orElseThrow().id() + ": slow search")
                    .thenApply(
                        title -> tx.add(issues.tx().modify(key, it -> it.withTitle(title)))));

    assertThat(renamed.join().stored())
        .isEqualTo(new Issue("web", 1, "web: slow search", null, null, stored.version() + 1));
  }

  @Test
  @Requires(Feature.TRANSACTIONS)
  void outbox(Dynaloom db, IssueRepository issues, EventRepository events) {
    Map<String, String> published = new HashMap<>();
    BiConsumer<String, String> publish = published::put;

    db.transact(
        issues.tx().insert(issue), events.tx().insert(new Event("issues", null, "opened web-1")));

    for (Event event : events.query("issues").consistent().limit(100).list()) {
      publish.accept(event.id(), event.payload());
      events.delete(event);
    }

    assertThat(published.values()).containsExactly("opened web-1");
    assertThat(events.query("issues").consistent().list()).isEmpty();
  }

  @Test
  @Requires(Feature.TRANSACTIONS)
  void auditTrail(Dynaloom db, IssueRepository issues, ChangeRepository changes) {
    issues.insert(issue);
    String user = "ann";

    for (String title : List.of("Search is slow", "Search is slow", "Search times out")) {
      db.inTransaction(
          tx -> {
            Issue old = tx.get(issues, key).orElseThrow();
            tx.add(
                changes.tx().insert(new Change("web-1", old.version(), user, old.title(), null)));
            return tx.add(issues.tx().update(key, ISSUE.title().set(title)));
          });
    }

    assertThat(changes.query("web-1").list())
        .extracting(Change::oldTitle)
        .containsExactly("Slow search", "Search is slow", "Search is slow");
  }

  @Test
  void softDelete(IssueRepository issues) {
    issues.insert(issue);
    Clock clock = Clock.systemUTC();
    Condition<Issue> live = ISSUE.deletedAt().notExists();

    issues.update(key, ISSUE.deletedAt().set(clock.instant()).onlyIf(live));
    List<Issue> shown = issues.query("web").filter(live).list();
    Issue restored = issues.update(key, ISSUE.deletedAt().remove());

    assertThat(shown).isEmpty();
    assertThat(issues.query("web").filter(live).list()).containsExactly(restored);
  }

  @Test
  void lease(LeaseRepository leases) {
    Clock clock = Clock.systemUTC();
    String me = "worker-1";

    Lease held = leases.insert(new Lease("reindex", me, clock.instant().plusSeconds(30), 0));
    assertThatThrownBy(() -> leases.insert(new Lease("reindex", "worker-2", null, 0)))
        .isInstanceOf(ItemExistsException.class);
    Update<Lease> renew = LEASE.until().set(clock.instant().plusSeconds(30));
    held = leases.update("reindex", renew.expectVersion(held.version()));
    leases.delete(held);

    assertThat(leases.getConsistent("reindex")).isEmpty();
  }

  @Test
  void patch(IssueRepository issues) {
    long ifMatch = issues.insert(new Issue("web", 1, "Slow search", "ann", null, 0)).version();
    Map<String, String> body = Collections.singletonMap("assignee", null);

    Update<Issue> patch = Update.empty();
    if (body.containsKey("title")) {
      patch = patch.and(ISSUE.title().setOrRemove(body.get("title")));
    }
    if (body.containsKey("assignee")) {
      patch = patch.and(ISSUE.assignee().setOrRemove(body.get("assignee")));
    }
    Issue patched = issues.update(key, patch.expectVersion(ifMatch));

    assertThat(patched).isEqualTo(new Issue("web", 1, "Slow search", null, null, ifMatch + 1));
  }

  @Test
  void validation(Sandbox sandbox, IssueRepository unchecked) {
    Dynaloom.Builder builder = sandbox.dynaloomBuilder();
    builder.beforeWrite(
        Issue.class,
        it -> {
          if (it.title() == null || it.title().isBlank()) {
            throw new IllegalArgumentException("An issue needs a title.");
          }
        });
    IssueRepository issues = new IssueRepository(builder.build());
    Issue stored = issues.insert(issue);

    assertThatThrownBy(() -> issues.update(key, ISSUE.title().remove()))
        .hasMessage("An issue needs a title.");
    assertThat(unchecked.getConsistent(key)).contains(stored);
  }
}
