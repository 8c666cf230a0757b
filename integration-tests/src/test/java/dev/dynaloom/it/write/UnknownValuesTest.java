package dev.dynaloom.it.write;

import static dev.dynaloom.it.write.ErrandFields.ERRAND;
import static dev.dynaloom.it.write.RelayFields.RELAY;
import static dev.dynaloom.it.write.SignalFields.SIGNAL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.Page;
import dev.dynaloom.annotations.Derived;
import dev.dynaloom.annotations.Form;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.StoredAs;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.UnknownValue;
import dev.dynaloom.annotations.Versioned;
import dev.dynaloom.errors.MappingException;
import dev.dynaloom.errors.TransactionFailedException;
import dev.dynaloom.errors.VersionConflictException;
import dev.dynaloom.expression.Condition;
import dev.dynaloom.testkit.Feature;
import dev.dynaloom.testkit.Requires;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** An old release meets the enum constants and the sealed members of a new one. */
class UnknownValuesTest extends OnBothFaces {
  enum Phase {
    OPEN,
    DONE,
    @UnknownValue
    UNKNOWN
  }

  sealed interface Tender {}

  record Coins(int count) implements Tender {}

  @UnknownValue
  record OtherTender() implements Tender {}

  record Leg(String name, Phase phase) {}

  @Table
  @Gsi(name = "byPhase", partitionKey = "phase")
  @Gsi(
      name = "byDesk",
      partitionKey = "desk",
      composedSortKey = @SortKey(name = "queue", template = "{phase}#{rank}"))
  record Errand(
      @PartitionKey String id,
      Phase phase,
      String desk,
      String rank,
      Tender tender,
      Set<Phase> passed,
      List<Phase> trail,
      Map<Phase, Integer> counts,
      List<Leg> legs,
      @StoredAs(Form.JSON) Leg packed,
      @Versioned long version) {
    Errand withRank(String other) {
      return new Errand(
          id, phase, desk, other, tender, passed, trail, counts, legs, packed, version);
    }

    Errand withPhase(Phase other) {
      return new Errand(
          id, other, desk, rank, tender, passed, trail, counts, legs, packed, version);
    }

    Errand withTrail(Phase... other) {
      return new Errand(
          id, phase, desk, rank, tender, passed, List.of(other), counts, legs, packed, version);
    }
  }

  @Table
  record Signal(@PartitionKey String id, @SortKey Phase phase, String note) {}

  @Table
  @Gsi(name = "byLabel", partitionKey = "label")
  record Pennant(@PartitionKey String id, Phase phase, String holder, String note) {
    @Derived(from = {"phase", "holder"})
    String label() {
      return phase + "/" + holder;
    }
  }

  @Table
  record Poll(@PartitionKey String id, Map<Phase, Integer> counts) {
    @Derived
    int total() {
      return counts.values().stream().mapToInt(Integer::intValue).sum();
    }
  }

  record Till(Tender tender) {}

  @Table
  @Gsi(name = "byLabel", partitionKey = "label")
  record Relay(@PartitionKey String id, Leg leg, Tender tender, Till till) {
    @Derived(from = "leg")
    String label() {
      return leg == null ? null : leg.name() + "/" + leg.phase();
    }
  }

  @Table
  record Lantern(@PartitionKey String id, Phase phase, String note, @Versioned long version) {
    Lantern {
      phase = phase == null ? Phase.UNKNOWN : phase;
    }
  }

  private static final Map<String, AttributeValue> NEWER =
      Map.ofEntries(
          Map.entry("id", text("a")),
          Map.entry("phase", text("HELD")),
          Map.entry("desk", text("front")),
          Map.entry("rank", text("1")),
          Map.entry("queue", text("HELD#1")),
          Map.entry("tender", map(Map.of("type", text("Wallet"), "owner", text("ann")))),
          Map.entry("passed", AttributeValue.fromSs(List.of("HELD", "LOST", "OPEN"))),
          Map.entry("trail", texts("HELD", "OPEN", "LOST")),
          Map.entry("counts", map(Map.of("OPEN", number(1), "HELD", number(2), "LOST", number(3)))),
          Map.entry(
              "legs",
              AttributeValue.fromL(List.of(map(Map.of("name", text("x"), "phase", text("LOST")))))),
          Map.entry("packed", text("{\"name\":\"y\",\"phase\":\"HELD\"}")),
          Map.entry("version", number(7)));

  private ErrandRepository errands;

  @BeforeEach
  void storeANewerItem() {
    errands = open(ErrandRepository.class);
    putRaw(errands, NEWER);
  }

  @Test
  void unknownValuesReadAsTheStandInWhereverTheyAre() {
    assertThat(errands.getConsistent("a"))
        .contains(
            new Errand(
                "a",
                Phase.UNKNOWN,
                "front",
                "1",
                new OtherTender(),
                Set.of(Phase.UNKNOWN, Phase.OPEN),
                List.of(Phase.UNKNOWN, Phase.OPEN, Phase.UNKNOWN),
                Map.of(Phase.OPEN, 1),
                List.of(new Leg("x", Phase.UNKNOWN)),
                new Leg("y", Phase.UNKNOWN),
                7));
    assertThat(direct(ErrandRepository.class).queryByDesk("front").list()).containsExactly(read());
  }

  @Test
  void saveAndModifyKeepTheStoredValuesAlsoInKeys() {
    List<Consumer<Errand>> writes =
        List.of(
            errands::save,
            it -> errands.saveAll(List.of(it)),
            it -> errands.modify("a", was -> was.withRank(it.rank())));
    for (Consumer<Errand> write : writes) {
      putRaw(errands, NEWER);

      write.accept(read().withRank("2"));

      assertStoredWith(Map.of("rank", text("2"), "queue", text("HELD#2"), "version", number(8)));
    }
  }

  @Test
  void aPutKeepsThemTooButNotTheEntriesThatTheEntityLacks() {
    errands.put(read());

    assertStoredWith(Map.of("counts", map(Map.of("OPEN", number(1))), "version", number(8)));
  }

  @Test
  @Requires(Feature.TRANSACTIONS)
  void aTransactionKeepsThemAndReportsAStaleEntityByPosition() {
    Errand stale = read();
    face.transact(db, errands.tx().save(stale));
    assertStoredWith(Map.of("version", number(8)));
    errands.update("a", ERRAND.phase().set(Phase.DONE).and(ERRAND.rank().set("1")));

    assertThatThrownBy(() -> face.transact(db, errands.tx().save(stale)))
        .isInstanceOf(TransactionFailedException.class)
        .hasMessageContaining("not at the expected version");
  }

  @Test
  void aKnownValueReplacesAnUnknownOne() {
    errands.save(read().withPhase(Phase.DONE));

    assertStoredWith(Map.of("phase", text("DONE"), "queue", text("DONE#1"), "version", number(8)));
  }

  @Test
  void aListKeepsEachUnknownElementThatStays() {
    errands.modify("a", it -> it.withTrail(Phase.OPEN, Phase.UNKNOWN, Phase.DONE));

    assertThat(raw(errands, "a")).containsEntry("trail", texts("OPEN", "LOST", "DONE"));
  }

  @Test
  void removingOneOfTwoNeighboursThatReadAlikeIsRefused() {
    putRaw(errands, with(Map.of("trail", texts("HELD", "LOST"))));

    assertThatThrownBy(() -> errands.modify("a", it -> it.withTrail(Phase.UNKNOWN)))
        .isInstanceOf(MappingException.class)
        .hasMessageContaining("which of them was removed");
  }

  @Test
  void theStandInIsNeverStored() {
    Errand fresh =
        new Errand("b", Phase.OPEN, null, null, null, Set.of(), null, null, null, null, 0);
    Errand known = errands.insert(fresh);
    Errand copy =
        new Errand(
            "c", Phase.OPEN, null, null, new OtherTender(), Set.of(), null, null, null, null, 0);
    Map<String, AttributeValue> before = raw(errands, "b");
    List<Runnable> writes =
        List.of(
            () -> errands.insert(copy),
            () -> errands.save(copy),
            () -> errands.putAllUnchecked(List.of(copy)),
            () -> errands.save(known.withPhase(Phase.UNKNOWN)),
            () -> errands.put(known.withTrail(Phase.UNKNOWN)),
            () -> errands.modify("b", it -> it.withTrail(Phase.UNKNOWN)),
            () -> errands.update("b", ERRAND.tender().set(new OtherTender())),
            () -> errands.update("b", ERRAND.trail().append(Phase.UNKNOWN)),
            () -> errands.update("b", ERRAND.passed().add(Phase.UNKNOWN)),
            () -> errands.update("a", ERRAND.passed().delete(Phase.UNKNOWN)),
            () -> errands.update("b", ERRAND.counts().set(Map.of(Phase.UNKNOWN, 1))),
            () -> errands.update("b", ERRAND.packed().set(new Leg("z", Phase.UNKNOWN))),
            () -> direct(ErrandRepository.class).queryByPhase(Phase.UNKNOWN).list());

    for (Runnable write : writes) {
      assertThatThrownBy(write::run, "write %d", writes.indexOf(write))
          .hasStackTraceContaining("The @UnknownValue stands for");
    }

    assertThat(raw(errands, "b")).isEqualTo(before);
    assertThat(raw(errands, "c")).isEmpty();
    assertStoredWith(Map.of());
  }

  @Test
  void aStaleEntityIsAConflictThoughItsUnknownValueIsGone() {
    Errand stale = read();
    errands.save(stale.withPhase(Phase.DONE));

    assertThatThrownBy(() -> errands.save(stale)).isInstanceOf(VersionConflictException.class);
  }

  @Test
  void conditionsMeanWhatTheyDoOnTheEntity() {
    errands.insert(
        new Errand(
            "b",
            Phase.OPEN,
            null,
            null,
            new Coins(1),
            Set.of(Phase.OPEN),
            null,
            null,
            null,
            null,
            0));

    assertThat(idsWhere(ERRAND.phase().eq(Phase.UNKNOWN))).containsExactly("a");
    assertThat(idsWhere(ERRAND.phase().ne(Phase.UNKNOWN))).containsExactly("b");
    assertThat(idsWhere(ERRAND.phase().in(List.of(Phase.DONE, Phase.UNKNOWN))))
        .containsExactly("a");
    assertThat(idsWhere(ERRAND.passed().contains(Phase.UNKNOWN))).containsExactly("a");
    assertThat(idsWhere(ERRAND.passed().size().eq(2))).containsExactly("a");
    assertThat(idsWhere(ERRAND.passed().eq(Set.of(Phase.OPEN, Phase.UNKNOWN))))
        .containsExactly("a");
    assertThat(idsWhere(ERRAND.tender().eq(new OtherTender()))).containsExactly("a");
    assertThat(idsWhere(ERRAND.counts().eq(Map.of(Phase.OPEN, 1)))).containsExactly("a");

    errands.update("a", ERRAND.passed().add(Phase.DONE).onlyIf(ERRAND.phase().eq(Phase.UNKNOWN)));

    assertThat(raw(errands, "a").get("passed").ss()).containsOnly("HELD", "LOST", "OPEN", "DONE");
  }

  @Test
  void pagesGoOnPastAnUnknownValueInTheKeyAndItsItemIsNotWritten() {
    SignalRepository signals = open(SignalRepository.class);
    for (String phase : List.of("DONE", "HELD", "LOST", "OPEN")) {
      putRaw(signals, Map.of("id", text("s"), "phase", text(phase), "note", text(phase)));
    }
    List<Signal> found = new ArrayList<>();
    String cursor = null;
    do {
      Page<Signal> page = direct(SignalRepository.class).query("s").page(1, cursor);
      found.addAll(page.items());
      cursor = page.nextCursor().orElse(null);
    } while (cursor != null && found.size() < 9);

    assertThat(found).extracting(Signal::note).containsExactly("DONE", "HELD", "LOST", "OPEN");
    assertThatThrownBy(() -> signals.save(found.get(1))).hasMessageContaining("@UnknownValue");
    assertThatThrownBy(() -> signals.delete(found.get(1))).hasMessageContaining("@UnknownValue");
  }

  @Test
  void whatIsDerivedFromAnUnknownValueStaysAsItIsStored() {
    PennantRepository pennants = open(PennantRepository.class);
    putRaw(
        pennants,
        Map.of(
            "id",
            text("a"),
            "phase",
            text("HELD"),
            "holder",
            text("ann"),
            "label",
            text("HELD/ann")));

    pennants.putAll(List.of(new Pennant("a", Phase.UNKNOWN, "ann", "seen")));

    assertThat(raw(pennants, "a"))
        .containsEntry("label", text("HELD/ann"))
        .containsEntry("phase", text("HELD"));
    assertThat(direct(PennantRepository.class).queryByLabel("HELD/ann").list())
        .extracting(Pennant::note)
        .containsExactly("seen");
    assertThatThrownBy(() -> pennants.save(new Pennant("a", Phase.UNKNOWN, "bob", null)))
        .hasMessageContaining("would be a guess");
  }

  @Test
  void whatIsDerivedFromANestedOneStaysToo() {
    RelayRepository relays = open(RelayRepository.class);
    AttributeValue leg = map(Map.of("name", text("x"), "phase", text("HELD")));
    Map<String, AttributeValue> item = Map.of("id", text("a"), "leg", leg, "label", text("x/HELD"));
    putRaw(relays, item);

    Relay saved = relays.save(relays.getConsistent("a").orElseThrow());

    assertThat(raw(relays, "a")).isEqualTo(item);
    assertThat(direct(RelayRepository.class).queryByLabel("x/HELD").list()).containsExactly(saved);
    assertThatThrownBy(() -> relays.save(new Relay("a", new Leg("y", Phase.UNKNOWN), null, null)))
        .hasMessageContaining("would be a guess");
  }

  @Test
  void whatIsDerivedFromAMapStaysForAsLongAsItsUnknownEntriesDo() {
    PollRepository polls = open(PollRepository.class);
    putRaw(polls, Map.of("id", text("a"), "counts", NEWER.get("counts"), "total", number(6)));
    Poll read = polls.getConsistent("a").orElseThrow();

    polls.save(read);

    assertThat(raw(polls, "a")).containsEntry("total", number(6));
    assertThatThrownBy(() -> polls.save(new Poll("a", Map.of(Phase.OPEN, 2))))
        .hasMessageContaining("would be a guess");

    polls.put(read);

    assertThat(raw(polls, "a")).containsEntry("total", number(1));
  }

  @Test
  void anUpdateCopiesAnUnknownKindIntoAnObjectThatItMakes() {
    RelayRepository relays = open(RelayRepository.class);
    putRaw(relays, Map.of("id", text("a"), "tender", NEWER.get("tender")));

    relays.update("a", RELAY.till().tender().copyFrom(RELAY.tender()));

    assertThat(raw(relays, "a")).containsEntry("till", map(Map.of("tender", NEWER.get("tender"))));
  }

  @Test
  void inTheTablesKeyItMatchesAFilterAndGivesTheEnhancedClientNoKey() {
    SignalRepository signals = direct(SignalRepository.class);
    signals.createTable();
    putRaw(signals, Map.of("id", text("s"), "phase", text("HELD")));
    Signal open = signals.insert(new Signal("s", Phase.OPEN, null));
    Signal held = new Signal("s", Phase.UNKNOWN, null);

    assertThat(signals.scan().filter(SIGNAL.phase().eq(Phase.UNKNOWN)).list())
        .containsExactly(held);
    assertThat(signals.scan().filter(SIGNAL.phase().ne(Phase.UNKNOWN)).list())
        .containsExactly(open);
    assertThatThrownBy(() -> SignalSchema.tableSchema().attributeValue(held, "phase"))
        .isInstanceOf(MappingException.class)
        .hasMessageContaining("@UnknownValue");
  }

  @Test
  void aStandInThatIsTheDefaultLeavesItsAttributeMissing() {
    LanternRepository lanterns = open(LanternRepository.class);
    putRaw(lanterns, Map.of("id", text("a"), "version", number(1)));

    lanterns.save(lanterns.getConsistent("a").orElseThrow());
    Lantern noted = lanterns.modify("a", it -> new Lantern("a", it.phase(), "seen", it.version()));
    direct(LanternRepository.class).rewrite();

    assertThat(noted).isEqualTo(new Lantern("a", Phase.UNKNOWN, "seen", 3));
    assertThat(raw(lanterns, "a")).containsOnlyKeys("id", "note", "version");
    assertThatThrownBy(() -> lanterns.putAllUnchecked(List.of(noted)))
        .hasStackTraceContaining("@UnknownValue");
  }

  private Errand read() {
    return errands.getConsistent("a").orElseThrow();
  }

  private List<String> idsWhere(Condition<Errand> filter) {
    return direct(ErrandRepository.class).scan().filter(filter).list().stream()
        .map(Errand::id)
        .toList();
  }

  private void assertStoredWith(Map<String, AttributeValue> changes) {
    Map<String, AttributeValue> stored = new HashMap<>(raw(errands, "a"));
    stored.put(
        "passed", AttributeValue.fromSs(stored.get("passed").ss().stream().sorted().toList()));
    assertThat(stored).isEqualTo(with(changes));
  }

  private static Map<String, AttributeValue> with(Map<String, AttributeValue> changes) {
    Map<String, AttributeValue> item = new HashMap<>(NEWER);
    item.putAll(changes);
    return item;
  }

  private static AttributeValue texts(String... texts) {
    return AttributeValue.fromL(Stream.of(texts).map(AttributeValue::fromS).toList());
  }
}
