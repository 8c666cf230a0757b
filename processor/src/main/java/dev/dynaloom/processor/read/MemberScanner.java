package dev.dynaloom.processor.read;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.TypeName;
import dev.dynaloom.annotations.Format;
import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.diagnostic.Site;
import dev.dynaloom.processor.model.Binding.Accessor;
import dev.dynaloom.processor.model.Names;
import dev.dynaloom.processor.read.Candidate.Access;
import dev.dynaloom.processor.read.Candidate.State;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Finds a class's members: pairs each field with its getter and setter, and joins annotations. */
final class MemberScanner {
  private static final Set<String> NEVER_PROPERTIES = Set.of("toString", "hashCode", "toBuilder");

  private final Context context;
  private final DeclaredType type;
  private final TypeElement element;
  private final Convention convention;
  private final Map<String, List<Call>> methods;
  private final @Nullable DeclaredType builder;
  private final Map<String, List<Call>> builderMethods;

  private final Set<Element> consumed = new HashSet<>();

  MemberScanner(Context context, DeclaredType type) {
    this.context = context;
    this.type = type;
    this.element = Mirrors.elementOf(type);
    Marks marks = Marks.on(element);
    this.convention = Convention.of(marks, context);
    this.methods = context.generics().methods(type);
    this.builder = Creators.statedBuilder(marks);
    this.builderMethods = builder == null ? Map.of() : context.generics().methods(builder);
  }

  /** Fields, supertypes first; then getters without a field. */
  List<Candidate> scan() {
    List<DeclaredType> owners = new ArrayList<>(context.generics().hierarchy(type));
    Collections.reverse(owners);
    owners.forEach(owner -> context.visited().add(Mirrors.elementOf(owner)));
    Getters getters = new Getters(context, type, convention, accessibleGetters(owners));
    List<Candidate> found = new ArrayList<>();
    getters
        .claimFor(Field.allOf(type, context.generics()))
        .forEach(
            (field, claimed) -> found.add(candidate(field, getterOf(field, preferred(claimed)))));

    for (Call getter : getters.unclaimed()) {
      if (standsAlone(getter)) {
        preferred(getters.claimAlone(getter)).stream()
            .findFirst()
            .ifPresent(it -> found.add(candidate(null, it)));
      }
    }
    found.addAll(fluentProperties(getters.unclaimed(), found));
    owners.forEach(this::reportUnconsumed);
    return found;
  }

  private List<Call> accessibleGetters(List<DeclaredType> owners) {
    return owners.stream()
        .flatMap(owner -> ElementFilter.methodsIn(owner.asElement().getEnclosedElements()).stream())
        .map(Mirrors::nameOf)
        .distinct()
        .flatMap(name -> overloads(name).stream().filter(Call::isGetter).limit(1))
        .filter(getter -> context.canUse(getter.element(), type))
        .toList();
  }

  /**
   * Of {@code getActive()} and {@code isActive()}, the Enhanced Client takes the second, and SDK
   * 1's mapper the one that it does not ignore.
   */
  private List<Call> preferred(List<Call> twins) {
    if (context.format() == Format.MAPPER) {
      return twins.stream()
          .sorted(Comparator.comparing(it -> MapperMarks.ofGetter(it.element()).has("Ignore")))
          .toList();
    }
    for (Call getter : twins) {
      String stem = convention.stemOf(getter);
      if (convention == Convention.SDK_BEAN
          && stem != null
          && getter.name().startsWith("is")
          && settersNamed(stem).stream()
              .filter(setter -> setter.parameters().size() == 1)
              .anyMatch(setter -> convention.reasonToSkip(getter, setter) == null)) {
        return List.of(getter);
      }
    }
    return twins;
  }

  private List<Call> settersNamed(String stem) {
    return convention.settersOf(stem).stream().flatMap(name -> overloads(name).stream()).toList();
  }

  /** Beside an {@code Instant deleted}, {@code isDeleted()} is a question and not its value. */
  private @Nullable Call getterOf(Field field, List<Call> claimed) {
    for (Call getter : claimed) {
      boolean asks =
          getter.name().startsWith("is")
              && Mirrors.isBoolean(getter.result())
              && !Mirrors.isBoolean(field.type())
              && setterOf(field, getter.name().substring("is".length()), getter.result()) == null;
      if (!asks) {
        return getter;
      }
    }
    return claimed.isEmpty() || direct(field, field.type()) != null ? null : claimed.get(0);
  }

  /** Whether a getter without a field is a member, be it only to say that it is not stored. */
  private boolean standsAlone(Call getter) {
    if (!marksOf(getter, getter.element(), methods).all().isEmpty()) {
      return true;
    }
    if ((Mirrors.isRecord(element) && convention != Convention.SDK_IMMUTABLE)
        || NEVER_PROPERTIES.contains(getter.name())) {
      return false;
    }
    return convention.stemOf(getter) != null
        || getter.is(Modifier.ABSTRACT)
        || convention == Convention.SDK_IMMUTABLE;
  }

  /**
   * A method such as {@code retries()} can have state behind it that no stored field holds: in the
   * implementation of an abstract class, or in a field that is left out.
   */
  private List<Candidate> fluentProperties(List<Call> getters, List<Candidate> known) {
    boolean isAbstract = Mirrors.isAbstract(element);
    if (convention != Convention.OWN
        || Mirrors.isRecord(element)
        || !(isAbstract || known.stream().anyMatch(Candidate::omitted))) {
      return List.of();
    }
    Set<String> taken = new HashSet<>(NEVER_PROPERTIES);
    known.forEach(member -> taken.addAll(member.aliases()));
    return getters.stream()
        .filter(getter -> !taken.contains(getter.name()))
        .filter(getter -> !Mirrors.typeName(getter.result()).equals(Mirrors.typeName(type)))
        .map(getter -> candidate(null, getter))
        .filter(member -> isAbstract || member.setter() != null)
        .toList();
  }

  private Candidate candidate(@Nullable Field field, @Nullable Call getter) {
    boolean isComponent = field != null && Mirrors.isRecord(element);
    String written = field != null ? field.name() : requireNonNull(getter).name();
    String stem = getter == null || keepsItsName(field, getter) ? null : convention.stemOf(getter);
    String attribute = stem == null ? written : convention.attributeOf(stem);
    String name =
        isComponent || written.equalsIgnoreCase(attribute) ? written : Names.identifier(attribute);
    List<String> aliases =
        Stream.of(name, written, stem == null ? name : Mirrors.lowerFirst(stem), attribute)
            .distinct()
            .toList();
    TypeMirror valueType =
        getter == null || isComponent ? requireNonNull(field).type() : getter.result();
    Site site = Site.of(field != null ? field.element() : requireNonNull(getter).element());

    Access setter = setterOf(field, stem == null ? Names.capitalize(written) : stem, valueType);
    Call setterCall = setter == null ? null : setter.call();
    Marks marks =
        convention.inForce(
            joinMarks(field, getter, setterCall).plus(marksOnBuilder(aliases, valueType)));
    String label = Mirrors.nameOf(element) + "." + name;
    return new Candidate(
        name,
        label,
        attribute,
        aliases,
        valueType,
        site,
        marks,
        getter != null
            ? new Access(Accessor.method(getter.name(), Mirrors.typeName(valueType), false), getter)
            : direct(field, valueType),
        setter != null || field == null || field.is(Modifier.FINAL)
            ? setter
            : direct(field, valueType),
        field != null || !marks.all().isEmpty() || requireNonNull(getter).is(Modifier.ABSTRACT),
        isOmitted(field, marks, convention.reasonToSkip(getter, setterCall), label, site),
        field == null && !Mirrors.isAbstract(element) ? State.NONE : State.OWN);
  }

  /** A record's accessor has no prefix, and neither has {@code isoWeek()} for {@code isoWeek}. */
  private boolean keepsItsName(@Nullable Field field, Call getter) {
    return convention == Convention.OWN
        && field != null
        && getter.name().equals(field.name())
        && (Mirrors.isRecord(element)
            || !(Convention.begins(field.name(), "is") || Convention.begins(field.name(), "get")));
  }

  /** Beside a final field, a method that returns something can only be making a copy. */
  private @Nullable Access setterOf(@Nullable Field field, String stem, TypeMirror valueType) {
    if (Mirrors.isRecord(element)) {
      return null;
    }
    List<Call> setters = new ArrayList<>(settersNamed(stem));
    if (field != null && field.is(Modifier.FINAL) && convention != Convention.SDK_BEAN) {
      setters.removeIf(setter -> setter.result().getKind() != TypeKind.VOID);
    } else {
      overloads(field == null ? Mirrors.lowerFirst(stem) : field.name()).stream()
          .filter(this::returnsNothingNew)
          .forEach(setters::add);
    }
    return new Writers(context).best(setters, type, valueType);
  }

  /** Tells the setter {@code total(x)} from a method that computes a total with {@code x}. */
  private boolean returnsNothingNew(Call method) {
    TypeMirror result = method.result();
    return result.getKind() == TypeKind.VOID
        || context.generics().isSubtype(type, Mirrors.qualifiedName(result));
  }

  private @Nullable Access direct(@Nullable Field field, TypeMirror valueType) {
    if (field == null || field.hiddenBy() != null || !context.canUse(field.element(), type)) {
      return null;
    }
    TypeName passed = new Writers(context).fit(field.type(), valueType);
    return passed == null ? null : new Access(Accessor.field(field.name(), passed), null);
  }

  /** Overloads do not count: {@code @Ignore} on a helper must not take the property with it. */
  private Marks joinMarks(@Nullable Field field, @Nullable Call getter, @Nullable Call setter) {
    Marks marks = Marks.NONE;
    if (field != null) {
      marks = Marks.on(field.element());
      consumed.add(field.element());
    }
    for (Call method : Stream.of(getter, setter).filter(Objects::nonNull).toList()) {
      // javac 17 has no line for a record's implicit accessor.
      Element shownAt =
          field != null && Mirrors.isRecord(element) ? field.element() : method.element();
      marks = marks.plus(marksOf(method, shownAt, methods));
      overrides(method, methods).forEach(it -> consumed.add(it.element()));
    }
    return marks;
  }

  /** The Enhanced Client reads the annotations of the builder that it is told of, too. */
  private Marks marksOnBuilder(List<String> aliases, TypeMirror valueType) {
    Access access =
        builder == null
            ? null
            : new Writers(context)
                .best(Writers.onBuilder(builderMethods, aliases), builder, valueType);
    Call method = access == null ? null : access.call();
    return method == null ? Marks.NONE : marksOf(method, method.element(), builderMethods);
  }

  private static Marks marksOf(Call method, Element shownAt, Map<String, List<Call>> all) {
    Marks marks = Marks.on(method.element(), shownAt);
    for (Call overridden : overrides(method, all)) {
      marks = marks.overriding(Marks.on(overridden.element()));
    }
    return marks;
  }

  /** A method, and those that it overrides. */
  static List<Call> overrides(Call method, Map<String, List<Call>> all) {
    return all.getOrDefault(method.name(), List.of()).stream()
        .filter(method::hasParametersOf)
        .toList();
  }

  private boolean isOmitted(
      @Nullable Field field, Marks marks, @Nullable String skipped, String label, Site site) {
    List<Mark> others = marks.all().stream().filter(mark -> !mark.kind().ignores()).toList();
    if (others.size() < marks.all().size()) {
      context.misplaced(others, label, "the member is ignored");
      return true;
    }
    boolean isTransient = field != null && field.is(Modifier.TRANSIENT);
    if (isTransient
        && (convention == Convention.OWN || skipped != null)
        && !marks.has(Anno.DERIVED)) {
      context.misplaced(others, label, "the field is transient");
      return true;
    }
    if (skipped == null || others.stream().anyMatch(mark -> mark.kind().isOwn())) {
      return false;
    }
    context.misplaced(others, label, "the Enhanced Client skips the member, since " + skipped);
    if (field == null || field.hiddenBy() == null) {
      context.report(Problem.ENHANCED_SKIPS, site, label, skipped);
    }
    return true;
  }

  private void reportUnconsumed(DeclaredType owner) {
    for (Element member : owner.asElement().getEnclosedElements()) {
      boolean isMember =
          member.getKind() == ElementKind.FIELD || member.getKind() == ElementKind.METHOD;
      if (isMember && !consumed.contains(member)) {
        context.misplaced(
            Marks.on(member).all().stream().filter(mark -> !mark.kind().ignores()).toList(),
            Mirrors.nameOf(owner.asElement()) + "." + Mirrors.nameOf(member),
            "it is not an instance field, or the accessible getter or setter that a property uses");
      }
    }
  }

  private List<Call> overloads(String name) {
    return methods.getOrDefault(name, List.of());
  }
}
