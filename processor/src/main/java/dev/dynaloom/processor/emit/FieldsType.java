package dev.dynaloom.processor.emit;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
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
import dev.dynaloom.processor.model.ValueType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * {@code OrderFields}: a typed path for each property, with the operators that are right for it.
 */
final class FieldsType {
  private static final Set<Role> NOT_SETTABLE =
      Set.of(
          Role.VERSION,
          Role.CREATED,
          Role.UPDATED,
          Role.COUNTER,
          Role.GENERATED_ID,
          Role.SET_ONCE,
          Role.DERIVED);

  private final EntityModel entity;
  private final Symbols symbols;
  private final ClassName name;
  private final Map<TypeName, ClassName> nestedClasses = new HashMap<>();

  /** Nested classes that a path leads to and that are still to be written. */
  private final Deque<TypeName> pending = new ArrayDeque<>();

  private final Scope classes;

  FieldsType(EntityModel entity, Symbols symbols) {
    this.entity = entity;
    this.symbols = symbols;
    name = entity.names().fields();
    classes = symbols.newScope();
    classes.name(name.simpleName());
  }

  TypeSpec build() {
    TypeSpec.Builder type =
        Sources.topLevel(TypeSpec.classBuilder(name), entity.names())
            .addModifiers(FINAL)
            .addJavadoc("The paths of {@link $T}, for conditions and updates.\n", entity.type())
            .addField(
                FieldSpec.builder(name, entity.names().constant(), PUBLIC, STATIC, FINAL)
                    .addJavadoc("Where every path starts.\n")
                    .initializer("new $T()", name)
                    .build())
            .addMethod(Sources.privateConstructor());
    Set<String> keyParts = new HashSet<>();
    entity.keys().properties().forEach(part -> keyParts.add(part.name()));
    CodeBlock root = CodeBlock.of("$T.of", Api.ATTRIBUTE_PATH);
    type.addMethods(paths(entity.shape(), symbols.own(), root, Scope.ofAccessors(), keyParts));
    while (!pending.isEmpty()) {
      type.addType(nested(symbols.nested(pending.remove())));
    }
    return type.build();
  }

  private TypeSpec nested(Symbols.Nested nested) {
    ObjectShape shape = nested.shape();
    // An update of one of these alone would leave a derived attribute of the object stale.
    Set<String> sources = new HashSet<>();
    shape.properties().forEach(property -> sources.addAll(property.derivedFrom()));
    if (shape.properties().stream().anyMatch(property -> property.has(Role.STATELESS))) {
      shape.properties().forEach(property -> sources.add(property.name()));
    }
    return TypeSpec.classBuilder(nestedClass(shape.type()))
        .addModifiers(PUBLIC, STATIC, FINAL)
        .addJavadoc(
            "The paths within a nested $L.\n", Text.code(Symbols.describe(Names.raw(shape.type()))))
        .superclass(
            Api.generic(Api.type("spi.fields", "ObjectFields"), entity.type(), shape.type()))
        .addMethod(
            MethodSpec.constructorBuilder()
                .addModifiers(PRIVATE)
                .addParameter(Api.generic(Api.ATTRIBUTE_PATH, shape.type()), "path")
                .addStatement("super(path)")
                .build())
        .addMethods(
            paths(
                shape,
                nested.constants(),
                CodeBlock.of("attributePath().child"),
                Scope.ofAccessors("attributePath", "exists", "notExists", "remove"),
                sources))
        .build();
  }

  private List<MethodSpec> paths(
      ObjectShape shape,
      Symbols.Constants constants,
      CodeBlock step,
      Scope scope,
      Set<String> fixed) {
    List<Property> stored = shape.properties().stream().filter(p -> !p.has(Role.KEY_ONLY)).toList();
    List<String> names = scope.names(stored);
    List<MethodSpec> methods = new ArrayList<>();
    for (int i = 0; i < stored.size(); i++) {
      Property property = stored.get(i);
      boolean settable =
          !fixed.contains(property.name()) && Collections.disjoint(property.roles(), NOT_SETTABLE);
      CodeBlock path =
          CodeBlock.of("$L($T.$N)", step, entity.names().schema(), constants.of(property));
      methods.add(
          MethodSpec.methodBuilder(names.get(i))
              .addJavadoc(
                  "{@return the path of attribute $L$L}\n",
                  Text.code(property.attribute()),
                  settable ? "" : ", which no update can change")
              .addModifiers(PUBLIC)
              .returns(settable ? fieldType(property.type()) : pathType(property.type()))
              .addStatement(
                  "return $L",
                  settable ? field(property.type(), path, 0) : readOnly(property.type(), path))
              .build());
    }
    return methods;
  }

  private TypeName fieldType(ValueType type) {
    if (type instanceof ValueType.ObjectRef) {
      return nestedClass(type.javaType());
    }
    if (type instanceof ValueType.Any) {
      return Api.generic(Api.type("expression", "DocumentField"), entity.type());
    }
    if (type instanceof ValueType.ListOf list) {
      return list.container().isSet()
          ? expression("ListedSetField", type, list.element().javaType())
          : expression("ListField", type, list.element().javaType(), fieldType(list.element()));
    }
    if (type instanceof ValueType.SetOf set) {
      return expression("SetField", type, set.element().javaType());
    }
    if (type instanceof ValueType.MapOf map) {
      return expression("MapField", type, map.key().javaType(), fieldType(map.value()));
    }
    return expression(Kind.of(type).field, type);
  }

  private TypeName pathType(ValueType type) {
    if (type instanceof ValueType.ListOf list) {
      return expression("CollectionPath", type, list.element().javaType());
    }
    if (type instanceof ValueType.SetOf set) {
      return expression("CollectionPath", type, set.element().javaType());
    }
    return expression(Kind.of(type).path, type);
  }

  private CodeBlock field(ValueType type, CodeBlock path, int depth) {
    if (type instanceof ValueType.ObjectRef) {
      return CodeBlock.of("new $T($L)", nestedClass(type.javaType()), path);
    }
    if (type instanceof ValueType.ListOf list && !list.container().isSet()) {
      return CodeBlock.of("$T.list($L,$W$L)", Api.FIELDS, path, element(list.element(), depth));
    }
    if (type instanceof ValueType.MapOf map) {
      return CodeBlock.of("$T.map($L,$W$L)", Api.FIELDS, path, element(map.value(), depth));
    }
    return CodeBlock.of("$T.$L($L)", Api.FIELDS, Kind.of(type).factory, path);
  }

  /** The lambda states its parameter's type, which a map's field does not show. */
  private CodeBlock element(ValueType element, int depth) {
    if (element instanceof ValueType.ObjectRef) {
      return CodeBlock.of("$T::new", nestedClass(element.javaType()));
    }
    String path = symbols.local(depth == 0 ? "element" : "element" + (depth + 1));
    return CodeBlock.of(
        "($T $N) -> $L",
        Api.generic(Api.ATTRIBUTE_PATH, element.javaType()),
        path,
        field(element, CodeBlock.of("$N", path), depth + 1));
  }

  private static CodeBlock readOnly(ValueType type, CodeBlock path) {
    return CodeBlock.of("$T.$L($L)", Api.FIELDS, Kind.of(type).factory, path);
  }

  private TypeName expression(String raw, ValueType type, TypeName... more) {
    return Api.generic(
        Api.type("expression", raw),
        Stream.concat(Stream.of(entity.type(), type.javaType()), Stream.of(more))
            .toArray(TypeName[]::new));
  }

  private ClassName nestedClass(TypeName type) {
    return nestedClasses.computeIfAbsent(
        type,
        key -> {
          pending.add(type);
          return name.nestedClass(classes.numbered(symbols.nested(type).stem() + "Fields"));
        });
  }

  /** The runtime's factory, field type and read-only type for a set of operators. */
  private enum Kind {
    PLAIN("plain", "Field", "Path"),
    TEXT("text", "TextField", "TextPath"),
    BINARY("binary", "BinaryField", "BinaryPath"),
    NUMBER("number", "NumberField", "OrderedPath"),
    ORDERED("ordered", "OrderedField", "OrderedPath"),
    TIME("time", "TimeField", "TimePath"),
    CODED("coded", "CodedField", "CodedPath"),
    ANY("document", "DocumentField", "Path"),
    LISTED_SET("listedSet", "ListedSetField", "CollectionPath"),
    COMPRESSED("compressed", "CompressedField", "CompressedPath"),
    COLLECTION("set", "SetField", "SizedPath");

    final String factory;
    final String field;
    final String path;

    Kind(String factory, String field, String path) {
      this.factory = factory;
      this.field = field;
      this.path = path;
    }

    static Kind of(ValueType type) {
      return switch (type.operators()) {
        case PLAIN, OBJECT, SEALED -> PLAIN;
        case TEXT -> TEXT;
        case BINARY -> BINARY;
        case NUMBER -> isJavaNumber(type) ? NUMBER : ORDERED;
        case ORDERED -> ORDERED;
        case ORDERED_TIME -> TIME;
        case CODED_TEXT -> CODED;
        case LIST, SET, MAP -> COLLECTION;
        case LISTED_SET -> LISTED_SET;
        case ANY -> ANY;
        case COMPRESSED -> COMPRESSED;
      };
    }

    private static boolean isJavaNumber(ValueType type) {
      return type instanceof ValueType.Scalar scalar && !ScalarCodecs.isOptional(scalar.kind());
    }
  }
}
