package dev.dynaloom.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.dynaloom.processor.model.KeyAttribute;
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
    List<KeyAttribute.Segment> segments = key.segments();
    CodeBlock.Builder code =
        CodeBlock.builder().add("$T.of($L)", Api.schema("KeyTemplate"), literalAt(segments, 0));
    for (int i = 0; i < segments.size(); i++) {
      if (segments.get(i) instanceof KeyAttribute.Part part) {
        String property = constants.of(part.property());
        CodeBlock after = literalAt(segments, i + 1);
        if (part.padWidth() == 0) {
          code.add(".part($N, $L)", property, after);
        } else {
          code.add(".padded($N, $L, $L)", property, part.padWidth(), after);
        }
      }
    }
    KeyAttribute.Sharding sharding = key.sharding();
    if (sharding != null) {
      code.add(".sharded($L, $N)", sharding.shards(), constants.of(sharding.by()));
    }
    return code.build();
  }

  private static CodeBlock literalAt(List<KeyAttribute.Segment> segments, int at) {
    return Text.literal(
        at < segments.size() && segments.get(at) instanceof KeyAttribute.Literal literal
            ? literal.text()
            : "");
  }
}
