package dev.dynaloom.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compiler;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Entities whose supertypes, values and projected entities come from a jar. */
class LibraryTest {
  private static final Case LIBRARY =
      Case.of(
          "library",
          """
          public class Source {
            @Gsi(name = "byOwner", partitionKey = "owner") @Gsi(name = "byVersion", partitionKey = "version")
            public abstract static class Base<K> {
              @PartitionKey @Attribute("pk") private K id;
              @Versioned public long version;
              public String owner;
              public K getId() { return id; }
              public void setId(K id) { this.id = id; }
            }
            public record Place(String street, @Attribute("c") String city) {}
            public sealed interface Pay { record Card(int number) implements Pay {} }
            public static final class Money {
              public final long cents;
              public final String currency;
              public Money(String currency, long cents) { this.cents = cents; this.currency = currency; }
            }
            public static final class Span {
              public final int from, to;
              @java.beans.ConstructorProperties({"to", "from"})
              public Span(int to, int from) { this.from = from; this.to = to; }
            }
            public static final class Nameless {
              public final int from, to;
              public Nameless(int to, int from) { this.from = from; this.to = to; }
            }
            public static class Guarded { String hidden; }
            public record Faulty(Object value) {}
            public record Twice(String name, @Attribute("name") String title) {}
            public record Dated(@DatePattern("bb") Year year) {}
            public abstract static class Expiring { @Ttl public int until; }
            public static class Session extends Expiring {}
            @Table public record Stored(@PartitionKey String id, Place place) {}
          }
          """);

  private static Build library;
  private static List<File> classPath;

  @BeforeAll
  static void packageLibrary(@TempDir Path folder) throws IOException {
    library =
        Build.javac(
            Compiler.javac().withProcessors(new DynaloomProcessor()).withOptions("-g:none"),
            List.of(LIBRARY));
    assertThat(library.errors()).isEmpty();
    Path jar = folder.resolve("library.jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      for (Map.Entry<String, byte[]> file : library.classes().entrySet()) {
        out.putNextEntry(new JarEntry(file.getKey()));
        out.write(file.getValue());
      }
    }
    classPath =
        Stream.of((jar + File.pathSeparator + Build.CLASS_PATH).split(File.pathSeparator))
            .map(File::new)
            .toList();
  }

  @Test
  void readsCompiledTypesWithTheirAnnotations() throws Exception {
    Case user =
        Case.of(
            "user",
            """
            import library.Source.*;
            @ProjectionOf(Stored.class) record View(Place place) {}
            @Table class Item extends Base<Integer> {
              Place place = new Place("s", "c");
              Pay pay = new Pay.Card(1);
              Money money = new Money("EUR", 5);
              Span span = new Span(2, 1);
              static Item sample() {
                Item it = new Item();
                it.setId(7);
                it.place = new Place("t", "d");
                it.span = new Span(4, 3);
                return it;
              }
            }
            // {money={cents=5, currency="EUR"}, pay={number=1, type="Card"}, pk=7, place={c="d", street="t"}, span={from=3, to=4}}
            """);

    ClassLoader classes = compile(user).loader(library.loader());

    RoundTrip.check(user, classes);
    assertThat(RoundTrip.schemaOf(user, classes).tableMetadata().indexPartitionKey("byOwner"))
        .isEqualTo("owner");
  }

  @Test
  void reportsFaultsOfCompiledTypesOnTheMemberThatUsesThem() throws IOException {
    Case user =
        Case.of(
            "user",
            """
            import library.Source.*;
            @Table class Item extends Guarded {
              @PartitionKey String id;
              List<Faulty> faulty;
              Nameless nameless;
            }
            """);

    List<Build.Message> messages = compile(user).messages();

    assertThat(messages)
        .extracting(Build.Message::summary)
        .containsExactly("2 DL201", "4 DL301", "5 DL203");
    assertThat(messages.get(1).text()).contains("Faulty.value");
    assertThat(messages.get(0).text()).doesNotContain("@Converter");
    assertThat(messages.get(2).text()).contains("without the names", "name a @Converter here");
  }

  @Test
  void reportsRulesThatCompiledTypesBreakOnTheMemberThatUsesThem() throws IOException {
    Case user =
        Case.of(
            "user",
            """
            import library.Source.*;
            @Table record Item(@PartitionKey String id,
                List<Twice> twice,
                Dated dated,
                @Flatten Session session) {}
            """);

    assertThat(compile(user).messages())
        .extracting(Build.Message::summary)
        .containsExactly("3 DL206", "4 DL308", "5 DL213");
  }

  private static Build compile(Case source) throws IOException {
    return Build.javac(
        Compiler.javac().withProcessors(new DynaloomProcessor()).withClasspath(classPath),
        List.of(source));
  }
}
