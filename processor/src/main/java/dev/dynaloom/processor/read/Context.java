package dev.dynaloom.processor.read;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.annotations.Format;
import dev.dynaloom.processor.diagnostic.Findings;
import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.diagnostic.Site;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/**
 * What every step of reading one annotated type shares.
 *
 * @param packageName where the generated code goes, which decides what it can call
 * @param visited gains every class and interface whose members were read
 */
record Context(
    Types types, Findings findings, Set<TypeElement> visited, String packageName, Format format) {

  Context forType(TypeElement type, Format itsFormat) {
    return new Context(types, findings, visited, Mirrors.packageOf(type), itsFormat);
  }

  /** For asking a question whose findings are not wanted. */
  Context silent() {
    return new Context(types, findings.scratch(), visited, packageName, format);
  }

  Generics generics() {
    return new Generics(types);
  }

  boolean isEnhanced() {
    return format == Format.ENHANCED;
  }

  void report(Problem problem, Site site, Object... details) {
    findings.add(problem, site, details);
  }

  /** Whether generated code can use a member that it reaches through {@code owner}. */
  boolean canUse(Element member, DeclaredType owner) {
    return Mirrors.is(member, Modifier.PUBLIC)
        || (isVisible(member) && Mirrors.packageOf(owner.asElement()).equals(packageName));
  }

  boolean canName(TypeElement type) {
    return Mirrors.nesting(type).stream().allMatch(this::isVisible);
  }

  /** Reports the first part of a type that is missing or hidden; true if there is none. */
  boolean checkUsable(TypeMirror type, String user, Site site) {
    for (TypeMirror part : Mirrors.within(type).toList()) {
      if (part.getKind() == TypeKind.ERROR) {
        report(Problem.UNRESOLVED, site, user, Mirrors.show(part));
        return false;
      }
      if (part.getKind() == TypeKind.DECLARED && !canName(Mirrors.elementOf((DeclaredType) part))) {
        report(Problem.INACCESSIBLE_TYPE, site, user, Mirrors.show(part), packageName);
        return false;
      }
    }
    return true;
  }

  /** Reports a method that generated code calls, if it declares a checked exception. */
  void checkUnchecked(Call call) {
    ExecutableElement method = call.element();
    for (TypeMirror thrown : method.getThrownTypes()) {
      if (!generics().isSubtype(thrown, RuntimeException.class.getName())
          && !generics().isSubtype(thrown, Error.class.getName())) {
        String owner = Mirrors.nameOf(requireNonNull(method.getEnclosingElement()));
        boolean isConstructor = method.getKind() == ElementKind.CONSTRUCTOR;
        String label =
            isConstructor ? "The constructor of " + owner : owner + "." + call.name() + "()";
        report(Problem.CHECKED_EXCEPTION, Site.of(method), label, Mirrors.show(thrown));
      }
    }
  }

  /** The first of annotations that exclude each other; any other is reported. */
  @Nullable Mark onlyOne(List<Mark> marks, String owner) {
    for (int i = 1; i < marks.size(); i++) {
      conflict(owner, marks.get(i), marks.get(0));
    }
    return marks.isEmpty() ? null : marks.get(0);
  }

  void conflict(String owner, Mark mark, Mark other) {
    String second = mark.kind() == other.kind() ? "another " + other.label() : other.label();
    report(Problem.CONFLICT, mark.site(), owner, mark.label(), second);
  }

  void misplaced(List<Mark> marks, String owner, String reason) {
    marks.forEach(mark -> report(Problem.MISPLACED, mark.site(), mark.label(), owner, reason));
  }

  private boolean isVisible(Element element) {
    return Mirrors.is(element, Modifier.PUBLIC)
        || (!Mirrors.is(element, Modifier.PRIVATE)
            && Mirrors.packageOf(element).equals(packageName));
  }
}
