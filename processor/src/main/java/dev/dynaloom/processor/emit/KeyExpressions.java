package dev.dynaloom.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.dynaloom.processor.model.KeyAttribute;
import dev.dynaloom.processor.model.Property;
import dev.dynaloom.processor.model.ValueType;
import java.util.ArrayList;
import java.util.List;

/** The expressions that tell the runtime a key's attributes and their templates. */
final class KeyExpressions {
  private static final ClassName KEY_ATTRIBUTE = Api.schema("KeyAttribute");

  private final Symbols.Constants constants;

  KeyExpressions(Symbols.Constants constants) {
    this.constants = constants;
  }

  CodeBlock of(List<KeyAttribute> keys) {
    return Text.flowing(keys.stream().map(this::key).toList());
  }

  private CodeBlock key(KeyAttribute key) {
    if (key instanceof KeyAttribute.Composed composed) {
      return CodeBlock.of(
          "$T.composed($L,$W$L)", KEY_ATTRIBUTE, Text.literal(key.attribute()), template(composed));
    }
    return CodeBlock.of("$T.of($L)", KEY_ATTRIBUTE, constants.list(key.properties()));
  }

  private CodeBlock template(KeyAttribute.Composed key) {
    CodeBlock.Builder code =
        CodeBlock.builder()
            .add("$T.of($L)", Api.schema("KeyTemplate"), Text.literal(key.literal(0)));
    List<KeyAttribute.Part> parts = key.parts();
    for (int i = 0; i < parts.size(); i++) {
      String property = constants.of(parts.get(i).property());
      CodeBlock after = Text.literal(key.literal(i + 1));
      if (parts.get(i).padWidth() == 0) {
        code.add(".part($N, $L)", property, after);
      } else {
        code.add(".padded($N, $L, $L)", property, parts.get(i).padWidth(), after);
      }
    }
    KeyAttribute.Sharding sharding = key.sharding();
    if (sharding != null) {
      code.add(".sharded($L, $N)", sharding.shards(), constants.of(sharding.by()));
    }
    if (key.spelling().verbatim()) {
      code.add("$Z.verbatim($L)", key.openPart());
    }
    if (key.spelling().lowerCase()) {
      code.add("$Z.lowerCased($L)", lowerCased(parts));
    }
    if (key.spelling().endsAtNull()) {
      code.add("$Z.endingAtNull()");
    }
    return code.build();
  }

  /** The parts of free text, and then the constants of each enum. */
  private CodeBlock lowerCased(List<KeyAttribute.Part> parts) {
    List<Property> freeText =
        parts.stream()
            .filter(KeyAttribute.Part::isFreeText)
            .map(KeyAttribute.Part::property)
            .toList();
    List<CodeBlock> arguments = new ArrayList<>();
    arguments.add(CodeBlock.of("$T.of($L)", List.class, constants.list(freeText)));
    for (KeyAttribute.Part part : parts) {
      if (part.property().type().unwrapped() instanceof ValueType.EnumOf type) {
        arguments.add(CodeBlock.of("$T.values()", type.javaType()));
      }
    }
    return Text.flowing(arguments);
  }
}
