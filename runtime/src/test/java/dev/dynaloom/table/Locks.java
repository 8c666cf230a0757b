package dev.dynaloom.table;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The lock that the tests edit. */
final class Locks {
  static final String SHOP = resource("shop.lock");

  private Locks() {}

  static String resource(String name) {
    try {
      return Files.readString(Path.of("src/test/resources/lock", name)).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<Line> parse(String text) {
    return LockText.parse(Path.of("shop.lock"), text);
  }

  static List<SchemaChange> changes(String before, String after) {
    return LockComparison.between(parse(before), parse(after));
  }
}
