package dev.dynaloom.processor.emit;

import static javax.lang.model.element.Modifier.FINAL;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeSpec;
import dev.dynaloom.processor.model.FamilyModel;
import java.util.List;

/** {@code ShopSchema}, which lists the schemas of a sealed interface's members. */
final class FamilySchemaType {
  private FamilySchemaType() {}

  static TypeSpec build(FamilyModel family) {
    String attribute = family.discriminatorAttribute();
    List<CodeBlock> members =
        family.members().stream().map(member -> Symbols.instance(member.names())).toList();
    return Sources.topLevel(TypeSpec.classBuilder(family.names().schema()), family.names())
        .addModifiers(FINAL)
        .addJavadoc(
            "The kinds of {@link $T} in table $L, told apart by $L.\n",
            family.type(),
            Text.code(family.tableName()),
            attribute == null ? "their keys" : CodeBlock.of("attribute $L", Text.code(attribute)))
        .addField(
            SchemaType.instance(
                Api.generic(Api.ITEM_SCHEMA, family.type(), ClassName.OBJECT),
                CodeBlock.of(
                    "new $T<>($L,$W$T.of($L))",
                    Api.FAMILY_SCHEMA,
                    Text.literal(family.tableName()),
                    List.class,
                    Text.flowing(members))))
        .addMethod(Sources.privateConstructor())
        .build();
  }
}
