package dev.dynaloom.processor.read;

import com.palantir.javapoet.ClassName;
import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.diagnostic.Site;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;

/** Checks that a class within JSON text gets the tag that Jackson's {@code @JsonTypeInfo} gives. */
final class JsonTags {
  private JsonTags() {}

  /** The marks are those of the class and its supertypes. */
  static void check(Context context, DeclaredType type, List<Mark> marks) {
    Mark info = JsonMarks.first(marks, "@JsonTypeInfo");
    if (info == null) {
      return;
    }
    TypeElement element = Mirrors.elementOf(type);
    TypeElement owner = (TypeElement) info.site().element();
    String use = info.constant("use", "");
    if (!ObjectTypes.isSealedAbstract(owner)
        || !use.matches("(SIMPLE_)?NAME")
        || !info.constant("include", "PROPERTY").equals("PROPERTY")) {
      context.report(Problem.JACKSON_UNSUPPORTED, info.site(), Mirrors.show(type), info.label());
      return;
    }
    String attribute = info.text("property").isEmpty() ? "@type" : info.text("property");
    String value = statedName(type, marks);
    if (value.isEmpty()) {
      value =
          use.equals("NAME")
              ? String.join("$", ClassName.get(element).simpleNames())
              : Mirrors.nameOf(element);
    }
    Tags tags = new Tags(context);
    if (!tags.attributeOf(owner).equals(attribute)) {
      report(context, type, owner, "attribute = " + OldMapper.quoted(attribute));
    }
    if (!tags.valueOf(element).equals(value)) {
      report(context, type, element, "value = " + OldMapper.quoted(value));
    }
  }

  /** Empty if nothing names the class. Jackson writes its own name before that in a list. */
  private static String statedName(DeclaredType type, List<Mark> marks) {
    Stream<String> own =
        Stream.ofNullable(JsonMarks.first(marks, "@JsonTypeName")).map(it -> it.text("value"));
    Stream<String> listed =
        marks.stream()
            .filter(mark -> mark.label().equals("@JsonSubTypes"))
            .flatMap(mark -> mark.nested("value", Anno.SDK_OTHER).stream())
            .filter(
                it -> Mirrors.qualifiedName(it.type("value")).equals(Mirrors.qualifiedName(type)))
            .flatMap(it -> Stream.concat(it.texts("name").stream(), it.texts("names").stream()));
    return Stream.concat(own, listed).filter(name -> !name.isEmpty()).findFirst().orElse("");
  }

  private static void report(Context context, DeclaredType type, TypeElement at, String stated) {
    context.report(
        Problem.JACKSON_UNSUPPORTED,
        Site.of(at),
        Mirrors.show(type),
        "Jackson's tag, which @Discriminator(" + stated + ") keeps,");
  }
}
