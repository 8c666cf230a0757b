package dev.dynaloom.processor.read;

import com.palantir.javapoet.ClassName;
import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.diagnostic.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/**
 * The default arguments of a Kotlin class's constructors and factories. Java reaches them only
 * through {@code @JvmOverloads}, which adds an overload without the last default, one without the
 * last two, and so on.
 */
final class KotlinDefaults {
  private final Context context;
  private final Map<String, Defaults> bySignature = new HashMap<>();

  /**
   * The defaults among one creator's parameters.
   *
   * @param origin the signature that the source declares, of which the creator may be an overload
   * @param positions those of the parameters that have a default, in order
   * @param hasOverloads whether there is an overload that leaves out each of them
   */
  record Defaults(String origin, List<Integer> positions, boolean hasOverloads) {}

  KotlinDefaults(Context context, DeclaredType type) {
    this.context = context;
    Map<String, List<Boolean>> declared = declaredIn(Mirrors.elementOf(type));
    if (declared.isEmpty()) {
      return;
    }
    for (Call creator : context.generics().creators(type)) {
      List<Boolean> hasDefault = declared.get(signature(creator, descriptors(creator)));
      if (hasDefault != null && hasDefault.size() == creator.parameters().size()) {
        add(creator, hasDefault);
      }
    }
  }

  /** Has no positions for a creator without defaults, as any of a Java class is. */
  Defaults of(Call creator) {
    Defaults none = new Defaults("", List.of(), false);
    return bySignature.isEmpty()
        ? none
        : bySignature.getOrDefault(signature(creator, descriptors(creator)), none);
  }

  /** A static factory is declared in the companion object, which is a nested class. */
  private Map<String, List<Boolean>> declaredIn(TypeElement type) {
    Map<String, List<Boolean>> declared = new HashMap<>();
    for (TypeElement nested : ElementFilter.typesIn(type.getEnclosedElements())) {
      if (ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
          .anyMatch(field -> Mirrors.nameOf(field).equals(Mirrors.nameOf(nested)))) {
        declared.putAll(ownOf(nested));
      }
    }
    declared.putAll(ownOf(type));
    return declared;
  }

  private Map<String, List<Boolean>> ownOf(TypeElement type) {
    AnnotationMirror metadata = Mirrors.annotation(type, "kotlin.Metadata");
    try {
      return metadata == null ? Map.of() : KotlinMetadata.defaultsIn(metadata);
    } catch (IllegalArgumentException e) {
      context.report(Problem.KOTLIN_UNREADABLE, Site.of(type), Mirrors.nameOf(type));
      return Map.of();
    }
  }

  private void add(Call creator, List<Boolean> hasDefault) {
    boolean hasOverloads = Mirrors.annotation(creator.element(), "kotlin.jvm.JvmOverloads") != null;
    List<String> parameters = new ArrayList<>(descriptors(creator));
    String origin = signature(creator, parameters);
    List<Integer> positions =
        IntStream.range(0, hasDefault.size()).filter(hasDefault::get).boxed().toList();
    bySignature.put(origin, new Defaults(origin, positions, hasOverloads));
    for (int kept = positions.size() - 1; hasOverloads && kept >= 0; kept--) {
      parameters.remove((int) positions.get(kept));
      bySignature.put(
          signature(creator, parameters), new Defaults(origin, positions.subList(0, kept), true));
    }
  }

  private static String signature(Call creator, List<String> descriptors) {
    return creator.name() + "(" + String.join("", descriptors) + ")";
  }

  private List<String> descriptors(Call creator) {
    return creator.element().getParameters().stream()
        .map(parameter -> descriptor(context.types().erasure(parameter.asType())))
        .toList();
  }

  private static String descriptor(TypeMirror erased) {
    return switch (erased.getKind()) {
      case BOOLEAN -> "Z";
      case LONG -> "J";
      case BYTE, CHAR, SHORT, INT, FLOAT, DOUBLE -> erased.getKind().name().substring(0, 1);
      case ARRAY -> "[" + descriptor(((ArrayType) erased).getComponentType());
      case DECLARED ->
          "L"
              + ClassName.get(Mirrors.elementOf((DeclaredType) erased))
                  .reflectionName()
                  .replace('.', '/')
              + ";";
      default -> "?";
    };
  }
}
