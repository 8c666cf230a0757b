package dev.dynaloom.processor.read;

import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.validate.NameChecks;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/** Reads {@code @Discriminator}. Its attribute is inherited, and its value is not. */
final class Tags {
  private static final String DEFAULT_ATTRIBUTE = "type";

  private final Context context;

  Tags(Context context) {
    this.context = context;
  }

  boolean isDeclared(TypeElement type) {
    return marksOf(type).findAny().isPresent();
  }

  String attributeOf(TypeElement type) {
    Mark stating = marksOf(type).filter(mark -> mark.states("attribute")).findFirst().orElse(null);
    if (stating == null) {
      return DEFAULT_ATTRIBUTE;
    }
    String attribute = stating.text("attribute");
    NameChecks.checkTagAttribute(attribute, stating.site("attribute"), context.findings());
    return attribute;
  }

  String valueOf(TypeElement type) {
    Mark own = Marks.on(type).first(Anno.DISCRIMINATOR);
    return own == null || own.text("value").isEmpty() ? Mirrors.nameOf(type) : own.text("value");
  }

  /** Reports a member that states another attribute than its sealed type has. */
  void checkAttribute(TypeElement member, String attribute, TypeElement sealed) {
    Mark own = Marks.on(member).first(Anno.DISCRIMINATOR);
    if (own != null && own.states("attribute") && !own.text("attribute").equals(attribute)) {
      context.report(
          Problem.CONFLICT,
          own.site("attribute"),
          Mirrors.nameOf(member),
          "the discriminator's attribute",
          "\"" + attribute + "\", that of " + Mirrors.nameOf(sealed));
    }
  }

  private Stream<Mark> marksOf(TypeElement type) {
    return context.generics().hierarchy(Mirrors.typeOf(type)).stream()
        .flatMap(parent -> Marks.on(parent.asElement()).of(Anno.DISCRIMINATOR).stream());
  }
}
