package dev.dynaloom.processor.validate;

import dev.dynaloom.processor.diagnostic.Findings;
import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.diagnostic.Site;
import dev.dynaloom.processor.model.Names;
import dev.dynaloom.processor.model.Property;
import dev.dynaloom.processor.model.Role;
import dev.dynaloom.processor.model.ScalarKind;
import dev.dynaloom.processor.model.Storage;
import dev.dynaloom.processor.model.ValueType;
import java.util.Set;

/** Checks that a property's type and roles allow what a key does with it. */
final class KeyTypes {
  private static final Set<ScalarKind> PADDABLE =
      Set.of(
          ScalarKind.BYTE,
          ScalarKind.SHORT,
          ScalarKind.INT,
          ScalarKind.LONG,
          ScalarKind.BIG_INTEGER,
          ScalarKind.INSTANT,
          ScalarKind.DATE,
          ScalarKind.CALENDAR);

  private final EntityProperties properties;
  private final Findings findings;

  KeyTypes(EntityProperties properties, Findings findings) {
    this.properties = properties;
    this.findings = findings;
  }

  /** Whether a property can be a key attribute itself. */
  boolean checkPlain(Property property, Site site) {
    String label = properties.draftOf(property).label();
    if (property.has(Role.KEY_ONLY)) {
      findings.add(Problem.BAD_KEY_ONLY, site, label, "is a key itself");
      return false;
    }
    if (!property.type().isKeyAs(Storage.S, Storage.N, Storage.B)) {
      findings.add(Problem.KEY_UNUSABLE, site, label, describe(property));
      return false;
    }
    return true;
  }

  /** Checks a template's part or what picks a shard; {@code padWidth} is 0 without padding. */
  void checkPart(Property property, int padWidth, Site site) {
    PropertyDraft member = properties.draftOf(property);
    if (property.has(Role.VERSION) || property.has(Role.COUNTER)) {
      findings.add(
          Problem.BAD_PART, site, member.label(), "an update raises it without reading it");
    } else if (!property.type().isKeyAs(Storage.S, Storage.N, Storage.BOOL)) {
      findings.add(Problem.BAD_PART, site, member.label(), describe(property));
    } else if (padWidth > 0 && !member.hasStandInType() && !isWholeNumber(property.type())) {
      findings.add(
          Problem.BAD_PART,
          site,
          member.label(),
          "it has a width, and is not stored as a whole number");
    }
  }

  /** Checks a property in the table's key, which is always present and never changes. */
  void checkStable(Property property, Site site) {
    String label = properties.owner() + "." + property.name();
    if (property.has(Role.VERSION) || property.has(Role.UPDATED) || property.has(Role.COUNTER)) {
      findings.add(Problem.KEY_UNUSABLE, site, label, "every write changes it");
    } else if (property.presence() == Property.Presence.OPTIONAL
        || property.type().javaType().toString().startsWith("java.util.Optional")) {
      findings.add(Problem.KEY_UNUSABLE, site, label, "it is optional");
    }
  }

  private static boolean isWholeNumber(ValueType type) {
    return type.unwrapped() instanceof ValueType.Scalar scalar
        && scalar.storage() == Storage.N
        && PADDABLE.contains(scalar.kind());
  }

  static String describe(Property property) {
    String type = "it is " + Names.show(property.valueType());
    if (property.type().unwrapped() instanceof ValueType.Json) {
      return type + " as JSON, which has many spellings";
    }
    if (property.type().unwrapped() instanceof ValueType.Compressed) {
      return type + ", and compressed";
    }
    return property.type() instanceof ValueType.ObjectRef
        ? type
            + ", which is stored as a map; give a record of one component @StoredAs(Form.VALUE), or"
            + " @Flatten the object and take its properties as keys"
        : type;
  }
}
