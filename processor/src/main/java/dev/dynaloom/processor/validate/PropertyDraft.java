package dev.dynaloom.processor.validate;

import dev.dynaloom.processor.diagnostic.Site;
import dev.dynaloom.processor.model.Property;
import dev.dynaloom.processor.model.Role;
import java.util.List;

/**
 * A property that is not checked yet, with what a message about it needs.
 *
 * @param label the member as a message names it
 * @param declaredType its type as a message shows it
 * @param hasStandInType whether its type was reported, so that checks on the type are left out
 * @param statesItsAttribute whether it has {@code @Attribute}
 * @param statedRoles the roles that annotations give it, each once, in the order of the source
 */
public record PropertyDraft(
    Property property,
    String label,
    Site site,
    String declaredType,
    boolean hasStandInType,
    boolean statesItsAttribute,
    List<StatedRole> statedRoles) {

  /** A role, and the annotation that gives it. */
  public record StatedRole(Role role, String annotation, Site site) {}
}
