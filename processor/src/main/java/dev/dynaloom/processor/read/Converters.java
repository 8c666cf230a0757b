package dev.dynaloom.processor.read;

import com.palantir.javapoet.ClassName;
import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.diagnostic.Site;
import dev.dynaloom.processor.model.ValueType;
import java.util.Comparator;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads the class that {@code @Converter} or {@code @DynamoDbConvertedBy} names. */
final class Converters {
  private static final String CONVERTER =
      "software.amazon.awssdk.enhanced.dynamodb.AttributeConverter";

  private Converters() {}

  /** The converter with the type that it converts, or null after reporting why it is none. */
  static ValueType.@Nullable Converted read(Context context, Mark mark, String user) {
    TypeMirror named = mark.type("value");
    Site site = mark.site("value");
    if (!context.checkUsable(named, user, site)) {
      return null;
    }
    DeclaredType contract = context.generics().supertype(named, CONVERTER);
    String flaw;
    if (contract == null) {
      flaw = "it does not implement AttributeConverter";
    } else {
      DeclaredType converter = (DeclaredType) named;
      TypeElement element = Mirrors.elementOf(converter);
      Call creator = creatorOf(context, converter);
      if (contract.getTypeArguments().isEmpty() || !element.getTypeParameters().isEmpty()) {
        flaw = "it is generic, or implements the raw AttributeConverter";
      } else if (creator == null) {
        flaw = "it cannot be created";
      } else {
        context.checkUnchecked(creator);
        return new ValueType.Converted(
            Mirrors.typeName(contract.getTypeArguments().get(0)),
            ClassName.get(element),
            creator.is(Modifier.STATIC) ? creator.name() : null,
            Equality.comparedComponents(contract.getTypeArguments().get(0)));
      }
    }
    context.report(Problem.BAD_CONVERTER, site, Mirrors.show(named), flaw);
    return null;
  }

  private static @Nullable Call creatorOf(Context context, DeclaredType converter) {
    boolean inner = Mirrors.isInner(Mirrors.elementOf(converter));
    return context.generics().creators(converter).stream()
        .filter(call -> call.parameters().isEmpty() && context.canUse(call.element(), converter))
        .filter(
            call ->
                call.is(Modifier.STATIC)
                    ? call.name().equals("create")
                        && context.generics().isSubtype(call.result(), CONVERTER)
                    : !inner)
        .min(Comparator.comparing(call -> call.is(Modifier.STATIC)))
        .orElse(null);
  }
}
