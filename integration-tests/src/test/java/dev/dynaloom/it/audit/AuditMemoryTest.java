package dev.dynaloom.it.audit;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dynaloom.annotations.Discriminator;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.it.support.CannedHttp;
import dev.dynaloom.it.support.Reply;
import dev.dynaloom.it.support.SmallHeap;
import dev.dynaloom.table.Audit;
import dev.dynaloom.table.Finding;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** 200 MB of items, of which each has a name or a kind that no other has. */
class AuditMemoryTest {
  private static final int ITEMS = 100_000;
  private static final String PADDING = "x".repeat(2000);

  @Table
  @Discriminator
  record Crumb(@PartitionKey int id, int count) {}

  @Test
  void aSmallHeapIsEnough() throws Exception {
    assertThat(SmallHeap.run(Duration.ofMinutes(2), AuditMemoryTest.class))
        .contains(
            "read 100000 in 100 requests",
            "UNKNOWN_KIND: 101 findings of 50000 items",
            "ERASED_BY_PUT: 101 findings of 50000 items",
            "OTHER_FORM: 1 findings of 50000 items");
  }

  public static void main(String[] arguments) {
    try (CannedHttp http = new CannedHttp().otherwise(request -> page(request.json()))) {
      Audit audit = new CrumbRepository(http.dynaloom()).audit();
      System.out.println("read " + audit.scanned() + " in " + http.requests().size() + " requests");
      for (Finding.Kind kind : Finding.Kind.values()) {
        List<Finding> found = audit.findings(kind);
        long items = found.stream().mapToLong(Finding::count).sum();
        System.out.println(kind + ": " + found.size() + " findings of " + items + " items");
      }
    }
  }

  private static Reply page(JsonNode request) {
    int share = ITEMS / request.get("TotalSegments").asInt();
    int first = share * request.get("Segment").asInt();
    int from = request.at("/ExclusiveStartKey/id/N").asInt(first - 1) + 1;
    int to = Math.min(from + request.get("Limit").asInt(), first + share);
    return Reply.ok(
        IntStream.range(from, to)
                .mapToObj(AuditMemoryTest::item)
                .collect(Collectors.joining(",", "{\"Items\":[", "]"))
            + (to == first + share
                ? "}"
                : ",\"LastEvaluatedKey\":{\"id\":{\"N\":\"" + (to - 1) + "\"}}}"));
  }

  private static String item(int id) {
    return "{\"id\":{\"N\":\""
        + id
        + "\"},\"count\":{\"S\":\"1\"},\"type\":{\"S\":\""
        + (id % 2 == 0 ? "Crumb" : "Kind" + id)
        + "\"},\"name"
        + id
        + "\":{\"S\":\""
        + PADDING
        + "\"}}";
  }
}
