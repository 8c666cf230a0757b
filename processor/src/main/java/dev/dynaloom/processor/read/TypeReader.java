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
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Classifies the types of one entity's members. Null stands for a type that was reported. */
final class TypeReader {
  private final Context context;
  private final ObjectTypes objects;
  private final ContainerTypes containers;
  private final Set<String> openWrappers = new HashSet<>();

  TypeReader(Context context) {
    this.context = context;
    this.objects = new ObjectTypes(context, this);
    this.containers = new ContainerTypes(context, this, objects);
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
      if (form != null && style.is(Dialect.MAPPER)) {
        MapperForms.checkAgrees(context, member, form);
      }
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

  private @Nullable ValueType json(TypeMirror type, Use use) {
    ValueType value = read(type, use.plain().in(Dialect.JSON));
    return value == null || use.is(Dialect.JSON) ? value : new ValueType.Json(value);
  }

  /** JSON text has no bytes, and is compressed whole or not at all. */
  private @Nullable ValueType compressed(TypeMirror type, Use use) {
    ValueType value = read(type, use.plain());
    if (value == null || use.is(Dialect.JSON)) {
      return value;
    }
    ValueType content = value.unwrapped();
    boolean isShort =
        content instanceof ValueType.EnumOf
            || (content instanceof ValueType.Scalar scalar
                && scalar.operators() != Operators.TEXT
                && scalar.storage() != Storage.B);
    return isShort ? wrongForm(use, type) : new ValueType.Compressed(value);
  }

  @Nullable ValueType read(TypeMirror type, Use use) {
    TypeName name = Mirrors.boxedName(type);
    Converted converter = use.converter();
    if (converter != null && converter.javaType().equals(name)) {
      return converted(converter, type, use);
    }
    String raw = Mirrors.qualifiedName(type);
    if (use.storedAs() == Form.JSON && !raw.equals("java.util.Optional")) {
      return json(type, use);
    }
    if (use.storedAs() == Form.GZIP && !raw.equals("java.util.Optional")) {
      return compressed(type, use);
    }
    ScalarKind kind = Scalars.kindOf(name);
    if (kind == null && ContainerTypes.includes(type)) {
      return containers.read(type, use);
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
          ? converted(converter, type, use)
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
        JsonMarks.checkEnum(context, element, use.member());
      }
      // SDK 1's mapper writes toString() too, though it reads by name.
      return new ValueType.EnumOf(
          ClassName.get(element),
          enhancedText || use.is(Dialect.ENHANCED) || use.is(Dialect.MAPPER),
          StandIns.constantOf(context, element));
    }
    return use.form() == null ? objects.read(type, use) : wrongForm(use, type);
  }

  private @Nullable Converted converted(@Nullable Converted converter, TypeMirror type, Use use) {
    if (type instanceof DeclaredType declared) {
      StandIns.checkConverted(context, Mirrors.elementOf(declared), use.member());
    }
    return converter;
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
