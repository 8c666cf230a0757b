package dev.dynaloom.it.keys;

import static dev.dynaloom.it.keys.VoteFields.VOTE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.Page;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.expression.Condition;
import dev.dynaloom.it.query.Dice;
import dev.dynaloom.it.query.Secrets;
import dev.dynaloom.it.support.Fault;
import dev.dynaloom.it.support.FaultProxy;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Sandbox;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A cursor over shards resumes right after the last item returned, whatever changed since. */
@DynaloomTest
class ShardedCursorTest {
  @Table
  @PartitionKey(name = "PK", template = "{day}", shards = 40, shardBy = "id")
  record Tap(String day, @SortKey String id) {}

  @Test
  void itemsWrittenBehindTheCursorStayBehindIt(VoteRepository votes) {
    votes.putAll(weighing(0, 12));
    var newestFirst = votes.queryByWeight("p").descending();
    String cursor = cursorOf(newestFirst.page(1, null));

    votes.putAll(weighing(100, 112));

    assertThat(newestFirst.page(3, cursor).items())
        .extracting(Vote::weight)
        .containsExactly(10, 9, 8);
  }

  @Test
  void itemsWrittenAheadOfTheCursorComeFromShardsThatHadEndedToo(VoteRepository votes) {
    votes.putAll(weighing(0, 12));
    var oldestFirst = votes.queryByWeight("p");
    String cursor = cursorOf(oldestFirst.page(11, null));

    votes.putAll(weighing(12, 24));

    assertThat(oldestFirst.page(30, cursor).items()).isEqualTo(weighing(11, 24));
  }

  @Test
  void theFilterMayChangeBetweenPages(VoteRepository votes) {
    votes.putAll(weighing(0, 24));
    var query = votes.queryByWeight("p").pageSize(2);
    Page<Vote> first = query.filter(VOTE.choice().eq(4)).page(1, null);

    assertThat(first.items()).extracting(Vote::weight).containsExactly(4);
    assertThat(query.page(30, cursorOf(first)).items()).isEqualTo(weighing(5, 24));
  }

  @Test
  void itemsWithOneSortKeyComeOnceEach(Sandbox sandbox, VoteRepository plain) {
    VoteRepository votes =
        new VoteRepository(sandbox.dynaloomBuilder().cursorKey(Secrets.KEY).build());
    List<Vote> all =
        IntStream.range(0, 24).mapToObj(n -> new Vote("p", "v" + n, n % 3, n % 5)).toList();
    plain.putAll(all);
    Dice dice = new Dice(14);
    for (int round = 0; round < 6; round++) {
      int most = dice.roll(0, 4);
      Condition<Vote> filter = VOTE.choice().le(most);
      boolean descending = dice.flip();
      var query = votes.queryByWeight("p").filter(filter);
      List<Vote> read = new ArrayList<>();
      String cursor = null;
      do {
        Page<Vote> page =
            (descending ? query.descending() : query)
                .page(dice.roll(1, 4), cursor, dice.roll(1, 12));
        read.addAll(page.items());
        cursor = page.nextCursor().orElse(null);
      } while (cursor != null);

      assertThat(read)
          .as("round %d", round)
          .containsExactlyInAnyOrderElementsOf(
              all.stream().filter(vote -> vote.choice() <= most).toList())
          .isSortedAccordingTo(
              Comparator.comparing(vote -> descending ? -vote.weight() : vote.weight()));
    }
  }

  @Test
  void aCursorDoesNotGrowWithTheShards(TapRepository taps) {
    List<Tap> all = IntStream.range(100, 200).mapToObj(n -> new Tap("d", "c" + n)).toList();
    taps.putAll(all);

    String cursor = taps.query("d").page(90, null).nextCursor().orElseThrow();

    assertThat(cursor).hasSizeLessThan(50);
    assertThat(taps.query("d").page(90, cursor).items()).isEqualTo(all.subList(90, 100));
  }

  @Test
  void withoutAKeyOnlyTheTablesShardsTakeABound(VoteRepository votes) {
    votes.putAll(weighing(0, 10));
    List<Vote> read = new ArrayList<>();
    String cursor = null;
    do {
      Page<Vote> page = votes.query("p").page(10, cursor, 4);
      assertThat(page.items()).hasSizeLessThanOrEqualTo(4);
      read.addAll(page.items());
      cursor = page.nextCursor().orElse(null);
    } while (cursor != null);

    assertThat(read).isEqualTo(weighing(0, 10));
    assertThatThrownBy(() -> votes.queryByWeight("p").page(10, null, 4))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining("cursorKey");
  }

  @Test
  void cursorsOfTheFirstReleaseStillResume(Sandbox sandbox, VoteRepository votes) {
    String sharded =
        "AQAAAAAAAAAFAQABNAAIUE9MTCNwIzIAAnY0AQABMAAIUE9MTCNwIzMAAnYwAQABMwAIUE9MTCNwIzEAAnYz"
            + "AQABNAAIUE9MTCNwIzIAAnY0CsWu49IOIiv8";
    String plain = "AQAAAAAAAAAFAQABNAAIUE9MTCNwIzIAAnY0R1YvusVw0hXH";
    votes.putAll(weighing(0, 12));
    try (FaultProxy proxy = new FaultProxy(sandbox)) {
      // A cursor is bound to its table's name.
      Fault renamed =
          (request, engine) ->
              engine.apply(request.withBody(request.json().put("TableName", votes.tableName())));
      proxy.always("Query", renamed);
      VoteRepository named = new VoteRepository(proxy.dynaloom(), "Votes");

      Page<Vote> next = named.queryByWeight("p").page(1, sharded);

      assertThat(next.items()).isEqualTo(weighing(5, 6));
      assertThat(named.queryByWeight("p").page(9, cursorOf(next)).items())
          .isEqualTo(weighing(6, 12));
      assertThat(named.queryPlainByWeight("p").page(9, plain).items()).isEqualTo(weighing(5, 12));
    }
  }

  private static List<Vote> weighing(int from, int until) {
    return IntStream.range(from, until).mapToObj(n -> new Vote("p", "v" + n, n, n % 5)).toList();
  }

  private static String cursorOf(Page<Vote> page) {
    return page.nextCursor().orElseThrow();
  }
}
