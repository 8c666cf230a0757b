package dev.dynaloom.table;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.zip.CRC32;

/** What a check does about its findings: it passes, writes the lock, or fails. */
record LockCheck(Path path, List<Line> entities, Map<String, String> environment) {
  private static final String ACCEPT = "DYNALOOM_ACCEPT";

  /** The last ones are those of the services that do not set CI. */
  private static final List<String> CI_VARIABLES =
      List.of(
          "CI",
          "GITHUB_ACTIONS",
          "GITLAB_CI",
          "JENKINS_URL",
          "TF_BUILD",
          "TEAMCITY_VERSION",
          "CODEBUILD_BUILD_ID",
          "bamboo_buildKey");

  void run() {
    Optional<String> ci = CI_VARIABLES.stream().filter(this::isSet).findFirst();
    if (Files.notExists(path)) {
      refuseInCi(ci, "is missing", List.of());
      write("is new", List.of());
      return;
    }
    List<Line> locked = LockText.read(path);
    List<SchemaChange> changes = LockComparison.between(locked, entities);
    if (changes.isEmpty()) {
      return;
    }
    String code = codeOf(locked);
    boolean isAccepted = ci.isEmpty() && environment.getOrDefault(ACCEPT, "").contains(code);
    if (changes.get(0).verdict() != SchemaChange.Verdict.SAFE && !isAccepted) {
      throw new SchemaChangeException(
          "The entities differ from the schema lock "
              + path
              + "."
              + listed(changes)
              + "\n\n"
              + howToAccept(code, ci),
          changes);
    }
    refuseInCi(ci, "lacks some safe changes, and so would not guard what they add", changes);
    write("was updated", changes);
  }

  private boolean isSet(String variable) {
    String value = environment.getOrDefault(variable, "").strip().toLowerCase(Locale.ROOT);
    return !List.of("", "false", "0").contains(value);
  }

  private void refuseInCi(Optional<String> ci, String problem, List<SchemaChange> changes) {
    if (ci.isPresent()) {
      throw new SchemaChangeException(
          "The schema lock "
              + path
              + " "
              + problem
              + ". It is not written here, since "
              + ci.get()
              + " is set. Run this test on your own machine, and check the file in."
              + listed(changes),
          changes);
    }
  }

  /** It stands for these very changes, so a variable that stays set accepts no later one. */
  private String codeOf(List<Line> locked) {
    CRC32 hash = new CRC32();
    hash.update(
        (LockText.print(locked) + LockText.print(entities)).getBytes(StandardCharsets.UTF_8));
    return HexFormat.of().toHexDigits((int) hash.getValue());
  }

  private String howToAccept(String code, Optional<String> ci) {
    String command = runsInGradle() ? "gradle test" : "mvn test";
    return "To accept all of this, once the steps allow it or if no stored item is affected, run"
        + ci.map(it -> " on your own machine (nothing is accepted where " + it + " is set)")
            .orElse("")
        + ":\n\n  "
        + (File.separatorChar == '/'
            ? ACCEPT + "=" + code + " " + command
            : "$env:" + ACCEPT + "='" + code + "'; " + command)
        + "\n";
  }

  /** Gradle shows only the class of a test's exception, and hides what goes to System.err. */
  static void showOnGradlesConsole(SchemaChangeException failure) {
    if (runsInGradle()) {
      new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8)
          .println(failure.getMessage());
    }
  }

  private static boolean runsInGradle() {
    return System.getProperty("org.gradle.test.worker") != null;
  }

  private void write(String news, List<SchemaChange> changes) {
    LockText.write(path, entities);
    System.getLogger(SchemaLock.class.getName())
        .log(
            System.Logger.Level.INFO,
            "The schema lock " + path + " " + news + ". Check it in." + listed(changes));
  }

  private static String listed(List<SchemaChange> changes) {
    return changes.stream().map(change -> "\n\n" + change).collect(Collectors.joining());
  }
}
