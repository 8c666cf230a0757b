package dev.dynaloom.processor.read;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import kotlin.Metadata;
import kotlin.metadata.Attributes;
import kotlin.metadata.KmClass;
import kotlin.metadata.KmValueParameter;
import kotlin.metadata.jvm.JvmExtensionsKt;
import kotlin.metadata.jvm.JvmMetadataUtil;
import kotlin.metadata.jvm.JvmMethodSignature;
import kotlin.metadata.jvm.KotlinClassMetadata;
import org.jspecify.annotations.Nullable;

/** What Kotlin's compiler notes on a class. Only this class loads Kotlin's libraries. */
final class KotlinMetadata {
  private KotlinMetadata() {}

  /**
   * Whether each parameter has a default, for the constructors and functions of a class. They go by
   * their name and parameters on the JVM, such as {@code <init>(Ljava/lang/String;I)}.
   */
  static Map<String, List<Boolean>> defaultsIn(AnnotationMirror annotation) {
    Map<String, List<Boolean>> defaults = new HashMap<>();
    // Lenient, since users may have a newer Kotlin than this library knows.
    if (KotlinClassMetadata.readLenient(instanceOf(annotation))
        instanceof KotlinClassMetadata.Class metadata) {
      KmClass type = metadata.getKmClass();
      type.getConstructors()
          .forEach(it -> add(JvmExtensionsKt.getSignature(it), it.getValueParameters(), defaults));
      type.getFunctions()
          .forEach(it -> add(JvmExtensionsKt.getSignature(it), it.getValueParameters(), defaults));
    }
    return defaults;
  }

  private static void add(
      @Nullable JvmMethodSignature signature,
      List<KmValueParameter> parameters,
      Map<String, List<Boolean>> defaults) {
    if (signature != null) {
      String descriptor = signature.getDescriptor();
      defaults.put(
          signature.getName() + descriptor.substring(0, descriptor.lastIndexOf(')') + 1),
          parameters.stream().map(Attributes::getDeclaresDefaultValue).toList());
    }
  }

  private static Metadata instanceOf(AnnotationMirror annotation) {
    return JvmMetadataUtil.Metadata(
        values(annotation, "k", Integer.class).stream().findFirst().orElse(1),
        values(annotation, "mv", Integer.class).stream().mapToInt(Integer::intValue).toArray(),
        values(annotation, "d1", String.class).toArray(String[]::new),
        values(annotation, "d2", String.class).toArray(String[]::new),
        "",
        "",
        values(annotation, "xi", Integer.class).stream().findFirst().orElse(0));
  }

  private static <T> List<T> values(AnnotationMirror annotation, String name, Class<T> type) {
    return annotation.getElementValues().entrySet().stream()
        .filter(entry -> entry.getKey().getSimpleName().contentEquals(name))
        .map(Map.Entry::getValue)
        .flatMap(
            value ->
                value.getValue() instanceof List<?> many
                    ? many.stream().map(AnnotationValue.class::cast)
                    : Stream.<AnnotationValue>of(value))
        .map(value -> type.cast(value.getValue()))
        .toList();
  }
}
