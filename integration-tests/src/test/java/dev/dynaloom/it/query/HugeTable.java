package dev.dynaloom.it.query;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Projection;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.it.support.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Canned replies for a table of more than an engine should be made to hold, cut at DynamoDB's
 * limits on their size. Its first items are small, so that they mislead about the rest.
 */
final class HugeTable implements AutoCloseable {
  static final int SHARDS = 200;
  static final int SMALL = 100;
  static final int ITEMS = SMALL + 300;
  static final int LARGE_BYTES = 390_000;

  private static final byte[] TEXT = "x".repeat(LARGE_BYTES).getBytes(UTF_8);

  private static final byte[] MARKS =
      ("\"},\"marks\":{\"L\":["
              + String.join(",", Collections.nCopies(LARGE_BYTES / 5, "{\"N\":\"123456\"}"))
              + "]}}")
          .getBytes(UTF_8);

  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final HttpServer server;
  private final boolean dense;

  @Table
  @Gsi(name = "keys", partitionKey = "folder", sortKey = "id", projection = Projection.KEYS_ONLY)
  @Gsi(
      name = "sharded",
      composedPartitionKey =
          @PartitionKey(name = "GPK", template = "{folder}", shards = SHARDS, shardBy = "id"),
      sortKey = "id")
  record Scroll(@PartitionKey int id, String folder, String text, List<Integer> marks) {}

  /** With {@code dense}, every item is large, and a list of small numbers. */
  HugeTable(boolean dense) throws IOException {
    this.dense = dense;
    // Else each reply waits for a delayed acknowledgement.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 64);
    server.setExecutor(threads);
    server.createContext("/", this::answer);
    server.start();
  }

  String endpoint() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  static int bytesOf(int id) {
    return id < SMALL ? 1 : LARGE_BYTES;
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      JsonNode request = Json.parse(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
      if (request.has("RequestItems")) {
        batch(exchange, request.findPath("Keys"));
      } else {
        page(exchange, request);
      }
    }
  }

  private void batch(HttpExchange exchange, JsonNode keys) throws IOException {
    List<Integer> asked = keys.findValuesAsText("N").stream().map(Integer::valueOf).toList();
    List<Integer> sent = upTo(16_000_000, asked);
    String left =
        asked.stream()
            .skip(sent.size())
            .map(id -> "{\"id\":{\"N\":\"" + id + "\"}}")
            .collect(Collectors.joining(","));
    send(
        exchange,
        "{\"Responses\":{\"Scroll\":[",
        sent,
        true,
        left.isEmpty() ? "]}}" : "]},\"UnprocessedKeys\":{\"Scroll\":{\"Keys\":[" + left + "]}}}");
  }

  private void page(HttpExchange exchange, JsonNode request) throws IOException {
    String index = request.path("IndexName").asText();
    boolean sharded = index.equals("sharded");
    int lanes = sharded ? SHARDS : request.path("TotalSegments").asInt(1);
    String partition = request.path("ExpressionAttributeValues").findPath("S").asText();
    int lane = sharded ? Integer.parseInt(partition.substring(2)) : request.path("Segment").asInt();
    int least = request.path("ExpressionAttributeValues").findPath("N").asInt();
    int after = request.at("/ExclusiveStartKey/id/N").asInt(least - 1);
    List<Integer> rest =
        IntStream.range(after + 1, ITEMS).filter(id -> id % lanes == lane).boxed().toList();
    List<Integer> asked = rest.stream().limit(request.path("Limit").asInt(ITEMS)).toList();
    boolean whole = !index.equals("keys");
    List<Integer> sent = whole ? upTo(1 << 20, asked) : asked;
    send(
        exchange,
        "{\"Items\":[",
        sent,
        whole,
        sent.size() == rest.size()
            ? "]}"
            : "],\"LastEvaluatedKey\":{" + keysOf(sent.get(sent.size() - 1)) + "}}");
  }

  /** As far as the item that passes a size. */
  private List<Integer> upTo(int bytes, List<Integer> ids) {
    int count = 0;
    for (int total = 0; count < ids.size() && total < bytes; count++) {
      total += dense ? LARGE_BYTES : bytesOf(ids.get(count));
    }
    return ids.subList(0, count);
  }

  private static String keysOf(int id) {
    return "\"id\":{\"N\":\"%d\"},\"folder\":{\"S\":\"f\"},\"GPK\":{\"S\":\"f#%d\"}"
        .formatted(id, id % SHARDS);
  }

  private void send(
      HttpExchange exchange, String head, List<Integer> ids, boolean whole, String tail)
      throws IOException {
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    body.writeBytes(head.getBytes(UTF_8));
    String separator = "";
    for (int id : ids) {
      body.writeBytes((separator + "{" + keysOf(id) + ",\"text\":{\"S\":\"").getBytes(UTF_8));
      body.write(TEXT, 0, whole && !dense ? bytesOf(id) : 0);
      body.writeBytes(whole && dense ? MARKS : "\"}}".getBytes(UTF_8));
      separator = ",";
    }
    body.writeBytes(tail.getBytes(UTF_8));
    exchange.sendResponseHeaders(200, body.size());
    body.writeTo(exchange.getResponseBody());
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }
}
