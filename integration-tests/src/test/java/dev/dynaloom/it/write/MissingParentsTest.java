package dev.dynaloom.it.write;

import static dev.dynaloom.it.write.TrafficFields.TRAFFIC;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.annotations.Format;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Versioned;
import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.errors.ItemNotFoundException;
import dev.dynaloom.errors.MappingException;
import dev.dynaloom.expression.Update;
import dev.dynaloom.it.support.Fault;
import dev.dynaloom.testkit.Feature;
import dev.dynaloom.testkit.Requires;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A change within a map or an object that is not stored creates it. */
class MissingParentsTest extends OnBothFaces {
  record Peak(int count, Set<String> days, List<String> notes, String source) {}

  record Sponsor(String name, int cents) {
    Sponsor {
      Objects.requireNonNull(name);
    }
  }

  @Table
  record Traffic(
      @PartitionKey String id,
      Map<String, Long> hits,
      Map<String, Map<String, Peak>> peaks,
      List<Peak> log,
      Sponsor sponsor,
      Map<String, Integer> quota,
      String label,
      @Versioned long version) {
    Traffic {
      quota = quota == null ? Map.of("eu", 10, "us", 20) : quota;
    }
  }

  record Tariff(int net, Integer gross, Integer left, Map<String, Integer> caps) {
    Tariff {
      gross = gross == null ? net * 2 : gross;
      left = left == null ? 10 : left;
      caps = caps == null ? Map.of("eu", 1, "us", 2) : caps;
    }
  }

  @Table(format = Format.ENHANCED)
  record Toll(@PartitionKey String id, Tariff tariff) {}

  private TrafficRepository traffic;

  @BeforeEach
  void storeABareItem() {
    traffic = open(TrafficRepository.class);
    putRaw(traffic, Map.of("id", text("a"), "label", text("first"), "version", number(1)));
  }

  @Test
  void theFirstChangeMakesTheMapAndLaterOnesAreOneRequest() {
    Traffic first =
        traffic.update("a", TRAFFIC.hits().at("eu").add(1L).and(TRAFFIC.hits().at("us").set(5L)));
    proxy.forgetRequests();
    Traffic second = traffic.update("a", TRAFFIC.hits().at("eu").add(1L));

    assertThat(first.hits()).isEqualTo(Map.of("eu", 1L, "us", 5L));
    assertThat(second.hits()).isEqualTo(Map.of("eu", 2L, "us", 5L));
    assertThat(second.version()).isEqualTo(3);
    assertThat(proxy.operations()).containsExactly("UpdateItem");
  }

  @Test
  void everyKindOfChangeWorksAtAnyDepthAlsoOverANullAndInAnUpsert() {
    var peak = TRAFFIC.peaks().at("eu").at("may");
    Update<Traffic> changes =
        peak.count().add(2).and(peak.days().add("mon")).and(peak.notes().append("x"));
    putRaw(
        traffic, Map.of("id", text("n"), "peaks", map(Map.of("eu", AttributeValue.fromNul(true)))));
    Map<String, Map<String, Peak>> made =
        Map.of("eu", Map.of("may", new Peak(2, Set.of("mon"), List.of("x"), null)));

    assertThat(traffic.update("n", changes).peaks()).isEqualTo(made);
    assertThat(traffic.update("new", changes.upsert()).peaks()).isEqualTo(made);
    assertThat(
            traffic
                .update("a", changes.and(peak.source().copyFrom(TRAFFIC.label())))
                .peaks()
                .get("eu")
                .get("may"))
        .isEqualTo(new Peak(2, Set.of("mon"), List.of("x"), "first"));
    assertThatThrownBy(() -> traffic.update("none", changes))
        .isInstanceOf(ItemNotFoundException.class);
  }

  @Test
  void aChangeBuildsOnTheDefaultThatTheMissingMapReadsAs() {
    Update<Traffic> take = TRAFFIC.quota().at("eu").add(-1);

    assertThat(traffic.update("a", take).quota()).isEqualTo(Map.of("eu", 9, "us", 20));
    assertThat(traffic.update("new", take.upsert()).quota()).isEqualTo(Map.of("eu", 9, "us", 20));
  }

  @Test
  void anObjectIsMadeAsItsClassWouldMakeItFromTheChanges() {
    TollRepository tolls = open(TollRepository.class);
    var tariff = TollFields.TOLL.tariff();
    Update<Toll> changes =
        tariff.caps().at("eu").remove().and(tariff.net().set(5)).and(tariff.left().add(-1));
    tolls.insert(new Toll("a", null));
    Tariff made = new Tariff(5, 10, 9, Map.of("us", 2));

    assertThat(tolls.update("a", changes).tariff()).isEqualTo(made);
    assertThat(tolls.update("new", changes.upsert()).tariff()).isEqualTo(made);
    assertThat(raw(tolls, "a").get("tariff").m()).containsEntry("gross", number(10));
  }

  @Test
  void aRemovalCreatesNothing() {
    traffic.update("a", TRAFFIC.hits().at("eu").remove().and(TRAFFIC.label().set("second")));

    assertThat(raw(traffic, "a"))
        .containsOnlyKeys("id", "label", "version")
        .containsEntry("label", text("second"));
  }

  @Test
  void whatCannotBeMadeIsRefusedAndNothingIsWritten() {
    Map<String, AttributeValue> before = raw(traffic, "a");

    assertThatThrownBy(() -> traffic.update("a", TRAFFIC.sponsor().cents().add(1)))
        .isInstanceOf(MappingException.class)
        .hasMessageContainingAll("sponsor", "set it whole");
    assertThatThrownBy(() -> traffic.update("a", TRAFFIC.log().at(0).count().add(1)))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining("list element that is not there");
    assertThat(raw(traffic, "a")).isEqualTo(before);
  }

  @Test
  void writersThatRaceToMakeTheMapLoseNoAddition() {
    proxy.serialise();
    List<String> regions = List.of("eu", "us");

    IntStream.range(0, 8)
        .mapToObj(
            n ->
                CompletableFuture.runAsync(
                    () ->
                        traffic.update(
                            "raced", TRAFFIC.hits().at(regions.get(n % 2)).add(1L).upsert()),
                    task -> new Thread(task).start()))
        .toList()
        .forEach(CompletableFuture::join);

    assertThat(traffic.getConsistent("raced").orElseThrow().hits())
        .isEqualTo(Map.of("eu", 4L, "us", 4L));
  }

  @Test
  void aMapThatAnotherWriterMadeMeanwhileIsNotReplaced() {
    AtomicInteger updates = new AtomicInteger();
    proxy.decide(
        request -> {
          if (request.operation().equals("UpdateItem") && updates.incrementAndGet() == 2) {
            direct(TrafficRepository.class)
                .update("a", TRAFFIC.hits().set(Map.of("eu", 7L, "us", 1L)));
          }
          return Fault.NONE;
        });

    assertThat(traffic.update("a", TRAFFIC.hits().at("eu").add(1L)).hits())
        .isEqualTo(Map.of("eu", 8L, "us", 1L));
  }

  @Test
  @Requires(Feature.TRANSACTIONS)
  void aTransactionMakesItToo() {
    face.transact(db, traffic.tx().update("a", TRAFFIC.hits().at("eu").add(1L)));

    assertThat(traffic.getConsistent("a").orElseThrow().hits()).isEqualTo(Map.of("eu", 1L));
  }
}
