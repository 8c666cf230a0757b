package dev.dynaloom.processor.validate;

import dev.dynaloom.processor.model.Property;
import dev.dynaloom.processor.model.Role;
import java.util.List;

/**
 * An entity's properties, for the checks that meet them in keys and indexes.
 *
 * @param owner the entity's simple name
 * @param all in slot order
 */
record EntityProperties(String owner, List<PropertyDraft> all) {
  PropertyDraft draftOf(Property property) {
    return all.get(property.slot());
  }

  List<PropertyDraft> withRole(Role role) {
    return all.stream().filter(member -> member.property().has(role)).toList();
  }
}
