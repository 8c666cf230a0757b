package dev.dynaloom.it.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.EntityRepository;
import dev.dynaloom.errors.DynaloomException;
import dev.dynaloom.it.support.CannedHttp;
import dev.dynaloom.it.support.Reply;
import dev.dynaloom.it.support.Request;
import dev.dynaloom.table.Audit;
import dev.dynaloom.table.AuditOptions;
import dev.dynaloom.table.Finding;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Sandbox;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever Dynaloom wrote is clean. */
class AuditOfOwnItemsTest {
  private static final Path GENERATED = Path.of("target/generated-test-sources/test-annotations");
  private static final List<String> PACKAGES =
      List.of("format", "forms", "keys", "kinds", "mapper", "matrix", "query");

  private final RandomEntities entities = new RandomEntities(16);

  /** Random values for each entity of the other tests, as it sends them. */
  @Test
  void whatAnyEntitySends() throws Exception {
    List<String> items = new ArrayList<>();
    List<Finding> found = new ArrayList<>();
    List<Class<?>> tried = new ArrayList<>();
    try (CannedHttp http = new CannedHttp().otherwise(request -> answer(request, items))) {
      for (Class<?> type : repositories()) {
        items.clear();
        EntityRepository<?, ?> repository = open(type, http.dynaloom());
        write(repository, 30, (to, entity) -> to.putAllUnchecked(List.of(entity)));
        Audit audit = repository.audit(AuditOptions.defaults().withSegments(1));
        found.addAll(audit.findings());
        if (audit.checked() > 0) {
          tried.add(type);
        }
      }
    }
    assertThat(found).isEmpty();
    assertThat(tried).hasSizeGreaterThan(100);
  }

  /** An engine respells numbers and reorders sets and maps. */
  @DynaloomTest
  @Nested
  class OnAnEngine {
    @ParameterizedTest
    @ValueSource(
        strings = {
          "format.EveryType",
          "format.ComposedKeys",
          "format.EnhancedForms",
          "format.MigratedBean",
          "format.MapperForms",
          "mapper.OldOrder"
        })
    void whatItGivesBack(String entity, Sandbox sandbox) throws Exception {
      Class<?> type = Class.forName("dev.dynaloom.it." + entity + "Repository");
      var repository = open(type, sandbox.dynaloom());
      repository.createTable();
      write(repository, 20, (to, it) -> to.save(to.insert(it)));

      Audit audit = repository.audit();

      assertThat(audit.findings()).isEmpty();
      assertThat(audit.checked()).isGreaterThan(2);
    }
  }

  private static EntityRepository<?, ?> open(Class<?> type, Dynaloom db)
      throws ReflectiveOperationException {
    Constructor<?> constructor = type.getConstructor(Dynaloom.class);
    constructor.setAccessible(true);
    return (EntityRepository<?, ?>) constructor.newInstance(db);
  }

  @SuppressWarnings("unchecked") // The entities are of the class that the repository names.
  private void write(
      EntityRepository<?, ?> repository,
      int count,
      BiConsumer<EntityRepository<Object, ?>, Object> how) {
    ParameterizedType declared = (ParameterizedType) repository.getClass().getGenericSuperclass();
    for (int i = 0; i < count; i++) {
      try {
        how.accept(
            (EntityRepository<Object, ?>) repository,
            entities.of((Class<?>) declared.getActualTypeArguments()[0]));
      } catch (ReflectiveOperationException | DynaloomException refused) {
        // The property is about what was written.
      }
    }
  }

  private static Reply answer(Request request, List<String> items) {
    if (request.operation().equals("Scan")) {
      return Reply.ok("{\"Items\":[" + String.join(",", items) + "]}");
    }
    request.json().findValues("PutRequest").forEach(put -> items.add(put.get("Item").toString()));
    return Reply.ok("{}");
  }

  private static List<Class<?>> repositories() throws IOException, ClassNotFoundException {
    List<Class<?>> found = new ArrayList<>();
    for (String name : PACKAGES) {
      try (Stream<Path> files = Files.list(GENERATED.resolve("dev/dynaloom/it").resolve(name))) {
        for (String file : files.map(it -> it.getFileName().toString()).sorted().toList()) {
          if (file.matches(".*(?<!Async)Repository\\.java")) {
            found.add(Class.forName("dev.dynaloom.it." + name + "." + file.replace(".java", "")));
          }
        }
      }
    }
    // Its schema fails to initialise, as its own test must be the first to see.
    found.removeIf(type -> type.getSimpleName().equals("MintRepository"));
    found.removeIf(type -> !EntityRepository.class.isAssignableFrom(type));
    return found;
  }
}
