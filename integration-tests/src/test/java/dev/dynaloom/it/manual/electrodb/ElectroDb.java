package dev.dynaloom.it.manual.electrodb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.dynaloom.it.support.Json;
import dev.dynaloom.testkit.Sandbox;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Makes calls in {@code tracker.cjs}, and installs the packages of its lock file on first use. */
final class ElectroDb {
  private static final Path SOURCE = Path.of("src/test/resources/electrodb").toAbsolutePath();
  private static final String LOCK_FILE = "package-lock.json";

  private final Sandbox sandbox;
  private final Path scratch;
  private final ArrayNode calls = Json.object().arrayNode();

  ElectroDb(Sandbox sandbox, Path scratch) {
    assumeFalse(sandbox.engine().name().equals("aws"), "The script has no credentials for AWS");
    this.sandbox = sandbox;
    this.scratch = scratch;
  }

  /** Adds a call such as {@code task.put}, with names and values in turn. It leaves out nulls. */
  void call(String method, @Nullable Object... attributes) {
    ObjectNode argument = calls.addObject().put("method", method).putObject("argument");
    for (int i = 0; i < attributes.length; i += 2) {
      if (attributes[i + 1] instanceof Integer number) {
        argument.put(String.valueOf(attributes[i]), number);
      } else if (attributes[i + 1] != null) {
        argument.put(String.valueOf(attributes[i]), attributes[i + 1].toString());
      }
    }
  }

  /** Makes the calls that were added, and gives their results. */
  JsonNode run() throws IOException, InterruptedException {
    Path input = Files.writeString(scratch.resolve("calls.json"), calls.toString());
    calls.removeAll();
    var node =
        new ProcessBuilder(
            "node",
            SOURCE.resolve("tracker.cjs").toString(),
            sandbox.endpoint().toString(),
            sandbox.tablePrefix() + "Tracker");
    node.environment().keySet().removeIf(name -> name.startsWith("AWS_"));
    node.environment().put("AWS_EC2_METADATA_DISABLED", "true");
    node.environment().put("NODE_PATH", packages().toString());
    return Json.parse(outputOf(node.redirectInput(input.toFile()))).get("results");
  }

  private Path packages() throws IOException, InterruptedException {
    String cache =
        Objects.requireNonNullElse(
            System.getenv("DYNALOOM_CACHE"), System.getProperty("user.home") + "/.cache/dynaloom");
    String version = Integer.toHexString(Files.readString(SOURCE.resolve(LOCK_FILE)).hashCode());
    Path home = Files.createDirectories(Path.of(cache, "electrodb-" + version).toAbsolutePath());
    try (FileChannel lock =
        FileChannel.open(
            home.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      lock.lock();
      if (!Files.exists(home.resolve("installed"))) {
        for (String file : List.of("package.json", LOCK_FILE)) {
          Files.copy(SOURCE.resolve(file), home.resolve(file), StandardCopyOption.REPLACE_EXISTING);
        }
        outputOf(
            new ProcessBuilder("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund")
                .directory(home.toFile()));
        Files.createFile(home.resolve("installed"));
      }
    }
    return home.resolve("node_modules");
  }

  private String outputOf(ProcessBuilder command) throws IOException, InterruptedException {
    Path output = scratch.resolve("output");
    Path errors = scratch.resolve("errors");
    Process process;
    try {
      process = command.redirectOutput(output.toFile()).redirectError(errors.toFile()).start();
    } catch (IOException missing) {
      return abort("ElectroDB needs Node.js 20 and npm: " + missing.getMessage());
    }
    try {
      boolean succeeded = process.waitFor(5, TimeUnit.MINUTES) && process.exitValue() == 0;
      assertThat(succeeded).as(Files.readString(errors)).isTrue();
      return Files.readString(output);
    } finally {
      process.destroyForcibly();
    }
  }
}
