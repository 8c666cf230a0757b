package dev.dynaloom.processor.read;

import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.diagnostic.Site;
import java.util.Collection;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import org.jspecify.annotations.Nullable;

/** Reads {@code @UnknownValue}. */
final class StandIns {
  private static final String ONLY_PLACES =
      "only an enum's constant and a member of a sealed type can stand for unknown values";

  private StandIns() {}

  /** The name of an enum's constant that has it, or null. */
  static @Nullable String constantOf(Context context, TypeElement type) {
    checkFields(context, type);
    context.misplaced(marksOn(type), Mirrors.nameOf(type), "put it on one of the constants");
    Element constant = among(context, type, constantsOf(type));
    return constant == null ? null : Mirrors.nameOf(constant);
  }

  /** The one of a type's constants or members that has it, or null. */
  static @Nullable Element among(
      Context context, TypeElement type, Collection<? extends Element> values) {
    List<? extends Element> marked = values.stream().filter(it -> !marksOn(it).isEmpty()).toList();
    if (marked.size() > 1) {
      context.report(
          Problem.CONFLICT,
          Site.of(type),
          Mirrors.nameOf(type),
          "the @UnknownValue of " + Mirrors.nameOf(marked.get(1)),
          "that of " + Mirrors.nameOf(marked.get(0)));
    }
    return marked.isEmpty() ? null : marked.get(0);
  }

  /** Reports it on a class that is taken apart, unless that is a member of a sealed value. */
  static void checkObject(Context context, DeclaredType type) {
    TypeElement element = Mirrors.elementOf(type);
    List<DeclaredType> hierarchy = context.generics().hierarchy(type);
    hierarchy.forEach(parent -> checkFields(context, Mirrors.elementOf(parent)));
    for (DeclaredType parent : hierarchy.subList(1, hierarchy.size())) {
      if (Mirrors.isAbstract(Mirrors.elementOf(parent))) {
        context.misplaced(
            marksOn(parent.asElement()), Mirrors.nameOf(parent.asElement()), ONLY_PLACES);
      }
    }
    if (Marks.on(element).has(Anno.TABLE)) {
      context.misplaced(
          marksOn(element), Mirrors.nameOf(element), "reads pass over the items of unknown kinds");
    } else if (hierarchy.stream()
        .map(Mirrors::elementOf)
        .noneMatch(ObjectTypes::isSealedAbstract)) {
      context.misplaced(marksOn(element), Mirrors.nameOf(element), ONLY_PLACES);
    }
  }

  /** A converter would store the stand-in like any other value. */
  static void checkConverted(Context context, TypeElement type, Candidate member) {
    Collection<? extends Element> values =
        ObjectTypes.isSealedAbstract(type) ? ObjectTypes.leavesOf(type) : constantsOf(type);
    if (among(context, type, values) != null) {
      context.report(
          Problem.MISPLACED,
          member.site(),
          "The @UnknownValue of " + Mirrors.nameOf(type),
          member.label(),
          "a converter stores it, and would write the stand-in over the stored value");
    }
  }

  private static void checkFields(Context context, TypeElement type) {
    for (Element member : type.getEnclosedElements()) {
      if (member.getKind() == ElementKind.FIELD) {
        context.misplaced(marksOn(member), Mirrors.nameOf(member), ONLY_PLACES);
      }
    }
  }

  private static List<? extends Element> constantsOf(TypeElement type) {
    return type.getEnclosedElements().stream()
        .filter(it -> it.getKind() == ElementKind.ENUM_CONSTANT)
        .toList();
  }

  private static List<Mark> marksOn(Element element) {
    return Marks.on(element).of(Anno.UNKNOWN_VALUE);
  }
}
