package dev.dynaloom.processor.read;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.diagnostic.Site;
import dev.dynaloom.processor.diagnostic.Spelling;
import dev.dynaloom.processor.model.Binding;
import dev.dynaloom.processor.model.Construction;
import dev.dynaloom.processor.model.Construction.Argument;
import dev.dynaloom.processor.model.Names;
import dev.dynaloom.processor.read.Candidate.Access;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Chooses how to create an instance: by a constructor, a builder or a static factory. */
final class Creators {
  private static final Set<String> PLAIN_FACTORIES = Set.of("of", "create", "newInstance");

  private final Context context;
  private final DeclaredType type;
  private final TypeElement element;
  private final List<Candidate> members;
  private final Map<String, Candidate> byAlias = new LinkedHashMap<>();
  private final Writers writers;
  private final KotlinDefaults kotlin;

  Creators(Context context, DeclaredType type, List<Candidate> members) {
    this.context = context;
    this.type = type;
    this.element = Mirrors.elementOf(type);
    this.members = members;
    this.writers = new Writers(context);
    this.kotlin = new KotlinDefaults(context, type);
    members.forEach(member -> byAlias.putIfAbsent(member.name(), member));
    members.forEach(
        member -> member.aliases().forEach(alias -> byAlias.putIfAbsent(alias, member)));
  }

  /** The builder that {@code @DynamoDbImmutable} names, if any. */
  static @Nullable DeclaredType statedBuilder(Marks typeMarks) {
    Mark immutable = typeMarks.first(Anno.SDK_IMMUTABLE);
    return immutable != null && immutable.type("builder") instanceof DeclaredType builder
        ? builder
        : null;
  }

  /**
   * The plan that leaves the fewest members unwritten, or null after reporting that none exists.
   */
  @Nullable Plan choose() {
    DeclaredType stated = statedBuilder(Marks.on(element));
    if (stated == null && Mirrors.isRecord(element)) {
      return checked(canonical());
    }
    List<Plan> plans = stated == null ? allPlans() : builderPlans(stated);

    plans.removeAll(plans.stream().filter(plan -> hasLongerOverload(plan, plans)).toList());
    Comparator<Plan> preference =
        Comparator.comparingLong(this::unwritten)
            .thenComparingInt(Plan::rank)
            .thenComparingInt(plan -> plan.construction().arguments().size());
    plans.sort(preference);
    if (plans.isEmpty() || (unwritten(plans.get(0)) > 0 && mayHideConstructors())) {
      context.report(
          Problem.NO_CONSTRUCTION, Site.of(element), Mirrors.nameOf(element), whyNot(stated));
      return null;
    }
    Plan best = plans.get(0);
    if (plans.size() > 1
        && preference.compare(best, plans.get(1)) == 0
        && best.construction() instanceof Construction.Factory first
        && plans.get(1).construction() instanceof Construction.Factory second
        && !first.method().equals(second.method())
        && !PLAIN_FACTORIES.contains(first.method())) {
      context.report(
          Problem.AMBIGUOUS_CONSTRUCTION,
          Site.of(element),
          Mirrors.nameOf(element),
          first.method() + "()",
          second.method() + "()");
    }
    checkDefaults(best);
    return checked(best);
  }

  private void checkDefaults(Plan plan) {
    for (int position : kotlin.of(plan.calls().get(0)).positions()) {
      if (plan.construction().arguments().get(position).defaultBy() == null) {
        Candidate member = plan.parameters().get(position);
        context.report(Problem.KOTLIN_DEFAULT, member.site(), member.label());
      }
    }
  }

  /** A Kotlin default may depend on earlier arguments, which a setter would give too late. */
  private boolean hasLongerOverload(Plan plan, List<Plan> plans) {
    KotlinDefaults.Defaults own = kotlin.of(plan.calls().get(0));
    for (Plan other : plans) {
      KotlinDefaults.Defaults longer = kotlin.of(other.calls().get(0));
      int count = longer.positions().size();
      if (longer.origin().equals(own.origin())
          && count > own.positions().size()
          && other.parameters().get(longer.positions().get(count - 1)).isInjected()) {
        return true;
      }
    }
    return false;
  }

  private String whyNot(@Nullable DeclaredType stated) {
    if (stated != null) {
      return Mirrors.show(stated) + " cannot be created, or does not build it";
    }
    if (mayHideConstructors()) {
      return "a constructor takes a type that does not exist yet, and javac hides later ones with"
          + " as many parameters; declare it last";
    }
    return usableCreators(type).stream()
        .filter(this::makesInstance)
        .sorted(Comparator.comparingInt(creator -> -creator.parameters().size()))
        .flatMap(creator -> Stream.ofNullable(misfit(creator)))
        .findFirst()
        .orElse("no constructor, builder or factory that is accessible makes a new instance");
  }

  /** To javac, a type that is still to be generated is the same as any other. */
  private boolean mayHideConstructors() {
    return context.generics().creators(type).stream()
        .filter(Creators::isConstructor)
        .flatMap(constructor -> constructor.parameters().stream())
        .anyMatch(parameter -> parameter.getKind() == TypeKind.ERROR);
  }

  /** What is wrong with the first parameter that takes no member, or null. */
  private @Nullable String misfit(Call creator) {
    List<String> names = parameterNames(creator);
    String subject = isConstructor(creator) ? "its constructor" : creator.name() + "()";
    for (int i = 0; i < names.size(); i++) {
      String name = names.get(i);
      TypeMirror parameter = creator.parameters().get(i);
      Candidate member = memberFor(name, parameter);
      if (member == null && isNameless(name)) {
        return subject + " was compiled without the names of its parameters";
      }
      if (member == null) {
        String hint =
            Spelling.nearest(name, byAlias.keySet())
                .map(near -> " (did you mean " + near + "?)")
                .orElse("");
        return subject + " takes " + name + ", which is no property" + hint;
      }
      if (writers.fit(parameter, member.type()) == null) {
        return subject
            + " takes "
            + name
            + " as "
            + Mirrors.show(parameter)
            + ", but it is "
            + Mirrors.show(member.type());
      }
    }
    return null;
  }

  private boolean makesInstance(Call creator) {
    return Mirrors.typeName(creator.result()).equals(Mirrors.typeName(type));
  }

  /** Generated code makes the plan's calls, and names the types of the ignored parameters. */
  private Plan checked(Plan plan) {
    plan.calls().forEach(context::checkUnchecked);
    plan.parameters().stream()
        .filter(Candidate::omitted)
        .forEach(member -> context.checkUsable(member.type(), member.label(), member.site()));
    return plan;
  }

  private Plan canonical() {
    List<Candidate> components = members.subList(0, element.getRecordComponents().size());
    List<Argument> arguments =
        components.stream()
            .map(member -> argument(Mirrors.typeName(member.type()), member, false))
            .toList();
    return new Plan(new Construction.Constructor(arguments), components, Map.of(), List.of());
  }

  private List<Plan> allPlans() {
    List<Plan> plans = new ArrayList<>();
    for (Call creator : usableCreators(type)) {
      Plan plan = null;
      if (makesInstance(creator)) {
        plan = mayBeShared(creator) ? null : callPlan(creator);
      } else if (creator.isGetter() && creator.result().getKind() == TypeKind.DECLARED) {
        plan = builderPlan((DeclaredType) creator.result(), creator);
      }
      if (plan != null) {
        plans.add(plan);
      }
    }
    nestedBuilders(element).forEach(builder -> plans.addAll(selfMade(builder)));
    return plans;
  }

  static List<DeclaredType> nestedBuilders(TypeElement type) {
    return ElementFilter.typesIn(type.getEnclosedElements()).stream()
        .filter(nested -> Mirrors.nameOf(nested).endsWith("Builder"))
        .map(Mirrors::typeOf)
        .toList();
  }

  /** A method such as {@code getInstance()} may give every caller the same object. */
  private static boolean mayBeShared(Call creator) {
    return !isConstructor(creator)
        && creator.parameters().isEmpty()
        && !PLAIN_FACTORIES.contains(creator.name());
  }

  private List<Plan> builderPlans(DeclaredType stated) {
    List<Plan> plans = new ArrayList<>(allPlans());
    plans.addAll(selfMade(stated));
    ClassName name = ClassName.get(Mirrors.elementOf(stated));
    plans.removeIf(
        plan ->
            !(plan.construction() instanceof Construction.Builder builder
                && name.equals(Names.raw(builder.builderType()))));
    return plans;
  }

  /** Plans for a builder that its own constructor makes. */
  private List<Plan> selfMade(DeclaredType builder) {
    TypeElement builderElement = Mirrors.elementOf(builder);
    if (Mirrors.isInner(builderElement) || !builderElement.getTypeParameters().isEmpty()) {
      return List.of();
    }
    return usableCreators(builder).stream()
        .filter(creator -> isConstructor(creator) && creator.parameters().isEmpty())
        .flatMap(creator -> Stream.ofNullable(builderPlan(builder, creator)))
        .toList();
  }

  private List<Call> usableCreators(DeclaredType owner) {
    return context.generics().creators(owner).stream()
        .filter(creator -> context.canUse(creator.element(), owner))
        .toList();
  }

  private @Nullable Plan builderPlan(DeclaredType builder, Call start) {
    if (!context.canName(Mirrors.elementOf(builder))) {
      return null;
    }
    Map<String, List<Call>> methods = context.generics().methods(builder);
    Call build =
        Stream.of("build", "create")
            .flatMap(name -> methods.getOrDefault(name, List.of()).stream())
            .filter(
                method ->
                    method.isGetter()
                        && context.canUse(method.element(), builder)
                        && builds(method))
            .findFirst()
            .orElse(null);
    if (build == null) {
      return null;
    }
    Map<String, Access> setters = new HashMap<>();
    for (Candidate member : members) {
      Access setter =
          writers.best(Writers.onBuilder(methods, member.aliases()), builder, member.type());
      if (setter != null && member.isInjected() && !writers.leavesBuilder(setter, builder)) {
        setters.put(member.name(), writers.notingSupertype(setter, builder));
      }
    }
    Construction construction =
        new Construction.Builder(
            Mirrors.typeName(builder),
            ClassName.get(element),
            isConstructor(start) ? null : start.name(),
            build.name());
    return new Plan(construction, List.of(), setters, List.of(start, build));
  }

  /** A self-typed builder's result is a wildcard, whose bound is in the declaration. */
  private boolean builds(Call method) {
    TypeMirror result = method.result();
    if (result.getKind() == TypeKind.WILDCARD
        && method.element().getReturnType() instanceof TypeVariable variable) {
      result = variable.getUpperBound();
    }
    return context.generics().isSubtype(result, Mirrors.qualifiedName(type));
  }

  private @Nullable Plan callPlan(Call creator) {
    List<String> names = parameterNames(creator);
    List<Argument> arguments = new ArrayList<>();
    List<Candidate> taken = new ArrayList<>();
    KotlinDefaults.Defaults defaults = kotlin.of(creator);
    for (int i = 0; i < names.size(); i++) {
      TypeMirror parameter = creator.parameters().get(i);
      Candidate member = memberFor(names.get(i), parameter);
      TypeName passed = member == null ? null : writers.fit(parameter, member.type());
      if (member == null || passed == null || taken.contains(member)) {
        return null;
      }
      taken.add(member);
      arguments.add(
          argument(passed, member, defaults.hasOverloads() && defaults.positions().contains(i)));
    }
    Construction construction =
        isConstructor(creator)
            ? new Construction.Constructor(List.copyOf(arguments))
            : new Construction.Factory(creator.name(), List.copyOf(arguments));
    return new Plan(construction, taken, Map.of(), List.of(creator));
  }

  /**
   * A class file without parameter names leaves the type, which must then be one member's alone.
   */
  private @Nullable Candidate memberFor(String name, TypeMirror parameter) {
    if (byAlias.containsKey(name) || !isNameless(name)) {
      return byAlias.get(name);
    }
    List<Candidate> fitting =
        members.stream()
            .filter(it -> it.required() && writers.fit(parameter, it.type()) != null)
            .toList();
    return fitting.size() == 1 ? fitting.get(0) : null;
  }

  private static boolean isNameless(String parameter) {
    return parameter.matches("arg\\d+");
  }

  private static List<String> parameterNames(Call creator) {
    List<String> names =
        Mark.textsOf(creator.element(), "java.beans.ConstructorProperties", "value");
    return names.size() == creator.parameters().size()
        ? names
        : creator.element().getParameters().stream().map(Mirrors::nameOf).toList();
  }

  private static Argument argument(TypeName passed, Candidate member, boolean hasDefault) {
    Access getter = member.getter();
    boolean readsDefault =
        hasDefault && getter != null && getter.accessor().type().box().equals(passed.box());
    return new Argument(
        passed,
        member.isInjected() ? member.name() : null,
        readsDefault ? requireNonNull(getter).accessor() : null);
  }

  private static boolean isConstructor(Call creator) {
    return creator.element().getKind() == ElementKind.CONSTRUCTOR;
  }

  /** In an abstract class, any getter may be a property that has a default. */
  private long unwritten(Plan plan) {
    return members.stream()
        .filter(member -> member.isInjected() && (member.required() || Mirrors.isAbstract(element)))
        .filter(member -> plan.injectionOf(member) == Binding.Injection.NONE)
        .count();
  }

  /**
   * One way to create an instance.
   *
   * @param builderMethods by the member's name
   * @param calls those that make the instance, without the members' own
   */
  record Plan(
      Construction construction,
      List<Candidate> parameters,
      Map<String, Access> builderMethods,
      List<Call> calls) {
    Binding.Injection injectionOf(Candidate member) {
      if (!member.isInjected()) {
        return Binding.Injection.NONE;
      }
      if (parameters.contains(member)) {
        return Binding.Injection.ARGUMENT;
      }
      if (builderMethods.containsKey(member.name())) {
        return Binding.Injection.BUILDER;
      }
      return member.setter() == null ? Binding.Injection.NONE : Binding.Injection.SETTER;
    }

    /** Lower is better. A bean and a builder come first, because they keep their defaults. */
    int rank() {
      if (construction instanceof Construction.Factory factory) {
        return PLAIN_FACTORIES.contains(factory.method()) ? 5 : 6;
      }
      if (construction instanceof Construction.Builder builder) {
        String start = builder.factoryMethod();
        // Another, such as premium(), may have set values that an item does not have.
        return "builder".equals(start) ? 1 : start == null || start.equals("newBuilder") ? 2 : 3;
      }
      return construction.arguments().isEmpty() ? 0 : 4;
    }
  }
}
