package dev.dynaloom.processor.read;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.diagnostic.Spelling;
import dev.dynaloom.processor.model.Binding;
import dev.dynaloom.processor.model.Construction;
import dev.dynaloom.processor.model.EntityModel;
import dev.dynaloom.processor.model.Member;
import dev.dynaloom.processor.model.ObjectShape;
import dev.dynaloom.processor.model.ProjectionModel;
import dev.dynaloom.processor.model.Property;
import dev.dynaloom.processor.model.Property.Presence;
import dev.dynaloom.processor.model.Role;
import dev.dynaloom.processor.validate.ProjectionChecks;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads a record with {@code @ProjectionOf}. */
final class ProjectionReader {
  private final Context context;
  private final TypeElement type;
  private final Mark mark;

  ProjectionReader(Context context, TypeElement type, Mark mark) {
    this.context = context;
    this.type = type;
    this.mark = mark;
  }

  @Nullable ProjectionModel read() {
    TypeMirror target = mark.type("value");
    String obstacle = obstacle(target);
    if (obstacle != null) {
      context.report(Problem.BAD_PROJECTION, mark.site(), Mirrors.nameOf(type), obstacle);
      return null;
    }
    EntityModel entity = EntityReader.read(context, Mirrors.elementOf((DeclaredType) target));
    if (entity == null) {
      return null;
    }
    Map<String, Property> byName = new LinkedHashMap<>();
    entity.properties().forEach(property -> byName.put(property.name(), property));
    List<Member> members = new ArrayList<>();
    List<Construction.Argument> arguments = new ArrayList<>();
    for (Candidate component : new MemberScanner(context, Mirrors.typeOf(type)).scan()) {
      context.misplaced(
          component.marks().all(), component.label(), "the entity says how a property is stored");
      Property original = byName.get(component.name());
      if (original == null) {
        context
            .findings()
            .addUnknownProperty(
                component.site(),
                entity.type().simpleName(),
                component.name(),
                Spelling.nearest(component.name(), byName.keySet()));
      } else if (context.checkUsable(component.type(), component.label(), component.site())) {
        Property property = property(component, original, members.size());
        ProjectionChecks.checkType(
            property, original, component.label(), component.site(), context.findings());
        members.add(property);
        arguments.add(
            new Construction.Argument(Mirrors.typeName(component.type()), component.name()));
      }
    }
    ClassName name = ClassName.get(type);
    ObjectShape shape =
        new ObjectShape(
            name, List.copyOf(members), new Construction.Constructor(List.copyOf(arguments)));
    return new ProjectionModel(name, Roots.names(context, type), entity, shape);
  }

  private @Nullable String obstacle(TypeMirror target) {
    if (!Mirrors.isRecord(type) || type.getRecordComponents().isEmpty()) {
      return "it is not a record with components";
    }
    if (!(target instanceof DeclaredType entity)
        || !Marks.on(entity.asElement()).has(Anno.TABLE)
        || Roots.isFamily(Mirrors.elementOf(entity))) {
      return Mirrors.show(target) + " is not an entity";
    }
    return Roots.obstacle(context, type);
  }

  private static Property property(Candidate component, Property original, int slot) {
    TypeName stored = original.type().javaType();
    Presence presence =
        component.type().getKind().isPrimitive() ? Presence.PRIMITIVE : Presence.NULLABLE;
    if (!Mirrors.boxedName(component.type()).equals(stored)) {
      presence = Presence.OPTIONAL;
    }
    Binding binding =
        new Binding(
            requireNonNull(component.getter()).accessor(), Binding.Injection.ARGUMENT, null, null);
    Set<Role> roles = original.has(Role.KEY_ONLY) ? Set.of(Role.KEY_ONLY) : Set.of();
    return new Property(
        slot,
        original.name(),
        original.attribute(),
        original.type(),
        presence,
        binding,
        roles,
        List.of());
  }
}
