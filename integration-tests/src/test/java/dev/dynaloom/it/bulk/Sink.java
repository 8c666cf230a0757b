package dev.dynaloom.it.bulk;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.dynaloom.it.support.Reply;
import dev.dynaloom.it.support.Request;
import java.util.Collections;

/** A slow service that stores nothing, and whose items all have 390 KB. */
final class Sink {
  static final String ACCEPTS = "Accepts";

  /** Leaves all but the first item of each batch unprocessed. */
  static final String ECHOES = "Echoes";

  /** Has an item of another kind under every key. */
  static final String REFUSES = "Refuses";

  static final int SIZE = 390_000;
  static final int PAGE = 3;

  private static final String ITEM =
      "{\"id\":{\"S\":\"k\"},\"text\":{\"S\":\"" + "x".repeat(SIZE) + "\"}}";
  private static final Reply SCANNED =
      Reply.ok(
          "{\"Count\":%d,\"ScannedCount\":%1$d,\"Items\":[%s]}"
              .formatted(PAGE, String.join(",", Collections.nCopies(PAGE, ITEM))));
  private static final Reply REFUSED =
      Reply.error(
          "ConditionalCheckFailedException",
          "{\"Item\":{\"type\":{\"S\":\"Other\"}," + ITEM.substring(1) + "}");

  private Sink() {}

  static Reply answer(Request request) throws InterruptedException {
    Thread.sleep(30);
    if (request.operation().equals("Scan")) {
      return SCANNED;
    } else if (request.body().contains(REFUSES)) {
      return REFUSED;
    } else if (request.body().contains(ECHOES)) {
      JsonNode items = request.json().get("RequestItems");
      ((ArrayNode) items.get(ECHOES)).remove(0);
      return Reply.ok("{\"UnprocessedItems\":" + items + "}");
    }
    return Reply.ok("{}");
  }
}
