package dev.dynaloom.table;

import dev.dynaloom.schema.ItemSchema;
import dev.dynaloom.spi.schema.Kinds;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Everything that decides how some entities are stored, to be kept in a text file under version
 * control. A unit test checks the entities against that file, so that a change which would strand
 * stored data fails the build. It needs no client and no engine. Immutable.
 *
 * <pre>
 * &#64;Test
 * void storedItemsStayReadable() {
 *   SchemaLock.ofProject().check();
 * }
 * </pre>
 *
 * <p>To learn a class's defaults, it builds instances from made-up values.
 */
public final class SchemaLock {
  /** Among the tests' resources, so that Gradle runs the test again when the file has changed. */
  private static final Path USUAL_PATH = Path.of("src", "test", "resources", "dynaloom.lock");

  private final List<Line> entities;

  private SchemaLock(List<Line> entities) {
    this.entities = entities;
  }

  /** The lock of some entities. An entity brings the other members of its sealed family along. */
  public static SchemaLock of(ItemSchema<?, ?> first, ItemSchema<?, ?>... others) {
    return new SchemaLock(
        EntityLines.of(
            Stream.concat(Stream.of(first), Stream.of(others))
                .flatMap(schema -> Kinds.of(schema).tableMembers().stream())
                .toList()));
  }

  /**
   * The lock of every entity in the main sources of the Maven or Gradle module whose test calls
   * this. Those of test sources, of other modules and of dependencies are left out.
   *
   * @throws SchemaChangeException if it finds none
   */
  public static SchemaLock ofProject() {
    Class<?> caller =
        StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE).getCallerClass();
    return new SchemaLock(
        CompiledEntities.in(ClassFolders.mainOf(caller), caller.getClassLoader()));
  }

  /**
   * The lock of every entity that is in the same jar or folder of classes as one of these. It suits
   * a build with a layout of its own, and one lock for several modules.
   *
   * @throws SchemaChangeException if it finds none beside one of the classes
   */
  public static SchemaLock ofAllBeside(Class<?> first, Class<?>... others) {
    return new SchemaLock(
        Stream.concat(Stream.of(first), Stream.of(others))
            .flatMap(
                type -> CompiledEntities.in(ClassFolders.of(type), type.getClassLoader()).stream())
            .distinct()
            .sorted(Comparator.comparing(Line::name))
            .toList());
  }

  /** As {@link #check(Path)}, with {@code src/test/resources/dynaloom.lock}. */
  public void check() {
    check(USUAL_PATH);
  }

  /**
   * Checks the entities against a file. On a developer's machine it writes a missing file, and adds
   * safe changes to it. It adds other changes only if the environment variable {@code
   * DYNALOOM_ACCEPT} has the code that their failure gave. In CI it never writes, and any
   * difference fails.
   *
   * @throws SchemaChangeException with each change and its remedy or steps, or if the file is
   *     damaged
   */
  public void check(Path path) {
    try {
      new LockCheck(path.toAbsolutePath(), entities, System.getenv()).run();
    } catch (SchemaChangeException e) {
      LockCheck.showOnGradlesConsole(e);
      throw e;
    }
  }

  /**
   * How the entities differ from a file, the gravest change first. It writes nothing, and does not
   * depend on the environment.
   *
   * @throws SchemaChangeException if the file is damaged
   * @throws java.io.UncheckedIOException if it is missing or cannot be read
   */
  public List<SchemaChange> changesSince(Path path) {
    return LockComparison.between(LockText.read(path), entities);
  }

  /**
   * Writes the file, whatever it held. Its folder is created if need be.
   *
   * @throws java.io.UncheckedIOException if it cannot be written
   */
  public void writeTo(Path path) {
    LockText.write(path, entities);
  }

  /** The file's text. */
  @Override
  public String toString() {
    return LockText.print(entities);
  }
}
