package dev.dynaloom.processor.read;

import java.util.List;
import java.util.regex.Pattern;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Finds how to compare a type's values so that no change is missed. A user's {@code equals} may
 * compare an id alone, and in a record it cannot be told from the compiler's.
 */
final class Equality {
  private static final Pattern JDK_VALUES =
      Pattern.compile(
          "java\\.lang\\.(String|Boolean|Character|Byte|Short|Integer|Long|Float|Double)"
              + "|java\\.math\\.Big\\w+|java\\.time\\.\\w+|java\\.util\\.(UUID|Currency|Locale)"
              + "|software\\.amazon\\.awssdk\\.core\\.SdkBytes");
  private static final Pattern CONTAINERS =
      Pattern.compile("java\\.util\\.(List|Set|Map|Optional)");

  private Equality() {}

  /** The components to compare beside the value itself; null if that could miss a change. */
  static @Nullable List<String> comparedComponents(TypeMirror type) {
    if (type instanceof DeclaredType declared
        && declared.asElement() instanceof TypeElement element
        && Mirrors.isRecord(element)) {
      List<? extends RecordComponentElement> components = element.getRecordComponents();
      return components.stream().allMatch(it -> isComplete(it.asType()))
          ? components.stream().map(it -> it.getSimpleName().toString()).toList()
          : null;
    }
    // An array is compared by its content only where it is the value itself.
    return isComplete(type instanceof ArrayType array ? array.getComponentType() : type)
        ? List.of()
        : null;
  }

  private static boolean isComplete(TypeMirror type) {
    if (!(type instanceof DeclaredType declared)
        || !(declared.asElement() instanceof TypeElement element)) {
      return type.getKind().isPrimitive();
    }
    String name = element.getQualifiedName().toString();
    if (CONTAINERS.matcher(name).matches()) {
      return !declared.getTypeArguments().isEmpty()
          && declared.getTypeArguments().stream().allMatch(Equality::isComplete);
    }
    return element.getKind() == ElementKind.ENUM || JDK_VALUES.matcher(name).matches();
  }
}
