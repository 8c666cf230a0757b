package com.example.tasks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.springframework.boot.test.context.SpringBootTest.WebEnvironment.RANDOM_PORT;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.http.MediaType;
import org.springframework.test.context.ActiveProfiles;
import org.springframework.test.web.servlet.client.RestTestClient;
import org.springframework.test.web.servlet.client.RestTestClient.ResponseSpec;

/** The whole service, over HTTP and on an engine. */
@SpringBootTest(
    webEnvironment = RANDOM_PORT,
    properties = {"logging.level.root=warn", "spring.main.banner-mode=off"})
@ActiveProfiles("local")
class TasksApplicationTest {
  private final String tasks = "/projects/" + UUID.randomUUID() + "/tasks";
  private final RestTestClient http;

  record Listing(List<Task> items, String nextCursor) {}

  TasksApplicationTest(@LocalServerPort int port) {
    http = RestTestClient.bindToServer().baseUrl("http://127.0.0.1:" + port).build();
  }

  @Test
  void theVersionIsTheETag() {
    String task = create("Fix the footer");
    long version = versionOf(task);

    get(task).expectStatus().isOk().expectHeader().valueEquals("ETag", etag(version));
    patch(task, etag(version), "{\"done\": true}")
        .expectHeader()
        .valueEquals("ETag", etag(version + 1))
        .expectBody()
        .json("{\"title\": \"Fix the footer\", \"done\": true}");
    http.get()
        .uri(task)
        .header("If-None-Match", etag(version + 1))
        .exchange()
        .expectStatus()
        .isNotModified();
  }

  @Test
  void aStaleETagChangesNothing() {
    String task = create("Fix the footer");
    long version = versionOf(task);
    patch(task, etag(version), "{\"title\": \"Mine\"}").expectStatus().isOk();

    patch(task, etag(version), "{\"title\": \"Theirs\"}").expectStatus().isEqualTo(412);
    delete(task, etag(version)).expectStatus().isEqualTo(412);

    get(task).expectBody().json("{\"title\": \"Mine\", \"version\": %d}".formatted(version + 1));
  }

  @Test
  void aChangeNeedsOneETag() {
    String task = create("Fix the footer");

    http.delete().uri(task).exchange().expectStatus().isEqualTo(428);
    delete(task, "*").expectStatus().isBadRequest();
  }

  @Test
  void aDeletedTaskStaysGone() {
    String task = create("Fix the footer");
    long version = versionOf(task);

    delete(task, etag(version)).expectStatus().isNoContent();

    patch(task, etag(version), "{\"done\": true}").expectStatus().isNotFound();
    delete(task, etag(version)).expectStatus().isNotFound();
    get(task).expectStatus().isNotFound();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"{}", "[]", "{", "{\"version\": 7}", "{\"title\": null}", "{\"done\": 1}"})
  void refusesAPatchThatItCannotApply(String json) {
    String task = create("Fix the footer");

    patch(task, etag(versionOf(task)), json).expectStatus().isBadRequest();
  }

  @Test
  void refusesATaskWithoutATitleOrWithAnUnknownField() {
    post(Map.of("note", "On phones")).expectStatus().isBadRequest();
    post(Map.of("title", "Fix the footer", "due", "today")).expectStatus().isBadRequest();
  }

  @Test
  void refusesMoreThanDynamoDbCouldHold() {
    post(Map.of("title", "Fix the footer", "note", "x".repeat(500_000)))
        .expectStatus()
        .isBadRequest();
    get(tasks + "/" + "x".repeat(1025)).expectStatus().isNotFound();
  }

  @Test
  void pagesWithACursor() {
    Stream.of("a", "b", "c").forEach(this::create);

    Listing first = list("?size=2");
    Listing second = list("?size=2&cursor=" + first.nextCursor());

    assertThat(first.items()).hasSize(2);
    assertThat(Stream.concat(first.items().stream(), second.items().stream()).map(Task::title))
        .containsExactlyInAnyOrder("a", "b", "c");
    assertThat(second.nextCursor()).isNull();
    get("/projects/other/tasks?cursor=" + first.nextCursor()).expectStatus().isBadRequest();
    get(tasks + "?size=0").expectStatus().isBadRequest();
  }

  private String create(String title) {
    ResponseSpec created = post(Map.of("title", title)).expectStatus().isCreated();
    return created.returnResult(Task.class).getResponseHeaders().getFirst("Location");
  }

  private long versionOf(String task) {
    return get(task).returnResult(Task.class).getResponseBody().version();
  }

  private static String etag(long version) {
    return "\"" + version + "\"";
  }

  private Listing list(String query) {
    return get(tasks + query).expectStatus().isOk().returnResult(Listing.class).getResponseBody();
  }

  private ResponseSpec post(Map<String, String> body) {
    return http.post().uri(tasks).contentType(MediaType.APPLICATION_JSON).body(body).exchange();
  }

  private ResponseSpec get(String path) {
    return http.get().uri(path).exchange();
  }

  private ResponseSpec patch(String path, String etag, String json) {
    return http.patch()
        .uri(path)
        .header("If-Match", etag)
        .header("Content-Type", "application/merge-patch+json")
        .body(json)
        .exchange();
  }

  private ResponseSpec delete(String path, String etag) {
    return http.delete().uri(path).header("If-Match", etag).exchange();
  }
}
