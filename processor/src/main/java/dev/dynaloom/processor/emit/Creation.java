package dev.dynaloom.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.dynaloom.processor.model.Binding;
import dev.dynaloom.processor.model.Construction;
import dev.dynaloom.processor.model.Names;
import dev.dynaloom.processor.model.ObjectShape;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The call of a constructor or a factory, with Kotlin's defaults for what an item lacks. */
final class Creation {
  private final ObjectShape shape;
  private final Symbols symbols;
  private final List<Given> given = new ArrayList<>();

  /** An argument, and what gives it or else its default; null if it never needs that. */
  private record Given(CodeBlock value, @Nullable UnaryOperator<CodeBlock> orDefault) {}

  Creation(ObjectShape shape, Symbols symbols) {
    this.shape = shape;
    this.symbols = symbols;
  }

  /** Takes the next argument, and the test of whether it is there; null if it always is. */
  void add(CodeBlock value, @Nullable CodeBlock isPresent) {
    given.add(
        new Given(
            value,
            isPresent == null
                ? null
                : fallback -> CodeBlock.of("$L$W? $L$W: $L", isPresent, value, fallback)));
  }

  /** The next parameter is not stored. */
  void skip(Construction.Argument argument) {
    given.add(new Given(Access.zero(argument.type()), UnaryOperator.identity()));
  }

  /** Adds the statements that settle the defaults, and gives the call. */
  CodeBlock finish(MethodSpec.Builder method) {
    List<Construction.Argument> arguments = shape.construction().arguments();
    List<CodeBlock> values = new ArrayList<>(given.stream().map(Given::value).toList());
    for (int i = 0; i < arguments.size(); i++) {
      Binding.Accessor getter = arguments.get(i).defaultBy();
      UnaryOperator<CodeBlock> orDefault = given.get(i).orDefault();
      if (getter != null && orDefault != null) {
        String local = symbols.local("argument" + i);
        CodeBlock fallback = Access.read(call(withoutDefaultsFrom(i, values)), getter);
        method.addStatement(
            "$T $N = $L", arguments.get(i).type(), local, orDefault.apply(fallback));
        values.set(i, CodeBlock.of("$N", local));
      }
    }
    return call(values);
  }

  private List<CodeBlock> withoutDefaultsFrom(int first, List<CodeBlock> values) {
    List<CodeBlock> kept = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      if (i < first || shape.construction().arguments().get(i).defaultBy() == null) {
        kept.add(values.get(i));
      }
    }
    return kept;
  }

  private CodeBlock call(List<CodeBlock> values) {
    return shape.construction() instanceof Construction.Factory factory
        ? CodeBlock.of("$T.$N($L)", Names.raw(shape.type()), factory.method(), Text.stacked(values))
        : CodeBlock.of("new $T($L)", shape.type(), Text.stacked(values));
  }
}
