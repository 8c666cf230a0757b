package dev.dynaloom.it.query;

import static dev.dynaloom.it.query.PostFields.POST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.Page;
import dev.dynaloom.errors.CallInterruptedException;
import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.errors.RequestFailedException;
import dev.dynaloom.it.support.Activity;
import dev.dynaloom.it.support.Fault;
import dev.dynaloom.it.support.Gate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class QueryTest extends Blogs {
  @OnBothFaces
  void aLimitCountsResultsAfterTheFilterAndAcrossPages(Face face) {
    List<Post> liked = blog(face, "big").filter(POST.likes().eq(3)).pageSize(10).limit(4).list();

    assertThat(liked).extracting(Post::number).containsExactly(3, 10, 17, 24);
    assertThat(proxy.requests())
        .extracting(request -> request.json().get("Limit").asInt())
        .containsExactly(10, 10, 10);
  }

  @OnBothFaces
  void anUnfilteredLimitReadsNoMoreThanItNeeds(Face face) {
    assertThat(blog(face, "big").descending().limit(2).list())
        .containsExactly(BIG.get(129), BIG.get(128));
    assertThat(blog(face, "big").first()).contains(BIG.get(0));
    assertThat(blog(face, "none").first()).isEmpty();

    assertThat(proxy.requests())
        .extracting(request -> request.json().get("Limit").asInt())
        .containsExactly(2, 1, 1);
  }

  @OnBothFaces
  void aRareMatchDoesNotCostARequestForEachItem(Face face) {
    Reader<Post, Post> last = blog(face, "big").filter(POST.body().eq("body 129"));

    assertThat(last.first()).contains(BIG.get(129));
    assertThat(last.page(1, null).items()).containsExactly(BIG.get(129));
    assertThat(proxy.requests()).hasSize(4);
  }

  @OnBothFaces
  void filtersAreJoinedByAndAndLeaveTheirQueryAsItWas(Face face) {
    Reader<Post, Post> liked = blog(face, "small").filter(POST.likes().ge(5));

    assertThat(liked.filter(POST.pinnedBy().exists()).list()).containsExactly(SMALL.get(5));
    assertThat(liked.list()).extracting(Post::number).containsExactly(5, 6, 12, 13, 19);
  }

  @OnBothFaces
  void countingFetchesNoItems(Face face) {
    assertThat(blog(face, "small").pageSize(8).count()).isEqualTo(20);
    assertThat(blog(face, "small").filter(POST.likes().exists()).count()).isEqualTo(20);
    assertThat(blog(face, "small").limit(5).count()).isEqualTo(5);

    assertThat(proxy.requests())
        .extracting(request -> request.json().path("Select").asText())
        .containsOnly("COUNT");
  }

  @OnBothFaces
  void countingUnderAFilterInDoubtFetchesOnlyWhatJudgesIt(Face face) {
    assertThat(blog(face, "small").filter(POST.likes().eq(0)).count()).isEqualTo(3);

    assertThat(proxy.requests()).hasSize(1);
    assertThat(proxy.lastRequest().json().get("ProjectionExpression").asText().split(","))
        .hasSize(3);
  }

  @OnBothFaces
  void whatCannotMatchSendsNothing(Face face) {
    Reader<Post, Post> none = blog(face, "big").filter(POST.likes().in(List.of()));

    assertThat(none.list()).isEmpty();
    assertThat(none.count()).isZero();
    assertThat(none.page(5, null)).isEqualTo(new Page<>(List.of(), Optional.empty()));
    assertThat(blog(face, "big").limit(0).list()).isEmpty();
    assertThat(proxy.requests()).isEmpty();
  }

  @OnBothFaces
  void aStreamReadsOnlyThePagesThatAreConsumed(Face face) {
    posts.query("big").stream().close();
    async.query("big").publisher();
    assertThat(proxy.requests()).isEmpty();

    assertThat(blog(face, "big").pageSize(10).streamed(15)).isEqualTo(BIG.subList(0, 15));
    assertThat(proxy.requests()).hasSize(2);
    assertThat(blog(face, "small").pageSize(7).streamed(100)).isEqualTo(SMALL);
  }

  @Test
  void closingAStreamFromElsewhereEndsItsSearchAndSaysSo() {
    Stream<Post> search = posts.query("big").filter(POST.likes().gt(99)).pageSize(1).stream();
    proxy.script("Query", Fault.NONE, Fault.NONE.precededBy(search::close));

    assertThatThrownBy(search::toList).isInstanceOf(CallInterruptedException.class);
    assertThat(proxy.requests()).hasSize(2);
  }

  @Test
  void cancellingAFutureEndsItsSearch() throws InterruptedException {
    Gate gate = new Gate();
    proxy.script("Query", Fault.NONE, Fault.NONE.precededBy(gate::hold));
    try (Activity activity = new Activity(proxy)) {
      var watched = new PostAsyncRepository(activity.dynaloom());
      CompletableFuture<?> search =
          watched.query("big").filter(POST.likes().gt(99)).pageSize(1).list();
      gate.awaitArrivals(1);

      search.cancel(true);
      gate.open();
      activity.awaitIdle();

      assertThatThrownBy(search::join).isInstanceOf(CancellationException.class);
      assertThat(activity.callsBegun()).isEqualTo(2);
      assertThat(proxy.requests()).hasSize(2);
    }
  }

  @OnBothFaces
  void aFailedPageFailsTheRead(Face face) {
    proxy.script("Query", Fault.NONE);
    proxy.always("Query", Fault.serverError());

    assertThatThrownBy(() -> blog(face, "small").pageSize(5).streamed(100))
        .isInstanceOf(RequestFailedException.class);
  }

  @OnBothFaces
  void readsAreConsistentOnlyWhenAsked(Face face) {
    blog(face, "small").first();
    face.read(posts.query("small").consistent(), async.query("small").consistent()).first();
    face.read(
            posts.queryByTitle("small").consistent().hydrate(),
            async.queryByTitle("small").consistent().hydrate())
        .first();
    face.read(posts.scan().consistent(), async.scan().consistent()).first();

    assertThat(proxy.operations())
        .containsExactly("Query", "Query", "Query", "BatchGetItem", "Scan");
    assertThat(proxy.requests())
        .extracting(request -> request.json().findPath("ConsistentRead").asBoolean())
        .containsExactly(false, true, true, true, true);
  }

  @OnBothFaces
  void aKeyOfTheQueryIsRefusedInItsFilter(Face face) {
    Reader<Post, Post> byTopic =
        face.read(posts.queryByTopic("topic of small"), async.queryByTopic("topic of small"));

    assertThatThrownBy(byTopic.filter(POST.score().gt(1))::list)
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining("score is a key of this query");
    assertThat(proxy.requests()).isEmpty();
    assertThat(byTopic.filter(POST.number().eq(4)).list()).containsExactly(SMALL.get(4));
  }

  @OnBothFaces
  void aBoundedReadResumesWhereItStopped(Face face) {
    Dynaloom db = proxy.dynaloomBuilder().cursorKey(Secrets.KEY).build();
    Reader<Post, Post> rare =
        face.read(new PostRepository(db).query("big"), new PostAsyncRepository(db).query("big"))
            .filter(POST.body().in(List.of("body 3", "body 120")));
    List<List<Post>> pages = new ArrayList<>();
    String cursor = null;
    do {
      Page<Post> page = rare.page(10, cursor, 50);
      pages.add(page.items());
      cursor = page.nextCursor().orElse(null);
    } while (cursor != null);

    assertThat(pages).containsExactly(List.of(BIG.get(3)), List.of(), List.of(BIG.get(120)));
    assertThat(proxy.requests())
        .extracting(request -> request.json().get("Limit").asInt())
        .containsExactly(50, 50, 50);
  }

  @OnBothFaces
  void aLastPageThatIsFullHasNoCursor(Face face) {
    assertThat(blog(face, "small").page(20, null)).isEqualTo(new Page<>(SMALL, Optional.empty()));
  }

  @Test
  void sizesOutOfRangeAreRefused() {
    assertThatThrownBy(() -> posts.query("big").limit(-1))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining("limit is -1");
    assertThatThrownBy(() -> posts.query("big").pageSize(0)).hasMessageContaining("pageSize is 0");
    assertThatThrownBy(() -> posts.query("big").page(0, null)).hasMessageContaining("size is 0");
    assertThatThrownBy(() -> posts.query("big").page(1, null, 0))
        .hasMessageContaining("maxItemsRead is 0");
    assertThatThrownBy(() -> posts.scan().parallel(1001)).hasMessageContaining("at most 1000");
  }
}
