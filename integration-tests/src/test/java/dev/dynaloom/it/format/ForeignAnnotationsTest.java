package dev.dynaloom.it.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.processor.DynaloomProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Build errors whose sources need Jackson databind or all of SDK 1, which only this module has. */
class ForeignAnnotationsTest {
  private static final String CHOICE = "«([^|»]*)\\|([^»]*)»";
  private static final String SOURCE =
      """
      import com.fasterxml.jackson.annotation.*;
      import com.fasterxml.jackson.databind.PropertyNamingStrategies;
      import com.fasterxml.jackson.databind.annotation.JsonNaming;
      import dev.dynaloom.annotations.*;
      enum Size { «@JsonProperty("s")|» SMALL }
      @JsonNaming(PropertyNamingStrategies.SnakeCaseStrategy.class) «|@AttributeNames(Naming.SNAKE_CASE)»
      class Box {
        @JsonFormat(pattern = "yyyy-MM-dd") «|@DatePattern("yyyy-MM-dd")» java.util.Date packedOn;
        Size size;
        «@JsonValue|» String label() { return ""; }
      }
      @Table(format = Format.MAPPER) record Item(@PartitionKey String id, @StoredAs(Form.JSON) Box box,
          «com.amazonaws.services.dynamodbv2.model|software.amazon.awssdk.services.dynamodb.model».AttributeValue raw) {}
      """;

  @TempDir Path folder;

  @Test
  void whatWouldBePassedOverFailsTheBuildUntilItIsRepeated() throws IOException {
    assertThat(errors(SOURCE.replaceAll(CHOICE, "$1")))
        .containsExactlyInAnyOrder(
            "6 [DL311]", "8 [DL311]", "9 [DL311]", "10 [DL311]", "13 [DL301]");
    assertThat(errors(SOURCE.replaceAll(CHOICE, "$2"))).isEmpty();
  }

  private List<String> errors(String source) throws IOException {
    Path file = Files.writeString(folder.resolve("Source.java"), "package sample; " + source);
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
    try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null)) {
      List<String> options =
          List.of(
              "-processor",
              DynaloomProcessor.class.getName(),
              "-d",
              Files.createTempDirectory(folder, "out").toString());
      compiler.getTask(null, files, messages, options, null, files.getJavaFileObjects(file)).call();
    }
    return messages.getDiagnostics().stream()
        .map(
            it ->
                it.getLineNumber() + " " + it.getMessage(Locale.ROOT).replaceFirst("(?s)].*", "]"))
        .toList();
  }
}
