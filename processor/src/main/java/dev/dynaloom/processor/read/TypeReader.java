package dev.dynaloom.processor.read;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.dynaloom.annotations.Form;
import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.model.Names;
import dev.dynaloom.processor.model.ObjectShape;
import dev.dynaloom.processor.model.Operators;
import dev.dynaloom.processor.model.ScalarKind;
import dev.dynaloom.processor.model.Storage;
import dev.dynaloom.processor.model.ValueType;
import dev.dynaloom.processor.model.ValueType.Container;
import dev.dynaloom.processor.model.ValueType.Converted;
import dev.dynaloom.processor.model.ValueType.ScalarForm;
import dev.dynaloom.processor.read.Style.Dialect;
import dev.dynaloom.processor.validate.PatternChecks;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Classifies the types of one entity's members. Null stands for a type that was reported. */
final class TypeReader {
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
  private final ObjectTypes objects;
  private final Set<String> openWrappers = new HashSet<>();

  TypeReader(Context context) {
    this.context = context;
    this.objects = new ObjectTypes(context, this);
  }

  static List<Mark> formsIn(Marks marks) {
    return marks.of(
        Anno.CONVERTER,
        Anno.SDK_CONVERTED_BY,
        Anno.STORED_AS,
        Anno.DATE_PATTERN,
        Anno.BOOLEAN_TEXT);
  }

  /** The shapes of all nested objects that were met. */
  Map<TypeName, ObjectShape> finish() {
    return objects.finish();
  }

  @Nullable ValueType readMember(Candidate member, Style style) {
    if (!context.checkUsable(member.type(), member.label(), member.site())) {
      return null;
    }
    Mark form = context.onlyOne(formsIn(member.marks()), member.label());
    if (form == null && style.is(Dialect.MAPPER)) {
      return readAsMapper(new Use(member, style, null, null));
    }
    if (form == null || (form.kind() != Anno.CONVERTER && form.kind() != Anno.SDK_CONVERTED_BY)) {
      return read(member.type(), new Use(member, style, form, null));
    }
    Converted converter = Converters.read(context, form, member.label());
    return converter == null ? null : read(member.type(), new Use(member, style, form, converter));
  }

  private @Nullable ValueType readAsMapper(Use use) {
    int errors = context.findings().errorCount();
    MapperForms forms = new MapperForms(context, use.member());
    Mark form = forms.ofMember();
    ValueType type =
        context.findings().errorCount() == errors
            ? read(use.member().type(), use.withForm(form))
            : null;
    if (type != null && !(type instanceof Converted)) {
      forms.check(type);
    }
    return type;
  }

  /**
   * An {@code Object} is a document only here, so that a member that was left untyped by mistake
   * fails.
   */
  private @Nullable ValueType readElement(TypeMirror type, Use use) {
    return Mirrors.typeName(type).equals(ClassName.OBJECT) && use.form() == null
        ? new ValueType.Any(ClassName.OBJECT)
        : read(type, use);
  }

  private @Nullable ValueType json(TypeMirror type, Use use) {
    ValueType value = read(type, use.plain().in(Dialect.JSON));
    return value == null || use.is(Dialect.JSON) ? value : new ValueType.Json(value);
  }

  private @Nullable ValueType read(TypeMirror type, Use use) {
    TypeName name = Mirrors.boxedName(type);
    Converted converter = use.converter();
    if (converter != null && converter.javaType().equals(name)) {
      return converter;
    }
    String raw = Mirrors.qualifiedName(type);
    if (use.storedAs() == Form.JSON && !raw.equals("java.util.Optional")) {
      return json(type, use);
    }
    ScalarKind kind = Scalars.kindOf(name);
    if (type.getKind() == TypeKind.ARRAY && kind == null) {
      ValueType element = readElement(((ArrayType) type).getComponentType(), use);
      return element == null ? null : new ValueType.ListOf(name, Container.ARRAY, element);
    }
    if (LISTS.containsKey(raw)
        || SETS.containsKey(raw)
        || MAPS.containsKey(raw)
        || raw.equals("java.util.Optional")) {
      return container((DeclaredType) type, use);
    }
    if (converter != null) {
      return wrongConverter(
          requireNonNull(use.form()), converter, use.member().label(), use.member().type());
    }
    if (kind != null) {
      return scalar(name, kind, use);
    }
    return raw.isEmpty() ? objects.read(type, use) : declared((DeclaredType) type, use);
  }

  private @Nullable ValueType declared(DeclaredType type, Use use) {
    TypeElement element = Mirrors.elementOf(type);
    String owner = Mirrors.nameOf(element);
    Mark own = context.onlyOne(formsIn(Marks.on(element)), owner);
    IdleMarks.checkDiscriminator(context, type);
    if (own == null && use.form() == null && use.is(Dialect.MAPPER)) {
      int errors = context.findings().errorCount();
      own = new MapperForms(context, use.member()).ofType(type);
      if (context.findings().errorCount() > errors) {
        return null;
      }
    }
    if (own == null && use.form() == null) {
      IdleMarks.checkSupertypes(context, type, use.member());
    }
    if (own != null && own.kind() == Anno.CONVERTER && use.form() == null) {
      Converted converter = Converters.read(context, own, owner);
      return converter == null || converter.javaType().equals(Mirrors.typeName(type))
          ? converter
          : wrongConverter(own, converter, "the annotated type", type);
    }
    Use ofType = use.withForm(own);
    if (ofType.storedAs() == Form.JSON) {
      if (use.form() == null && !use.is(Dialect.JSON)) {
        return json(type, use);
      }
    } else if (ofType.storedAs() != null) {
      return ofType.storedAs() == Form.VALUE ? wrapper(type, ofType, use) : wrongForm(ofType, type);
    }
    if (use.storedAs() == Form.VALUE) {
      return wrapper(type, use, use);
    }
    boolean enhancedText = use.storedAs() == Form.ENHANCED_TEXT;
    if (element.getKind() == ElementKind.ENUM && (use.form() == null || enhancedText)) {
      if (use.is(Dialect.JSON) && !enhancedText) {
        JsonMembers.checkEnum(context, element, use.member());
      }
      // SDK 1's mapper writes toString() too, though it reads by name.
      return new ValueType.EnumOf(
          ClassName.get(element),
          enhancedText || use.is(Dialect.ENHANCED) || use.is(Dialect.MAPPER));
    }
    return use.form() == null ? objects.read(type, use) : wrongForm(use, type);
  }

  private @Nullable ValueType scalar(TypeName name, ScalarKind kind, Use use) {
    Mark form = use.form();
    if (form == null) {
      boolean expires = kind == ScalarKind.INSTANT && use.member().marks().has(Anno.TTL);
      return Scalars.of(
          name,
          kind,
          expires ? ScalarForm.EPOCH_SECONDS : Scalars.defaultForm(kind, use.style().dialect()));
    }
    if (form.kind() == Anno.BOOLEAN_TEXT && kind == ScalarKind.BOOLEAN) {
      return words(name, form, use);
    }
    Form storedAs = use.storedAs();
    if (form.kind() == Anno.DATE_PATTERN && DatePatterns.appliesTo(kind)) {
      String pattern = form.text("value");
      Operators operators =
          DatePatterns.sorts(pattern, kind) ? Operators.ORDERED_TIME : Operators.CODED_TEXT;
      ValueType.Scalar type =
          new ValueType.Scalar(name, kind, ScalarForm.PATTERN, pattern, operators);
      // A Calendar is written as its instant.
      ScalarKind written = kind == ScalarKind.CALENDAR ? ScalarKind.INSTANT : kind;
      PatternChecks.check(
          new ValueType.Scalar(name, written, ScalarForm.PATTERN, pattern, operators),
          use.member().label(),
          form.site("value"),
          context.findings());
      return type;
    }
    ScalarForm chosen = storedAs == null ? null : Scalars.formOf(kind, storedAs);
    return chosen == null ? wrongForm(use, use.member().type()) : Scalars.of(name, kind, chosen);
  }

  private ValueType words(TypeName name, Mark form, Use use) {
    String whenTrue = form.text("whenTrue");
    String whenFalse = form.text("whenFalse");
    if (whenTrue.isEmpty() || whenFalse.isEmpty() || whenTrue.equals(whenFalse)) {
      context.report(Problem.BAD_WORDS, form.site(), use.member().label());
    }
    return new ValueType.Words(name, whenTrue, whenFalse);
  }

  /** A record as its one component. A form on the member reaches through to that. */
  private @Nullable ValueType wrapper(DeclaredType type, Use asked, Use use) {
    TypeElement element = Mirrors.elementOf(type);
    String key = Mirrors.qualifiedName(type);
    if (!Mirrors.isRecord(element)
        || element.getRecordComponents().size() != 1
        || !openWrappers.add(key)) {
      return wrongForm(asked, type);
    }
    List<Candidate> members = new MemberScanner(context, type).scan();
    Candidate component = members.get(0);
    List<Mark> others = new ArrayList<>(component.marks().all());
    others.removeAll(formsIn(component.marks()));
    context.misplaced(others, component.label(), "its record is stored as this one value");
    for (Candidate method : members.subList(1, members.size())) {
      context.misplaced(
          method.marks().of(Anno.DERIVED), method.label(), "its record is stored as one value");
    }
    boolean passesOn = use.form() != null && use.storedAs() != Form.VALUE;
    ValueType value = passesOn ? read(component.type(), use) : readMember(component, use.style());
    openWrappers.remove(key);
    if (value instanceof ValueType.Document || value instanceof ValueType.OptionalOf) {
      return wrongForm(asked, type);
    }
    return value == null
        ? null
        : new ValueType.Wrapper(
            Mirrors.typeName(type), component.name(), Mirrors.typeName(component.type()), value);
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
        LISTS.containsKey(raw) ? readElement(arguments.get(0), use) : read(arguments.get(0), use);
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
    ValueType key = read(keyType, forKeys ? use : use.plain());
    ValueType value = readElement(valueType, fitsKeys && !fitsValues ? use.plain() : use);
    if (key != null && !key.isKeyAs(Storage.S, Storage.N, Storage.BOOL)) {
      context.report(
          Problem.BAD_MAP_KEY, use.member().site(), use.member().label(), Mirrors.show(keyType));
      return null;
    }
    if (use.is(Dialect.ENHANCED)
        && key instanceof ValueType.Scalar year
        && year.kind() == ScalarKind.YEAR) {
      key = Scalars.of(year.javaType(), year.kind(), ScalarForm.ENHANCED);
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

  private @Nullable ValueType wrongForm(Use use, TypeMirror type) {
    Mark form = requireNonNull(use.form());
    String label =
        use.storedAs() == null || !form.given().isEmpty()
            ? form.label()
            : form.label() + "(" + use.storedAs() + ")";
    context.report(Problem.BAD_FORM, form.site(), label, use.member().label(), Mirrors.show(type));
    return null;
  }

  private @Nullable ValueType wrongConverter(
      Mark mark, Converted converter, String user, TypeMirror type) {
    context.report(
        Problem.CONVERTER_TYPE,
        mark.site("value"),
        converter.converter().simpleName(),
        Names.show(converter.javaType()),
        user,
        Mirrors.show(type));
    return null;
  }
}
