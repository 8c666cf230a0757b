package dev.dynaloom.examples.films;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.dynaloom.examples.SampleData;
import dev.dynaloom.table.Finding;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Sandbox;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.enhanced.dynamodb.document.EnhancedDocument;

/** Adopts a year of films, stored as the developer guide's own loader would. */
@DynaloomTest
class FilmsAuditTest {
  @Test
  void aRewriteMendsWhatTheAuditFinds(FilmRepository films, Sandbox sandbox) throws IOException {
    List<JsonNode> stored =
        new ObjectMapper()
            .readTree(SampleData.file("moviedata.json").toFile())
            .valueStream()
            .filter(film -> film.get("year").asInt() == 2014)
            .toList();
    for (JsonNode film : stored) {
      var item = EnhancedDocument.fromJson(film.toString()).toMap();
      sandbox.client().putItem(put -> put.tableName(films.tableName()).item(item));
    }

    assertThat(films.audit().findings())
        .extracting(Finding::kind, Finding::path, Finding::count)
        .containsExactly(
            tuple(Finding.Kind.MISSING_INDEX_KEY, "leadDirector", having("directors", stored)),
            tuple(Finding.Kind.OTHER_FORM, "info.release_date", having("release_date", stored)));

    films.rewrite();

    assertThat(films.audit().isClean()).isTrue();
  }

  private static long having(String member, List<JsonNode> films) {
    return films.stream().filter(film -> film.path("info").has(member)).count();
  }
}
