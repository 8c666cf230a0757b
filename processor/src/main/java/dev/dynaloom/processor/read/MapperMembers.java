package dev.dynaloom.processor.read;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.annotations.Naming;
import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.diagnostic.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.DeclaredType;
import org.jspecify.annotations.Nullable;

/** Names and picks the members of a class as SDK 1's DynamoDBMapper does. */
final class MapperMembers {
  /** The annotations that may name an attribute, in the mapper's order. */
  private static final List<String> NAMING =
      List.of(
          "HashKey",
          "IndexHashKey",
          "RangeKey",
          "IndexRangeKey",
          "Attribute",
          "VersionAttribute",
          "ScalarAttribute",
          "Named");

  private final Context context;
  private final DeclaredType type;
  private final Style style;
  private final @Nullable Map<String, String> flattened;
  private final boolean isOfEntity;

  /**
   * Reads one class.
   *
   * @param flattened its attributes by property, if {@code @DynamoDBFlattened} takes it apart
   * @param isOfEntity false for a nested object, in which the mapper has no keys and generates
   *     nothing
   */
  MapperMembers(
      Context context,
      DeclaredType type,
      Style style,
      @Nullable Map<String, String> flattened,
      boolean isOfEntity) {
    this.context = context;
    this.type = type;
    this.style = style;
    this.flattened = flattened;
    this.isOfEntity = isOfEntity;
  }

  /** The attributes by property, if the mapper's annotation is what flattens a member. */
  static @Nullable Map<String, String> flattenedBy(Mark flatten) {
    if (!flatten.label().equals("@DynamoDBFlattened")) {
      return null;
    }
    Map<String, String> names = new HashMap<>();
    flatten
        .nested("attributes", Anno.SDK_OTHER)
        .forEach(it -> names.put(it.text("mappedBy"), it.text("attributeName")));
    return names;
  }

  List<Candidate> restyle(List<Candidate> members) {
    boolean isAnnotated = flattened != null || MapperMarks.firstIn(context, type) != null;
    Set<Element> used = new HashSet<>();
    List<Candidate> result = new ArrayList<>();
    for (Candidate member : members) {
      ExecutableElement getter = Restyled.getterOf(member);
      used.add(getter == null ? member.site().element() : getter);
      boolean isBean = getter != null && MapperMarks.isGetter(getter);
      if (Restyled.isIgnored(member)) {
        if (isAnnotated && getter != null && isStored(getter)) {
          checkIgnored(member);
        }
        result.add(member);
      } else if (!isAnnotated
          && (!isBean
              || style.naming() != Naming.AS_DECLARED
              || Mirrors.isRecord(type.asElement()))) {
        // The mapper never had this class.
        result.add(Restyled.named(member, style.spell(member.attribute())));
      } else if (getter == null || !isBean) {
        result.add(skip(member, "it has no public getter that begins with 'get' or 'is'"));
      } else {
        result.add(restyle(member, getter, isAnnotated));
      }
    }
    if (isAnnotated) {
      reportUnused(used);
    }
    return result;
  }

  private Candidate restyle(Candidate member, ExecutableElement getter, boolean isAnnotated) {
    MapperMarks marks = MapperMarks.ofGetter(getter);
    if (marks.has("Ignore")) {
      return hasOwnMarks(member) ? member : Restyled.omitted(member);
    }
    String reason = isAnnotated ? reasonToSkip(getter) : null;
    if (reason != null) {
      return skip(member, reason);
    }
    String property = MapperMarks.propertyOf(getter);
    String attribute =
        attributeOf(
            marks, flattened == null ? property : flattened.getOrDefault(property, property));
    Mark flatten =
        marks.has("Flattened")
            ? marks.get("Flattened")
            : MapperMarks.ofType(context, member.type()).get("Flattened");
    if (flatten != null) {
      return Restyled.stored(member, List.of(flatten.takenFor(Anno.FLATTEN)));
    }
    if (isAnnotated) {
      checkName(member, attribute);
      checkNotFlattened(member);
    }
    return Restyled.named(
        Restyled.stored(
            member, isOfEntity ? new MapperRoles(context, member, marks).read() : List.of()),
        attribute);
  }

  private boolean isStored(ExecutableElement getter) {
    return MapperMarks.isGetter(getter)
        && !MapperMarks.ofGetter(getter).has("Ignore")
        && reasonToSkip(getter) == null;
  }

  /** The mapper knows no other library's annotations, so only Dynaloom's own states a choice. */
  private void checkIgnored(Candidate member) {
    if (!member.marks().has(Anno.IGNORE)) {
      for (Mark mark : member.marks().of(Anno.SDK_IGNORE, Anno.BEANS_TRANSIENT)) {
        context.report(
            Problem.MAPPER_DIFFERS,
            mark.site(),
            member.label(),
            "the mapper stores it in spite of "
                + mark.label()
                + "; remove that, or write @DynamoDBIgnore beside it");
      }
    }
  }

  private @Nullable String reasonToSkip(ExecutableElement getter) {
    if (flattened != null) {
      return flattened.containsKey(MapperMarks.propertyOf(getter))
          ? null
          : "@DynamoDBFlattened does not list it";
    }
    Element owner = requireNonNull(getter.getEnclosingElement());
    MapperMarks ofOwner = MapperMarks.ofType(context, owner.asType());
    return owner.equals(type.asElement()) || ofOwner.has("Table") || ofOwner.has("Typed")
        ? null
        : Mirrors.nameOf(owner)
            + ", which declares its getter, has neither @DynamoDBTable nor @DynamoDBDocument";
  }

  /** One of Dynaloom's annotations says that it is meant to be stored all the same. */
  private Candidate skip(Candidate member, String reason) {
    if (member.omitted() || hasOwnMarks(member)) {
      return member;
    }
    boolean saysSo =
        member.site().element().getAnnotationMirrors().stream()
            .anyMatch(
                it -> Mirrors.nameOf(it.getAnnotationType().asElement()).equals("DynamoDBIgnore"));
    if (!saysSo) {
      context.report(Problem.MAPPER_SKIPS, member.site(), member.label(), reason);
    }
    return Restyled.omitted(member);
  }

  private static boolean hasOwnMarks(Candidate member) {
    return member.marks().all().stream().anyMatch(mark -> mark.kind().isOwn());
  }

  private static String attributeOf(MapperMarks marks, String otherwise) {
    for (String annotation : NAMING) {
      Mark mark = marks.get(annotation);
      String name =
          mark == null ? "" : mark.text(annotation.equals("Named") ? "value" : "attributeName");
      if (!name.isEmpty()) {
        return name;
      }
    }
    return otherwise;
  }

  private void checkName(Candidate member, String attribute) {
    for (Mark mark :
        member.marks().of(Anno.ATTRIBUTE, Anno.SDK_ATTRIBUTE, Anno.PARTITION_KEY, Anno.SORT_KEY)) {
      String name = PropertyReader.nameIn(mark);
      if (name != null && !name.equals(attribute)) {
        context.report(
            Problem.MAPPER_DIFFERS,
            mark.site(),
            member.label(),
            "its attribute has another name; in place of this one, write @Attribute("
                + OldMapper.quoted(attribute)
                + ")");
      }
    }
  }

  private void checkNotFlattened(Candidate member) {
    Mark flatten = member.marks().first(Anno.SDK_FLATTEN);
    if (flatten != null) {
      context.report(
          Problem.MAPPER_DIFFERS,
          flatten.site(),
          member.label(),
          "the mapper nests it in spite of " + flatten.label() + "; remove that");
    }
  }

  /** The mapper stores every getter, and Dynaloom one for each field. */
  private void reportUnused(Set<Element> used) {
    for (List<Call> overloads : new TreeMap<>(context.generics().methods(type)).values()) {
      overloads.stream()
          .map(Call::element)
          .filter(MapperMarks::isGetter)
          .limit(1)
          .filter(getter -> !used.contains(getter) && isStored(getter))
          .forEach(
              getter ->
                  context.report(
                      Problem.MAPPER_DIFFERS,
                      Site.of(getter),
                      Mirrors.show(type) + "." + Mirrors.nameOf(getter) + "()",
                      "the mapper stores this method's result, and it is no property's getter;"
                          + " write @DynamoDBIgnore on it, or give it a field of its own"));
    }
  }
}
