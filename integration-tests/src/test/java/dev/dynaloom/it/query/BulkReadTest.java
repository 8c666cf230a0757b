package dev.dynaloom.it.query;

import static dev.dynaloom.it.query.PostFields.POST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.bulk.BulkOptions;
import dev.dynaloom.bulk.BulkProgress;
import dev.dynaloom.errors.MappingException;
import dev.dynaloom.errors.RequestFailedException;
import dev.dynaloom.errors.TableNotFoundException;
import dev.dynaloom.it.support.Activity;
import dev.dynaloom.it.support.CannedHttp;
import dev.dynaloom.it.support.Fault;
import dev.dynaloom.it.support.Reply;
import dev.dynaloom.it.support.Request;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BulkReadTest extends Blogs {
  @Table
  record Digest(@PartitionKey byte[] hash, int number) {}

  @Table
  record Sighting(@PartitionKey String bird, @SortKey Date at) {}

  @OnBothFaces
  void getAllKeepsTheKeysOrderWithoutMissingOrRepeatedOnes(Face face) {
    List<Post> shuffled = new ArrayList<>(ALL);
    Collections.shuffle(shuffled, new Random(1));
    List<PostKey> keys = new ArrayList<>(keysOf(shuffled));
    keys.add(7, new PostKey("small", 99));
    keys.add(20, keys.get(2));
    keys.add(keys.get(0));
    List<BulkProgress> progress = new ArrayList<>();

    assertThat(getAll(face, keys, BulkOptions.defaults().withProgress(progress::add)))
        .isEqualTo(shuffled);
    assertThat(proxy.requests())
        .extracting(BulkReadTest::keyCount)
        .containsExactlyInAnyOrder(100, 51);
    assertThat(progress).hasSize(2).endsWith(new BulkProgress(151, OptionalLong.of(151)));
  }

  @OnBothFaces
  void getAllOfNothingSendsNothing(Face face) {
    assertThat(getAll(face, List.of(), BulkOptions.defaults())).isEmpty();
    assertThat(proxy.requests()).isEmpty();
  }

  @OnBothFaces
  void getAllAsksAgainForUnprocessedKeysAlone(Face face) {
    proxy.script("BatchGetItem", Fault.unprocessed(12), Fault.unprocessed(5));

    assertThat(getAll(face, keysOf(SMALL), BulkOptions.defaults().withMaxAttempts(2)))
        .isEqualTo(SMALL);
    assertThat(proxy.requests()).extracting(BulkReadTest::keyCount).containsExactly(20, 12, 5);
  }

  @OnBothFaces
  void getAllThatGetsNowhereFails(Face face) {
    proxy.always("BatchGetItem", Fault.unprocessed(3));

    assertThatThrownBy(() -> getAll(face, keysOf(SMALL), BulkOptions.defaults().withMaxAttempts(3)))
        .isInstanceOf(RequestFailedException.class)
        .hasMessageContaining("unprocessed 3 times");
  }

  @OnBothFaces
  void getAllOutlastsThrottlingThatTheSdkGivesUpOn(Face face) {
    proxy.script("BatchGetItem", Collections.nCopies(5, Fault.throttle()).toArray(Fault[]::new));

    assertThat(getAll(face, keysOf(SMALL), BulkOptions.defaults())).isEqualTo(SMALL);
  }

  @OnBothFaces
  void aParallelScanGivesEachItemOnce(Face face) {
    Reader<Post, Post> scan =
        face.read(posts.scan().parallel(20), async.scan().parallel(20)).pageSize(60);

    assertThat(scan.streamed(1000)).containsExactlyInAnyOrderElementsOf(ALL);
    assertThat(proxy.requests())
        .extracting(request -> request.json().get("Segment").asInt())
        .hasSameElementsAs(IntStream.range(0, 20).boxed().toList());
    assertThat(proxy.peakInFlight()).isLessThanOrEqualTo(16);
  }

  @OnBothFaces
  void aParallelScanFiltersCountsAndLimits(Face face) {
    Reader<Post, Post> scan =
        face.read(posts.scan().parallel(2), async.scan().parallel(2)).filter(POST.likes().eq(2));
    List<Post> liked = where(ALL, post -> post.likes() == 2);

    assertThat(scan.count()).isEqualTo(liked.size());
    // The limit leaves a request in flight, which must not reach the proxy that other tests count
    // on.
    try (CannedHttp http = endlessTable()) {
      assertThat(endlessScan(face, http.dynaloom()).limit(7).list()).hasSize(7);
    }
  }

  @OnBothFaces
  void endingAParallelScanEarlyStopsItsRequests(Face face) throws InterruptedException {
    try (CannedHttp http = endlessTable();
        Activity activity = new Activity(http)) {
      assertThat(endlessScan(face, activity.dynaloom()).streamed(3)).hasSize(3);
      activity.awaitIdle();

      // Each of the four segments reads one page ahead of the three that were taken.
      assertThat(activity.callsBegun()).isBetween(3, 8);
    }
  }

  @OnBothFaces
  void aFailedSegmentFailsTheScan(Face face) {
    try (CannedHttp http = endlessTable()) {
      http.reply(Reply.error("ResourceNotFoundException"));

      assertThatThrownBy(endlessScan(face, http.dynaloom())::count)
          .isInstanceOf(TableNotFoundException.class);
    }
  }

  @Test
  void aStreamOfKeysMayRefillOneArray(DigestRepository digests) {
    digests.putAll(digests(4));
    byte[] buffer = new byte[1];

    assertThat(digests.getAll(refilling(buffer, 0, 1, 2)))
        .extracting(Digest::number)
        .containsExactly(0, 1, 2);
    digests.deleteAllByKey(refilling(buffer, 0, 1, 2));
    assertThat(digests.scan().list()).extracting(Digest::number).containsExactly(3);
  }

  @Test
  void aStreamOfKeysMayResetOneDate(SightingRepository sightings) {
    List<Sighting> all =
        List.of(new Sighting("wren", new Date(1)), new Sighting("wren", new Date(2)));
    sightings.putAll(all);
    Date at = new Date();

    assertThat(
            sightings.getAll(
                Stream.of(1, 2)
                    .peek(millis -> at.setTime(millis))
                    .map(millis -> new SightingKey("wren", at))))
        .isEqualTo(all);
  }

  @Test
  void aKeyMayChangeOnceAnAsynchronousCallHasReturned(DigestAsyncRepository digests) {
    digests.putAll(digests(101)).join();
    List<byte[]> keys = digests(101).stream().map(Digest::hash).toList();

    var found = digests.getAll(keys, BulkOptions.defaults().withConcurrency(1));
    keys.get(100)[0] = -1;

    assertThat(found.join()).hasSize(101);
  }

  @Test
  void aKeyWithHalfASurrogatePairIsRefused(SightingRepository sightings) {
    List<SightingKey> keys = List.of(new SightingKey("🐦".substring(0, 1), new Date(1)));

    assertThatThrownBy(() -> sightings.getAll(keys))
        .isInstanceOf(MappingException.class)
        .hasMessageContainingAll("bird", "unpaired surrogate");
  }

  private static CannedHttp endlessTable() {
    String key = "{\"blog\":{\"S\":\"b\"},\"number\":{\"N\":\"1\"}}";
    CannedHttp http = new CannedHttp();
    http.otherwise(
        request ->
            Reply.ok(
                "{\"Count\":1,\"ScannedCount\":1,\"Items\":["
                    + key
                    + "],\"LastEvaluatedKey\":"
                    + key
                    + "}"));
    return http;
  }

  private static Reader<Post, Post> endlessScan(Face face, Dynaloom db) {
    return face.read(
        new PostRepository(db).scan().parallel(4), new PostAsyncRepository(db).scan().parallel(4));
  }

  private static List<Post> getAll(Face face, List<PostKey> keys, BulkOptions options) {
    return face.call(() -> posts.getAll(keys, options), () -> async.getAll(keys, options));
  }

  private static List<PostKey> keysOf(List<Post> some) {
    return some.stream().map(post -> new PostKey(post.blog(), post.number())).toList();
  }

  private static int keyCount(Request request) {
    return request.json().findPath("Keys").size();
  }

  private static List<Digest> digests(int count) {
    return IntStream.range(0, count).mapToObj(n -> new Digest(new byte[] {(byte) n}, n)).toList();
  }

  private static Stream<byte[]> refilling(byte[] buffer, int... numbers) {
    return IntStream.of(numbers).peek(n -> buffer[0] = (byte) n).mapToObj(n -> buffer);
  }
}
