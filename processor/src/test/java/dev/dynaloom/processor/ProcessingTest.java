package dev.dynaloom.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compiler;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Types;
import org.junit.jupiter.api.Test;

/** The processor among others, over several rounds, and inside a build tool. */
class ProcessingTest {
  private static final Case LATE =
      Case.of(
          "late",
          """
          @Table(Names.TABLE) class Item extends Base {
            Map<String, List<Part>> parts;
            @Converter(Coins.class) Currency currency;
            static Item sample() {
              Item it = new Item();
              it.id = "a";
              it.parts = Map.of("p", List.of(new Part(1)));
              it.currency = Currency.getInstance("EUR");
              return it;
            }
          }
          @ProjectionOf(Item.class) record View(Map<String, List<Part>> parts) {}
          @Table record Other(@PartitionKey String id, Box<Part> part, @Ignore Box<String> cache) {}
          class User { ItemRepository items; ViewProjection view; OtherRepository others; }
          // {currency="EUR", id="a", parts={p=[{count=1}]}}
          """);

  private static final Case PLAIN =
      Case.of("plain", "@Table record Item(@PartitionKey String id, List<String> tags) {}");

  @Test
  void waitsForTypesAndConstantsOfLaterRounds() throws Exception {
    Processor generator =
        new OnePerRound(
            "class Names { static final String TABLE = \"late\"; }",
            "class Base { @dev.dynaloom.annotations.PartitionKey String id; }",
            "class Coins extends dev.dynaloom.processor.CurrencyConverter {}",
            "record Part(int count) {}",
            "record Box<T>(T value) {}");

    Build build =
        Build.javac(
            Compiler.javac().withProcessors(generator, new DynaloomProcessor()), List.of(LATE));

    assertThat(build.messages()).isEmpty();
    RoundTrip.check(LATE, build.loader());
  }

  @Test
  void namesTheTypeThatNeverCame() throws IOException {
    Case source =
        Case.of(
            "never",
            """
            @Table record Item(@PartitionKey String id,
                List<Missing> parts,
                Object other,
                Gone<String> generic) {}
            @Table class Child extends Absent {}
            """);

    List<Build.Message> messages = ours(Build.javac(List.of(source)));

    assertThat(messages)
        .extracting(Build.Message::summary)
        .containsExactly("2 DL106", "3 DL301", "4 DL106", "5 DL106");
    assertThat(messages.get(0).text()).contains("Item.parts needs Missing");
  }

  @Test
  void aConstantThatNeverCameHidesNothingThatWasReadBeforeIt() throws IOException {
    Case source =
        Case.of(
            "cut",
            """
            @Table record InMember(@PartitionKey String id, @Ttl int until,
                @Attribute(Names.GONE) String name) {}
            @Table @SortKey(name = "SK", template = Names.GONE)
            record InKey(@PartitionKey boolean id) {}
            @Table("x")
            @Lsi(name = "a", sortKey = "rank")
            @Gsi(name = "byName", partitionKey = Names.GONE)
            record InIndex(@PartitionKey String id, @SortKey String rank, @KeyOnly String name) {}
            """);

    assertThat(ours(Build.javac(List.of(source))))
        .extracting(Build.Message::summary)
        .containsExactlyInAnyOrder(
            "1 DL213", "2 DL106", "3 DL106", "4 DL403", "5 DL103", "6 DL501", "7 DL106");
  }

  @Test
  void saysWhyAConstructorAfterOneOfAGeneratedTypeIsNotFound() throws IOException {
    Case hidden =
        Case.of(
            "hidden",
            """
            @Table class Item {
              @PartitionKey final String id;
              @SortKey int rank;
              «|Item(String id) { this.id = id; }»
              Item(ItemKey key) { id = key.id(); }
              «Item(String id) { this.id = id; }|»
            }
            """);

    assertThat(Build.javac(List.of(hidden)).errors())
        .anyMatch(it -> it.summary().equals("1 DL203") && it.text().contains("declare it last"));
    assertThat(Build.javac(List.of(hidden.twin())).messages()).isEmpty();
  }

  @Test
  void membersNameAnIndexForThemselvesAndTheFamilyTakesWhatAllAgreeOn() throws Exception {
    Case shop =
        Case.of(
            "shop",
            """
            @Table sealed interface Shop {}
            @Table @Gsi(name = "GSI1", partitionKey = "a", method = "queryByOwner")
            @Gsi(name = "GSI2", partitionKey = "b", method = "queryByDay")
            record First(@PartitionKey(template = "A#{id}") String id, String a, String b) implements Shop {}
            @Table @Gsi(name = "GSI1", partitionKey = "a", method = "queryByBuyer")
            @Gsi(name = "GSI2", partitionKey = "b", method = "queryByDay")
            record Second(@PartitionKey(template = "B#{id}") String id, String a, String b) implements Shop {}
            """);

    ClassLoader classes = Build.javac(List.of(shop)).loader();

    assertThat(classes.loadClass("shop.FirstRepository")).hasDeclaredMethods("queryByOwner");
    assertThat(classes.loadClass("shop.SecondRepository")).hasDeclaredMethods("queryByBuyer");
    assertThat(classes.loadClass("shop.ShopRepository").getDeclaredMethods())
        .extracting(Method::getName)
        .contains("queryGSI1", "scanGSI1", "queryByDay", "scanByDay")
        .doesNotContain("queryByOwner", "queryByBuyer", "queryGSI2");
  }

  @Test
  void aBrokenEntityDoesNotCostAnotherItsRepository() throws IOException {
    Case source =
        Case.of(
            "mixed",
            """
            @Table record Broken(String id) {}
            @Table record Sound(@PartitionKey String id) {}
            class User { SoundRepository repository; }
            """);

    assertThat(Build.javac(List.of(source)).messages())
        .extracting(Build.Message::summary)
        .containsExactly("1 DL401");
  }

  @Test
  void writesNothingForAModelThatBreaksARuleOrForWhatNeedsIt() throws IOException {
    Case source =
        Case.of(
            "rules",
            """
            @Table record Sound(@PartitionKey String id) {}
            @Table record WrongRole(@PartitionKey String id, @Ttl int until) {}
            @Table record WrongKey(@PartitionKey boolean id) {}
            @Table(typeName = "1st") record WrongName(@PartitionKey String id) {}
            @Table @Gsi(name = "a", partitionKey = "id") record WrongIndex(@PartitionKey String id) {}
            @Table record WrongPattern(@PartitionKey String id, @DatePattern("bb") Year year) {}
            @ProjectionOf(WrongRole.class) record OfWrong(String id) {}
            @ProjectionOf(Sound.class) record WrongView(int id) {}
            @Table sealed interface Shop {}
            @Table record First(@PartitionKey(template = "A#{id}") String id) implements Shop {}
            @Table record Second(@PartitionKey(template = "B#{id:4}") String id) implements Shop {}
            """);
    Map<String, String> origins = new TreeMap<>();

    Build build =
        Build.javac(Compiler.javac().withProcessors(recordingOrigins(origins)), List.of(source));

    assertThat(build.messages())
        .extracting(Build.Message::summary)
        .containsExactlyInAnyOrder(
            "2 DL213", "3 DL403", "4 DL104", "5 DL501", "6 DL308", "8 DL510", "11 DL406");
    assertThat(origins.values()).containsOnly("[rules.Sound]");
  }

  @Test
  void saysThatTheRuntimeIsMissing() throws IOException {
    List<File> withoutRuntime =
        Stream.of(Build.CLASS_PATH.split(File.pathSeparator))
            .filter(entry -> !entry.matches(".*(dynaloom-runtime|runtime.target).*"))
            .map(File::new)
            .toList();
    Compiler compiler =
        Compiler.javac().withProcessors(new DynaloomProcessor()).withClasspath(withoutRuntime);

    assertThat(Build.javac(compiler, List.of(PLAIN)).messages())
        .extracting(Build.Message::summary)
        .containsExactly("1 DL108");
  }

  @Test
  void turnsACompilersFailureIntoAMessage() throws IOException {
    Types failing =
        proxy(
            Types.class,
            (proxy, method, arguments) -> {
              throw new IllegalStateException("out of order");
            });
    Case generic =
        Case.of(
            "failing",
            "record Box<T>(List<T> all) {} @Table record Item(@PartitionKey String id, Box<Long>"
                + " box) {}");

    Build build =
        Build.javac(
            Compiler.javac().withProcessors(new Wrapped("getTypeUtils", real -> failing)),
            List.of(generic));

    assertThat(build.messages()).extracting(Build.Message::summary).containsExactly("1 DL107");
    assertThat(build.messages().get(0).text()).contains("out of order").doesNotContain("\n");
  }

  @Test
  void isRegisteredAsIsolatingAndGivesEachFileOneOrigin() throws IOException {
    Map<String, String> origins = new TreeMap<>();

    Build.javac(Compiler.javac().withProcessors(recordingOrigins(origins)), List.of(PLAIN));

    assertThat(origins).containsKey("plain.ItemRepository");
    assertThat(origins.values()).containsOnly("[plain.Item]");
    assertThat(Path.of("target/classes/META-INF/gradle/incremental.annotation.processors"))
        .hasContent(DynaloomProcessor.class.getName() + ",isolating");
    assertThat(
            ServiceLoader.load(Processor.class).stream()
                .anyMatch(it -> it.type() == DynaloomProcessor.class))
        .isTrue();
  }

  /** The processor, noting the originating elements of each file that it creates. */
  private static Processor recordingOrigins(Map<String, String> origins) {
    return new Wrapped(
        "getFiler",
        real ->
            proxy(
                Filer.class,
                (proxy, method, arguments) -> {
                  origins.put(arguments[0].toString(), Arrays.toString((Element[]) arguments[1]));
                  return method.invoke(real.getFiler(), arguments);
                }));
  }

  private static List<Build.Message> ours(Build build) {
    return build.messages().stream().filter(message -> message.text().startsWith("[DL")).toList();
  }

  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(
        Proxy.newProxyInstance(
            ProcessingTest.class.getClassLoader(), new Class<?>[] {type}, handler));
  }

  private abstract static class AnySource extends AbstractProcessor {
    @Override
    public Set<String> getSupportedAnnotationTypes() {
      return Set.of("*");
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }
  }

  /** Runs the processor behind an environment with one service replaced, as Gradle does. */
  private static final class Wrapped extends AnySource {
    private final Processor inner = new DynaloomProcessor();
    private final String getter;
    private final Function<ProcessingEnvironment, Object> service;

    Wrapped(String getter, Function<ProcessingEnvironment, Object> service) {
      this.getter = getter;
      this.service = service;
    }

    @Override
    public synchronized void init(ProcessingEnvironment real) {
      super.init(real);
      inner.init(
          proxy(
              ProcessingEnvironment.class,
              (proxy, method, arguments) ->
                  method.getName().equals(getter)
                      ? service.apply(real)
                      : method.invoke(real, arguments)));
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      return inner.process(annotations, round);
    }
  }

  private static final class OnePerRound extends AnySource {
    private final Iterator<String> declarations;

    OnePerRound(String... declarations) {
      this.declarations = List.of(declarations).iterator();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      if (declarations.hasNext()) {
        String declaration = declarations.next();
        try (Writer out =
            processingEnv
                .getFiler()
                .createSourceFile("late." + declaration.split("\\W")[1])
                .openWriter()) {
          out.write("package late; " + declaration);
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return false;
    }
  }
}
