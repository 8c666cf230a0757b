package dev.dynaloom.processor.read;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.processor.diagnostic.Site;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * The annotations of SDK 1's DynamoDBMapper that hold for a member or a class, by their name after
 * "DynamoDB". As in that mapper, an annotation also stands for those that it is annotated with.
 */
final class MapperMarks {
  private static final String PACKAGE = "com.amazonaws.services.dynamodbv2.datamodeling.";
  private static final int META_LEVELS = 2;
  private static final Set<String> INHERITED = Set.of("Table", "Document", "Typed");

  private final Map<String, Mark> byName = new LinkedHashMap<>();

  /** Those of a class, with what it inherits. */
  static MapperMarks ofType(Context context, TypeMirror type) {
    MapperMarks marks = new MapperMarks();
    if (type.getKind() == TypeKind.DECLARED) {
      List<DeclaredType> owners = context.generics().hierarchy((DeclaredType) type);
      for (int i = owners.size() - 1; i >= 0; i--) {
        Element owner = owners.get(i).asElement();
        for (AnnotationMirror mirror : owner.getAnnotationMirrors()) {
          if (i == 0 || (owner.getKind().isClass() && INHERITED.contains(nameOf(mirror)))) {
            marks.add(mirror, new Site(owner, mirror, null), META_LEVELS);
          }
        }
      }
    }
    return marks;
  }

  /** Those of a getter, over those of the field that has its name and is declared beside it. */
  static MapperMarks ofGetter(ExecutableElement getter) {
    MapperMarks marks = new MapperMarks();
    ElementFilter.fieldsIn(requireNonNull(getter.getEnclosingElement()).getEnclosedElements())
        .stream()
        .filter(field -> Mirrors.nameOf(field).equals(propertyOf(getter)))
        .forEach(marks::addAll);
    marks.addAll(getter);
    return marks;
  }

  /** Any one of them in a class or its supertypes. */
  static @Nullable Mark firstIn(Context context, DeclaredType type) {
    MapperMarks marks = new MapperMarks();
    for (DeclaredType owner : context.generics().hierarchy(type)) {
      marks.addAll(owner.asElement());
      owner.asElement().getEnclosedElements().stream()
          .filter(it -> !(it instanceof TypeElement))
          .forEach(marks::addAll);
    }
    return marks.byName.values().stream().findFirst().orElse(null);
  }

  /** Whether the mapper takes a method for a getter, if its class is mapped. */
  static boolean isGetter(ExecutableElement method) {
    return Mirrors.is(method, Modifier.PUBLIC)
        && method.getParameters().isEmpty()
        && Mirrors.nameOf(method).matches("(get|is).+");
  }

  /** Only the first letter is lowered: {@code getURL} is uRL. */
  static String propertyOf(ExecutableElement getter) {
    return Mirrors.lowerFirst(Mirrors.nameOf(getter).replaceFirst("^(get|is)", ""));
  }

  @Nullable Mark get(String name) {
    return byName.get(name);
  }

  boolean has(String name) {
    return byName.containsKey(name);
  }

  Set<String> names() {
    return byName.keySet();
  }

  /**
   * The annotation whose own nested class an element names, as a converter or a generator; else the
   * mark itself.
   */
  Mark sourceOf(Mark mark, String element) {
    TypeMirror named = mark.type(element);
    String owner = Mirrors.qualifiedName(named).replaceFirst("\\.\\w+$", "");
    return byName.values().stream()
        .filter(it -> Mirrors.qualifiedName(it.mirror().getAnnotationType()).equals(owner))
        .findFirst()
        .orElse(mark);
  }

  private void addAll(Element element) {
    element
        .getAnnotationMirrors()
        .forEach(mirror -> add(mirror, new Site(element, mirror, null), META_LEVELS));
  }

  private void add(AnnotationMirror mirror, Site site, int levels) {
    if (!nameOf(mirror).isEmpty()) {
      byName.put(nameOf(mirror), new Mark(Anno.SDK_OTHER, mirror, site));
    }
    if (levels > 0) {
      mirror
          .getAnnotationType()
          .asElement()
          .getAnnotationMirrors()
          .forEach(meta -> add(meta, site, levels - 1));
    }
  }

  /** Empty for another library's annotation, and for the mapper's marker of its own. */
  private static String nameOf(AnnotationMirror mirror) {
    DeclaredType type = mirror.getAnnotationType();
    return Mirrors.qualifiedName(type).startsWith(PACKAGE)
        ? Mirrors.nameOf(type.asElement()).replaceFirst("^DynamoDB", "")
        : "";
  }
}
