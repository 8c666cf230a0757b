package dev.dynaloom.processor.emit;

import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.dynaloom.processor.model.GeneratedNames;
import dev.dynaloom.processor.model.Index;
import dev.dynaloom.processor.model.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** What an entity's and a family's repositories share: constructors, reads and their listing. */
final class RepositoryBuilder {
  private final ClassName name;
  private final ClassName entity;
  private final Face face;
  private final Set<String> mentions;
  private final Scope classes;
  private final Scope methods = new Scope(List.of());
  private final TypeSpec.Builder type;
  private final CodeBlock.Builder patterns = CodeBlock.builder();

  /** What a read returns, and the call on its plan, if any, that makes it so. */
  record Reads(TypeName result, CodeBlock step) {
    CodeBlock of(CodeBlock plan) {
      return CodeBlock.of("$L$L", plan, step);
    }
  }

  RepositoryBuilder(ClassName entity, GeneratedNames names, Face face, Set<String> mentions) {
    this.entity = entity;
    this.face = face;
    this.mentions = mentions;
    name = face.repository(names);
    classes = new Scope(mentions);
    type = Sources.topLevel(TypeSpec.classBuilder(name), names);
    addConstructors(Symbols.instance(names));
  }

  private void addConstructors(CodeBlock schema) {
    Scope scope = new Scope(mentions);
    String db = scope.name("db");
    String table = scope.name("tableName");
    type.addMethod(
        constructor(db, "A repository for the declared table, with the configured prefix.")
            .addStatement("super($N, null, $L)", db, schema)
            .build());
    type.addMethod(
        constructor(db, "A repository for a table that is named at run time.")
            .addJavadoc("@param $N the table's whole name, or its ARN\n", table)
            .addParameter(String.class, table)
            .addStatement(
                "super($1N, $2T.requireNonNull($3N, $3S), $4L)", db, Objects.class, table, schema)
            .build());
  }

  private static MethodSpec.Builder constructor(String db, String summary) {
    return MethodSpec.constructorBuilder()
        .addModifiers(PUBLIC)
        .addJavadoc("$L\n\n@param $N the client and its settings\n", summary, db)
        .addParameter(Api.root("Dynaloom"), db);
  }

  TypeSpec.Builder type() {
    return type;
  }

  ClassName nestedClass(String wanted) {
    return name.nestedClass(classes.numbered(wanted));
  }

  String methodName(String wanted) {
    return methods.name(wanted);
  }

  /** Adds a line to the class's list of access patterns. */
  void pattern(String method, String description) {
    patterns.add("  <li>{@link #$N}: $L\n", method, description);
  }

  /** Adds and documents a parameter for each property, and gives them as arguments. */
  List<CodeBlock> parameters(MethodSpec.Builder method, List<Property> properties) {
    return parameters(method, properties, "key");
  }

  List<CodeBlock> parameters(MethodSpec.Builder method, List<Property> properties, String owner) {
    Scope scope = new Scope(mentions);

    List<String> names = scope.names(properties);
    for (int i = 0; i < names.size(); i++) {
      Property property = properties.get(i);
      method
          .addParameter(property.valueType(), names.get(i))
          .addJavadoc("@param $N the $L's $L\n", names.get(i), owner, Text.code(property.name()));
    }
    return names.stream().map(parameter -> CodeBlock.of("$N", parameter)).toList();
  }

  /** Adds the method that starts a query, as {@code first}: a stage, or the plain query. */
  void addQuery(String method, Route route, Reads reads, TypeName first, String contents) {
    String description =
        "one partition of "
            + route.subject()
            + " by "
            + Route.describe(route.keys().partition())
            + contents;
    pattern(method, description);
    MethodSpec.Builder query =
        MethodSpec.methodBuilder(method)
            .addModifiers(PUBLIC)
            .returns(first)
            .addJavadoc("Reads $L.\n\n", description);
    List<CodeBlock> partition = parameters(query, route.partitionProperties());
    query
        .addJavadoc("@return a query that has sent nothing yet\n")
        .addStatement("return $L", wrap(first, reads.of(plan("query", route, partition))));
    type.addMethod(query.build());
  }

  /** Adds the scan of an index. That of the table is inherited. */
  void addScan(Route route, Reads reads) {
    Index index = route.index();
    if (index == null) {
      return;
    }
    String method = methodName("scan" + index.typeSuffix());
    TypeName scan = Api.generic(route.readType(face, "Scan"), entity, reads.result());
    type.addMethod(
        MethodSpec.methodBuilder(method)
            .addModifiers(PUBLIC)
            .returns(scan)
            .addJavadoc(
                "Reads all of $L.\n\n@return a scan that has sent nothing yet\n", route.subject())
            .addStatement("return $L", wrap(scan, reads.of(plan("scan", route, List.of()))))
            .build());
  }

  TypeName plainQuery(Route route, TypeName result) {
    return Api.generic(route.readType(face, "Query"), entity, result);
  }

  /** Adds a query that also offers one condition on the sort key. */
  void addStage(ClassName stage, Route route, TypeName result, MethodSpec.Builder where) {
    type.addType(
        TypeSpec.classBuilder(stage)
            .addJavadoc("A query of $L that the sort key can narrow.\n", route.subject())
            .addModifiers(PUBLIC, STATIC)
            .superclass(plainQuery(route, result))
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addParameter(Api.generic(Api.READ_PLAN, entity, result), "plan")
                    .addStatement("super(plan)")
                    .build())
            .addMethod(where.addModifiers(PUBLIC).build())
            .build());
  }

  TypeSpec build(TypeName superclass, String tableName) {
    return type.superclass(superclass)
        .addJavadoc(
            """
            $L access to {@link $T} in table $L. Thread-safe.

            <p>Access patterns:

            <ul>
            $L</ul>
            """,
            face == Face.ASYNC ? "Asynchronous" : "Blocking",
            entity,
            Text.code(tableName),
            patterns.build())
        .build();
  }

  private static CodeBlock plan(String kind, Route route, List<CodeBlock> partition) {
    List<CodeBlock> arguments = new ArrayList<>();

    arguments.add(Symbols.instance(route.entity().names()));
    arguments.add(Text.literal(route.name()));
    arguments.addAll(partition);
    return CodeBlock.of("target().$L($L)", kind, Text.flowing(arguments));
  }

  /** The runtime's own reads, which are generic, have constructors for subclasses only. */
  private static CodeBlock wrap(TypeName read, CodeBlock plan) {
    String body = read instanceof ParameterizedTypeName ? " {}" : "";
    return CodeBlock.of("new $T(\n$L)$L", read, plan, body);
  }
}
