package dev.dynaloom.processor.diagnostic;

import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** A place in the source: an element, and perhaps one of its annotations and a value of that. */
public record Site(
    Element element, @Nullable AnnotationMirror annotation, @Nullable AnnotationValue value) {

  public static Site of(Element element) {
    return new Site(element, null, null);
  }

  /** The place of one of the annotation's values, or of the annotation if it does not state it. */
  public Site at(String name) {
    if (annotation != null) {
      for (var entry : annotation.getElementValues().entrySet()) {
        if (entry.getKey().getSimpleName().contentEquals(name)) {
          return new Site(element, annotation, entry.getValue());
        }
      }
    }
    return this;
  }
}
