package dev.dynaloom.it.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.BlockingRead;
import dev.dynaloom.Dynaloom;
import dev.dynaloom.Page;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Projection;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.expression.Condition;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Sandbox;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.SdkBytes;

/** Any walk forwards and backwards gives the pages of a walk forwards. */
@DynaloomTest
class PagingBackTest {
  private static final int ITEMS = 48;
  private static Sandbox sandbox;

  @Table
  @Gsi(name = "byLevel", partitionKey = "site", sortKey = "level")
  @Gsi(
      name = "byDepth",
      projection = Projection.KEYS_ONLY,
      sortKey = "depth",
      composedPartitionKey =
          @PartitionKey(name = "DPK", template = "{site}", shards = 3, shardBy = "id"))
  @Gsi(
      name = "byMark",
      sortKey = "mark",
      composedPartitionKey =
          @PartitionKey(name = "MPK", template = "{site}", shards = 3, shardBy = "id"))
  @Gsi(
      name = "byCode",
      sortKey = "code",
      composedPartitionKey =
          @PartitionKey(name = "CPK", template = "{site}", shards = 2, shardBy = "id"))
  @Gsi(
      name = "unsorted",
      composedPartitionKey =
          @PartitionKey(name = "UPK", template = "{site}", shards = 3, shardBy = "id"))
  record Probe(
      @PartitionKey String site,
      @SortKey String id,
      int level,
      BigDecimal depth,
      String mark,
      SdkBytes code,
      int luck) {}

  @Table
  @PartitionKey(name = "PK", template = "{site}", shards = 3, shardBy = "id")
  record Core(String site, @SortKey String id, int luck) {}

  @BeforeAll
  static void load(Sandbox shared, ProbeRepository probes, CoreRepository cores) {
    sandbox = shared;
    Dice dice = new Dice(17);
    List<String> marks = List.of("a", "a\u0000", "ab", "\ud7ff", "\ue000");
    List<Probe> all =
        IntStream.range(0, ITEMS)
            .mapToObj(
                n ->
                    new Probe(
                        "s",
                        "id-%02d".formatted(n),
                        dice.roll(0, 3),
                        BigDecimal.valueOf(dice.roll(-2, 2), 1),
                        marks.get(dice.roll(0, 4)),
                        SdkBytes.fromByteArray(
                            new byte[] {(byte) dice.roll(0, 1), (byte) dice.roll(-1, 1)}),
                        dice.roll(0, 9)))
            .toList();
    probes.putAll(all);
    cores.putAll(all.stream().map(it -> new Core("s", it.id(), it.luck())));
  }

  @OnBothFaces
  void anyWalkGivesTheSamePages(Face face) {
    Dice dice = new Dice(170 + face.ordinal());
    Dynaloom db = dice.flip() ? sandbox.dynaloom() : sealed();
    ProbeRepository probes = new ProbeRepository(db);
    ProbeAsyncRepository async = new ProbeAsyncRepository(db);
    Condition<Probe> lucky = ProbeFields.PROBE.luck().lt(6);
    List<Reader<?, ?>> reads =
        List.of(
            face.read(probes.query("s"), async.query("s")).filter(lucky),
            face.read(probes.queryByLevel("s"), async.queryByLevel("s")),
            face.read(
                    probes.queryByLevel("s").whereLevel().ge(1),
                    async.queryByLevel("s").whereLevel().ge(1))
                .filter(lucky),
            face.read(probes.queryByDepth("s").hydrate(), async.queryByDepth("s").hydrate()),
            face.read(
                    probes.queryByMark("s").whereMark().ge("a"),
                    async.queryByMark("s").whereMark().ge("a"))
                .filter(lucky),
            face.read(probes.queryByCode("s"), async.queryByCode("s")).limit(30),
            face.read(probes.queryUnsorted("s"), async.queryUnsorted("s")),
            face.read(new CoreRepository(db).query("s"), new CoreAsyncRepository(db).query("s"))
                .filter(CoreFields.CORE.luck().gt(2)));

    for (Reader<?, ?> read : reads) {
      Reader<?, ?> directed = face == Face.BLOCKING ? read : read.descending();
      walk(directed, dice.roll(4, 8), dice, "read " + reads.indexOf(read));
    }
  }

  private static <R> void walk(Reader<?, R> read, int size, Dice dice, String name) {
    List<Page<R>> pages = new ArrayList<>(List.of(read.page(size, null)));
    while (pages.get(pages.size() - 1).nextCursor().isPresent()) {
      pages.add(read.page(size, pages.get(pages.size() - 1).nextCursor().get()));
    }
    assertThat(pages).as(name).hasSizeGreaterThan(2);
    int at = pages.size() - 1;
    Page<R> page = pages.get(at);
    for (int step = 0; step < pages.size() + 6; step++) {
      boolean back = at == pages.size() - 1 || (at > 0 && (step < pages.size() || dice.flip()));
      if (!back && page.nextCursor().isEmpty()) {
        break;
      }
      page = read.page(size, (back ? page.previousCursor() : page.nextCursor()).orElseThrow());
      at += back ? -1 : 1;

      assertThat(page.items()).as("%s, page %d", name, at).isEqualTo(pages.get(at).items());
      assertThat(page.previousCursor().isPresent()).as(name).isEqualTo(at > 0);
      assertThat(page.nextCursor().isPresent()).as(name).isEqualTo(at < pages.size() - 1);
    }
  }

  @Test
  void boundedPagesGoBackOverEveryResultOnce() {
    ProbeRepository probes = new ProbeRepository(sealed());
    Condition<Probe> rare = ProbeFields.PROBE.luck().lt(2);
    for (BlockingRead<Probe, Probe, ?> read :
        List.of(probes.queryByLevel("s").filter(rare), probes.queryByMark("s").filter(rare))) {
      List<Probe> passed = new ArrayList<>();
      Page<Probe> page = read.page(3, null, 4);
      int empty = 0;
      while (page.nextCursor().isPresent()) {
        passed.addAll(page.items());
        page = read.page(3, page.nextCursor().get(), 4);
        if (page.items().isEmpty() && page.previousCursor().isPresent() && empty++ < 3) {
          List<Probe> before = allBefore(read, page);
          assertThat(before).startsWith(passed.toArray(new Probe[0]));
          assertThat(read.list()).startsWith(before.toArray(new Probe[0]));
        }
      }
      assertThat(empty).isPositive();
      assertThat(allBefore(read, page)).isEqualTo(passed);
    }
  }

  private static List<Probe> allBefore(BlockingRead<Probe, Probe, ?> read, Page<Probe> from) {
    List<Probe> found = new ArrayList<>();
    for (Page<Probe> page = from; page.previousCursor().isPresent(); ) {
      page = read.page(3, page.previousCursor().get(), 9);
      found.addAll(0, page.items());
    }
    return found;
  }

  @Test
  void anItemThatWasAddedBeforeTheFirstPageIsReached() {
    CoreRepository cores = new CoreRepository(sandbox.dynaloom());
    List<Core> stored =
        Stream.of("a", "b", "c", "d", "e").map(id -> new Core("late", id, 0)).toList();
    cores.putAll(stored.subList(1, 5));
    Page<Core> second =
        cores.query("late").page(2, cores.query("late").page(2, null).nextCursor().get());
    cores.put(stored.get(0));

    Page<Core> first = cores.query("late").page(2, second.previousCursor().get());
    Page<Core> added = cores.query("late").page(2, first.previousCursor().get());

    assertThat(first.items()).isEqualTo(stored.subList(1, 3));
    assertThat(added.items()).isEqualTo(stored.subList(0, 1));
    assertThat(added.previousCursor()).isEmpty();
  }

  @Test
  void aScanHasNoWayBack() {
    ProbeRepository probes = new ProbeRepository(sandbox.dynaloom());

    assertThat(
            probes.scan().page(2, probes.scan().page(2, null).nextCursor().get()).previousCursor())
        .isEmpty();
  }

  private static Dynaloom sealed() {
    return sandbox.dynaloomBuilder().cursorKey(Secrets.KEY).build();
  }
}
