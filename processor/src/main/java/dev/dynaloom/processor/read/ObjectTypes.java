package dev.dynaloom.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.diagnostic.Site;
import dev.dynaloom.processor.model.Names;
import dev.dynaloom.processor.model.ObjectShape;
import dev.dynaloom.processor.model.ValueType;
import dev.dynaloom.processor.model.ValueType.ObjectRef;
import dev.dynaloom.processor.model.ValueType.Variant;
import dev.dynaloom.processor.validate.UniqueNames;
import dev.dynaloom.processor.validate.VariantTags;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads the nested objects and sealed values of one entity, each type once. */
final class ObjectTypes {
  private static final List<String> PLATFORM =
      List.of("java.", "javax.", "software.amazon.awssdk.");

  private static final String MAPPER_BUILT_INS =
      "(com\\.amazonaws\\.services\\.dynamodbv2|org\\.joda\\.time)\\..*";

  private final Context context;
  private final TypeReader types;
  private final Map<TypeName, ObjectShape> shapes = new LinkedHashMap<>();
  private final Map<TypeName, List<Declared>> declared = new HashMap<>();
  private final Map<Styled, String> open = new HashMap<>();
  private final Set<Styled> done = new HashSet<>();
  private final Map<TypeName, Style> styles = new HashMap<>();
  private final Map<ValueType.SealedOf, Site> sealed = new LinkedHashMap<>();

  ObjectTypes(Context context, TypeReader types) {
    this.context = context;
    this.types = types;
  }

  /** Why a type cannot be taken apart into members, or null if it can. */
  static @Nullable String obstacle(Context context, TypeMirror type) {
    if (type.getKind() != TypeKind.DECLARED) {
      return switch (type.getKind()) {
        case ARRAY -> "is an array";
        case WILDCARD, TYPEVAR -> "stands for a type that is not known";
        default -> "is a primitive";
      };
    }
    DeclaredType declared = (DeclaredType) type;
    TypeElement element = Mirrors.elementOf(declared);
    if (isPlatform(declared) || element.getKind() == ElementKind.ENUM) {
      return "is not a type that Dynaloom takes apart";
    }
    if (Mirrors.isInner(element)) {
      return "is an inner class that is not static";
    }
    if (declared.getTypeArguments().size() != element.getTypeParameters().size()) {
      return "has no type arguments";
    }
    if (declared.getTypeArguments().stream().anyMatch(it -> it.getKind() == TypeKind.WILDCARD)) {
      return "has a wildcard";
    }
    for (DeclaredType parent : context.generics().hierarchy(declared)) {
      if (isPlatform(parent)
          && (parent.asElement().getKind().isClass() || isCollection(context, parent))) {
        return "extends " + Mirrors.nameOf(parent.asElement()) + ", whose content would be lost";
      }
    }
    return Mirrors.isAbstract(element) && !isValueClass(context, declared)
        ? "is abstract, and is no value class with a static factory or a builder"
        : null;
  }

  /** The concrete types that a sealed one permits, through any sealed and abstract ones between. */
  static Set<TypeElement> leavesOf(TypeElement type) {
    Set<TypeElement> leaves = new LinkedHashSet<>();
    for (TypeMirror permitted : type.getPermittedSubclasses()) {
      if (permitted.getKind() != TypeKind.DECLARED) {
        throw new UnresolvedException(Site.of(type), Mirrors.show(permitted));
      }
      TypeElement member = Mirrors.elementOf((DeclaredType) permitted);
      leaves.addAll(isSealedAbstract(member) ? leavesOf(member) : Set.of(member));
    }
    return leaves;
  }

  static boolean isSealedAbstract(TypeElement type) {
    return Mirrors.is(type, Modifier.SEALED)
        && Mirrors.isAbstract(type)
        && type.getKind() != ElementKind.ENUM;
  }

  @Nullable ValueType read(TypeMirror type, Use use) {
    if (type.getKind() == TypeKind.DECLARED
        && !isPlatform((DeclaredType) type)
        && Mirrors.is(Mirrors.elementOf((DeclaredType) type), Modifier.SEALED)) {
      return sealed((DeclaredType) type, use);
    }
    return object(type, use);
  }

  @Nullable ValueType unsupported(Use use, TypeMirror type, String reason) {
    context.report(
        Problem.UNSUPPORTED_TYPE,
        use.member().site(),
        use.member().label(),
        Mirrors.show(type),
        reason);
    return null;
  }

  /** Checks the tags, which needs the shapes of recursive types to be complete. */
  Map<TypeName, ObjectShape> finish() {
    sealed.forEach(
        (type, site) -> {
          for (Variant variant : type.variants()) {
            List<Declared> members = declared.getOrDefault(variant.object().javaType(), List.of());
            UniqueNames.checkVariant(type, Declared.draftsOf(members), site, context.findings());
          }
        });
    return Collections.unmodifiableMap(shapes);
  }

  private @Nullable ObjectRef object(TypeMirror type, Use use) {
    TypeName name = Mirrors.typeName(type);
    Styled styled = new Styled(name, use.style());
    if (!done.contains(styled) && !open.containsKey(styled)) {
      String obstacle =
          use.is(Style.Dialect.MAPPER) && Mirrors.qualifiedName(type).matches(MAPPER_BUILT_INS)
              ? "is one of the mapper's own types"
              : obstacleToNesting(type);
      if (obstacle != null) {
        unsupported(use, type, obstacle);
        return null;
      }
      DeclaredType object = (DeclaredType) type;
      RoleReader.Place place =
          Marks.on(object.asElement()).has(Anno.TABLE)
              ? RoleReader.Place.NESTED_ENTITY
              : RoleReader.Place.NESTED;
      ShapeReader reader = new ShapeReader(context, new PropertyReader(context, types, place));
      reader.checkNoKeysOnType(object);
      open.put(styled, Mirrors.qualifiedName(type));
      ObjectShape shape = reader.read(object, use.style());
      if (shape.members().isEmpty()
          && Field.allOf(object, context.generics()).stream()
              .anyMatch(it -> it.is(Modifier.TRANSIENT))) {
        unsupported(use, type, "keeps its content in transient fields");
      }
      keep(styled, shape, use);
      declared.put(name, reader.declared());
      open.remove(styled);
    }
    Marks marks = use.member().marks();
    return new ObjectRef(
        name,
        marks.has(Anno.SDK_IGNORE_NULLS),
        marks.has(Anno.SDK_PRESERVE_EMPTY),
        use.is(Style.Dialect.JSON));
  }

  /** Generated code has one shape for a class, so every style must give the same. */
  private void keep(Styled styled, ObjectShape shape, Use use) {
    done.add(styled);
    ObjectShape earlier = shapes.putIfAbsent(styled.type(), shape);
    Style first = styles.computeIfAbsent(styled.type(), type -> styled.style());
    if (earlier != null && !earlier.equals(shape)) {
      context.report(
          Problem.STORED_TWO_WAYS,
          use.member().site(),
          Names.show(styled.type()),
          first.describe(),
          styled.style().describe());
    }
  }

  private @Nullable String obstacleToNesting(TypeMirror type) {
    if (isCollection(context, type)) {
      return "is a collection that cannot be created; declare a List, a Set or a Map";
    }
    return expands(type) ? "nests ever larger forms of itself" : obstacle(context, type);
  }

  /** Whether a generic class contains itself with growing arguments, which would never end. */
  private boolean expands(TypeMirror type) {
    int size = Mirrors.typeName(type).toString().length();
    return open.entrySet().stream()
            .filter(
                it ->
                    it.getValue().equals(Mirrors.qualifiedName(type))
                        && it.getKey().type().toString().length() < size)
            .count()
        >= 3;
  }

  private @Nullable ValueType sealed(DeclaredType type, Use use) {
    TypeElement element = Mirrors.elementOf(type);
    if (!Mirrors.isAbstract(element)) {
      return badSealed(use, type, "it has instances of its own");
    }
    int errors = context.findings().errorCount();
    Tags tags = new Tags(context);
    String attribute = tags.attributeOf(element);
    VariantTags taken = new VariantTags(context.findings());
    List<Variant> variants = new ArrayList<>();
    Element standIn = StandIns.among(context, element, leavesOf(element));
    for (TypeElement leaf : leavesOf(element)) {
      DeclaredType member = context.generics().instantiate(leaf, type);
      String name = Mirrors.nameOf(leaf);
      if (leaf.getKind() == ElementKind.ENUM
          || Mirrors.isAbstract(leaf)
          || Mirrors.is(leaf, Modifier.SEALED)) {
        badSealed(use, type, name + " is an enum, or may have subtypes that are not known");
      } else if (Marks.on(leaf).has(Anno.CONVERTER)) {
        badSealed(use, type, name + " has a converter, which would be passed over");
      } else if (member == null) {
        badSealed(use, type, "the type arguments of " + name + " do not follow from it");
      } else if (context.checkUsable(member, use.member().label(), use.member().site())) {
        IdleMarks.checkSupertypes(context, member, use.member());
        String tag = tags.valueOf(leaf);
        tags.checkAttribute(leaf, attribute, element);
        taken.add(ClassName.get(leaf), tag, Site.of(leaf));
        Optional.ofNullable(object(member, use))
            .ifPresent(
                object ->
                    variants.add(
                        new Variant(tag, ClassName.get(leaf), object, leaf.equals(standIn))));
      }
    }
    ValueType.SealedOf result =
        new ValueType.SealedOf(Mirrors.typeName(type), attribute, List.copyOf(variants));
    sealed.putIfAbsent(result, context.findings().locate(use.member().site()));
    return context.findings().errorCount() == errors ? result : null;
  }

  private @Nullable ValueType badSealed(Use use, TypeMirror type, String reason) {
    context.report(Problem.BAD_SEALED, use.member().site(), Mirrors.show(type), reason);
    return null;
  }

  /** An abstract type without fields that creates its own instances, as AutoValue's do. */
  private static boolean isValueClass(Context context, DeclaredType type) {
    return Field.allOf(type, context.generics()).isEmpty()
        && !Mirrors.is(type.asElement(), Modifier.SEALED)
        && context.generics().methods(type).values().stream()
            .anyMatch(
                overloads -> overloads.get(0).isGetter() && overloads.get(0).is(Modifier.ABSTRACT))
        && (Marks.on(type.asElement()).has(Anno.SDK_IMMUTABLE)
            || !context.generics().creators(type).isEmpty()
            || !Creators.nestedBuilders(Mirrors.elementOf(type)).isEmpty());
  }

  private static boolean isCollection(Context context, TypeMirror type) {
    return context.generics().isSubtype(type, "java.util.Collection")
        || context.generics().isSubtype(type, "java.util.Map");
  }

  private static boolean isPlatform(DeclaredType type) {
    return PLATFORM.stream().anyMatch(Mirrors.qualifiedName(type)::startsWith);
  }

  /** A class, and the style of what holds it. */
  private record Styled(TypeName type, Style style) {}
}
