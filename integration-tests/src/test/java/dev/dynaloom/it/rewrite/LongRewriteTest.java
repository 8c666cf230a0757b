package dev.dynaloom.it.rewrite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.it.rewrite.ManyItems.Pallet;
import dev.dynaloom.it.support.CannedHttp;
import dev.dynaloom.it.support.Reply;
import dev.dynaloom.it.support.SmallHeap;
import dev.dynaloom.it.write.Face;
import dev.dynaloom.table.BackfillOptions;
import dev.dynaloom.table.BackfillProgress;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Sandbox;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a rewrite of a large table needs: little memory, a way back in, and a pace. */
class LongRewriteTest {
  private static final Duration PATIENCE = Duration.ofMinutes(3);

  @Test
  void aHundredThousandItemsFitASmallHeapAndEachIsWorkedOnOnce() throws Exception {
    assertThat(SmallHeap.run(PATIENCE, ManyItems.class))
        .contains("100000 scanned, 1000 updated, 0 skipped, 100000 calls, 2000 requests");
  }

  @Test
  @DynaloomTest
  void aKilledRewriteResumes(Sandbox sandbox, PalletRepository pallets) throws Exception {
    int count = 60;
    pallets.putAll(IntStream.range(0, count).mapToObj(i -> new Pallet("p" + i, 0, null)));
    String[] last =
        SmallHeap.run(
                PATIENCE, KilledRewrite.class, sandbox.endpoint().toString(), pallets.tableName())
            .lines()
            .filter(line -> line.startsWith("at "))
            .reduce((earlier, later) -> later)
            .orElseThrow()
            .split(" ");
    int done = Integer.parseInt(last[1]);

    BackfillProgress rest =
        pallets.rewrite(KilledRewrite::loaded, BackfillOptions.defaults().resumeFrom(last[2]));

    assertThat(KilledRewrite.DIES_AT - done)
        .isBetween(1, KilledRewrite.SEGMENTS * KilledRewrite.PAGE);
    assertThat(rest.scanned()).isEqualTo(count - done);
    assertThat(pallets.scan().consistent().list()).hasSize(count).allMatch(it -> it.load() == 1);
  }

  /** Only a least time is asserted, which no slow machine can miss. */
  @ParameterizedTest
  @EnumSource(Face.class)
  void eachRequestWaitsUntilTheLastIsPaidFor(Face face) {
    String cost = "\"ConsumedCapacity\":{\"CapacityUnits\":300}";
    String page = "{\"Items\":[{\"id\":{\"S\":\"a\"}},{\"id\":{\"S\":\"b\"}}]," + cost + "}";
    List<Long> sentAt = new ArrayList<>();
    List<Double> reported = new ArrayList<>();
    try (CannedHttp http = new CannedHttp()) {
      http.otherwise(
          request -> {
            sentAt.add(System.nanoTime());
            return Reply.ok(request.operation().equals("Scan") ? page : "{" + cost + "}");
          });
      face.repository(
              PalletRepository.class,
              http.dynaloomBuilder().listener(it -> reported.add(it.consumedCapacity())).build())
          .rewrite(BackfillOptions.defaults().withSegments(1).withCapacityLimit(1000));
    }

    assertThat(reported).containsExactly(300.0, 300.0, 300.0);
    assertThat(Duration.ofNanos(sentAt.get(2) - sentAt.get(0)))
        .isGreaterThan(Duration.ofMillis(490));
    assertThatThrownBy(() -> BackfillOptions.defaults().withCapacityLimit(0))
        .isInstanceOf(IllegalArgumentException.class);
  }
}
