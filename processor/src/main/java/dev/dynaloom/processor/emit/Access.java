package dev.dynaloom.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.dynaloom.processor.model.Binding;
import dev.dynaloom.processor.model.Group;
import java.util.Optional;
import java.util.function.Function;

/** Expressions that read and write an object's members and their slots. */
final class Access {
  private Access() {}

  static CodeBlock read(String owner, Binding.Accessor getter) {
    return read(CodeBlock.of("$N", owner), getter);
  }

  static CodeBlock read(CodeBlock owner, Binding.Accessor getter) {
    return CodeBlock.of(getter.isField() ? "$L.$N" : "$L.$N()", owner, getter.name());
  }

  /** A flattened object, or null. */
  static CodeBlock readGroup(String owner, Group group) {
    CodeBlock member = read(owner, group.binding().getter());
    return group.binding().getter().isOptional()
        ? CodeBlock.of("$1L == null ? null : $1L.orElse(null)", member)
        : member;
  }

  static CodeBlock write(String owner, Binding.Accessor writer, CodeBlock value) {
    return CodeBlock.of(writer.isField() ? "$N.$N = $L" : "$N.$N($L)", owner, writer.name(), value);
  }

  /** A statement that goes on with the result of a writer's call, if that may be a copy. */
  static CodeBlock goingOn(String owner, Binding.Accessor writer, CodeBlock call) {
    if (writer.builder() != null) {
      return CodeBlock.of(
          "$N = nextBuilder($T.class, $L, $L)",
          owner,
          writer.builder(),
          call,
          Text.literal(writer.name()));
    }
    return writer.returnsOwner() ? CodeBlock.of("$N = $L", owner, call) : call;
  }

  static CodeBlock optionalIf(boolean optional, CodeBlock value) {
    return optional ? CodeBlock.of("$T.ofNullable($L)", Optional.class, value) : value;
  }

  /** A slot's value for a parameter. */
  static CodeBlock slot(String values, CodeBlock property, TypeName wanted, boolean optional) {
    CodeBlock value = CodeBlock.of("$N.$L($L)", values, optional ? "getOptional" : "get", property);
    return exactly(wanted, value);
  }

  /** What the {@code Optional} in a slot holds, for a parameter that takes none. */
  static CodeBlock content(String values, CodeBlock property, TypeName wanted) {
    return exactly(
        wanted,
        CodeBlock.of(
            "$N.getOptional($L).flatMap($T.identity()).orElse(null)",
            values,
            property,
            Function.class));
  }

  /** A primitive is unboxed here, to pick the right overload. */
  static CodeBlock exactly(TypeName wanted, CodeBlock value) {
    return wanted.isPrimitive() ? CodeBlock.of("($T) $L", wanted, value) : value;
  }

  /** The value of an uninitialised field. */
  static CodeBlock zero(TypeName type) {
    if (!type.isPrimitive()) {
      return CodeBlock.of("($T) null", type);
    }
    return switch (type.toString()) {
      case "boolean" -> CodeBlock.of("false");
      case "int" -> CodeBlock.of("0");
      case "long" -> CodeBlock.of("0L");
      default -> CodeBlock.of("($T) 0", type);
    };
  }
}
