package dev.dynaloom.processor.read;

import dev.dynaloom.annotations.Naming;
import dev.dynaloom.processor.model.Names;
import java.util.Locale;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;

/**
 * The names and default forms that hold for a class. It hands them on to those that it holds.
 *
 * @param entity the one that holds the class, or is it
 */
record Style(Dialect dialect, Naming naming, TypeElement entity) {
  /** Whose rules apply. */
  enum Dialect {
    OWN,
    ENHANCED,
    MAPPER,
    JSON
  }

  static Style ofEntity(Context context, TypeElement entity) {
    Dialect dialect =
        switch (context.format()) {
          case DYNALOOM -> Dialect.OWN;
          case ENHANCED -> Dialect.ENHANCED;
          case MAPPER -> Dialect.MAPPER;
        };
    return new Style(dialect, Naming.AS_DECLARED, entity);
  }

  boolean is(Dialect other) {
    return dialect == other;
  }

  Style in(Dialect other) {
    return new Style(other, naming, entity);
  }

  /** The style within a class. One that another mapper reads too keeps that mapper's names. */
  Style within(Context context, DeclaredType type) {
    Style style = in(OldMapper.dialectOf(context, type, this));
    Mark stated =
        context.generics().hierarchy(type).stream()
            .flatMap(owner -> Marks.on(owner.asElement()).of(Anno.ATTRIBUTE_NAMES).stream())
            .findFirst()
            .orElse(null);
    if (style.is(Dialect.MAPPER)
        ? MapperMarks.firstIn(context, type) != null
        : style.is(Dialect.ENHANCED)
            && Convention.of(Marks.on(type.asElement()), context) != Convention.OWN) {
      context.misplaced(
          Stream.ofNullable(stated).toList(),
          Mirrors.show(type),
          "the AWS mapper that shares the class would use other names");
      return new Style(style.dialect, Naming.AS_DECLARED, entity);
    }
    return stated == null
        ? style
        : new Style(style.dialect, Naming.valueOf(stated.constant("value", "")), entity);
  }

  String spell(String name) {
    return switch (naming) {
      case AS_DECLARED -> name;
      case SNAKE_CASE -> Names.constant(name).toLowerCase(Locale.ROOT);
      case UPPER_SNAKE_CASE -> Names.constant(name);
      case KEBAB_CASE -> Names.constant(name).toLowerCase(Locale.ROOT).replace('_', '-');
      case PASCAL_CASE -> Names.capitalize(name);
    };
  }

  /** As a message tells it from another. */
  String describe() {
    return (is(Dialect.JSON) ? "in JSON text" : "as a map") + " with names " + naming;
  }
}
