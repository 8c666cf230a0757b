package dev.dynaloom.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.dynaloom.annotations.Form;
import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.model.Storage;
import dev.dynaloom.processor.model.ValueType;
import dev.dynaloom.processor.model.ValueType.Container;
import dev.dynaloom.processor.model.ValueType.Converted;
import dev.dynaloom.processor.read.Style.Dialect;
import java.util.List;
import java.util.Map;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads arrays, collections, maps and optionals. Null stands for a type that was reported. */
final class ContainerTypes {
  private static final Map<String, Container> LISTS =
      Map.of(
          "java.util.Collection", Container.ARRAY_LIST,
          "java.util.List", Container.ARRAY_LIST,
          "java.util.ArrayList", Container.ARRAY_LIST,
          "java.util.LinkedList", Container.LINKED_LIST,
          "java.util.Deque", Container.LINKED_LIST);
  private static final Map<String, Container> SETS =
      Map.of(
          "java.util.Set",
          Container.LINKED_HASH_SET,
          "java.util.HashSet",
          Container.LINKED_HASH_SET,
          "java.util.LinkedHashSet",
          Container.LINKED_HASH_SET,
          "java.util.SortedSet",
          Container.TREE_SET,
          "java.util.NavigableSet",
          Container.TREE_SET,
          "java.util.TreeSet",
          Container.TREE_SET,
          "java.util.EnumSet",
          Container.ENUM_SET);
  private static final Map<String, Container> MAPS =
      Map.of(
          "java.util.Map",
          Container.LINKED_HASH_MAP,
          "java.util.HashMap",
          Container.LINKED_HASH_MAP,
          "java.util.LinkedHashMap",
          Container.LINKED_HASH_MAP,
          "java.util.SortedMap",
          Container.TREE_MAP,
          "java.util.NavigableMap",
          Container.TREE_MAP,
          "java.util.TreeMap",
          Container.TREE_MAP,
          "java.util.concurrent.ConcurrentMap",
          Container.CONCURRENT_HASH_MAP,
          "java.util.EnumMap",
          Container.ENUM_MAP);

  private final Context context;
  private final TypeReader types;
  private final ObjectTypes objects;

  ContainerTypes(Context context, TypeReader types, ObjectTypes objects) {
    this.context = context;
    this.types = types;
    this.objects = objects;
  }

  static boolean includes(TypeMirror type) {
    String raw = Mirrors.qualifiedName(type);
    return type.getKind() == TypeKind.ARRAY
        || LISTS.containsKey(raw)
        || SETS.containsKey(raw)
        || MAPS.containsKey(raw)
        || raw.equals("java.util.Optional");
  }

  @Nullable ValueType read(TypeMirror type, Use use) {
    if (type.getKind() != TypeKind.ARRAY) {
      return container((DeclaredType) type, use);
    }
    ValueType element = readElement(((ArrayType) type).getComponentType(), use);
    return element == null
        ? null
        : new ValueType.ListOf(Mirrors.typeName(type), Container.ARRAY, element);
  }

  private @Nullable ValueType container(DeclaredType type, Use use) {
    List<? extends TypeMirror> arguments = type.getTypeArguments();
    if (arguments.isEmpty()) {
      return objects.unsupported(use, type, "has no type arguments");
    }
    String raw = Mirrors.qualifiedName(type);
    if (MAPS.containsKey(raw)) {
      return map(type, MAPS.get(raw), use);
    }
    if (SETS.containsKey(raw)) {
      return set(type, SETS.get(raw), use);
    }
    TypeName name = Mirrors.typeName(type);
    ValueType element =
        LISTS.containsKey(raw)
            ? readElement(arguments.get(0), use)
            : types.read(arguments.get(0), use);
    if (element == null) {
      return null;
    }
    if (raw.equals("java.util.Collection") && use.is(Dialect.ENHANCED) && suitsSet(element)) {
      return new ValueType.SetOf(name, Container.LINKED_HASH_SET, element);
    }
    if (LISTS.containsKey(raw)) {
      return new ValueType.ListOf(name, LISTS.get(raw), element);
    }
    return element instanceof ValueType.OptionalOf
        ? objects.unsupported(use, type, "has two ways to be empty")
        : new ValueType.OptionalOf(name, element);
  }

  /** A set of what DynamoDB has no sets of is stored as a list, and so is one in JSON. */
  private @Nullable ValueType set(DeclaredType type, Container container, Use use) {
    TypeMirror memberType = type.getTypeArguments().get(0);
    boolean listed = use.storedAs() == Form.LIST;
    ValueType element = readElement(memberType, listed ? use.plain() : use);
    if (element == null || !canSort(type, use)) {
      return null;
    }
    TypeName name = Mirrors.typeName(type);
    if (suitsSet(element)) {
      return listed || use.is(Dialect.JSON)
          ? new ValueType.ListOf(name, container, element)
          : new ValueType.SetOf(name, container, element);
    }
    if (memberType.getKind() == TypeKind.ARRAY
        || element instanceof ValueType.Any
        || element instanceof ValueType.OptionalOf
        || element.storage() == Storage.UNKNOWN) {
      context.report(
          Problem.BAD_SET_ELEMENT,
          use.member().site(),
          use.member().label(),
          Mirrors.show(memberType));
      return null;
    }
    return new ValueType.ListOf(name, container, element);
  }

  private static boolean suitsSet(ValueType element) {
    return element.isStoredAs(Storage.S, Storage.N, Storage.B);
  }

  /** A member's converter leaves keys of a built-in type alone if it also fits the values. */
  private @Nullable ValueType map(DeclaredType type, Container container, Use use) {
    TypeMirror keyType = type.getTypeArguments().get(0);
    TypeMirror valueType = type.getTypeArguments().get(1);
    Converted converter = use.converter();
    boolean fitsKeys = converter != null && converter.javaType().equals(Mirrors.typeName(keyType));
    boolean fitsValues =
        converter != null
            && Mirrors.within(valueType)
                .map(Mirrors::typeName)
                .anyMatch(converter.javaType()::equals);
    boolean forKeys =
        fitsKeys && (!fitsValues || !Scalars.keepsFormAsKey(Mirrors.typeName(keyType)));
    ValueType key = types.read(keyType, forKeys ? use : use.plain());
    ValueType value = readElement(valueType, fitsKeys && !fitsValues ? use.plain() : use);
    if (key != null && !key.isKeyAs(Storage.S, Storage.N, Storage.BOOL)) {
      context.report(
          Problem.BAD_MAP_KEY, use.member().site(), use.member().label(), Mirrors.show(keyType));
      return null;
    }
    if (key instanceof ValueType.Scalar scalar) {
      key = Scalars.asMapKey(scalar, use.style().dialect());
    }
    return key == null || value == null || !canSort(type, use)
        ? null
        : new ValueType.MapOf(Mirrors.typeName(type), container, key, value);
  }

  /** A sorted collection is read back in natural order, so its elements or keys need one. */
  private boolean canSort(DeclaredType type, Use use) {
    Generics generics = context.generics();
    boolean sorted =
        generics.isSubtype(type, "java.util.SortedSet")
            || generics.isSubtype(type, "java.util.SortedMap");
    if (sorted && !generics.isSubtype(type.getTypeArguments().get(0), "java.lang.Comparable")) {
      objects.unsupported(use, type, "sorts a type that is not Comparable");
      return false;
    }
    return true;
  }

  /**
   * An {@code Object} is a document only here, so that a member that was left untyped by mistake
   * fails.
   */
  private @Nullable ValueType readElement(TypeMirror type, Use use) {
    return Mirrors.typeName(type).equals(ClassName.OBJECT) && use.form() == null
        ? new ValueType.Any(ClassName.OBJECT, use.is(Dialect.JSON))
        : types.read(type, use);
  }
}
