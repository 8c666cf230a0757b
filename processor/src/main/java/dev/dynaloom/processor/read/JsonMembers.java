package dev.dynaloom.processor.read;

import dev.dynaloom.annotations.Naming;
import dev.dynaloom.processor.diagnostic.Problem;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.DeclaredType;

/**
 * Names and picks the members of a class within JSON text, as Jackson databind does. Each of its
 * annotations is honoured or reported, wherever in the class it is.
 */
final class JsonMembers {
  private final Context context;
  private final DeclaredType type;
  private final Style style;
  private final List<Mark> ofType;
  private final Map<String, List<Call>> methods;
  private final Map<String, List<Call>> builderMethods;
  private final List<Element> parameters;
  private final Set<Element> used = new HashSet<>();

  JsonMembers(Context context, DeclaredType type, Style style) {
    this.context = context;
    this.type = type;
    this.style = style;
    this.ofType = JsonMarks.ofType(context, type);
    this.methods = context.generics().methods(type);
    Mark reading = JsonMarks.first(ofType, "@JsonDeserialize");
    this.builderMethods =
        reading != null
                && reading.states("builder")
                && reading.type("builder") instanceof DeclaredType builder
            ? context.generics().methods(builder)
            : Map.of();
    this.parameters =
        context.generics().creators(type).stream()
            .<Element>flatMap(creator -> creator.element().getParameters().stream())
            .toList();
  }

  List<Candidate> restyle(List<Candidate> members) {
    ofType.stream().filter(mark -> !isHonouredOnType(mark)).forEach(this::reportOfType);
    JsonTags.check(context, type, ofType);
    List<Candidate> result = members.stream().map(this::restyle).toList();
    reportUnused(result);
    return result;
  }

  private Candidate restyle(Candidate member) {
    List<Element> elements = elementsOf(member);
    used.addAll(elements);
    if (Restyled.isIgnored(member)) {
      return member;
    }
    List<Mark> marks = JsonMarks.on(elements.stream());
    List<Element> ignored = ignoredAmong(marks);
    // One accessor's name outweighs another's @JsonIgnore, so Jackson then only reads or writes.
    List<Mark> naming =
        marks.stream()
            .filter(mark -> isNaming(mark) && !ignored.contains(mark.site().element()))
            .toList();
    if (!ignored.isEmpty() && naming.isEmpty()) {
      return Restyled.omitted(member);
    }
    List<String> names =
        naming.stream()
            .map(mark -> mark.text("value"))
            .filter(name -> !name.isEmpty())
            .distinct()
            .toList();
    if ((names.size() > 1 || !ignored.isEmpty()) && !member.marks().has(Anno.ATTRIBUTE)) {
      report(member, "Jackson's difference between reading and writing it");
    }
    boolean hasForm = !TypeReader.formsIn(member.marks()).isEmpty();
    marks.stream()
        .filter(mark -> !isNaming(mark) && !mark.label().equals("@JsonIgnore"))
        .map(Mark::label)
        .filter(label -> !hasForm || label.matches("@Json(Value|Any.*|Unwrapped|Alias|Property)"))
        .distinct()
        .forEach(label -> report(member, label));
    // Jackson goes by the accessors, whether or not the field is transient.
    boolean isBean =
        member.omitted() && Restyled.getterOf(member) != null && member.setter() != null;
    return Restyled.named(
        isBean ? Restyled.stored(member, List.of()) : member,
        names.isEmpty() ? nameOf(member) : names.get(0));
  }

  /** All that Jackson joins into one property, with the methods that its accessors override. */
  private List<Element> elementsOf(Candidate member) {
    Set<Element> elements = new LinkedHashSet<>(List.of(member.site().element()));
    Stream.concat(Stream.ofNullable(member.getter()), Stream.ofNullable(member.setter()))
        .flatMap(access -> Stream.ofNullable(access.call()))
        .flatMap(call -> MemberScanner.overrides(call, methods).stream())
        .forEach(call -> elements.add(call.element()));
    Writers.onBuilder(builderMethods, member.aliases())
        .forEach(call -> elements.add(call.element()));
    parameters.stream()
        .filter(it -> member.aliases().contains(Mirrors.nameOf(it)))
        .forEach(elements::add);
    return List.copyOf(elements);
  }

  private String nameOf(Candidate member) {
    Mark naming = JsonMarks.first(ofType, "@JsonNaming");
    UnaryOperator<String> strategy = naming == null ? null : JsonNames.strategyOf(naming);
    if (strategy != null) {
      return strategy.apply(JsonNames.implicit(member));
    }
    return style.naming() == Naming.AS_DECLARED
        ? JsonNames.implicit(member)
        : style.spell(member.attribute());
  }

  /** Such as {@code @JsonAnyGetter}, or a setter for a name of the past. */
  private void reportUnused(List<Candidate> members) {
    List<Element> all = new ArrayList<>(parameters);
    context.generics().hierarchy(type).stream()
        .flatMap(owner -> owner.asElement().getEnclosedElements().stream())
        .filter(it -> it.getKind() == ElementKind.FIELD || it.getKind() == ElementKind.METHOD)
        .forEach(all::add);
    builderMethods.values().forEach(calls -> calls.forEach(call -> all.add(call.element())));
    List<String> stored =
        members.stream().filter(it -> !it.omitted()).map(Candidate::attribute).toList();
    JsonMarks.on(all.stream().filter(it -> !used.contains(it))).stream()
        .filter(mark -> !mark.label().equals("@JsonIgnore"))
        .filter(mark -> !isNaming(mark) || !stored.contains(mark.text("value")))
        .forEach(this::reportOfType);
  }

  /** The elements with {@code @JsonIgnore}, unless an override takes it back. */
  private static List<Element> ignoredAmong(List<Mark> marks) {
    List<Mark> ignoring =
        marks.stream().filter(mark -> mark.label().equals("@JsonIgnore")).toList();
    return ignoring.stream().allMatch(mark -> mark.flag("value", true))
        ? ignoring.stream().map(mark -> mark.site().element()).toList()
        : List.of();
  }

  private static boolean isNaming(Mark mark) {
    return mark.label().matches("@Json(Property|Getter|Setter)") && !mark.states("access");
  }

  private static boolean isHonouredOnType(Mark mark) {
    return switch (mark.label()) {
      case "@JsonNaming" -> JsonNames.strategyOf(mark) != null;
      case "@JsonIgnoreProperties" -> !mark.states("value");
      case "@JsonDeserialize" -> mark.states("builder");
      case "@JsonTypeInfo", "@JsonSubTypes", "@JsonTypeName" -> true;
      default -> false;
    };
  }

  private void report(Candidate member, String what) {
    context.report(Problem.JACKSON_UNSUPPORTED, member.site(), member.label(), what);
  }

  private void reportOfType(Mark mark) {
    context.report(Problem.JACKSON_UNSUPPORTED, mark.site(), Mirrors.show(type), mark.label());
  }
}
