package dev.dynaloom.it.write;

import static dev.dynaloom.it.write.CofferFields.COFFER;
import static dev.dynaloom.it.write.HeirloomFields.HEIRLOOM;
import static dev.dynaloom.it.write.ReadingFields.READING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.TxWrite;
import dev.dynaloom.annotations.Converter;
import dev.dynaloom.annotations.DatePattern;
import dev.dynaloom.annotations.Form;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Projection;
import dev.dynaloom.annotations.ProjectionOf;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.StoredAs;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Versioned;
import dev.dynaloom.errors.ConditionFailedException;
import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.errors.MappingException;
import dev.dynaloom.errors.TransactionFailedException;
import dev.dynaloom.errors.VersionConflictException;
import dev.dynaloom.expression.Condition;
import dev.dynaloom.expression.Update;
import dev.dynaloom.it.support.Fault;
import dev.dynaloom.it.write.ModifyConvertedTest.SealedText;
import dev.dynaloom.testkit.Feature;
import dev.dynaloom.testkit.Requires;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Conditions and updates mean what they would on the entity, however its item is stored. */
class OtherFormsTest extends OnBothFaces {
  private static final Instant TEN = Instant.ofEpochSecond(10);
  private static final Instant LATER = TEN.plusMillis(250);

  enum Tier {
    BASIC,
    GOLD
  }

  @Table
  @Gsi(
      name = "byTier",
      partitionKey = "tier",
      projection = Projection.INCLUDE,
      include = {"quota", "uses"})
  @Gsi(name = "byUntil", partitionKey = "until")
  record Heirloom(
      @PartitionKey String id,
      boolean active,
      int uses,
      Tier tier,
      Integer quota,
      Integer bonus,
      Instant at,
      Instant until,
      List<String> lines,
      @StoredAs(Form.EPOCH_SECONDS) Instant due,
      @StoredAs(Form.EPOCH_MILLIS) Set<Instant> pings,
      List<Visit> visits,
      @Versioned long version) {
    Heirloom {
      quota = quota == null ? 100 : quota;
      bonus = bonus == null && tier == Tier.GOLD ? Integer.valueOf(5) : bonus;
    }

    record Visit(@StoredAs(Form.EPOCH_SECONDS) Instant at) {}
  }

  @ProjectionOf(Heirloom.class)
  record Tag(String id) {}

  @Table
  @Gsi(name = "byDay", partitionKey = "id", sortKey = "day")
  @Gsi(
      name = "byBoth",
      partitionKey = "id",
      composedSortKey = @SortKey(name = "B", template = "{day}#{at:4}"))
  record Reading(
      @PartitionKey String id,
      @SortKey @StoredAs(Form.EPOCH_SECONDS) Instant at,
      @DatePattern("uuuu-MM-dd") Instant day) {}

  @Table
  record Coffer(
      @PartitionKey String id,
      @Converter(SealedText.class) String secret,
      @Converter(SealedText.class) String spare,
      @Converter(SealedText.class) Set<String> keys) {}

  private HeirloomRepository heirlooms;
  private HeirloomRepository reads;

  @BeforeEach
  void openTable() {
    heirlooms = open(HeirloomRepository.class);
    reads = new HeirloomRepository(db);
  }

  @Test
  void aBooleanStoredAsANumberIsFoundAndIsNotDeletedForAnother() {
    store("active", number(1));

    assertThat(reads.scan().filter(HEIRLOOM.active().eq(true)).count()).isOne();
    assertThatThrownBy(() -> heirlooms.deleteByKey("h", HEIRLOOM.active().ne(true)))
        .isInstanceOf(ConditionFailedException.class)
        .hasMessageContaining("[active]");
    assertThat(heirlooms.deleteByKey("h", HEIRLOOM.active().eq(true))).isPresent();
  }

  @Test
  void aMissingPrimitiveIsZeroInOneRequestButAMissingItemHasNone() {
    store("active", number(1));
    Update<Heirloom> use = HEIRLOOM.uses().add(1).onlyIf(HEIRLOOM.uses().lt(5));

    assertThat(reads.scan().filter(HEIRLOOM.uses().eq(0)).count()).isOne();
    proxy.forgetRequests();
    assertThat(heirlooms.update("h", use).uses()).isOne();
    assertThat(proxy.operations()).containsExactly("UpdateItem");
    assertThatThrownBy(() -> heirlooms.update("other", use.upsert()))
        .isInstanceOf(ConditionFailedException.class);
  }

  @Test
  void aDefaultCountsInEveryKindOfRead() {
    store("tier", text("GOLD"));
    Condition<Heirloom> usual = HEIRLOOM.quota().eq(100);
    Condition<Heirloom> rewarded = HEIRLOOM.bonus().eq(5);

    assertThat(reads.scan().filter(rewarded).select(TagProjection.TAG).list()).hasSize(1);
    assertThat(reads.scan().filter(rewarded).count()).isOne();
    assertThat(reads.scan().filter(usual).select(TagProjection.TAG).list()).hasSize(1);
    assertThat(reads.queryByTier(Tier.GOLD).filter(usual).list()).hasSize(1);
    assertThat(reads.queryByTier(Tier.GOLD).filter(usual).hydrate().list()).hasSize(1);
    assertThat(reads.queryByTier(Tier.GOLD).filter(usual.negate()).count()).isZero();
    assertThat(reads.scan().filter(HEIRLOOM.quota().exists()).count()).isZero();
    assertThat(heirlooms.update("h", HEIRLOOM.bonus().add(1)).bonus()).isEqualTo(6);
  }

  @Test
  void aTimeEqualsTheValueThatWasRead() {
    store("at", text("2024-01-02T03:04:05.120Z"));
    Instant read = heirlooms.get("h").orElseThrow().at();

    assertThat(reads.scan().filter(HEIRLOOM.at().eq(read)).count()).isOne();
    assertThat(reads.scan().filter(HEIRLOOM.at().gt(read)).count()).isZero();
    heirlooms.update("h", HEIRLOOM.until().copyFrom(HEIRLOOM.at()));
    assertThat(reads.queryByUntil(read).list()).hasSize(1);
  }

  @Test
  void aFilterStillSavesTransferOnItemsThatAreFarFromItsBound() {
    store("at", text("2024-01-02T03:04:05.120Z"));
    List<Integer> returned = new ArrayList<>();
    proxy.always(
        "Scan",
        Fault.NONE.map(
            reply -> {
              returned.add(reply.json().get("Count").asInt());
              return reply;
            }));

    reads.scan().filter(HEIRLOOM.at().gt(Instant.parse("2024-01-05T00:00:00Z"))).list();

    assertThat(returned).containsExactly(0);
  }

  @Test
  void aWriteThatWasJudgedHereAppliesOnlyToTheValueThatWasSeen() {
    store("uses", text("3"));
    AtomicInteger attempts = new AtomicInteger();
    proxy.decide(
        request -> {
          if (request.operation().equals("DeleteItem") && attempts.incrementAndGet() == 2) {
            store("uses", text("9"));
          }
          return Fault.NONE;
        });

    assertThatThrownBy(() -> heirlooms.deleteByKey("h", HEIRLOOM.uses().lt(5)))
        .isInstanceOf(ConditionFailedException.class);
    assertThat(attempts).hasValue(2);
    assertThat(raw(heirlooms, "h")).containsEntry("uses", text("9"));
  }

  @Test
  @Requires(Feature.TRANSACTIONS)
  void aTransactionIsJudgedToo() {
    store("uses", text("3"));
    TxWrite use = heirlooms.tx().update("h", HEIRLOOM.uses().add(1).onlyIf(HEIRLOOM.uses().eq(3)));

    face.transact(db, use);

    assertThat(raw(heirlooms, "h")).containsEntry("uses", number(4));
    assertThatThrownBy(() -> face.transact(db, use)).isInstanceOf(TransactionFailedException.class);
  }

  @Test
  void anUnreadableValueInDoubtIsAnErrorWithItsKey() {
    store("uses", text("many"));

    assertThatThrownBy(() -> heirlooms.deleteByKey("h", HEIRLOOM.uses().ne(3)))
        .isInstanceOfSatisfying(
            MappingException.class, e -> assertThat(e.key()).contains(Map.of("id", text("h"))));
    assertThatThrownBy(() -> reads.scan().filter(HEIRLOOM.uses().eq(3)).list())
        .isInstanceOf(MappingException.class);
    assertThat(reads.scan().filter(HEIRLOOM.tier().eq(Tier.GOLD)).list()).isEmpty();
    assertThat(
            heirlooms.update("h", HEIRLOOM.uses().set(1).onlyIf(HEIRLOOM.uses().exists())).uses())
        .isOne();
  }

  @Test
  void aConditionTooLongToAllowForOtherFormsIsJudgedHere() {
    store("uses", text("70"));
    Condition<Heirloom> any = Condition.never();
    for (int n = 1; n <= 120; n++) {
      any = any.or(HEIRLOOM.uses().gt(n));
    }

    assertThat(reads.scan().filter(any).count()).isOne();
    assertThat(reads.scan().filter(any.negate()).count()).isZero();
    assertThat(heirlooms.deleteByKey("h", any)).isPresent();
  }

  @Test
  void aVersionStoredAsTextIsCheckedAndRaised() {
    store("version", text("7"));
    Heirloom read = heirlooms.get("h").orElseThrow();
    assertThat(heirlooms.save(read).version()).isEqualTo(8);
    store("version", text("7"));
    assertThat(heirlooms.update("h", HEIRLOOM.uses().set(1).expectVersion(7)).version())
        .isEqualTo(8);
    store("version", text("9"));
    assertThatThrownBy(() -> heirlooms.save(read)).isInstanceOf(VersionConflictException.class);
  }

  @Test
  void aListStoredAsASetHasNoPositionsToUpdate() {
    store("lines", AttributeValue.fromSs(List.of("a")));

    assertThatThrownBy(() -> heirlooms.update("h", HEIRLOOM.lines().at(0).set("b")))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining("lines is stored as a set");
  }

  @Test
  void aSaveLeavesTheFractionsThatWereReadAndWritesNoNewOne() {
    AttributeValue fraction = AttributeValue.fromN("10.25");
    Map<String, AttributeValue> item =
        Map.of(
            "id", text("h"),
            "version", number(1),
            "due", fraction,
            "pings", AttributeValue.fromNs(List.of("10.25")),
            "visits", AttributeValue.fromL(List.of(map(Map.of("at", fraction)))));
    putRaw(heirlooms, item);

    assertThat(heirlooms.save(heirlooms.get("h").orElseThrow()).due()).isEqualTo(LATER);

    List.of("due", "pings", "visits")
        .forEach(name -> assertThat(raw(heirlooms, "h")).containsEntry(name, item.get(name)));

    Heirloom read = heirlooms.get("h").orElseThrow();
    heirlooms.update("h", HEIRLOOM.due().set(TEN));
    proxy.forgetRequests();
    heirlooms.save(
        new Heirloom(
            "h",
            true,
            0,
            null,
            1,
            null,
            null,
            null,
            null,
            LATER,
            Set.of(),
            null,
            read.version() + 1));
    assertThat(proxy.operations()).containsExactly("UpdateItem");
    assertThat(raw(heirlooms, "h")).containsEntry("due", number(10));
  }

  @Test
  void aBoundIsNotRounded() {
    ReadingRepository readings = direct(ReadingRepository.class);
    readings.createTable();
    readings.put(new Reading("r", TEN, TEN));
    Instant soon = LATER.plusMillis(1);

    assertThat(readings.query("r").whereAt().lt(LATER).count()).isOne();
    assertThat(readings.query("r").whereAt().ge(LATER).count()).isZero();
    assertThat(readings.query("r").whereAt().between(LATER, soon).count()).isZero();
    assertThat(readings.query("r").whereAt().between(TEN, soon).count()).isOne();
    assertThat(readings.queryByDay("r").whereDay().lt(TEN).count()).isOne();
    assertThat(readings.queryByDay("r").whereDay().ge(TEN).count()).isZero();
    assertThat(readings.queryByDay("r").whereDay().between(TEN, soon).count()).isZero();
    assertThat(readings.queryByBoth("r").whereDay().lt(TEN).count()).isOne();
    assertThat(readings.queryByBoth("r").whereDay().ge(TEN).count()).isZero();
    assertThat(readings.queryByBoth("r").whereDay().eq(TEN).whereAt().lt(LATER).count()).isOne();
    assertThat(readings.queryByBoth("r").whereDay().eq(TEN).whereAt().ge(LATER).count()).isZero();
    assertThat(readings.scan().filter(READING.at().lt(LATER)).count()).isOne();
    assertThat(readings.scan().filter(READING.at().eq(LATER)).count()).isZero();
    assertThat(readings.get("r", LATER)).isPresent();
  }

  @Test
  void aConverterWhoseOutputVariesIsNotCompared() {
    CofferRepository coffers = open(CofferRepository.class);
    coffers.put(new Coffer("v", "a", "a", Set.of("a")));

    Stream.<Runnable>of(
            () -> COFFER.secret().eq("a"),
            () -> COFFER.secret().ne("a"),
            () -> COFFER.secret().in(List.of("a")),
            () -> COFFER.keys().contains("a"),
            () -> COFFER.keys().add("a"),
            () -> COFFER.keys().delete("a"),
            () ->
                direct(CofferRepository.class)
                    .scan()
                    .filter(COFFER.secret().eq(COFFER.spare()))
                    .list(),
            () -> coffers.deleteByKey("v", COFFER.secret().ne(COFFER.spare())))
        .forEach(
            use ->
                assertThatThrownBy(use::run)
                    .isInstanceOf(InvalidRequestException.class)
                    .hasMessageContaining("another result for the same value"));
    assertThat(
            coffers.update("v", COFFER.secret().set("b").onlyIf(COFFER.secret().exists())).secret())
        .isEqualTo("b");
  }

  private void store(String name, AttributeValue value) {
    putRaw(heirlooms, Map.of("id", text("h"), name, value));
  }
}
