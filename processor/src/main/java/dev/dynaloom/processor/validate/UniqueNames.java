package dev.dynaloom.processor.validate;

import dev.dynaloom.processor.diagnostic.Findings;
import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.diagnostic.Site;
import dev.dynaloom.processor.model.Names;
import dev.dynaloom.processor.model.ObjectShape;
import dev.dynaloom.processor.model.Property;
import dev.dynaloom.processor.model.Role;
import dev.dynaloom.processor.model.ValueType;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks that nothing in one stored map has the name or the attribute of something else. */
public final class UniqueNames {
  private UniqueNames() {}

  /** Checks the properties of an entity or a nested object, with those that it flattens. */
  public static void check(ObjectShape shape, List<PropertyDraft> properties, Findings findings) {
    Set<String> names = new HashSet<>();
    Map<String, PropertyDraft> byAttribute = new HashMap<>();
    for (PropertyDraft next : properties) {
      Property property = next.property();
      PropertyDraft sameAttribute =
          property.has(Role.KEY_ONLY) ? null : byAttribute.putIfAbsent(property.attribute(), next);
      if (!names.add(property.name())) {
        findings.add(
            Problem.DUPLICATE_PROPERTY, next.site(), Names.show(shape.type()), property.name());
      } else if (sameAttribute != null) {
        findings.add(
            Problem.DUPLICATE_ATTRIBUTE,
            next.site(),
            sameAttribute.label(),
            next.label(),
            property.attribute());
      }
    }
  }

  /** Checks a variant's properties against its tag; those without a line show at {@code holder}. */
  public static void checkVariant(
      ValueType.SealedOf type, List<PropertyDraft> properties, Site holder, Findings findings) {
    String taker = "The discriminator of " + Names.show(type.javaType());
    for (PropertyDraft member : storedAs(type.tagAttribute(), properties)) {
      Site site = findings.locate(member.site(), holder);
      findings.add(Problem.DUPLICATE_ATTRIBUTE, site, taker, member.label(), type.tagAttribute());
    }
  }

  /** Reports each property that is stored under a name that something else takes. */
  static void reserve(
      String attribute, String taker, List<PropertyDraft> properties, Findings findings) {
    for (PropertyDraft member : storedAs(attribute, properties)) {
      findings.add(Problem.DUPLICATE_ATTRIBUTE, member.site(), taker, member.label(), attribute);
    }
  }

  private static List<PropertyDraft> storedAs(String attribute, List<PropertyDraft> properties) {
    return properties.stream()
        .filter(
            it -> it.property().attribute().equals(attribute) && !it.property().has(Role.KEY_ONLY))
        .toList();
  }
}
