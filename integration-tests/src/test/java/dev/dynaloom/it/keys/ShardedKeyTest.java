package dev.dynaloom.it.keys;

import static dev.dynaloom.it.keys.VoteFields.VOTE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.Page;
import dev.dynaloom.expression.Condition;
import dev.dynaloom.it.query.Dice;
import dev.dynaloom.it.query.Face;
import dev.dynaloom.it.query.KeyOperator;
import dev.dynaloom.it.query.OnBothFaces;
import dev.dynaloom.it.query.Reader;
import dev.dynaloom.it.query.Secrets;
import dev.dynaloom.it.support.FaultProxy;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Sandbox;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;

@DynaloomTest
class ShardedKeyTest {
  // UTF-16 and UTF-8 disagree on the order of the last two.
  private static final List<String> INITIALS = List.of("a", "B", "\uFB01", "\uD83D\uDE00");
  private static final List<Vote> VOTES =
      IntStream.range(0, 24)
          .mapToObj(n -> new Vote("p", INITIALS.get(n % 4) + n, n * 7 % 24 * 5 - 50, n % 5))
          .toList();

  @AutoClose private static FaultProxy proxy;
  private static VoteRepository votes;
  private static VoteAsyncRepository async;

  @BeforeAll
  static void load(Sandbox sandbox, VoteRepository direct) {
    direct.putAll(VOTES);
    direct.put(new Vote("p#1", "a0", 0, 0));
    proxy = new FaultProxy(sandbox);
    Dynaloom db = proxy.dynaloomBuilder().cursorKey(Secrets.KEY).build();
    votes = new VoteRepository(db);
    async = new VoteAsyncRepository(db);
  }

  @BeforeEach
  void reset() {
    proxy.forgetRequests();
  }

  @OnBothFaces
  void aShardedQueryEqualsTheUnshardedOne(Face face) {
    Dice dice = new Dice(12 + face.ordinal());
    for (int round = 0; round < 12; round++) {
      int least = dice.roll(-60, 10);
      List<Reader<Vote, Vote>> pair =
          round % 2 == 0
              ? List.of(
                  face.read(votes.query("p"), async.query("p")),
                  face.read(votes.queryPlain("p"), async.queryPlain("p")))
              : List.of(
                  face.read(
                      votes.queryByWeight("p").whereWeight().ge(least),
                      async.queryByWeight("p").whereWeight().ge(least)),
                  face.read(
                      votes.queryPlainByWeight("p").whereWeight().ge(least),
                      async.queryPlainByWeight("p").whereWeight().ge(least)));
      Condition<Vote> filter = dice.flip() ? Condition.always() : VOTE.choice().le(dice.roll(0, 3));
      int limit = dice.roll(1, 30);
      boolean descending = dice.flip();
      pair =
          pair.stream()
              .map(read -> (descending ? read.descending() : read).filter(filter).limit(limit))
              .toList();
      List<Vote> expected = pair.get(1).list();
      Reader<Vote, Vote> sharded =
          dice.flip() ? pair.get(0) : pair.get(0).pageSize(dice.roll(2, 6));

      assertThat(expected).isNotEmpty();
      assertThat(sharded.streamed(100)).as("round %d", round).isEqualTo(expected);
      assertThat(sharded.paged(dice.roll(3, 10))).as("round %d", round).isEqualTo(expected);
    }
  }

  @OnBothFaces
  void aQueryAsksEachShardOnce(Face face) {
    assertThat(face.read(votes.query("p"), async.query("p")).count()).isEqualTo(VOTES.size());
    proxy.forgetRequests();

    assertThat(face.read(votes.query("p"), async.query("p")).list())
        .isEqualTo(
            VOTES.stream()
                .sorted(Comparator.comparing(Vote::voter, KeyOperator.UTF8_ORDER))
                .toList());
    assertThat(proxy.requests())
        .extracting(request -> request.json().findPath("S").asText())
        .containsExactlyInAnyOrder("POLL#p#0", "POLL#p#1", "POLL#p#2", "POLL#p#3");
  }

  @OnBothFaces
  void aKnownShardTakesOneRequest(Face face) {
    Vote vote = VOTES.get(7);

    assertThat(face.call(() -> votes.get("p", vote.voter()), () -> async.get("p", vote.voter())))
        .contains(vote);
    assertThat(
            face.read(
                    votes.query("p").whereVoter().eq(vote.voter()),
                    async.query("p").whereVoter().eq(vote.voter()))
                .list())
        .containsExactly(vote);
    assertThat(proxy.operations()).containsExactly("GetItem", "Query");
  }

  @OnBothFaces
  void aBoundedReadKeepsItsBoundAcrossShards(Face face) {
    Reader<Vote, Vote> read =
        face.read(votes.query("p"), async.query("p")).filter(VOTE.choice().eq(0));
    List<Vote> expected = read.list();
    List<Vote> all = new ArrayList<>();
    String cursor = null;
    do {
      proxy.forgetRequests();
      Page<Vote> page = read.page(10, cursor, 9);
      assertThat(
              proxy.requests().stream()
                  .mapToInt(request -> request.json().get("Limit").asInt())
                  .max()
                  .orElseThrow())
          .isLessThanOrEqualTo(9);
      all.addAll(page.items());
      cursor = page.nextCursor().orElse(null);
    } while (cursor != null);

    assertThat(all).hasSize(5).isEqualTo(expected);
    proxy.forgetRequests();
    face.read(votes.query("p"), async.query("p")).filter(VOTE.choice().eq(9)).page(10, null, 5);
    assertThat(proxy.requests())
        .extracting(request -> request.json().get("Limit").asInt())
        .containsExactly(1, 1, 1, 1);
  }
}
