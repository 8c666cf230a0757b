package dev.dynaloom.processor.read;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/**
 * Finds the types whose {@code equals} misses no change. A class's own may compare its id alone.
 */
final class Equality {
  private static final Pattern JDK_VALUES =
      Pattern.compile(
          "java\\.lang\\.(String|Boolean|Character|Byte|Short|Integer|Long|Float|Double)"
              + "|java\\.math\\.Big\\w+|java\\.time\\.\\w+|java\\.util\\.(UUID|Currency|Locale)"
              + "|software\\.amazon\\.awssdk\\.core\\.SdkBytes");
  private static final Pattern CONTAINERS =
      Pattern.compile("java\\.util\\.(List|Set|Map|Optional)");

  private final Set<String> entered = new HashSet<>();

  private Equality() {}

  /** An array is compared by its content only where it is the value itself. */
  static boolean isComplete(TypeMirror type) {
    return new Equality().holds(type instanceof ArrayType array ? array.getComponentType() : type);
  }

  private boolean holds(TypeMirror type) {
    if (!(type instanceof DeclaredType declared)
        || !(declared.asElement() instanceof TypeElement element)) {
      return type.getKind().isPrimitive();
    }
    String name = element.getQualifiedName().toString();
    if (CONTAINERS.matcher(name).matches()) {
      return !declared.getTypeArguments().isEmpty()
          && declared.getTypeArguments().stream().allMatch(this::holds);
    } else if (Mirrors.isRecord(element)) {
      return !entered.add(name)
          || (ElementFilter.methodsIn(element.getEnclosedElements()).stream()
                  .noneMatch(Equality::isOwnEquals)
              && element.getRecordComponents().stream().allMatch(it -> holds(it.asType())));
    }
    return element.getKind() == ElementKind.ENUM || JDK_VALUES.matcher(name).matches();
  }

  /** The one that a compiler gives a record is final. */
  private static boolean isOwnEquals(Element method) {
    return method.getSimpleName().contentEquals("equals") && !Mirrors.is(method, Modifier.FINAL);
  }
}
