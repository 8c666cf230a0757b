package dev.dynaloom.it.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.annotations.Discriminator;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.errors.TableMismatchException;
import dev.dynaloom.it.keys.Project.Charter;
import dev.dynaloom.it.keys.Project.Note;
import dev.dynaloom.it.keys.Project.Task;
import dev.dynaloom.it.keys.elsewhere.CatAsyncRepository;
import dev.dynaloom.it.keys.elsewhere.CatRepository;
import dev.dynaloom.it.keys.elsewhere.MuleRepository;
import dev.dynaloom.it.keys.elsewhere.PonyRepository;
import dev.dynaloom.it.keys.elsewhere.Strangers.Cat;
import dev.dynaloom.it.query.Face;
import dev.dynaloom.it.query.OnBothFaces;
import dev.dynaloom.it.support.FaultProxy;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Sandbox;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Several kinds of entity in one table, as a family or from different packages. */
@DynaloomTest
class SingleTableTest {
  @Table
  sealed interface Traffic {}

  @Table
  @PartitionKey(name = "PK", template = "SITE#{site}", shards = 2, shardBy = "id")
  @SortKey(name = "SK", template = "{id:2}#SALE")
  record Sale(String site, int id) implements Traffic {}

  @Table
  @PartitionKey(name = "PK", template = "SITE#{site}", shards = 8, shardBy = "id")
  @SortKey(name = "SK", template = "{id:2}#CLICK")
  record Click(String site, int id) implements Traffic {}

  @Table("Kennel")
  record Hound(@PartitionKey String id, String name) {}

  @Table("Stable")
  @Discriminator("horse")
  record Horse(@PartitionKey String id) {}

  private static final LocalDate DAY = LocalDate.of(2027, 3, 1);
  private static final Charter CHARTER = new Charter("p", "large");
  private static final Note NOTE = new Note("p", "n", "ann", DAY.plusDays(1), List.of("short"));
  private static final Task TASK_2 = new Task("p", 2, "ann", DAY.plusDays(2), 3);
  private static final Task TASK_10 = new Task("p", 10, "ann", DAY, 5);

  @AutoClose private static FaultProxy proxy;
  private static Dynaloom db;

  @BeforeAll
  static void load(Sandbox sandbox, ProjectRepository projects, DynamoDbClient client) {
    proxy = new FaultProxy(sandbox);
    db = proxy.dynaloom();
    new CharterRepository(db).insert(CHARTER);
    new NoteRepository(db).insert(NOTE);
    new TaskRepository(db).saveAll(List.of(TASK_2, TASK_10));
    // A kind that this code does not know, under a task's key, with a size that no task can read.
    client.putItem(
        put ->
            put.tableName(projects.tableName())
                .item(
                    Map.of(
                        "PK",
                        AttributeValue.fromS("PROJECT#p"),
                        "SK",
                        AttributeValue.fromS("TASK#0005"),
                        "type",
                        AttributeValue.fromS("Epic"),
                        "size",
                        AttributeValue.fromS("huge"))));
  }

  @OnBothFaces
  void aPartitionComesMixedInOneRequest(Face face) {
    var query = new ProjectRepository(db).query("p");
    var async = new ProjectAsyncRepository(db).query("p");
    proxy.forgetRequests();

    assertThat(face.read(query, async).list()).containsExactly(CHARTER, NOTE, TASK_2, TASK_10);
    assertThat(proxy.requests()).hasSize(1);
    assertThat(face.read(query, async).descending().paged(1))
        .containsExactly(TASK_10, TASK_2, NOTE, CHARTER);
    assertThat(face.read(query, async).count()).isEqualTo(4);
    assertThat(face.read(query.whereSortKey().lt("TASK#"), async.whereSortKey().lt("TASK#")).list())
        .containsExactly(CHARTER, NOTE);
    assertThat(face.read(query.whereSortKey().eq("ABOUT"), async.whereSortKey().eq("ABOUT")).list())
        .containsExactly(CHARTER);
  }

  @OnBothFaces
  void anOverloadedIndexAndAScanComeMixedToo(Face face) {
    var projects = new ProjectRepository(db);
    var async = new ProjectAsyncRepository(db);

    assertThat(face.read(projects.queryByPerson("ann"), async.queryByPerson("ann")).paged(1))
        .containsExactly(TASK_10, NOTE, TASK_2);
    assertThat(face.read(projects.scan(), async.scan()).paged(3))
        .containsExactlyInAnyOrder(CHARTER, NOTE, TASK_2, TASK_10);
  }

  @OnBothFaces
  void anEntitysRepositoryGivesNoOtherKind(Face face) {
    var tasks = new TaskRepository(db);
    var async = new TaskAsyncRepository(db);
    List<TaskKey> keys = List.of(new TaskKey("p", 5), new TaskKey("p", 2));

    assertThat(face.read(tasks.query("p"), async.query("p")).paged(1))
        .containsExactly(TASK_2, TASK_10);
    assertThat(face.read(tasks.query("p"), async.query("p")).count()).isEqualTo(2);
    assertThat(face.read(tasks.queryByPerson("ann"), async.queryByPerson("ann")).list())
        .containsExactly(TASK_10, TASK_2);
    assertThat(face.read(tasks.scan(), async.scan()).list())
        .containsExactlyInAnyOrder(TASK_2, TASK_10);
    assertThat(face.read(tasks.scanByPerson(), async.scanByPerson()).count()).isEqualTo(2);
    assertThat(face.call(() -> tasks.get("p", 5), () -> async.get("p", 5))).isEmpty();
    assertThat(face.call(() -> tasks.getAll(keys), () -> async.getAll(keys)))
        .containsExactly(TASK_2);
    assertThat(new CharterRepository(db).query("p").list()).containsExactly(CHARTER);
  }

  @Test
  void membersWithOneTemplateComeTogetherWhateverTheirCountsOfShards(TrafficRepository traffic) {
    List<Traffic> all =
        IntStream.range(0, 20)
            .<Traffic>mapToObj(id -> id % 4 == 0 ? new Sale("s", id) : new Click("s", id))
            .toList();
    traffic.saveAll(all);

    assertThat(traffic.query("s").list()).isEqualTo(all);
  }

  @Test
  void aSortKeyThatAllMembersShareKeepsItsType(
      EventRepository events, OpenedRepository openings, PaidRepository payments) {
    Event first = openings.insert(new Event.Opened("a", 9, "Ada"));
    Event second = payments.insert(new Event.Paid(500, 10, "a"));
    Event third = payments.insert(new Event.Paid(700, 100, "a"));

    assertThat(events.queryByAccount("a").whereSequence().le(10L).list())
        .containsExactly(first, second);
    assertThat(events.queryForPaid("a").whereSequence().eq(100L).consistent().list())
        .containsExactly(third);
  }

  @Test
  void entitiesOfTwoPackagesWithoutDiscriminatorsAreRefused(Dynaloom own) {
    new HoundRepository(own);
    new HoundAsyncRepository(own);

    assertThatThrownBy(() -> new CatRepository(own))
        .isInstanceOf(TableMismatchException.class)
        .hasMessageContainingAll("Cat", "Hound", "@Discriminator");
    assertThatThrownBy(() -> new CatAsyncRepository(own))
        .isInstanceOf(TableMismatchException.class);
  }

  @Test
  void aSecondClassOverTheSameItemsNamesTheTable(Dynaloom own, HoundRepository hounds) {
    hounds.insert(new Hound("h-1", "Rex"));

    assertThat(new CatRepository(own, hounds.tableName()).getConsistent("h-1"))
        .contains(new Cat("h-1", 0));
  }

  @Test
  void discriminatorsMustDifferAcrossPackages(Dynaloom own, HorseRepository horses) {
    horses.insert(new Horse("h-1"));

    assertThat(new MuleRepository(own).getConsistent("h-1")).isEmpty();
    assertThatThrownBy(() -> new PonyRepository(own))
        .isInstanceOf(TableMismatchException.class)
        .hasMessageContainingAll("Pony", "Horse");
  }
}
