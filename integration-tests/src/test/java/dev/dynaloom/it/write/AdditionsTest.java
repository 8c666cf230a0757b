package dev.dynaloom.it.write;

import static dev.dynaloom.it.write.GaugeFields.GAUGE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Versioned;
import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.expression.Update;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** An addition never leaves a number that its property cannot hold. */
class AdditionsTest extends OnBothFaces {
  @Table
  public record Gauge(
      @PartitionKey String id,
      Byte tiny,
      int whole,
      Long wide,
      Float single,
      Map<String, Short> parts) {}

  @Table
  public record Worn(@PartitionKey String id, @Versioned int version) {}

  private GaugeRepository gauges;

  @BeforeEach
  void table() {
    gauges = open(GaugeRepository.class);
  }

  @Test
  void exactlyTheSumsThatFitApply() {
    Random random = new Random(14);
    int refused = 0;
    int sum = 0;
    for (int i = 0; i < 80; i++) {
      int amount = random.nextBoolean() ? random.nextInt(401) - 200 : 127 + random.nextInt(2) - sum;
      Update<Gauge> add = GAUGE.tiny().add(amount).upsert();
      if (sum + amount == (byte) (sum + amount)) {
        sum += amount;
        assertThat(gauges.update("a", add).tiny()).isEqualTo((byte) sum);
      } else {
        refused++;
        assertOverflows(add, "tiny");
      }
    }
    assertThat(refused).isBetween(20, 60);
  }

  @Test
  void everyTypeHasItsOwnBoundsAtAnyDepth() {
    Gauge full =
        gauges.put(
            new Gauge(
                "a", null, Integer.MAX_VALUE, Long.MIN_VALUE, 3e38f, Map.of("k", Short.MAX_VALUE)));

    assertOverflows(GAUGE.wide().add(1L).and(GAUGE.whole().add(1)), "whole");
    assertOverflows(GAUGE.wide().add(-1L), "wide");
    assertOverflows(GAUGE.single().add(1e38f), "single");
    assertOverflows(GAUGE.parts().at("k").add(1), "parts[key]");
    assertOverflows(GAUGE.tiny().add(128), "tiny");
    assertThat(gauges.getConsistent("a")).contains(full);
  }

  @Test
  void soHasAVersion() {
    WornRepository worn = open(WornRepository.class);
    putRaw(worn, Map.of("id", text("a"), "version", number(Integer.MAX_VALUE)));

    assertThatThrownBy(() -> worn.update("a", Update.empty()))
        .hasMessageContaining("version would overflow");
    assertThat(worn.getConsistent("a")).contains(new Worn("a", Integer.MAX_VALUE));
  }

  @Test
  void aHundredAdditionsStillTakeOneRequest() {
    gauges.put(new Gauge("a", null, 0, null, null, Map.of()));
    Update<Gauge> all =
        IntStream.range(0, 100)
            .mapToObj(i -> GAUGE.parts().at("k" + i).add(1))
            .reduce(Update.empty(), Update::and);

    assertThat(gauges.update("a", all).parts()).hasSize(100);
    assertThat(proxy.operations()).containsExactly("PutItem", "UpdateItem");
  }

  private void assertOverflows(Update<Gauge> update, String path) {
    assertThatThrownBy(() -> gauges.update("a", update))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining(path + " would overflow");
  }
}
