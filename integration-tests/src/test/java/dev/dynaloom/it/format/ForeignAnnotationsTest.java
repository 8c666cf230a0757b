package dev.dynaloom.it.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.processor.DynaloomProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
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
      import com.fasterxml.jackson.databind.PropertyNamingStrategies.SnakeCaseStrategy;
      import com.fasterxml.jackson.databind.annotation.JsonNaming;
      import dev.dynaloom.annotations.*;
      enum Size { «@JsonProperty("s")|» SMALL }
      @SuppressWarnings("serial") class OwnStrategy extends SnakeCaseStrategy {}
      @JacksonAnnotationsInside @JsonFormat(pattern = "yyyy-MM-dd") @interface Day {}
      @JsonNaming(«OwnStrategy|SnakeCaseStrategy».class) // DL311
      class Box {
        @JsonFormat(pattern = "yyyy-MM-dd") «|@DatePattern("yyyy-MM-dd")» java.util.Date packedOn; // DL311
        @Day «|@DatePattern("yyyy-MM-dd")» java.util.Date sentOn; // DL311
        Size size; // DL311
        Lid lid;
        Label label;
        «@JsonAnySetter|» java.util.Map<String, Object> rest; // DL311
        «|@Attribute("pin")» private String pin; // DL311
        @JsonIgnore String getPin() { return pin; }
        @JsonProperty("pin") void setPin(String it) { pin = it; }
        «@JsonValue|» String text() { return ""; } // DL311
        «@JsonProperty("formerly")|» void former(Size it) { size = it; } // DL311
        Box() {}
        Box(@JsonProperty("size") Size s, @JsonProperty("«top|lid»") Lid l) {} // DL311
      }
      @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind") «|@Discriminator(attribute = "kind")»
      @JsonSubTypes(@JsonSubTypes.Type(value = Flap.class, name = "flap"))
      sealed interface Lid {} // DL311
      «|@Discriminator("flap")» record Flap() implements Lid {} // DL311
      @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type"«, include = JsonTypeInfo.As.WRAPPER_OBJECT|») // DL311
      sealed interface Label {}
      @JsonTypeName("tag") @Discriminator("tag") record Tag() implements Label {}
      @Table(format = Format.MAPPER) record Item(@PartitionKey String id, @StoredAs(Form.JSON) Box box,
          «com.amazonaws.services.dynamodbv2.model|software.amazon.awssdk.services.dynamodb.model».AttributeValue raw) {} // DL301
      """;

  @TempDir Path folder;

  @Test
  void whatWouldBePassedOverFailsTheBuildUntilItIsRepeated() throws IOException {
    List<String> lines = SOURCE.lines().toList();
    assertThat(errors(SOURCE.replaceAll(CHOICE, "$1")))
        .containsExactlyInAnyOrderElementsOf(
            IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).contains("// DL"))
                .mapToObj(i -> (i + 1) + lines.get(i).replaceFirst(".*// (DL\\d+)", " [$1]"))
                .toList());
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
