package dev.dynaloom.processor.read;

import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.diagnostic.Site;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import org.jspecify.annotations.Nullable;

/** Finds the annotations of Jackson, version 2 or 3, that bear on a name or a form. */
final class JsonMarks {
  private static final Pattern JACKSON = Pattern.compile("(com\\.fasterxml|tools)\\.jackson\\..*");
  private static final String BUNDLE = "com.fasterxml.jackson.annotation.JacksonAnnotationsInside";
  private static final Set<String> HARMLESS =
      Set.of(
          "JacksonAnnotationsInside",
          "JsonCreator",
          "JsonInclude",
          "JsonPropertyOrder",
          "JsonPropertyDescription",
          "JsonClassDescription",
          "JsonPOJOBuilder",
          "JsonEnumDefaultValue");

  private JsonMarks() {}

  static List<Mark> on(Stream<? extends Element> elements) {
    List<Mark> marks = new ArrayList<>();
    for (Element element : elements.toList()) {
      for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
        collect(mirror, new Site(element, mirror, null), new HashSet<>(), marks);
      }
    }
    return marks;
  }

  /** Those on a class and its supertypes, the nearest first. */
  static List<Mark> ofType(Context context, DeclaredType type) {
    return on(context.generics().hierarchy(type).stream().map(DeclaredType::asElement));
  }

  static @Nullable Mark first(List<Mark> marks, String label) {
    return marks.stream().filter(mark -> mark.label().equals(label)).findFirst().orElse(null);
  }

  /** Jackson's annotations on an enum or its members give the constants other texts. */
  static void checkEnum(Context context, TypeElement type, Candidate user) {
    on(Stream.concat(Stream.of(type), type.getEnclosedElements().stream())).stream()
        .findFirst()
        .ifPresent(
            mark ->
                context.report(
                    Problem.JACKSON_UNSUPPORTED,
                    user.site(),
                    user.label(),
                    mark.label() + " in " + Mirrors.nameOf(type)));
  }

  private static void collect(
      AnnotationMirror mirror, Site site, Set<Element> bundles, List<Mark> marks) {
    Element annotation = mirror.getAnnotationType().asElement();
    if (JACKSON.matcher(Mirrors.qualifiedName(mirror.getAnnotationType())).matches()) {
      if (!HARMLESS.contains(Mirrors.nameOf(annotation))) {
        marks.add(new Mark(Anno.SDK_OTHER, mirror, site));
      }
    } else if (Mirrors.annotation(annotation, BUNDLE) != null && bundles.add(annotation)) {
      annotation.getAnnotationMirrors().forEach(inner -> collect(inner, site, bundles, marks));
    }
  }
}
