package dev.dynaloom.processor.read;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.processor.model.GeneratedNames;
import dev.dynaloom.processor.validate.NameChecks;
import java.util.List;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** What entities, families and projections have in common: a place, names, and a table. */
final class Roots {
  private Roots() {}

  /** Why no code can be generated beside a type, or null. */
  static @Nullable String obstacle(Context context, TypeElement type) {
    if (!context.canName(type)) {
      return "it is private, or within a private type";
    }
    return type.getTypeParameters().isEmpty() ? null : "it is generic";
  }

  static boolean isFamily(TypeElement type) {
    return ObjectTypes.isSealedAbstract(type) && Marks.on(type).has(Anno.TABLE);
  }

  static Mark tableOf(TypeElement type) {
    return requireNonNull(Marks.on(type).first(Anno.TABLE));
  }

  /** The sealed types with {@code @Table} above a type, nearest first. */
  static List<TypeElement> familiesOf(Context context, TypeElement type) {
    return context.generics().hierarchy(Mirrors.typeOf(type)).stream()
        .skip(1)
        .map(Mirrors::elementOf)
        .filter(Roots::isFamily)
        .toList();
  }

  static String tableName(Context context, TypeElement type) {
    Mark table = tableOf(type);
    String name = table.states("value") ? table.text("value") : Mirrors.nameOf(type);
    NameChecks.checkTable(name, table.site("value"), context.findings());
    return name;
  }

  static GeneratedNames names(Context context, TypeElement type) {
    Mark table = Marks.on(type).first(Anno.TABLE);
    String stated = table == null ? "" : table.text("typeName");
    boolean isPublic =
        Mirrors.nesting(type).stream().allMatch(it -> Mirrors.is(it, Modifier.PUBLIC));
    GeneratedNames names =
        new GeneratedNames(
            Mirrors.packageOf(type), stated.isEmpty() ? Mirrors.nameOf(type) : stated, isPublic);
    if (table != null) {
      NameChecks.checkGenerated(names, table.site("typeName"), context.findings());
    }
    return names;
  }
}
