package dev.dynaloom.processor.validate;

import dev.dynaloom.processor.diagnostic.Findings;
import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.model.Property;
import dev.dynaloom.processor.model.Property.Presence;
import dev.dynaloom.processor.model.Role;
import dev.dynaloom.processor.model.ScalarKind;
import dev.dynaloom.processor.model.ValueType;
import dev.dynaloom.processor.model.ValueType.Scalar;
import dev.dynaloom.processor.model.ValueType.ScalarForm;
import dev.dynaloom.processor.validate.PropertyDraft.StatedRole;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks that roles suit each other and their property's type. */
public final class RoleChecks {
  /** The pairs of roles that one property can have. */
  private static final List<Set<Role>> COMPATIBLE =
      List.of(
          Set.of(Role.DERIVED, Role.TTL),
          Set.of(Role.SET_ONCE, Role.TTL),
          Set.of(Role.KEY_ONLY, Role.SET_ONCE),
          Set.of(Role.KEY_ONLY, Role.CREATED),
          Set.of(Role.KEY_ONLY, Role.GENERATED_ID));

  private RoleChecks() {}

  public static void check(PropertyDraft member, Findings findings) {
    List<StatedRole> roles = member.statedRoles();
    for (int i = 0; i < roles.size(); i++) {
      StatedRole role = roles.get(i);
      for (StatedRole earlier : roles.subList(0, i)) {
        if (!COMPATIBLE.contains(Set.of(role.role(), earlier.role()))) {
          findings.add(
              Problem.CONFLICT,
              role.site(),
              member.label(),
              role.annotation(),
              earlier.annotation());
        }
      }
      checkType(member, role, findings);
    }
  }

  /** Reports the roles that one property at most can have, on each further one. */
  static void checkRepeats(EntityProperties properties, Findings findings) {
    checkSingle(properties.withRole(Role.VERSION), "@Versioned", findings);
    checkSingle(properties.withRole(Role.TTL), "@Ttl", findings);
  }

  private static void checkSingle(
      List<PropertyDraft> holders, String annotation, Findings findings) {
    for (int i = 1; i < holders.size(); i++) {
      PropertyDraft extra = holders.get(i);
      findings.add(
          Problem.ROLE_REPEATED, extra.site(), annotation, holders.get(0).label(), extra.label());
    }
  }

  private static void checkType(PropertyDraft member, StatedRole role, Findings findings) {
    Property property = member.property();
    String needed = neededType(role.role(), property.type(), property.presence());
    if (needed != null && !member.hasStandInType()) {
      findings.add(
          Problem.ROLE_TYPE,
          role.site(),
          role.annotation(),
          needed,
          member.label(),
          member.declaredType());
    }
  }

  /** What the role needs, if the type is not that. */
  private static @Nullable String neededType(Role role, ValueType type, Presence presence) {
    return switch (role) {
      case VERSION, COUNTER ->
          presence != Presence.OPTIONAL
                  && is(type, ScalarForm.DEFAULT, ScalarKind.INT, ScalarKind.LONG)
              ? null
              : "an int or a long that is stored as a number";
      case CREATED, UPDATED ->
          ScalarKind.ofTime(type.javaType()) != null
              ? null
              : "an Instant, a Date, a Calendar, an OffsetDateTime, a ZonedDateTime, a"
                  + " LocalDateTime, a LocalDate or a long";
      case TTL ->
          is(type, ScalarForm.EPOCH_SECONDS, ScalarKind.INSTANT)
                  || is(type, ScalarForm.DEFAULT, ScalarKind.LONG)
              ? null
              : "an Instant or a long that is stored as epoch seconds, the only form that DynamoDB"
                  + " expires";
      case GENERATED_ID ->
          is(type.unwrapped(), ScalarForm.DEFAULT, ScalarKind.STRING, ScalarKind.UUID)
                  || is(type.unwrapped(), ScalarForm.UPPER_CASE, ScalarKind.UUID)
              ? null
              : "a String or a UUID, or a record that is stored as one";
      default -> null;
    };
  }

  private static boolean is(ValueType type, ScalarForm form, ScalarKind... kinds) {
    return type instanceof Scalar scalar
        && scalar.form() == form
        && List.of(kinds).contains(scalar.kind());
  }
}
