package dev.dynaloom.table;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Where builds put a module's classes. The classpath cannot tell: another module is a folder on it
 * in one command, and a jar in the next.
 */
final class ClassFolders {
  private static final Pattern GRADLE = Pattern.compile("(.*/classes/)[^/]+/([^/]+)");

  /** From the folder of a test to that of the main classes. */
  private static final List<Layout> LAYOUTS =
      List.of(
          new Layout(Pattern.compile("(.*/out)/(?:test|production)/([^/]+)"), "$1/production/$2"),
          new Layout(Pattern.compile("(.*)/(?:test-)?classes"), "$1/classes"),
          new Layout(Pattern.compile("(.*/classes/[^/]+|.*/bin)/[^/]+"), "$1/main"));

  private record Layout(Pattern tests, String main) {}

  private ClassFolders() {}

  /** The folders of the main classes of a test's module. */
  static List<Path> mainOf(Class<?> test) {
    Path own = locationOf(test);
    for (Layout layout : LAYOUTS) {
      Matcher matcher = layout.tests().matcher(withSlashes(own));
      if (matcher.matches()) {
        return inAllLanguages(Path.of(matcher.replaceFirst(layout.main())));
      }
    }
    throw new SchemaChangeException(
        "The test's classes are in "
            + own
            + ", which does not show where the main classes are. Use"
            + " SchemaLock.ofAllBeside(AnEntity.class).");
  }

  /** The jar or the folders that a class was compiled into. */
  static List<Path> of(Class<?> type) {
    return inAllLanguages(locationOf(type));
  }

  /** Gradle keeps a Kotlin entity apart from its schema, which is Java. */
  private static List<Path> inAllLanguages(Path folder) {
    Matcher gradle = GRADLE.matcher(withSlashes(folder));
    if (!gradle.matches()) {
      return List.of(folder);
    }
    try (Stream<Path> languages = Files.list(Path.of(gradle.group(1)))) {
      return languages.map(language -> language.resolve(gradle.group(2))).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String withSlashes(Path path) {
    return path.toString().replace(File.separatorChar, '/');
  }

  private static Path locationOf(Class<?> type) {
    CodeSource source = type.getProtectionDomain().getCodeSource();
    URL location = source == null ? null : source.getLocation();
    if (location == null || !location.getProtocol().equals("file")) {
      throw new SchemaChangeException(
          type.getName() + " was not loaded from a folder or a jar. Use SchemaLock.of(...).");
    }
    try {
      return Path.of(location.toURI());
    } catch (URISyntaxException unescaped) {
      return new File(location.getPath()).toPath();
    }
  }
}
