package dev.dynaloom.table;

import dev.dynaloom.spi.schema.EntitySchema;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the generated schemas among compiled classes, so the processor need keep no list. It loads
 * those classes a second time, outside any module, where no package has to be open.
 */
final class CompiledEntities extends URLClassLoader {
  private static final String SUFFIX = ".class";
  private static final String SCHEMA = EntitySchema.class.getName().replace('.', '/');
  private static final String TABLE = "Ldev/dynaloom/annotations/Table;";

  private CompiledEntities(URL[] roots, ClassLoader parent) {
    super(roots, parent);
  }

  /** Describes the entities in some folders or jars. */
  static List<Line> in(List<Path> places, ClassLoader parent) {
    List<Path> roots = places.stream().filter(Files::exists).toList();
    try (CompiledEntities loader = new CompiledEntities(urlsOf(roots), parent)) {
      List<EntitySchema<?, ?>> schemas = loader.schemasIn(roots);
      if (schemas.isEmpty()) {
        throw new SchemaChangeException(
            "No entity was found in "
                + places
                + ". Check that the processor ran. For entities of another module or of test"
                + " sources, use SchemaLock.ofAllBeside(AnEntity.class).");
      }
      return EntityLines.of(schemas);
    } catch (IOException e) {
      throw new UncheckedIOException("The classes in " + places + " cannot be read.", e);
    } catch (ReflectiveOperationException | LinkageError e) {
      throw new IllegalStateException(
          "A schema in " + places + " cannot be loaded. Clean the build, and run it again.", e);
    }
  }

  private static URL[] urlsOf(List<Path> roots) throws IOException {
    List<URL> urls = new ArrayList<>();
    for (Path root : roots) {
      urls.add(root.toUri().toURL());
    }
    return urls.toArray(URL[]::new);
  }

  private List<EntitySchema<?, ?>> schemasIn(List<Path> roots)
      throws IOException, ReflectiveOperationException {
    Map<String, FileTime> written = new TreeMap<>();
    for (Path root : roots) {
      try (FileSystem jar = Files.isDirectory(root) ? null : FileSystems.newFileSystem(root)) {
        addCandidates(jar == null ? root : jar.getPath("/"), written);
      }
    }
    // If an entity's typeName has changed, its earlier schema may still be there.
    List<String> oldestFirst = new ArrayList<>(written.keySet());
    oldestFirst.sort(Comparator.comparing(written::get));
    Map<Class<?>, Class<?>> byEntity = new HashMap<>();
    for (String name : oldestFirst) {
      Class<?> schema = loadClass(name);
      Class<?> entity = liveEntityOf(schema);
      if (entity != null) {
        byEntity.put(entity, schema);
      }
    }
    List<EntitySchema<?, ?>> schemas = new ArrayList<>();
    for (Class<?> schema : byEntity.values()) {
      Field instance = schema.getField("INSTANCE");
      instance.setAccessible(true);
      schemas.add((EntitySchema<?, ?>) instance.get(null));
    }
    return schemas;
  }

  private void addCandidates(Path root, Map<String, FileTime> written) throws IOException {
    try (Stream<Path> files = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : files.filter(it -> it.toString().endsWith("Schema" + SUFFIX)).toList()) {
        String path = root.relativize(file).toString();
        String name = path.substring(0, path.length() - SUFFIX.length()).replaceAll("[/\\\\]", ".");
        if (mentions(name, SCHEMA)) {
          written.put(name, Files.getLastModifiedTime(file));
        }
      }
    }
  }

  /** Null for a schema that an earlier build left, whose class is gone or no longer an entity. */
  private @Nullable Class<?> liveEntityOf(Class<?> schema) throws IOException {
    try {
      return schema.getSuperclass() == EntitySchema.class
              && schema.getGenericSuperclass() instanceof ParameterizedType supertype
              && supertype.getActualTypeArguments()[0] instanceof Class<?> entity
              && mentions(entity.getName(), TABLE)
          ? entity
          : null;
    } catch (TypeNotPresentException gone) {
      return null;
    }
  }

  /** Whether one of these classes has a constant. Reflection cannot see Dynaloom's annotations. */
  private boolean mentions(String className, String constant) throws IOException {
    URL file = fileOf(className);
    if (file == null) {
      return false;
    }
    URLConnection connection = file.openConnection();
    connection.setUseCaches(false);
    try (InputStream in = connection.getInputStream()) {
      return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1).contains(constant);
    }
  }

  private @Nullable URL fileOf(String className) {
    return findResource(className.replace('.', '/') + SUFFIX);
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    return fileOf(name) == null ? super.loadClass(name, resolve) : findClass(name);
  }
}
