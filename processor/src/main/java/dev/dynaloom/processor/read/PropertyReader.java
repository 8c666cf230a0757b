package dev.dynaloom.processor.read;

import com.palantir.javapoet.ClassName;
import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.diagnostic.Spelling;
import dev.dynaloom.processor.model.Binding;
import dev.dynaloom.processor.model.Property;
import dev.dynaloom.processor.model.Property.Presence;
import dev.dynaloom.processor.model.Role;
import dev.dynaloom.processor.model.ScalarKind;
import dev.dynaloom.processor.model.ValueType;
import dev.dynaloom.processor.validate.PropertyDraft;
import dev.dynaloom.processor.validate.PropertyDraft.StatedRole;
import dev.dynaloom.processor.validate.RoleChecks;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one stored member: its attribute, its type and its roles. */
final class PropertyReader {
  private static final int MAX_NAME_BYTES = 65_535;
  private static final ValueType STAND_IN =
      Scalars.of(ClassName.get(String.class), ScalarKind.STRING, ValueType.ScalarForm.DEFAULT);

  private final Context context;
  private final TypeReader types;
  private final RoleReader roles;
  private final RoleReader.Place place;

  PropertyReader(Context context, TypeReader types, RoleReader.Place place) {
    this.context = context;
    this.types = types;
    this.roles = new RoleReader(context, place);
    this.place = place;
  }

  /** Whether its members are the item's own attributes, and not those of a nested object. */
  boolean isOfEntity() {
    return place == RoleReader.Place.ENTITY;
  }

  /** Reads a member; {@code earlier} holds the properties of its class that precede it. */
  Declared read(Candidate member, Style style, Binding binding, int slot, List<Declared> earlier) {
    ValueType type =
        context.findings().through(member.site(), () -> types.readMember(member, style));
    Presence presence =
        member.type().getKind().isPrimitive() ? Presence.PRIMITIVE : Presence.NULLABLE;
    if (type instanceof ValueType.OptionalOf optional) {
      presence = Presence.OPTIONAL;
      type = optional.value();
    }
    String attribute = attributeOf(member);
    if (style.is(Style.Dialect.OWN) || style.is(Style.Dialect.ENHANCED)) {
      OldMapper.check(context, member, attribute, type);
    }
    List<StatedRole> stated = roles.stated(member, attribute);
    Property property =
        new Property(
            slot,
            member.name(),
            attribute,
            type == null ? STAND_IN : type,
            presence,
            binding,
            RoleReader.all(member, stated),
            sourcesOf(member, earlier));
    PropertyDraft draft =
        new PropertyDraft(
            property,
            member.label(),
            member.site(),
            declaredType(member),
            type == null,
            member.marks().has(Anno.ATTRIBUTE),
            stated);
    RoleChecks.check(draft, context.findings());
    return new Declared(draft, member.marks());
  }

  private static String declaredType(Candidate member) {
    List<Mark> forms = TypeReader.formsIn(member.marks());
    return Mirrors.show(member.type()) + (forms.isEmpty() ? "" : " with " + forms.get(0).label());
  }

  /** The name that an attribute's or a key's annotation gives its member, if it gives one. */
  static @Nullable String nameIn(Mark mark) {
    boolean isKey = mark.kind() == Anno.PARTITION_KEY || mark.kind() == Anno.SORT_KEY;
    String name = mark.text(isKey ? "name" : "value");
    return isKey && (name.isEmpty() || KeyReader.composes(mark)) ? null : name;
  }

  private String attributeOf(Candidate member) {
    String attribute = member.attribute();
    Mark naming = null;
    for (Mark mark :
        member.marks().of(Anno.ATTRIBUTE, Anno.SDK_ATTRIBUTE, Anno.PARTITION_KEY, Anno.SORT_KEY)) {
      String name = nameIn(mark);
      if (name == null) {
        continue;
      }
      if (naming != null && !name.equals(attribute)) {
        context.conflict(member.label(), mark, naming);
      } else if (name.isEmpty() || name.getBytes(StandardCharsets.UTF_8).length > MAX_NAME_BYTES) {
        context.report(Problem.BAD_ATTRIBUTE_NAME, mark.site(), member.label());
      } else {
        attribute = name;
        naming = mark;
      }
    }
    return attribute;
  }

  private List<String> sourcesOf(Candidate member, List<Declared> earlier) {
    Mark derived = context.onlyOne(member.marks().of(Anno.DERIVED), member.label());
    if (derived == null) {
      return List.of();
    }
    List<String> known =
        earlier.stream()
            .map(Declared::property)
            .filter(it -> !it.has(Role.DERIVED))
            .map(Property::name)
            .toList();
    List<String> stated = derived.texts("from");
    for (String name : stated) {
      if (!known.contains(name)) {
        context
            .findings()
            .addUnknownProperty(
                derived.site("from"),
                "The class of " + member.label(),
                name,
                Spelling.nearest(name, known));
      }
    }
    return stated.isEmpty() ? known : stated.stream().distinct().toList();
  }
}
