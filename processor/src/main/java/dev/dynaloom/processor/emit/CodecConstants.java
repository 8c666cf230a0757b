package dev.dynaloom.processor.emit;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.dynaloom.annotations.Format;
import dev.dynaloom.processor.model.Names;
import dev.dynaloom.processor.model.Property;
import dev.dynaloom.processor.model.ValueType;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Declares one constant for each distinct codec of an entity, after those that it is made of. */
final class CodecConstants {
  private static final ClassName VALUE_CODECS = Api.type("spi.codec.value", "ValueCodecs");
  private static final ClassName COLLECTION_CODEC = Api.type("spi.codec.nested", "CollectionCodec");
  private static final ClassName MAP_CODEC = Api.type("spi.codec.nested", "MapCodec");
  private static final ClassName OBJECT_CODEC = Api.codec("ObjectCodec");
  private static final ClassName SEALED_CODEC = Api.type("spi.codec.nested", "SealedCodec");

  private final Symbols symbols;
  private final boolean enhanced;
  private final Map<List<Object>, FieldSpec> constants = new LinkedHashMap<>();

  CodecConstants(Symbols symbols, Format format) {
    this.symbols = symbols;
    this.enhanced = format == Format.ENHANCED;
  }

  /** Whether a missing value of this type has an empty form to be read as. */
  static boolean hasEmptyForm(ValueType type) {
    return type instanceof ValueType.SetOf
        || (type instanceof ValueType.Json json && hasEmptyForm(json.value()))
        || (type instanceof ValueType.Compressed compressed && hasEmptyForm(compressed.value()))
        || (type instanceof ValueType.Converted && EmptyValues.supplier(type.javaType()) != null)
        || (type instanceof ValueType.Scalar scalar && ScalarCodecs.isOptional(scalar.kind()));
  }

  /** The constants that calls of {@link #of} have needed. */
  Collection<FieldSpec> fields() {
    return constants.values();
  }

  CodeBlock of(Property property) {
    ValueType type = property.type();
    return enhanced && hasEmptyForm(type) ? nullWhenAbsent(type) : of(type);
  }

  private CodeBlock of(ValueType type) {
    if (enhanced && type instanceof ValueType.SetOf) {
      return nullWhenAbsent(type);
    }
    return type instanceof ValueType.Scalar scalar && ScalarCodecs.isConstant(scalar)
        ? expression(type)
        : constant(type, expression(type));
  }

  private CodeBlock nullWhenAbsent(ValueType type) {
    return constant(type, call(VALUE_CODECS, "nullWhenAbsent", expression(type)));
  }

  private CodeBlock constant(ValueType type, CodeBlock expression) {
    FieldSpec field =
        constants.computeIfAbsent(
            List.of(type.javaType(), expression),
            key ->
                FieldSpec.builder(
                        Api.generic(Api.CODEC, type.javaType()),
                        symbols.constant(
                            Names.constant(Symbols.describe(type.javaType())) + "_CODEC"),
                        PRIVATE,
                        STATIC,
                        FINAL)
                    .initializer(expression)
                    .build());
    return CodeBlock.of("$N", field);
  }

  private CodeBlock expression(ValueType type) {
    if (type instanceof ValueType.Scalar scalar) {
      return ScalarCodecs.expression(scalar);
    }
    if (type instanceof ValueType.EnumOf enumOf) {
      return call(
          VALUE_CODECS,
          enumOf.byToString() ? "enumByToString" : "enumByName",
          CodeBlock.of("$T.values()", enumOf.javaType()),
          enumOf.standIn() == null
              ? CodeBlock.of("null")
              : CodeBlock.of("$T.$N", enumOf.javaType(), enumOf.standIn()));
    }
    if (type instanceof ValueType.Converted converted) {
      return converter(converted);
    }
    if (type instanceof ValueType.Words words) {
      return call(
          VALUE_CODECS,
          "booleanAsText",
          Text.literal(words.whenTrue()),
          Text.literal(words.whenFalse()));
    }
    if (type instanceof ValueType.Json json) {
      return call(Api.type("spi.codec.json", "JsonTextCodec"), "of", of(json.value()));
    }
    if (type instanceof ValueType.Compressed compressed) {
      return call(Api.type("spi.codec.json", "GzipCodec"), "of", of(compressed.value()));
    }
    if (type instanceof ValueType.Wrapper wrapper) {
      return CodeBlock.of(
          "$T.wrapper($L, $L)", VALUE_CODECS, of(wrapper.value()), wrapping(wrapper));
    }
    if (type instanceof ValueType.OptionalOf optional) {
      return call(VALUE_CODECS, "optional", of(optional.value()));
    }
    return document((ValueType.Document) type);
  }

  private CodeBlock converter(ValueType.Converted type) {
    CodeBlock converter =
        type.factoryMethod() == null
            ? CodeBlock.of("new $T()", type.converter())
            : call(type.converter(), type.factoryMethod());
    CodeBlock empty = enhanced ? null : EmptyValues.supplier(type.javaType());
    return call(
        VALUE_CODECS,
        "converter",
        converter,
        content(type.comparedComponents()),
        empty == null ? CodeBlock.of("null") : empty);
  }

  private CodeBlock content(@Nullable List<String> components) {
    if (components == null) {
      return CodeBlock.of("null");
    }
    String value = symbols.local("value");
    CodeBlock.Builder parts = CodeBlock.builder().add("$N", value);
    components.forEach(name -> parts.add(",$W$N.$N()", value, name));
    return components.isEmpty()
        ? CodeBlock.of("$T.identity()", Function.class)
        : CodeBlock.of("$N -> $T.asList($L)", value, Arrays.class, parts.build());
  }

  private CodeBlock document(ValueType.Document type) {
    if (type instanceof ValueType.Any any) {
      return CodeBlock.of(
          "$T.$N",
          Api.type("spi.codec.nested", "DocumentCodec"),
          any.inJson() ? "IN_JSON" : "INSTANCE");
    }
    if (type instanceof ValueType.ListOf list) {
      return list.javaType() instanceof ArrayTypeName array
          ? call(
              Api.type("spi.codec.nested", "ArrayCodec"),
              "of",
              of(list.element()),
              CodeBlock.of("$T::new", creatable(array)))
          : collection(list.container(), list.element(), list.container().isSet());
    }
    if (type instanceof ValueType.SetOf set) {
      return collection(set.container(), set.element(), false);
    }
    if (type instanceof ValueType.MapOf map) {
      CodeBlock content = CodeBlock.of("$L, $L", of(map.key()), of(map.value()));
      return map.container() == ValueType.Container.ENUM_MAP
          ? call(MAP_CODEC, "enumMap", content, classOf(map.key()))
          : container(MAP_CODEC, "of", map.container(), content);
    }
    if (type instanceof ValueType.ObjectRef object && object.inJson()) {
      return call(OBJECT_CODEC, "enhanced", shape(object), CodeBlock.of("false, true"));
    }
    if (type instanceof ValueType.ObjectRef object) {
      return enhanced
          ? call(
              OBJECT_CODEC,
              "enhanced",
              shape(object),
              CodeBlock.of("$L, $L", object.ignoreNulls(), object.preserveEmpty()))
          : call(OBJECT_CODEC, "of", shape(object));
    }
    return sealed((ValueType.SealedOf) type);
  }

  private CodeBlock collection(ValueType.Container kind, ValueType element, boolean listed) {
    return kind == ValueType.Container.ENUM_SET
        ? call(
            COLLECTION_CODEC, "enumSet", of(element), classOf(element), CodeBlock.of("$L", listed))
        : container(COLLECTION_CODEC, listed ? "listed" : "of", kind, of(element));
  }

  private static CodeBlock container(
      ClassName codec, String method, ValueType.Container kind, CodeBlock content) {
    return CodeBlock.of(
        "$T.$N($L,$W$T.$L)", codec, method, content, codec.nestedClass("Kind"), kind);
  }

  private static CodeBlock classOf(ValueType type) {
    return CodeBlock.of("$T.class", type.javaType());
  }

  /** An array of a generic class can be made only with wildcards. */
  private static TypeName creatable(TypeName type) {
    if (type instanceof ArrayTypeName array) {
      return ArrayTypeName.of(creatable(array.componentType()));
    }
    return type instanceof ParameterizedTypeName generic
        ? Api.generic(
            generic.rawType(),
            generic.typeArguments().stream().map(it -> Api.ANY).toArray(TypeName[]::new))
        : type;
  }

  private CodeBlock sealed(ValueType.SealedOf type) {
    CodeBlock.Builder code =
        CodeBlock.builder()
            .add(
                "$T.<$T>of($L)$>$>",
                SEALED_CODEC,
                type.javaType(),
                Text.literal(type.tagAttribute()));
    // Compilers list a sealed type's members in different orders.
    for (ValueType.Variant variant :
        type.variants().stream().sorted(Comparator.comparing(ValueType.Variant::tag)).toList()) {
      code.add(
          "\n.variant($L, $T.class, $L)",
          Text.literal(variant.tag()),
          variant.rawType(),
          shape(variant.object()));
      if (variant.isStandIn()) {
        code.add(".standingForUnknown()");
      }
    }
    return code.add("$<$<").build();
  }

  /** A class, since it loads faster on a cold JVM than two method references link. */
  private static TypeSpec wrapping(ValueType.Wrapper wrapper) {
    TypeName outer = wrapper.javaType();
    TypeName inner = wrapper.value().javaType();
    return TypeSpec.anonymousClassBuilder("")
        .addSuperinterface(Api.generic(Api.type("spi.codec.value", "Wrapping"), outer, inner))
        .addMethod(
            Sources.override("wrap")
                .addModifiers(PUBLIC)
                .returns(outer)
                .addParameter(inner, "value")
                .addStatement(
                    outer instanceof ParameterizedTypeName
                        ? "return new $T<>($L)"
                        : "return new $T($L)",
                    Names.raw(outer),
                    Access.exactly(wrapper.component(), CodeBlock.of("value")))
                .build())
        .addMethod(
            Sources.override("unwrap")
                .addModifiers(PUBLIC)
                .returns(inner)
                .addParameter(outer, "wrapper")
                .addStatement("return wrapper.$N()", wrapper.accessor())
                .build())
        .build();
  }

  private CodeBlock shape(ValueType.ObjectRef object) {
    return CodeBlock.of("$N", symbols.nested(object.javaType()).instance());
  }

  private static CodeBlock call(ClassName owner, String method, CodeBlock... arguments) {
    return CodeBlock.of("$T.$N($L)", owner, method, CodeBlock.join(Arrays.asList(arguments), ", "));
  }
}
