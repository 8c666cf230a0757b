package dev.dynaloom.processor.read;

import dev.dynaloom.annotations.Naming;
import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.diagnostic.Site;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import org.jspecify.annotations.Nullable;

/** Names and picks the members of a class within JSON text, as Jackson databind does by default. */
final class JsonMembers {
  private static final String JACKSON = "com.fasterxml.jackson.";

  /** These change no name and no form. */
  private static final Set<String> HARMLESS =
      Set.of(
          "JsonCreator",
          "JsonInclude",
          "JsonPropertyOrder",
          "JsonPropertyDescription",
          "JsonClassDescription",
          "JsonPOJOBuilder",
          "JsonEnumDefaultValue");

  private JsonMembers() {}

  static List<Candidate> restyle(
      Context context, DeclaredType type, Style style, List<Candidate> members) {
    for (DeclaredType owner : context.generics().hierarchy(type)) {
      for (Mark mark : jacksonsOn(Stream.of(owner.asElement()))) {
        if (!isRepeated(mark, owner, style)) {
          context.report(
              Problem.JACKSON_UNSUPPORTED, mark.site(), Mirrors.show(type), mark.label());
        }
      }
      // Such as @JsonValue and @JsonAnyGetter, which need not be on a member.
      jacksonsOn(
              owner.asElement().getEnclosedElements().stream()
                  .filter(it -> it.getKind() == ElementKind.METHOD))
          .stream()
          .filter(mark -> mark.label().matches("@Json(Value|Any.*)"))
          .forEach(
              mark ->
                  context.report(
                      Problem.JACKSON_UNSUPPORTED, mark.site(), Mirrors.show(type), mark.label()));
    }
    return members.stream().map(member -> restyle(context, style, member)).toList();
  }

  /** Jackson's annotations on an enum or its members give the constants other texts. */
  static void checkEnum(Context context, TypeElement type, Candidate user) {
    jacksonsOn(Stream.concat(Stream.of(type), type.getEnclosedElements().stream())).stream()
        .findFirst()
        .ifPresent(
            mark ->
                context.report(
                    Problem.JACKSON_UNSUPPORTED,
                    user.site(),
                    user.label(),
                    mark.label() + " in " + Mirrors.nameOf(type)));
  }

  private static Candidate restyle(Context context, Style style, Candidate member) {
    if (Restyled.isIgnored(member)) {
      return member;
    }
    ExecutableElement getter = Restyled.getterOf(member);
    Call setter = member.setter() == null ? null : member.setter().call();
    List<Mark> marks =
        jacksonsOn(
            Stream.<@Nullable Element>of(
                    member.site().element(), getter, setter == null ? null : setter.element())
                .flatMap(Stream::ofNullable));
    if (marks.stream()
        .anyMatch(mark -> mark.label().equals("@JsonIgnore") && mark.flag("value", true))) {
      return Restyled.omitted(member);
    }
    String name = nameOf(member, getter, style);
    Set<String> reported = new HashSet<>();
    for (Mark mark : marks) {
      if (mark.label().matches("@Json(Property|Getter|Setter)") && !mark.states("access")) {
        name = mark.text("value").isEmpty() ? name : mark.text("value");
      } else if (!mark.label().matches("@Json(Ignore|Value|Any.*)")
          && TypeReader.formsIn(member.marks()).isEmpty()
          && reported.add(mark.label())) {
        context.report(Problem.JACKSON_UNSUPPORTED, member.site(), member.label(), mark.label());
      }
    }
    // Jackson goes by the accessors, whether or not the field is transient.
    boolean isBean = member.omitted() && getter != null && setter != null;
    return Restyled.named(isBean ? Restyled.stored(member, List.of()) : member, name);
  }

  /** Jackson lowers all the capitals that a getter's name begins with: {@code getURL} is url. */
  private static String nameOf(Candidate member, @Nullable ExecutableElement getter, Style style) {
    String name = member.attribute();
    if (style.naming() != Naming.AS_DECLARED
        || getter == null
        || Mirrors.nameOf(getter).equals(name)) {
      return style.spell(name);
    }
    int capitals = (int) name.chars().takeWhile(Character::isUpperCase).count();
    return name.substring(0, capitals).toLowerCase(Locale.ROOT) + name.substring(capitals);
  }

  private static boolean isRepeated(Mark mark, DeclaredType owner, Style style) {
    return switch (mark.label()) {
      case "@JsonNaming" -> style.naming() != Naming.AS_DECLARED;
      case "@JsonIgnoreProperties" -> !mark.states("value");
      case "@JsonDeserialize" -> mark.states("builder");
      case "@JsonTypeInfo", "@JsonSubTypes", "@JsonTypeName" ->
          Marks.on(owner.asElement()).has(Anno.DISCRIMINATOR);
      default -> false;
    };
  }

  private static List<Mark> jacksonsOn(Stream<? extends Element> elements) {
    List<Mark> marks = new ArrayList<>();
    for (Element element : elements.toList()) {
      for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
        DeclaredType annotation = mirror.getAnnotationType();
        if (Mirrors.qualifiedName(annotation).startsWith(JACKSON)
            && !HARMLESS.contains(Mirrors.nameOf(annotation.asElement()))) {
          marks.add(new Mark(Anno.SDK_OTHER, mirror, new Site(element, mirror, null)));
        }
      }
    }
    return marks;
  }
}
