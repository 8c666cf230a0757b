package dev.dynaloom.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The call that makes an instance. */
public sealed interface Construction {
  /** The parameters of the constructor or factory, in order. */
  List<Argument> arguments();

  /**
   * A parameter.
   *
   * @param member the name of one of the shape's members, or null for an ignored one, which gets
   *     the zero or the null of {@code type}
   * @param defaultBy there if the parameter has a Kotlin default. It reads that from an instance
   *     made by the overload which lacks this and each later parameter with a default
   */
  record Argument(TypeName type, @Nullable String member, Binding.@Nullable Accessor defaultBy) {
    public Argument(TypeName type, @Nullable String member) {
      this(type, member, null);
    }

    public boolean isOptional() {
      return Binding.isOptional(type);
    }
  }

  /** {@code new T(arguments)}; a bean has none. */
  record Constructor(List<Argument> arguments) implements Construction {}

  /** {@code T.method(arguments)}. Type arguments are inferred from the target. */
  record Factory(String method, List<Argument> arguments) implements Construction {}

  /**
   * {@code builderType b = owner.factoryMethod()}, the members' builder methods, then {@code
   * b.buildMethod()}.
   *
   * @param builderType may have wildcards, as that of Lombok's {@code @SuperBuilder} has
   * @param factoryMethod a static method of {@code owner}, or null for {@code new builderType()}
   */
  record Builder(
      TypeName builderType, ClassName owner, @Nullable String factoryMethod, String buildMethod)
      implements Construction {
    @Override
    public List<Argument> arguments() {
      return List.of();
    }
  }
}
