package dev.dynaloom.it.query;

import static dev.dynaloom.it.query.ChoreFields.CHORE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.Page;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Projection;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.it.support.Fault;
import dev.dynaloom.it.support.FaultProxy;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Sandbox;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;

/** An item that changes between the index's read and the table's comes only if it still matches. */
@DynaloomTest
class HydrationRaceTest {
  private static final Chore FIRST = new Chore("a", "alice", 1, "hall", true, "old");
  private static final Chore SECOND = new Chore("b", "alice", 2, "hall", true, "old");

  @AutoClose private FaultProxy proxy;
  private ChoreRepository rival;
  private ChoreRepository chores;
  private ChoreAsyncRepository async;

  @Table
  @Gsi(
      name = "byOwner",
      partitionKey = "owner",
      sortKey = "due",
      projection = Projection.INCLUDE,
      include = "open")
  @Gsi(
      name = "byRoom",
      composedPartitionKey =
          @PartitionKey(name = "GPK", template = "{owner}", shards = 2, shardBy = "id"),
      composedSortKey = @SortKey(name = "GSK", template = "{room}#{id}"),
      projection = Projection.KEYS_ONLY)
  record Chore(
      @PartitionKey String id, String owner, int due, String room, boolean open, String note) {}

  @BeforeEach
  void connect(Sandbox sandbox, ChoreRepository direct) {
    rival = direct;
    proxy = new FaultProxy(sandbox);
    chores = new ChoreRepository(proxy.dynaloom());
    async = new ChoreAsyncRepository(proxy.dynaloom());
  }

  @OnBothFaces
  void theKeyConditionAndTheFilterStillHold(Face face) {
    Reader<Chore, Chore> read =
        face.read(
                chores.queryByOwner("alice").whereDue().lt(5).hydrate(),
                async.queryByOwner("alice").whereDue().lt(5).hydrate())
            .filter(CHORE.open().eq(true));
    Chore stillMatching = new Chore("a", "alice", 4, "hall", true, "new");

    for (Chore changed :
        List.of(
            new Chore("a", "bob", 1, "hall", true, "new"),
            new Chore("a", null, 1, "hall", true, "new"),
            new Chore("a", "alice", 5, "hall", true, "new"),
            new Chore("a", "alice", 1, "hall", false, "new"))) {
      race(changed);
      assertThat(read.page(1, null).items()).as("%s", changed).containsExactly(SECOND);
    }
    race(stillMatching);
    assertThat(read.list()).containsExactly(stillMatching, SECOND);
  }

  @OnBothFaces
  void soDoThePartsOfComposedKeys(Face face) {
    Reader<Chore, Chore> read =
        face.read(
            chores.queryByRoom("alice").whereRoom().lt("loft").hydrate(),
            async.queryByRoom("alice").whereRoom().lt("loft").hydrate());
    Chore stillMatching = new Chore("a", "alice", 1, "attic", true, "new");

    race(new Chore("a", "bob", 1, "hall", true, "new"));
    assertThat(read.list()).containsExactly(SECOND);
    race(new Chore("a", "alice", 1, "loft", true, "new"));
    assertThat(read.list()).containsExactly(SECOND);
    race(stillMatching);
    assertThat(read.list()).containsExactly(stillMatching, SECOND);
  }

  @OnBothFaces
  void aScanLeavesOutAnItemThatLeftTheIndex(Face face) {
    race(new Chore("a", null, 1, "hall", true, "new"));

    assertThat(face.read(chores.scanByOwner().hydrate(), async.scanByOwner().hydrate()).list())
        .containsExactly(SECOND);
  }

  @OnBothFaces
  void aCursorDoesNotShowTheItemThatWasLeftOut(Face face) {
    race(new Chore("a", "bob", 1, "hall", true, "new"));
    rival.put(new Chore("c", "alice", 1, "loft", true, "old"));

    Page<Chore> page =
        face.read(chores.queryByRoom("alice").hydrate(), async.queryByRoom("alice").hydrate())
            .page(1, null);

    assertThat(Secrets.shownBy(page.nextCursor().orElseThrow()))
        .contains("hall#b")
        .doesNotContain("hall#a");
  }

  private void race(Chore changed) {
    rival.putAll(List.of(FIRST, SECOND));
    proxy.script("BatchGetItem", Fault.NONE.precededBy(() -> rival.put(changed)));
  }
}
