package dev.dynaloom.it.rewrite;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dynaloom.Dynaloom;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.it.support.CannedHttp;
import dev.dynaloom.it.support.Reply;
import dev.dynaloom.it.support.Request;
import dev.dynaloom.table.BackfillOptions;
import dev.dynaloom.table.BackfillProgress;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicInteger;

/** Rewrites 100,000 canned items, which together exceed the heap, and prints what that took. */
public final class ManyItems {
  private static final int SEGMENTS = 4;
  private static final int PER_SEGMENT = 25_000;
  private static final String TEXT = "x".repeat(1400);

  @Table(typeName = "Pallet")
  public record Pallet(@PartitionKey String id, int load, String text) {}

  private ManyItems() {}

  public static void main(String[] arguments) {
    AtomicInteger requests = new AtomicInteger();
    AtomicInteger calls = new AtomicInteger();
    try (CannedHttp http = new CannedHttp()) {
      http.otherwise(
          request -> {
            http.forgetRequests();
            requests.incrementAndGet();
            return request.operation().equals("Scan") ? page(request) : Reply.ok("{}");
          });
      BackfillProgress done =
          new PalletRepository(Dynaloom.builder().client(http.client()).build())
              .rewrite(
                  it -> {
                    calls.incrementAndGet();
                    return it.load() % 100 == 0 ? new Pallet(it.id(), 1, it.text()) : it;
                  },
                  BackfillOptions.defaults().withSegments(SEGMENTS));
      System.out.println(done + ", " + calls + " calls, " + requests + " requests");
    }
  }

  private static Reply page(Request request) {
    JsonNode scan = request.json();
    int from = scan.at("/ExclusiveStartKey/id/S").asInt(scan.get("Segment").asInt() * PER_SEGMENT);
    int to = from + scan.get("Limit").asInt();
    StringJoiner items = new StringJoiner(",");
    for (int i = from + 1; i <= to; i++) {
      items.add(
          "{\"id\":{\"S\":\""
              + i
              + "\"},\"load\":{\"N\":\""
              + i
              + "\"},\"text\":{\"S\":\""
              + TEXT
              + "\"}}");
    }
    String lastKey = ",\"LastEvaluatedKey\":{\"id\":{\"S\":\"" + to + "\"}}";
    return Reply.ok("{\"Items\":[" + items + "]" + (to % PER_SEGMENT == 0 ? "" : lastKey) + "}");
  }
}
