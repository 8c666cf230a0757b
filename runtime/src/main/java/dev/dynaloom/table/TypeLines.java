package dev.dynaloom.table;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.Description;
import dev.dynaloom.spi.codec.Omissions;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Shape;
import dev.dynaloom.table.Line.Keyword;
import dev.dynaloom.table.Line.Mark;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Gives the forms of one entity's attributes, and declares the types that they refer to. */
final class TypeLines {
  private static final Comparator<Property<?>> STORED_ORDER =
      Comparator.<Property<?>, String>comparing(TypeLines::nameOf).thenComparing(Property::name);

  /** The reference to each shape, enum and sealed type that was met. */
  private final Map<Object, Term> references = new HashMap<>();

  private final Set<String> names = new HashSet<>();
  private final List<Line> declarations = new ArrayList<>();

  /** Finishes an attribute's line, and has its default added if that matters. */
  interface Finisher {
    Line finish(Line attribute, Property<?> property, UnaryOperator<Line> withDefault);
  }

  List<Line> declarations() {
    return declarations.stream().sorted(Comparator.comparing(Line::name)).toList();
  }

  Line withAttributes(Line owner, Shape<?> shape, Finisher finisher) {
    Omissions<?> omissions = new Omissions<>(shape);
    List<Line> attributes = new ArrayList<>();
    for (Property<?> property :
        shape.layout().properties().stream().sorted(STORED_ORDER).toList()) {
      Line line =
          Line.of(Keyword.ATTRIBUTE, nameOf(property))
              .storedAs(formOf(property.codec()))
              .withJavaName(property.name())
              .withIf(property.isKeyOnly(), Mark.KEY_ONLY);
      attributes.add(
          finisher.finish(line, property, it -> DefaultMarks.add(it, property, omissions)));
    }
    return owner.withIf(!omissions.canTry(), Mark.UNTRIED).above(attributes);
  }

  private static String nameOf(Property<?> property) {
    return property.isKeyOnly() ? property.name() : property.attribute();
  }

  Term formOf(Codec<?> codec) {
    Description description = codec.describe();
    if (description instanceof Description.OfObject object) {
      List<String> arguments = new ArrayList<>(objectOf(object.shape()).texts());
      if (object.writesNulls()) {
        arguments.add("writes-nulls");
      }
      if (object.emptyIsNull()) {
        arguments.add(FormRules.EMPTY_IS_NULL);
      }
      return Term.of("object", arguments);
    } else if (description instanceof Description.OfEnum constants) {
      return declared(
          constants, Keyword.ENUM, constants.type(), it -> withConstants(it, constants));
    } else if (description instanceof Description.OfSealed sealed) {
      return declared(sealed, Keyword.SEALED, typeOf(sealed), it -> withMembers(it, sealed));
    }
    Description.Named named = (Description.Named) description;
    return new Term(
        named.name(),
        Stream.concat(
                named.parts().stream().map(this::formOf), named.texts().stream().map(Term::of))
            .toList());
  }

  private Term objectOf(Shape<?> shape) {
    return declared(
        shape,
        Keyword.OBJECT,
        shape.declaredClass(),
        it -> withAttributes(it, shape, (line, property, withDefault) -> withDefault.apply(line)));
  }

  /** The reference comes first, since a type may hold itself. */
  private Term declared(Object identity, Keyword keyword, Class<?> type, UnaryOperator<Line> body) {
    Term reference = references.get(identity);
    if (reference == null) {
      String name = nameOf(type);
      for (int number = 2; !names.add(name); number++) {
        name = nameOf(type) + "-" + number;
      }
      reference = Term.of(Line.word(keyword), name);
      references.put(identity, reference);
      declarations.add(body.apply(Line.of(keyword, name)));
    }
    return reference;
  }

  private static String nameOf(Class<?> type) {
    return type.getSimpleName();
  }

  private static Line withConstants(Line type, Description.OfEnum constants) {
    Line line =
        type.above(
            new TreeMap<>(constants.texts())
                .entrySet().stream()
                    .map(it -> Line.of(Keyword.CONSTANT, it.getValue()).withJavaName(it.getKey()))
                    .toList());
    String standIn = constants.standIn();
    return standIn == null ? line : line.with(Mark.UNKNOWN_VALUE, standIn);
  }

  private Line withMembers(Line type, Description.OfSealed sealed) {
    List<Line> members = new ArrayList<>();
    new TreeMap<>(sealed.members())
        .forEach(
            (tag, shape) ->
                members.add(
                    Line.of(Keyword.MEMBER, tag)
                        .storedAs(objectOf(shape))
                        .withJavaName(nameOf(shape.declaredClass()))));
    Line line = type.with(Mark.TAG, sealed.tagAttribute()).above(members);
    Shape<?> standIn = sealed.standIn();
    return standIn == null ? line : line.with(Mark.UNKNOWN_VALUE, nameOf(standIn.declaredClass()));
  }

  /** A sealed supertype of its members, whose name serves the file's reader alone. */
  private static Class<?> typeOf(Description.OfSealed sealed) {
    List<Class<?>> members =
        sealed.members().values().stream().<Class<?>>map(Shape::declaredClass).toList();
    return members.stream()
        .flatMap(
            it ->
                Stream.concat(Stream.of(it.getInterfaces()), Stream.ofNullable(it.getSuperclass())))
        .filter(it -> it.isSealed() && members.stream().allMatch(it::isAssignableFrom))
        .min(Comparator.comparing(Class::getName))
        .orElse(Object.class);
  }
}
