package dev.dynaloom.processor.validate;

import dev.dynaloom.processor.diagnostic.Findings;
import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.diagnostic.Site;
import dev.dynaloom.processor.model.KeyAttribute;
import dev.dynaloom.processor.model.KeySchema;
import dev.dynaloom.processor.model.Property;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks each use of a key attribute in one entity, by itself and against the earlier ones. */
final class KeyAttributeChecks {
  private final EntityProperties properties;
  private final KeyTypes types;
  private final TemplateChecks templates;
  private final SpellingChecks spellings;
  private final Findings findings;
  private final Map<String, KeyAttribute.Composed> composed = new HashMap<>();
  private final Set<String> propertiesInKeys = new HashSet<>();
  private boolean hasWrongTemplate;

  KeyAttributeChecks(EntityProperties properties, KeyTypes types, Findings findings) {
    this.properties = properties;
    this.types = types;
    this.templates = new TemplateChecks(properties, types, findings);
    this.spellings = new SpellingChecks(findings);
    this.findings = findings;
  }

  /** Whether the attribute is sound enough for checks that build on it. */
  boolean check(AttributeDraft draft) {
    draft.key().properties().forEach(property -> propertiesInKeys.add(property.name()));
    return draft instanceof AttributeDraft.Composed text
        ? checkComposed(text)
        : checkPlain(draft.key().properties().get(0), draft.site());
  }

  /** Checks the spelling of the table's sound key, which the indexes' keys are then held to. */
  void checkTableKey(KeySchema key, List<AttributeDraft> sides) {
    spellings.checkTableKey(key, sides);
  }

  boolean isComposed(String attribute) {
    return composed.containsKey(attribute);
  }

  /** Whether a key has a property, or a template that was reported may be meant to have it. */
  boolean mayHold(Property property) {
    return hasWrongTemplate || propertiesInKeys.contains(property.name());
  }

  private boolean checkPlain(Property property, Site site) {
    if (!types.checkPlain(property, site)) {
      return false;
    }
    PropertyDraft member = properties.draftOf(property);
    NameChecks.checkKeyAttribute(property.attribute(), member.label(), site, findings);
    return !member.hasStandInType();
  }

  private boolean checkComposed(AttributeDraft.Composed draft) {
    String name = draft.key().attribute();
    int errors = findings.errorCount();
    templates.check(draft);
    NameChecks.checkKeyAttribute(
        name, "A composed key of " + properties.owner(), draft.site().at("name"), findings);
    if (!draft.isComplete() || findings.errorCount() > errors) {
      hasWrongTemplate = true;
      return false;
    }
    KeyAttribute.Composed earlier = composed.putIfAbsent(name, draft.key());
    if (earlier == null) {
      spellings.check(draft);
      UniqueNames.reserve(name, "A composed key", properties.all(), findings);
    } else if (!earlier.equals(draft.key())) {
      findings.add(Problem.KEY_CONFLICT, draft.site(), properties.owner(), name);
    }
    return true;
  }
}
