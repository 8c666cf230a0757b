package dev.dynaloom.processor.read;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.dynaloom.processor.model.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import org.jspecify.annotations.Nullable;

/** Questions about the compiler's types and elements that need no compiler service. */
final class Mirrors {
  private Mirrors() {}

  static String nameOf(Element element) {
    return element.getSimpleName().toString();
  }

  static TypeElement elementOf(DeclaredType type) {
    return (TypeElement) type.asElement();
  }

  static DeclaredType typeOf(TypeElement element) {
    return (DeclaredType) element.asType();
  }

  /** The name of a class or an interface without its arguments; empty for any other type. */
  static String qualifiedName(TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED
        ? elementOf((DeclaredType) type).getQualifiedName().toString()
        : "";
  }

  static String packageOf(Element element) {
    Element outer = element;
    while (outer.getKind() != ElementKind.PACKAGE) {
      outer = requireNonNull(outer.getEnclosingElement());
    }
    return ((PackageElement) outer).getQualifiedName().toString();
  }

  static boolean is(Element element, Modifier modifier) {
    return element.getModifiers().contains(modifier);
  }

  static boolean isAbstract(TypeElement type) {
    return type.getKind().isInterface() || is(type, Modifier.ABSTRACT);
  }

  static boolean isRecord(Element type) {
    return type.getKind() == ElementKind.RECORD;
  }

  /** Whether an instance needs one of the enclosing class. */
  static boolean isInner(TypeElement type) {
    return type.getKind() == ElementKind.CLASS
        && !is(type, Modifier.STATIC)
        && type.getEnclosingElement() instanceof TypeElement outer
        && !outer.getKind().isInterface();
  }

  /** The type, then the types around it. */
  static List<TypeElement> nesting(TypeElement type) {
    List<TypeElement> chain = new ArrayList<>();
    for (Element at = type; at instanceof TypeElement outer; at = outer.getEnclosingElement()) {
      chain.add(outer);
    }
    return chain;
  }

  static @Nullable AnnotationMirror annotation(Element element, String qualifiedName) {
    for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
      if (qualifiedName(mirror.getAnnotationType()).equals(qualifiedName)) {
        return mirror;
      }
    }
    return null;
  }

  /** The type and every type within it: arguments, bounds of wildcards, components of arrays. */
  static Stream<TypeMirror> within(TypeMirror type) {
    Stream<? extends TypeMirror> parts =
        switch (type.getKind()) {
          case DECLARED -> ((DeclaredType) type).getTypeArguments().stream();
          case ARRAY -> Stream.of(((ArrayType) type).getComponentType());
          case WILDCARD -> Stream.ofNullable(boundOf((WildcardType) type));
          default -> Stream.empty();
        };
    return Stream.concat(Stream.of(type), parts.flatMap(Mirrors::within));
  }

  static @Nullable TypeMirror boundOf(WildcardType type) {
    return type.getExtendsBound() != null ? type.getExtendsBound() : type.getSuperBound();
  }

  /** The type's name, without annotations. */
  static TypeName typeName(TypeMirror type) {
    return switch (type.getKind()) {
      case DECLARED -> declaredName((DeclaredType) type);
      case ARRAY -> ArrayTypeName.of(typeName(((ArrayType) type).getComponentType()));
      case WILDCARD -> wildcardName((WildcardType) type);
      case ERROR -> ClassName.get("", Objects.requireNonNullElse(spellingOf(type), "Unresolved"));
      default -> TypeName.get(type).withoutAnnotations();
    };
  }

  static boolean isBoolean(TypeMirror type) {
    return boxedName(type).equals(TypeName.BOOLEAN.box());
  }

  static TypeMirror withoutOptional(TypeMirror type) {
    return qualifiedName(type).equals(Optional.class.getName())
            && !((DeclaredType) type).getTypeArguments().isEmpty()
        ? ((DeclaredType) type).getTypeArguments().get(0)
        : type;
  }

  static TypeName boxedName(TypeMirror type) {
    return typeName(type).box();
  }

  static String show(TypeMirror type) {
    return type.getKind() == TypeKind.ERROR
        ? Objects.requireNonNullElse(spellingOf(type), "a generic type")
        : Names.show(typeName(type));
  }

  static String lowerFirst(String name) {
    return Character.toLowerCase(name.charAt(0)) + name.substring(1);
  }

  private static TypeName declaredName(DeclaredType type) {
    ClassName raw = ClassName.get(elementOf(type));
    TypeName[] arguments =
        type.getTypeArguments().stream().map(Mirrors::typeName).toArray(TypeName[]::new);
    return arguments.length == 0 ? raw : ParameterizedTypeName.get(raw, arguments);
  }

  private static TypeName wildcardName(WildcardType type) {
    TypeMirror bound = boundOf(type);
    TypeName name = bound == null ? ClassName.OBJECT : typeName(bound);
    return type.getSuperBound() == null
        ? WildcardTypeName.subtypeOf(name)
        : WildcardTypeName.supertypeOf(name);
  }

  /** How the source spells a type that does not exist yet; javac does not say for a generic one. */
  private static @Nullable String spellingOf(TypeMirror missing) {
    String name = elementOf((DeclaredType) missing).getQualifiedName().toString();
    return SourceVersion.isName(name) ? name : null;
  }
}
