package dev.dynaloom.processor.validate;

import dev.dynaloom.processor.diagnostic.Findings;
import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.model.KeyAttribute;
import dev.dynaloom.processor.model.KeySchema;
import dev.dynaloom.processor.model.Property;
import dev.dynaloom.processor.model.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Checks the escaping, the case and the ending of one entity's composed keys. */
final class SpellingChecks {
  /** Beside letters and digits, what names, ids, paths and addresses often have in them. */
  private static final String COMMON = " -_.,:/@+='&";

  private final Findings findings;
  private List<KeyAttribute> tableKey = List.of();

  SpellingChecks(Findings findings) {
    this.findings = findings;
  }

  /** Checks any key whose template is sound. The table's come first. */
  void check(AttributeDraft.Composed draft) {
    KeyAttribute.Composed key = draft.key();
    if (!draft.statesEscaping()) {
      checkDelimiters(draft);
    }
    if (key.spelling().lowerCase() && hasCapitals(key)) {
      bad(draft, "lowerCase", "it is lower-cased, and its template has capitals");
    }
    if (key.spelling().endsAtNull() && key.sharding() != null) {
      bad(draft, "endsAtNull", "it has shards, so it cannot end at a null part");
    }
    if (!tableKey.isEmpty()) {
      checkCase(draft);
      checkKeyOnly(draft);
    }
  }

  /** Checks what only the table's key must keep to, once each of its attributes is sound. */
  void checkTableKey(KeySchema key, List<AttributeDraft> sides) {
    tableKey = key.attributes();
    for (AttributeDraft side : sides) {
      if (side instanceof AttributeDraft.Composed draft) {
        if (draft.key().spelling().endsAtNull()) {
          bad(draft, "endsAtNull", "it is a key of the table, whose parts are never null");
          tableKey = List.of();
        }
        checkCase(draft);
      }
    }
  }

  private void checkDelimiters(AttributeDraft.Composed draft) {
    List<KeyAttribute.Part> parts = draft.key().parts();
    for (int i = 0; i < parts.size() - 1; i++) {
      int delimiter = draft.key().literal(i + 1).codePointAt(0);
      boolean common = Character.isLetterOrDigit(delimiter) || COMMON.indexOf(delimiter) >= 0;
      if (common && parts.get(i).mayHold(delimiter)) {
        findings.add(
            Problem.ESCAPING_UNSTATED,
            draft.site().at("template"),
            draft.template(),
            parts.get(i).property().name(),
            Character.toString(delimiter));
        return;
      }
    }
  }

  /** A get or an update may spell such a part in any case, and must arrive at the same keys. */
  private void checkCase(AttributeDraft.Composed draft) {
    KeyAttribute.Composed key = draft.key();
    List<Property> sources = new ArrayList<>(key.properties());
    if (key.sharding() != null) {
      sources.add(key.sharding().by());
    }
    for (Property source : sources) {
      if (!key.spelling().lowerCase()
          && isInTableKey(source)
          && tableKey.stream().noneMatch(side -> side.readableProperties().contains(source))) {
        bad(
            draft,
            "template",
            "it needs the case of "
                + source.name()
                + ", which the table's lower-cased key does not tell");
        return;
      }
    }
  }

  private void checkKeyOnly(AttributeDraft.Composed draft) {
    for (Property part : draft.key().properties()) {
      if (draft.key().spelling().endsAtNull() && part.has(Role.KEY_ONLY) && !isInTableKey(part)) {
        bad(draft, "endsAtNull", "it may end early, and " + part.name() + " is @KeyOnly");
        return;
      }
    }
  }

  private boolean isInTableKey(Property property) {
    return tableKey.stream().anyMatch(side -> side.properties().contains(property));
  }

  private static boolean hasCapitals(KeyAttribute.Composed key) {
    return key.segments().stream()
        .anyMatch(
            segment ->
                segment instanceof KeyAttribute.Literal literal
                    && !literal.text().equals(literal.text().toLowerCase(Locale.ROOT)));
  }

  private void bad(AttributeDraft.Composed draft, String element, String reason) {
    findings.add(Problem.BAD_SPELLING, draft.site().at(element), draft.key().attribute(), reason);
  }
}
