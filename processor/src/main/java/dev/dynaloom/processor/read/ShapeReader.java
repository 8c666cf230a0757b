package dev.dynaloom.processor.read;

import dev.dynaloom.annotations.Format;
import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.model.Binding;
import dev.dynaloom.processor.model.Binding.Accessor;
import dev.dynaloom.processor.model.Binding.Injection;
import dev.dynaloom.processor.model.Construction;
import dev.dynaloom.processor.model.Group;
import dev.dynaloom.processor.model.Member;
import dev.dynaloom.processor.model.ObjectShape;
import dev.dynaloom.processor.read.Candidate.Access;
import dev.dynaloom.processor.read.Creators.Plan;
import dev.dynaloom.processor.validate.UniqueNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads the members of one stored map: an entity or a nested object, with what it flattens. */
final class ShapeReader {
  private static final String DEFAULT_PROVIDER =
      "software.amazon.awssdk.enhanced.dynamodb.DefaultAttributeConverterProvider";

  private final Context context;
  private final PropertyReader properties;
  private final List<Declared> declared = new ArrayList<>();
  private final Set<String> open = new HashSet<>();

  ShapeReader(Context context, PropertyReader properties) {
    this.context = context;
    this.properties = properties;
  }

  /** Reads an entity. */
  ObjectShape read(DeclaredType type) {
    if (context.format() == Format.MAPPER) {
      OldMapper.checkTableName(context, type);
    }
    return read(type, Style.ofEntity(context, Mirrors.elementOf(type)));
  }

  ObjectShape read(DeclaredType type, Style outer) {
    ObjectShape shape = readMembers(type, outer, null);
    UniqueNames.check(shape, Declared.draftsOf(declared), context.findings());
    return shape;
  }

  /** The properties that {@link #read} found, in slot order. */
  List<Declared> declared() {
    return declared;
  }

  private ObjectShape readMembers(
      DeclaredType type, Style outer, @Nullable Map<String, String> flattened) {
    Style style = outer.within(context, type);
    open.add(Mirrors.qualifiedName(type));
    checkProviders(Mirrors.elementOf(type));
    checkNoForm(Mirrors.elementOf(type));
    StandIns.checkObject(context, type);
    List<Candidate> scanned = new MemberScanner(context, type).scan();
    List<Candidate> candidates =
        Restyled.withHiddenState(
            switch (style.dialect()) {
              case OWN, ENHANCED ->
                  scanned.stream()
                      .map(it -> Restyled.named(it, style.spell(it.attribute())))
                      .toList();
              case MAPPER ->
                  new MapperMembers(context, type, style, flattened, properties.isOfEntity())
                      .restyle(scanned);
              case JSON -> new JsonMembers(context, type, style).restyle(scanned);
            });
    Plan plan = new Creators(context, type, candidates).choose();
    int first = declared.size();
    List<Member> members = new ArrayList<>();
    // Derived members go last, so that all that they may depend on is known.
    for (Candidate candidate :
        candidates.stream().sorted(Comparator.comparing(Candidate::isDerived)).toList()) {
      Binding binding = candidate.omitted() ? null : bind(candidate, plan);
      if (binding != null && candidate.marks().has(Anno.FLATTEN, Anno.SDK_FLATTEN)) {
        Optional.ofNullable(flatten(candidate, style, binding)).ifPresent(members::add);
      } else if (binding != null) {
        Declared next =
            properties.read(
                candidate,
                style,
                binding,
                declared.size(),
                declared.subList(first, declared.size()));
        declared.add(next);
        members.add(next.property());
      }
    }
    open.remove(Mirrors.qualifiedName(type));
    Construction construction =
        plan == null ? new Construction.Constructor(List.of()) : plan.construction();
    return new ObjectShape(Mirrors.typeName(type), List.copyOf(members), construction);
  }

  /** Null for a getter that only computes. After an error, a stand-in lets the other checks run. */
  private @Nullable Binding bind(Candidate member, @Nullable Plan plan) {
    Injection injection = plan == null ? Injection.NONE : plan.injectionOf(member);
    boolean unwritable = plan != null && injection == Injection.NONE && !member.isDerived();
    if (injection == Injection.NONE && !member.required() && member.setter() == null) {
      context.report(Problem.NOT_STORED, member.site(), member.label());
      return null;
    }
    Access getter = member.getter();
    if (getter == null) {
      context.report(Problem.UNREADABLE, member.site(), member.label());
      getter = new Access(Accessor.field(member.name(), Mirrors.typeName(member.type())), null);
    } else if (unwritable) {
      context.report(Problem.UNWRITABLE, member.site(), member.label());
    }
    Access setter = member.isDerived() ? null : member.setter();
    Access builderMethod = plan == null ? null : plan.builderMethods().get(member.name());
    if (builderMethod != null && builderMethod.call() != null) {
      List<Mark> unread = new ArrayList<>(Marks.on(builderMethod.call().element()).all());
      unread.removeIf(mark -> member.marks().all().stream().anyMatch(mark::repeats));
      context.misplaced(unread, member.label(), "it is on the builder, and not on the member");
    }
    return new Binding(
        checked(getter),
        injection,
        setter == null ? null : checked(setter),
        builderMethod == null ? null : checked(builderMethod));
  }

  private Accessor checked(Access access) {
    if (access.call() != null) {
      context.checkUnchecked(access.call());
    }
    return access.accessor();
  }

  private @Nullable Group flatten(Candidate member, Style style, Binding binding) {
    // The mapper's annotation, which lists the attributes, comes last.
    List<Mark> flattening = member.marks().of(Anno.FLATTEN, Anno.SDK_FLATTEN);
    Mark flatten = flattening.get(flattening.size() - 1);
    List<Mark> others = new ArrayList<>(member.marks().all());
    others.removeAll(flattening);
    context.misplaced(others, member.label(), "a flattened member has no attribute of its own");
    if (!context.checkUsable(member.type(), member.label(), member.site())) {
      return null;
    }
    TypeMirror type = Mirrors.withoutOptional(member.type());
    String obstacle = obstacleToFlattening(type);
    if (obstacle != null) {
      context.report(
          Problem.BAD_FLATTEN, flatten.site(), member.label(), Mirrors.show(type) + " " + obstacle);
      return null;
    }
    ObjectShape shape =
        context
            .findings()
            .through(
                member.site(),
                () -> {
                  checkNoKeysOnType((DeclaredType) type);
                  IdleMarks.checkDiscriminator(context, (DeclaredType) type);
                  IdleMarks.checkSupertypes(context, (DeclaredType) type, member);
                  return readMembers(
                      (DeclaredType) type, style, MapperMembers.flattenedBy(flatten));
                });
    return new Group(member.name(), binding, shape);
  }

  private @Nullable String obstacleToFlattening(TypeMirror type) {
    if (open.contains(Mirrors.qualifiedName(type))) {
      return "contains itself";
    }
    if (type instanceof DeclaredType object && Marks.on(object.asElement()).has(Anno.CONVERTER)) {
      return "has a converter, which would be passed over";
    }
    return ObjectTypes.obstacle(context, type);
  }

  /** Reports keys and indexes on a class that is stored within an entity, and is none itself. */
  void checkNoKeysOnType(DeclaredType type) {
    Marks marks = Marks.on(type.asElement());
    if (!marks.has(Anno.TABLE)) {
      context.misplaced(
          marks.of(Anno.PARTITION_KEY, Anno.SORT_KEY, Anno.GSI, Anno.LSI),
          Mirrors.show(type),
          "only an entity and its supertypes declare composed keys and indexes");
    }
  }

  /** {@code VALUE} and {@code JSON} may be meant for where the class is another's member. */
  private void checkNoForm(TypeElement type) {
    context.misplaced(
        Marks.on(type).of(Anno.STORED_AS).stream()
            .filter(mark -> !mark.constant("value", "").matches("VALUE|JSON"))
            .toList(),
        Mirrors.nameOf(type),
        "a form on a type does not reach its members");
  }

  private void checkProviders(TypeElement type) {
    for (Mark mark : Marks.on(type).of(Anno.SDK_BEAN, Anno.SDK_IMMUTABLE)) {
      if (mark.types("converterProviders").stream()
          .anyMatch(provider -> !Mirrors.qualifiedName(provider).equals(DEFAULT_PROVIDER))) {
        context.report(
            Problem.ENHANCED_UNSUPPORTED,
            mark.site("converterProviders"),
            "converterProviders",
            Mirrors.nameOf(type),
            "a provider chooses at run time; put @Converter on the members or on their types");
      }
    }
  }
}
