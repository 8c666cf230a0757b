package dev.dynaloom.processor.read;

import dev.dynaloom.processor.diagnostic.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * One annotation in one place. A value that is not stated reads as empty, or as the fallback.
 *
 * @param given texts and constants that stand in for the mirror's, where another library's
 *     annotation is taken for one of this kind
 */
record Mark(Anno kind, AnnotationMirror mirror, Site site, Map<String, List<String>> given) {
  /** What javac gives for a value that it could not resolve. */
  private static final String UNRESOLVED = "<error>";

  Mark(Anno kind, AnnotationMirror mirror, Site site) {
    this(kind, mirror, site, Map.of());
  }

  /** The same annotation, taken for one of another kind. */
  Mark takenFor(Anno other) {
    return new Mark(other, mirror, site, given);
  }

  Mark with(String name, List<String> values) {
    Map<String, List<String>> more = new HashMap<>(given);
    more.put(name, values);
    return new Mark(kind, mirror, site, more);
  }

  Mark with(String name, String value) {
    return with(name, List.of(value));
  }

  /** The texts that another library's annotation states, if the element has it. */
  static List<String> textsOf(Element element, String annotation, String name) {
    AnnotationMirror mirror = Mirrors.annotation(element, annotation);
    return mirror == null
        ? List.of()
        : new Mark(Anno.SDK_OTHER, mirror, Site.of(element)).texts(name);
  }

  String label() {
    return "@" + mirror.getAnnotationType().asElement().getSimpleName();
  }

  /** The place of one value. */
  Site site(String name) {
    return site.at(name);
  }

  boolean states(String name) {
    return stated(name) != null;
  }

  String text(String name) {
    if (given.containsKey(name)) {
      return given.get(name).get(0);
    }
    AnnotationValue value = stated(name);
    return value == null ? "" : as(String.class, name, value);
  }

  List<String> texts(String name) {
    if (given.containsKey(name)) {
      return given.get(name);
    }
    return each(name).stream().map(value -> as(String.class, name, value)).toList();
  }

  boolean flag(String name, boolean fallback) {
    AnnotationValue value = stated(name);
    return value == null ? fallback : as(Boolean.class, name, value);
  }

  long number(String name, long fallback) {
    AnnotationValue value = stated(name);
    return value == null ? fallback : as(Number.class, name, value).longValue();
  }

  /** The name of an enum's constant. */
  String constant(String name, String fallback) {
    if (given.containsKey(name)) {
      return text(name);
    }
    AnnotationValue value = stated(name);
    return value == null
        ? fallback
        : as(VariableElement.class, name, value).getSimpleName().toString();
  }

  /** The value of a required class literal. */
  TypeMirror type(String name) {
    return types(name).stream().findFirst().orElseThrow(() -> unresolved(name));
  }

  List<TypeMirror> types(String name) {
    List<TypeMirror> types =
        each(name).stream().map(value -> as(TypeMirror.class, name, value)).toList();
    if (types.stream().anyMatch(type -> type.getKind() == TypeKind.ERROR)) {
      throw unresolved(name);
    }
    return types;
  }

  /** The annotations that are the value of {@code name}. */
  List<Mark> nested(String name, Anno nestedKind) {
    List<Mark> marks = new ArrayList<>();
    for (AnnotationValue value : each(name)) {
      AnnotationMirror inner = as(AnnotationMirror.class, name, value);
      Site place = site.annotation() == null ? site : new Site(site.element(), inner, null);
      marks.add(new Mark(nestedKind, inner, place));
    }
    return marks;
  }

  /** Whether both say the same, as the copies on a record's field and accessor do. */
  boolean repeats(Mark other) {
    return label().equals(other.label()) && spelled().equals(other.spelled());
  }

  private Map<String, String> spelled() {
    Map<String, String> values = new HashMap<>();
    mirror
        .getElementValues()
        .forEach((key, value) -> values.put(Mirrors.nameOf(key), value.toString()));
    return values;
  }

  private List<AnnotationValue> each(String name) {
    AnnotationValue value = stated(name);
    if (value == null) {
      return List.of();
    }
    return value.getValue() instanceof List<?> values
        ? values.stream().map(AnnotationValue.class::cast).toList()
        : List.of(value);
  }

  private @Nullable AnnotationValue stated(String name) {
    for (var entry : mirror.getElementValues().entrySet()) {
      if (entry.getKey().getSimpleName().contentEquals(name)) {
        return entry.getValue();
      }
    }
    return null;
  }

  private <T> T as(Class<T> type, String name, AnnotationValue value) {
    Object held = value.getValue();
    if (!type.isInstance(held) || UNRESOLVED.equals(held)) {
      throw unresolved(name);
    }
    return type.cast(held);
  }

  private UnresolvedException unresolved(String name) {
    return new UnresolvedException(site(name), "the " + name + " of " + label());
  }
}
