package dev.dynaloom.processor.emit;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PROTECTED;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.dynaloom.processor.model.EntityModel;
import dev.dynaloom.processor.model.Names;
import dev.dynaloom.processor.model.ObjectShape;
import dev.dynaloom.processor.model.Property;
import dev.dynaloom.processor.model.Role;
import java.util.ArrayList;
import java.util.List;

/**
 * {@code OrderSchema}. All constants are in this one class, in dependency order, and the nested
 * shapes have no static state: class initialisation has no cycle, even for a recursive type.
 */
final class SchemaType {
  private static final ClassName TABLE_SCHEMA =
      ClassName.get("software.amazon.awssdk.enhanced.dynamodb", "TableSchema");

  private final EntityModel entity;
  private final Symbols symbols;
  private final ClassName name;
  private final CodecConstants codecs;
  private final Scope classes;
  private final TypeSpec.Builder type;

  SchemaType(EntityModel entity, Symbols symbols) {
    this.entity = entity;
    this.symbols = symbols;
    name = entity.names().schema();
    codecs = new CodecConstants(symbols, entity.format());
    classes = symbols.newScope();
    type = Sources.topLevel(TypeSpec.classBuilder(name), entity.names());
  }

  static FieldSpec instance(TypeName type, CodeBlock initializer) {
    return FieldSpec.builder(type, Symbols.INSTANCE, PUBLIC, STATIC, FINAL)
        .addJavadoc("The one instance.\n")
        .initializer(initializer)
        .build();
  }

  TypeSpec build() {
    type.addModifiers(FINAL)
        .addJavadoc(
            "How {@link $T} is stored in table $L.\n", entity.type(), Text.code(entity.tableName()))
        .superclass(Api.generic(Api.ENTITY_SCHEMA, entity.type(), Records.keyType(entity)));
    List<FieldSpec> properties = new ArrayList<>(properties(entity.shape(), symbols.own()));
    for (Symbols.Nested nested : symbols.nested()) {
      properties.addAll(properties(nested.shape(), nested.constants()));
      addShape(nested);
    }
    type.addFields(codecs.fields())
        .addFields(properties)
        .addField(
            instance(
                Api.generic(Api.ITEM_SCHEMA, entity.type(), Records.keyType(entity)),
                CodeBlock.of("new $T()", name)))
        .addMethod(constructor());
    addTableSchema();
    ShapeMethods methods =
        new ShapeMethods(entity.shape(), symbols, symbols.own(), entity.format());
    type.addMethods(methods.transfers()).addMethods(methods.stamps());
    addKeyMethods();
    addFamily();
    return type.build();
  }

  private MethodSpec constructor() {
    return MethodSpec.constructorBuilder()
        .addModifiers(PRIVATE)
        .addCode(
            "super($>$>\n$T.class,\n$L$<$<);\n",
            entity.type(),
            new Definition(entity, symbols.own()).build())
        .build();
  }

  private List<FieldSpec> properties(ObjectShape shape, Symbols.Constants constants) {
    return shape.properties().stream().map(p -> property(p, constants.of(p))).toList();
  }

  private FieldSpec property(Property property, String constant) {
    CodeBlock.Builder value =
        CodeBlock.builder()
            .add(
                "$T.of($L, $L, $L,$W$L)",
                Api.PROPERTY,
                property.slot(),
                Text.literal(property.name()),
                Text.literal(property.attribute()),
                codecs.of(property));
    if (property.presence() == Property.Presence.PRIMITIVE) {
      value.add(".orElse($L)", Access.zero(property.valueType()));
    }
    if (property.has(Role.KEY_ONLY)) {
      value.add(".keyOnly()");
    }
    return FieldSpec.builder(
            Api.generic(Api.PROPERTY, property.type().javaType()), constant, STATIC, FINAL)
        .initializer(value.build())
        .build();
  }

  private void addShape(Symbols.Nested nested) {
    ObjectShape shape = nested.shape();
    ClassName shapeClass = name.nestedClass(classes.numbered(nested.stem() + "Shape"));
    TypeName supertype = Api.generic(Api.SHAPE, shape.type());
    type.addField(
        FieldSpec.builder(supertype, nested.instance(), PRIVATE, STATIC, FINAL)
            .initializer("new $T()", shapeClass)
            .build());
    type.addType(
        TypeSpec.classBuilder(shapeClass)
            .addModifiers(PRIVATE, STATIC, FINAL)
            .superclass(supertype)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addStatement("super($T.class)", Names.raw(shape.type()))
                    .build())
            .addMethod(
                Sources.override("properties")
                    .addModifiers(PROTECTED)
                    .returns(
                        Api.generic(ClassName.get(List.class), Api.generic(Api.PROPERTY, Api.ANY)))
                    .addStatement(
                        "return $T.of($L)", List.class, nested.constants().list(shape.properties()))
                    .build())
            .addMethods(
                new ShapeMethods(shape, symbols, nested.constants(), entity.format()).transfers())
            .build());
  }

  private void addTableSchema() {
    TypeName tableSchema = Api.generic(TABLE_SCHEMA, entity.type());
    ClassName holder = name.nestedClass(classes.numbered("Enhanced"));
    type.addMethod(
        MethodSpec.methodBuilder("tableSchema")
            .addJavadoc(
                """
                The schema for the SDK's Enhanced Client.

                @return the same instance on every call
                """)
            .addModifiers(PUBLIC, STATIC)
            .returns(tableSchema)
            .addStatement("return $T.SCHEMA", holder)
            .build());
    type.addType(
        TypeSpec.classBuilder(holder)
            .addJavadoc("Loads the Enhanced Client's classes on first use only.\n")
            .addModifiers(PRIVATE, STATIC, FINAL)
            .addField(
                FieldSpec.builder(tableSchema, "SCHEMA", STATIC, FINAL)
                    .initializer(
                        "$T.of($N)", Api.type("spi.enhanced", "EnhancedSchema"), Symbols.INSTANCE)
                    .build())
            .build());
  }

  private void addKeyMethods() {
    String key = symbols.local("key");
    String in = symbols.local("in");
    String out = symbols.local("out");
    TypeName keyType = Records.keyType(entity);
    boolean isRecord = Records.hasKeyRecord(entity);
    List<Property> parts = entity.keys().properties();
    List<String> components = Records.components(parts);
    MethodSpec.Builder export =
        Sources.override("exportKey")
            .addModifiers(PUBLIC)
            .addParameter(keyType, key)
            .addParameter(Api.VALUES, out);
    List<CodeBlock> values = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      String constant = symbols.own().of(parts.get(i));
      String accessor = isRecord ? "." + components.get(i) + "()" : "";
      export.addStatement("$N.set($N, $N$L)", out, constant, key, accessor);
      values.add(CodeBlock.of("$N.get($N)", in, constant));
    }
    type.addMethod(export.build());
    type.addMethod(
        Sources.override("createKey")
            .addModifiers(PUBLIC)
            .returns(keyType)
            .addParameter(Api.VALUES, in)
            .addStatement(
                "return $L",
                isRecord
                    ? CodeBlock.of("new $T($L)", keyType, Text.stacked(values))
                    : values.get(0))
            .build());
  }

  /** A method and no constant: the family's class is initialised after all of its members'. */
  private void addFamily() {
    EntityModel.Family family = entity.family();
    if (family != null) {
      type.addMethod(
          Sources.override("family")
              .addModifiers(PROTECTED)
              .returns(Api.generic(Api.ITEM_SCHEMA, Api.ANY, Api.ANY))
              .addStatement("return $L", Symbols.instance(family.names()))
              .build());
    }
  }
}
