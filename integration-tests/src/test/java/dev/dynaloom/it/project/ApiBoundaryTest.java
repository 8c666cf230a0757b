package dev.dynaloom.it.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.schema.ItemSchema;
import dev.dynaloom.schema.View;
import java.lang.reflect.Executable;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing that a user can call names a type of an spi or internal package. */
class ApiBoundaryTest {
  private static final Pattern HIDDEN = Pattern.compile("dev\\.dynaloom\\.(spi|internal)\\.");
  private static final Pattern INTERNAL = Pattern.compile("dev\\.dynaloom\\.internal\\.");

  @ParameterizedTest
  @ValueSource(strings = {"annotations", "runtime", "testkit"})
  void theLibraryNamesNone(String module) throws Exception {
    List<String> leaks = new ArrayList<>();
    for (Class<?> type : publicTypesIn(Path.of("..", module, "src", "main", "java"))) {
      leaks.addAll(matching(HIDDEN, publicMembers(type)));
      leaks.addAll(matching(HIDDEN, supertypes(type)));
      // Generated subclasses may use the spi.
      leaks.addAll(matching(INTERNAL, protectedMembers(type)));
    }
    assertThat(leaks).isEmpty();
  }

  @Test
  void norDoesGeneratedCode() throws Exception {
    List<String> leaks = new ArrayList<>();
    for (Class<?> type : publicTypesIn(Path.of("target/generated-test-sources/test-annotations"))) {
      // The one instance of each of these is declared as an ItemSchema or a View.
      boolean opaque = ItemSchema.class.isAssignableFrom(type) || View.class.isAssignableFrom(type);
      Stream<Member> members = publicMembers(type);
      leaks.addAll(
          matching(HIDDEN, opaque ? members.filter(it -> isOwnStatic(type, it)) : members));
    }
    assertThat(leaks).isEmpty();
  }

  private static boolean isOwnStatic(Class<?> type, Member member) {
    return Modifier.isStatic(member.getModifiers()) && member.getDeclaringClass() == type;
  }

  private static List<Class<?>> publicTypesIn(Path root) throws Exception {
    List<Class<?>> types = new ArrayList<>();
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.filter(ApiBoundaryTest::declaresType).toList()) {
        String name = root.relativize(file).toString().replaceAll("[/\\\\]", ".");
        if (!HIDDEN.matcher(name).find()) {
          String top = name.substring(0, name.length() - ".java".length());
          addIfPublic(Class.forName(top, false, ApiBoundaryTest.class.getClassLoader()), types);
        }
      }
    }
    assertThat(types).isNotEmpty();
    return types;
  }

  private static boolean declaresType(Path file) {
    return file.getFileName().toString().matches("[^-]+\\.java");
  }

  private static void addIfPublic(Class<?> type, List<Class<?>> types) {
    if (Modifier.isPublic(type.getModifiers())) {
      types.add(type);
      Stream.of(type.getDeclaredClasses()).forEach(nested -> addIfPublic(nested, types));
    }
  }

  /** Inherited ones too. */
  private static Stream<Member> publicMembers(Class<?> type) {
    return Stream.<Member[]>of(type.getConstructors(), type.getMethods(), type.getFields())
        .flatMap(Stream::of);
  }

  private static Stream<Member> protectedMembers(Class<?> type) {
    return Stream.<Member[]>of(
            type.getDeclaredConstructors(), type.getDeclaredMethods(), type.getDeclaredFields())
        .flatMap(Stream::of)
        .filter(member -> Modifier.isProtected(member.getModifiers()));
  }

  private static Stream<Type> supertypes(Class<?> type) {
    return Stream.concat(
        Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()));
  }

  private static List<String> matching(Pattern packages, Stream<?> declarations) {
    return declarations.map(ApiBoundaryTest::signature).filter(packages.asPredicate()).toList();
  }

  /** Without the class that declares it, which a user never has to name. */
  private static String signature(Object declaration) {
    if (declaration instanceof Member member) {
      String text =
          member instanceof Executable code
              ? code.toGenericString()
              : ((java.lang.reflect.Field) member).toGenericString();
      return text.replace(member.getDeclaringClass().getName() + ".", "");
    }
    return declaration.toString();
  }
}
