package dev.dynaloom.processor.read;

import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.diagnostic.Site;
import dev.dynaloom.processor.validate.NameChecks;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/**
 * Reads {@code @Discriminator}. Its attribute and {@code byKey} are inherited, and its value is
 * not.
 */
final class Tags {
  private static final String DEFAULT_ATTRIBUTE = "type";

  private final Context context;

  Tags(Context context) {
    this.context = context;
  }

  boolean isDeclared(TypeElement type) {
    return marksOf(type).findAny().isPresent();
  }

  /** Whether an entity or a family is told from other kinds by its key. */
  boolean isByKey(TypeElement type) {
    return marksOf(type)
        .filter(mark -> mark.states("byKey"))
        .findFirst()
        .map(mark -> mark.flag("byKey", false))
        .orElse(false);
  }

  /** Reports what an entity states against the way that it, or its family, is told. */
  void checkByKey(TypeElement entity, TypeElement deciding) {
    boolean byKey = isByKey(deciding);
    for (Mark mark : marksOf(entity).toList()) {
      if (byKey && (mark.states("attribute") || mark.states("value"))) {
        context.report(
            Problem.BAD_BY_KEY,
            mark.site(),
            Mirrors.nameOf(entity),
            "its @Discriminator also states an attribute or a value, which is never stored");
      }
    }
    Mark own = Marks.on(entity).first(Anno.DISCRIMINATOR);
    if (!entity.equals(deciding) && isByKey(entity) != byKey) {
      context.report(
          Problem.CONFLICT,
          own == null ? Site.of(entity) : own.site("byKey"),
          Mirrors.nameOf(entity),
          "byKey",
          byKey + ", that of " + Mirrors.nameOf(deciding));
    }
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
    if (!Marks.on(type).has(Anno.TABLE)) {
      context.misplaced(
          marksOf(type).filter(mark -> mark.flag("byKey", false)).toList(),
          Mirrors.nameOf(type),
          "a value within an item has no key, so byKey cannot tell its kind");
    }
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
