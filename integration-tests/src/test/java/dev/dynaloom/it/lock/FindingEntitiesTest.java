package dev.dynaloom.it.lock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.processor.DynaloomProcessor;
import dev.dynaloom.table.SchemaChangeException;
import dev.dynaloom.table.SchemaLock;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Lays out a small project as each build would. The entities of this module are on its classpath,
 * as those of a dependency would be.
 */
class FindingEntitiesTest {
  private static final String ENTITY =
      "@dev.dynaloom.annotations.Table record %s(@dev.dynaloom.annotations.PartitionKey String id)"
          + " {}\n";

  @TempDir private static Path compiled;
  @TempDir private Path project;

  @BeforeAll
  static void compile() throws IOException {
    javac(
        "app",
        Stream.of("Note", "Tag", "Deleted", "Demoted", "Fixture")
                .map(ENTITY::formatted)
                .collect(Collectors.joining())
            + """
            class GraphSchema {}
            public class Source implements java.util.function.Supplier<Object> {
              public Object get() { return dev.dynaloom.table.SchemaLock.ofProject(); }
            }
            """);
    // What a build leaves behind if it only ever adds classes.
    javac("app", "record Demoted(String id) {}");
    Files.delete(compiled.resolve("app/Deleted.class"));
  }

  private static void javac(String packageName, String code) throws IOException {
    Path source =
        Files.writeString(compiled.resolve("Source.java"), "package " + packageName + ";\n" + code);
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                null,
                null,
                "-cp",
                System.getProperty("java.class.path"),
                "-processor",
                DynaloomProcessor.class.getName(),
                "-d",
                compiled.toString(),
                source.toString());
    assertThat(status).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "target/classes, target/classes, target/test-classes",
    "build/classes/java/main, build/classes/java/main, build/classes/java/test",
    "build/classes/kotlin/main, build/classes/java/main, build/classes/kotlin/integrationTest",
    "out/production/classes, out/production/classes, out/test/classes",
    "bin/main, bin/main, bin/test"
  })
  void itFindsTheLiveEntitiesOfTheMainSources(String entities, String schemas, String tests)
      throws Exception {
    copy("(Note|Tag|Demoted)\\.class", entities);
    copy("(Note|Tag|Deleted|Demoted|Graph)Schema.*", schemas);
    copy("(Source|Fixture).*", tests);

    try (URLClassLoader loader = loaderOf(tests, entities, schemas)) {
      assertThat(entitiesIn(lockOf(loader))).containsExactly("app.Note", "app.Tag");
      assertThat(
              entitiesIn(
                  SchemaLock.ofAllBeside(
                      loader.loadClass("app.Fixture"), loader.loadClass("app.Tag"))))
          .containsExactly("app.Fixture", "app.Note", "app.Tag");
    }
  }

  @ParameterizedTest
  @CsvSource({"target/test-classes, No entity was found", "somewhere, ofAllBeside"})
  void findingNoneIsAnError(String tests, String message) throws Exception {
    copy("(Source|Fixture).*", tests);

    try (URLClassLoader loader = loaderOf(tests)) {
      assertThatThrownBy(() -> lockOf(loader))
          .isInstanceOf(SchemaChangeException.class)
          .hasMessageContaining(message);
    }
  }

  @Test
  void aJarsEntitiesAreFoundOnRequest() throws Exception {
    String jar = project.resolve("app.jar").toString();
    java.util.spi.ToolProvider.findFirst("jar")
        .orElseThrow()
        .run(System.out, System.err, "cf", jar, "-C", compiled.toString(), "app");

    try (URLClassLoader loader = loaderOf("app.jar")) {
      assertThat(entitiesIn(SchemaLock.ofAllBeside(loader.loadClass("app.Note"))))
          .containsExactly("app.Fixture", "app.Note", "app.Tag");
    }
  }

  private void copy(String names, String folder) throws IOException {
    Path target = Files.createDirectories(project.resolve(folder).resolve("app"));
    try (Stream<Path> files = Files.list(compiled.resolve("app"))) {
      for (Path file : files.filter(it -> it.getFileName().toString().matches(names)).toList()) {
        Files.copy(file, target.resolve(file.getFileName()));
      }
    }
  }

  private URLClassLoader loaderOf(String... places) throws IOException {
    List<URL> urls = new ArrayList<>();
    for (String place : places) {
      urls.add(project.resolve(place).toUri().toURL());
    }
    return new URLClassLoader(urls.toArray(URL[]::new), getClass().getClassLoader());
  }

  private static Object lockOf(ClassLoader loader) throws ReflectiveOperationException {
    return ((Supplier<?>) loader.loadClass("app.Source").getConstructor().newInstance()).get();
  }

  private static List<String> entitiesIn(Object lock) {
    return lock.toString()
        .lines()
        .filter(it -> it.startsWith("entity "))
        .map(it -> it.substring("entity ".length()))
        .toList();
  }
}
