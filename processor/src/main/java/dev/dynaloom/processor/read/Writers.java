package dev.dynaloom.processor.read;

import com.palantir.javapoet.TypeName;
import dev.dynaloom.processor.model.Binding.Accessor;
import dev.dynaloom.processor.model.Names;
import dev.dynaloom.processor.read.Candidate.Access;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import org.jspecify.annotations.Nullable;

/** Decides which parameters can take a member's value. */
final class Writers {
  private final Context context;

  Writers(Context context) {
    this.context = context;
  }

  /** The type to pass to a parameter for a value, or null if it cannot take the value. */
  @Nullable TypeName fit(TypeMirror parameter, TypeMirror value) {
    if (contentOf(parameter).equals(contentOf(value))) {
      return Mirrors.typeName(parameter);
    }
    // javac takes anything to be assignable to a type that does not exist yet.
    boolean widens =
        parameter.getKind() == TypeKind.DECLARED
            && Mirrors.within(parameter).noneMatch(part -> part.getKind() == TypeKind.ERROR)
            && context.types().isAssignable(value, parameter);
    // Boxed, or an int that is meant for a Number would go to an overload that takes a long.
    return widens ? Mirrors.boxedName(value) : null;
  }

  /** The overload that suits a value best, among methods of {@code owner}. */
  @Nullable Access best(List<Call> methods, DeclaredType owner, TypeMirror value) {
    Access same = null;
    Access wider = null;
    for (Call method : methods) {
      if (method.parameters().size() != 1 || !context.canUse(method.element(), owner)) {
        continue;
      }
      TypeMirror parameter = method.parameters().get(0);
      TypeName passed = fit(parameter, value);
      if (passed != null) {
        Access access =
            new Access(Accessor.method(method.name(), passed, returnsOwner(method, owner)), method);
        if (Mirrors.typeName(parameter).equals(Mirrors.typeName(value))) {
          return access;
        }
        if (same == null && contentOf(parameter).equals(contentOf(value))) {
          same = access;
        }
        wider = wider == null ? access : wider;
      }
    }
    return same != null ? same : wider;
  }

  /** A method that takes its owner's type, as {@code setParent} does, may return what it took. */
  private boolean returnsOwner(Call method, DeclaredType owner) {
    if (method.result().getKind() == TypeKind.WILDCARD) {
      return returnsSelfType(method, owner);
    }
    return isA(method.result(), owner) && !isA(method.parameters().get(0), owner);
  }

  private boolean isA(TypeMirror type, DeclaredType owner) {
    DeclaredType seen = context.generics().supertype(type, Mirrors.qualifiedName(owner));
    return seen != null && Mirrors.typeName(seen).equals(Mirrors.typeName(owner));
  }

  /** On a {@code Builder<?>}, only the declaration tells that the wildcard is the builder again. */
  private boolean returnsSelfType(Call method, DeclaredType owner) {
    DeclaredType declared = Mirrors.typeOf(Mirrors.elementOf(owner));
    return context.generics().methods(declared).getOrDefault(method.name(), List.of()).stream()
        .filter(it -> it.element().equals(method.element()))
        .anyMatch(
            it -> it.result() instanceof TypeVariable self && isA(self.getUpperBound(), declared));
  }

  /**
   * Whether a builder's method goes on to another stage, so that the builder may not have changed.
   */
  boolean leavesBuilder(Access access, DeclaredType builder) {
    Call method = access.call();
    return method != null
        && !access.accessor().returnsOwner()
        && method.result() instanceof DeclaredType stage
        && !context.types().isAssignable(builder, stage)
        && Stream.of("build", "create").anyMatch(context.generics().methods(stage)::containsKey);
  }

  /** A builder's method that returns one of its supertypes may give a copy too. */
  Access notingSupertype(Access access, DeclaredType builder) {
    Call method = access.call();
    if (method == null || access.accessor().returnsOwner()) {
      return access;
    }
    TypeMirror result =
        method.result().getKind() == TypeKind.WILDCARD
                && method.element().getReturnType() instanceof TypeVariable self
            ? self.getUpperBound()
            : method.result();
    String name = Mirrors.qualifiedName(result);
    return context.generics().isSubtype(builder, name)
            && !context.generics().isSubtype(method.parameters().get(0), name)
        ? new Access(
            access.accessor().returningSupertypeOf(Names.raw(Mirrors.typeName(builder))), method)
        : access;
  }

  /** A builder's methods that may set a member with one of these names. */
  static List<Call> onBuilder(Map<String, List<Call>> methods, List<String> aliases) {
    return aliases.stream()
        .flatMap(
            name ->
                Stream.of(name, "set" + Names.capitalize(name), "with" + Names.capitalize(name)))
        .distinct()
        .flatMap(name -> methods.getOrDefault(name, List.of()).stream())
        .filter(method -> method.parameters().size() == 1)
        .toList();
  }

  /** The boxed type, without an {@code Optional} around it. */
  private static TypeName contentOf(TypeMirror type) {
    return Mirrors.boxedName(Mirrors.withoutOptional(type));
  }
}
