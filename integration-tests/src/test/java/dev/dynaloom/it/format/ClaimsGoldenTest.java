package dev.dynaloom.it.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.annotations.Attribute;
import dev.dynaloom.annotations.Discriminator;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Unique;
import dev.dynaloom.it.support.CannedHttp;
import java.math.BigDecimal;
import org.junit.jupiter.api.Test;

/** Pins the claims on unique values. The golden ids were hashed apart from this code. */
class ClaimsGoldenTest {
  @Table
  @Discriminator("Seat")
  record ClaimedSeat(
      @PartitionKey String hall,
      @SortKey int id,
      boolean sold,
      @Unique(scope = {"sold", "hall"}) @Attribute("n") BigDecimal number,
      @Unique String code,
      @Unique byte[] chip) {}

  @Table
  @Discriminator(byKey = true)
  @PartitionKey(name = "pk", template = "BOX#{id}")
  record ClaimedBox(String id, @Unique String code) {}

  @Test
  void areWrittenAsInTheGoldenItems() {
    try (CannedHttp http = new CannedHttp().reply("{}", "{}")) {
      new ClaimedSeatRepository(http.dynaloom())
          .insert(
              new ClaimedSeat(
                  "A", 7, true, new BigDecimal("100.50"), "\u00e9", new byte[] {0, -1}));
      new ClaimedBoxRepository(http.dynaloom()).insert(new ClaimedBox("1", ""));

      assertThat(
              http.requests().stream()
                  .flatMap(request -> request.json().findValues("Item").stream().skip(1)))
          .containsExactlyElementsOf(Golden.item("claims").get("claims"));
    }
  }
}
