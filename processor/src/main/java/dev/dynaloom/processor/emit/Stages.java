package dev.dynaloom.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.dynaloom.processor.model.KeyAttribute;
import dev.dynaloom.processor.model.Names;
import dev.dynaloom.processor.model.Operators;
import dev.dynaloom.processor.model.Property;
import dev.dynaloom.processor.model.Storage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A query's stages: one for each part of the sort key, so that none can be skipped or repeated. */
final class Stages {
  private final RepositoryBuilder repository;
  private final Route route;
  private final TypeName result;
  private final Function<Property, CodeBlock> reference;

  /** Takes, last, the way to refer to one of the route's properties. */
  Stages(
      RepositoryBuilder repository,
      Route route,
      TypeName result,
      Function<Property, CodeBlock> reference) {
    this.repository = repository;
    this.route = route;
    this.result = result;
    this.reference = reference;
  }

  /** Adds the stages, and gives the first; or the plain query, if there is nothing to choose. */
  TypeName add(String stem) {
    List<Property> parts = route.sortProperties();
    TypeName plain = repository.plainQuery(route, result);
    List<TypeName> stages = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      String after = i == 0 ? "" : "After" + Names.capitalize(parts.get(i - 1).name());
      stages.add(repository.nestedClass(stem + "Query" + after));
    }
    stages.add(plain);
    for (int i = 0; i < parts.size(); i++) {
      MethodSpec.Builder where = where(parts.get(i), stages.get(i + 1), plain);
      repository.addStage((ClassName) stages.get(i), route, result, where);
    }
    return stages.get(0);
  }

  private MethodSpec.Builder where(Property part, TypeName next, TypeName plain) {
    ClassName conditions = Api.type("keys", conditions(part));
    return MethodSpec.methodBuilder("where" + Names.capitalize(part.name()))
        .addJavadoc("{@return the conditions on $L}\n", Text.code(part.name()))
        .returns(Api.generic(conditions, part.type().javaType(), next, plain))
        .addStatement(
            "return new $T<>(plan(), $L,$W$L, this::with)",
            part.type().operators() == Operators.BINARY
                ? Api.SORT_STAGE.nestedClass("Binary")
                : Api.SORT_STAGE,
            reference.apply(part),
            next.equals(plain) ? CodeBlock.of("this::with") : CodeBlock.of("$T::new", next));
  }

  private String conditions(Property part) {
    Operators operators = part.type().operators();
    boolean hasRange =
        route.keys().sort().get(0) instanceof KeyAttribute.Composed composed
            ? composed.parts().stream().anyMatch(p -> p.property().equals(part) && p.hasRange())
            : operators.hasRange();
    if (!hasRange) {
      Storage storage = part.type().storage();
      return storage == Storage.S || storage == Storage.UNKNOWN ? "CodedKeyMatch" : "KeyMatch";
    }
    return switch (operators) {
      case TEXT -> "TextKeyRange";
      case BINARY -> "BinaryKeyRange";
      case ORDERED_TIME -> "TimeKeyRange";
      default -> "KeyRange";
    };
  }
}
