package dev.dynaloom.processor.read;

import com.palantir.javapoet.CodeBlock;
import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.model.ValueType;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import org.jspecify.annotations.Nullable;

/**
 * Finds what the annotations of SDK 1's DynamoDBMapper say of a class and Dynaloom's do not. They
 * describe a table that has items, which would be misread in silence.
 */
final class OldMapper {
  private static final String PREFIX = "com.amazonaws.services.dynamodbv2.datamodeling.DynamoDB";

  /** These ask for the form that Dynaloom writes anyway, and may name the attribute. */
  private static final Set<String> SAME_FORM =
      Set.of(
          "Attribute",
          "Named",
          "HashKey",
          "RangeKey",
          "IndexHashKey",
          "IndexRangeKey",
          "NativeBoolean",
          "TypeConvertedEnum");

  private OldMapper() {}

  /**
   * Reports a class of the mapper in an entity that does not state its format, and then takes that
   * to be the mapper's.
   */
  static Style.Dialect dialectOf(Context context, DeclaredType type, Style outer) {
    Mark mark =
        !outer.is(Style.Dialect.OWN) || statesFormat(context, outer.entity())
            ? null
            : MapperMarks.firstIn(context, type);
    if (mark == null) {
      return outer.dialect();
    }
    Mark table = Marks.on(type.asElement()).first(Anno.TABLE);
    context.report(
        Problem.MAPPER_UNSTATED,
        table == null ? mark.site() : table.site(),
        Mirrors.show(type),
        mark.label(),
        tableLine(context, outer.entity()));
    return Style.Dialect.MAPPER;
  }

  /**
   * A name that {@code @Table} states is taken to be meant, since the mapper's is often overridden.
   */
  static void checkTableName(Context context, DeclaredType entity) {
    Mark old = MapperMarks.ofType(context, entity).get("Table");
    TypeElement namer = namerOf(context, Mirrors.elementOf(entity));
    Mark table = Roots.tableOf(namer);
    if (old != null
        && !table.states("value")
        && !old.text("tableName").equals(Mirrors.nameOf(namer))) {
      context.report(
          Problem.MAPPER_DIFFERS,
          table.site(),
          Mirrors.show(entity),
          "its table has another name; write " + tableLine(context, Mirrors.elementOf(entity)));
    }
  }

  /** Text as a message shows it within a line to write. */
  static String quoted(String text) {
    return CodeBlock.of("$S", text).toString();
  }

  private static boolean statesFormat(Context context, TypeElement entity) {
    return Stream.of(entity, namerOf(context, entity))
        .anyMatch(type -> Roots.tableOf(type).states("format"));
  }

  /** The type whose {@code @Table} names an entity's table: its family, or itself. */
  private static TypeElement namerOf(Context context, TypeElement entity) {
    return Roots.familiesOf(context, entity).stream().findFirst().orElse(entity);
  }

  /** It keeps what the present line states, since it is to replace that. */
  private static String tableLine(Context context, TypeElement entity) {
    TypeElement namer = namerOf(context, entity);
    Mark table = Roots.tableOf(namer);
    Mark old = MapperMarks.ofType(context, entity.asType()).get("Table");
    String name =
        table.states("value") || old == null ? table.text("value") : old.text("tableName");
    return "@Table("
        + (name.isEmpty() ? "" : "value = " + quoted(name) + ", ")
        + (table.states("typeName") ? "typeName = " + quoted(table.text("typeName")) + ", " : "")
        + "format = Format.MAPPER) on "
        + Mirrors.nameOf(namer);
  }

  /** Checks a member of an entity that states another format than the mapper's. */
  static void check(Context context, Candidate member, String attribute, @Nullable ValueType type) {
    Set<Element> annotated = new LinkedHashSet<>(List.of(member.site().element()));
    Call getter = member.getter() == null ? null : member.getter().call();
    if (getter != null) {
      annotated.add(getter.element());
    }
    for (Element element : annotated) {
      for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
        String name = Mirrors.qualifiedName(mirror.getAnnotationType());
        Mark mark = new Mark(Anno.SDK_OTHER, mirror, member.site());
        if (name.startsWith(PREFIX)
            && !isRepeated(
                name.substring(PREFIX.length()), mark, member.marks(), attribute, type)) {
          context.report(Problem.OLD_MAPPER, mark.site(), mark.label(), member.label());
        }
      }
    }
  }

  private static boolean isRepeated(
      String kind, Mark mark, Marks ours, String attribute, @Nullable ValueType type) {
    String named = mark.text(kind.equals("Named") ? "value" : "attributeName");
    if (!named.isEmpty() && !named.equals(attribute)) {
      return false;
    }
    if (kind.equals("Typed") && (type == null || isStoredAs(type, mark.constant("value", "")))) {
      return true;
    }
    return switch (kind) {
      case "Ignore", "Flattened" -> false;
      case "VersionAttribute", "Versioned" -> ours.has(Anno.VERSIONED, Anno.SDK_VERSION);
      case "AutoGeneratedKey", "GeneratedUuid" -> ours.has(Anno.GENERATED_ID, Anno.SDK_UUID);
      case "AutoGeneratedTimestamp" ->
          ours.has(Anno.CREATED_AT, Anno.UPDATED_AT, Anno.SDK_TIMESTAMP);
      default -> SAME_FORM.contains(kind) || !TypeReader.formsIn(ours).isEmpty();
    };
  }

  static boolean isStoredAs(ValueType type, String storedType) {
    return switch (storedType) {
      case "L" -> type instanceof ValueType.ListOf;
      case "M" -> type instanceof ValueType.MapOf || type instanceof ValueType.ObjectRef;
      case "SS", "NS", "BS" ->
          type instanceof ValueType.SetOf set
              && isStoredAs(set.element(), storedType.substring(0, 1));
      default -> type.storage().name().equals(storedType);
    };
  }
}
