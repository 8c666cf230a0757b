package dev.dynaloom.processor.read;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.annotations.Form;
import dev.dynaloom.processor.diagnostic.Problem;
import dev.dynaloom.processor.model.ScalarKind;
import dev.dynaloom.processor.model.ValueType;
import java.util.regex.Pattern;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Takes the types and converters of SDK 1's DynamoDBMapper for Dynaloom's forms. */
final class MapperForms {
  private static final String ISO_MILLIS = "yyyy-MM-dd'T'HH:mm:ss.SSS'Z'";

  /** The patterns that mean the same to Joda-Time, which the mapper uses, and to java.time. */
  private static final Pattern PORTABLE =
      Pattern.compile("(?:(?:yyyy|MM|dd|HH|mm|ss|SSS|Z)(?<=(.))(?!\\1)|'[^']*'|[-:./ ,_])++");

  private static final String USE_CONVERTER =
      "; write @Converter(X.class) beside it, where X is an AttributeConverter that stores the"
          + " same";

  private final Context context;
  private final Candidate member;

  private final MapperMarks marks;

  MapperForms(Context context, Candidate member) {
    this.context = context;
    this.member = member;
    ExecutableElement getter = Restyled.getterOf(member);
    this.marks =
        getter != null && MapperMarks.isGetter(getter)
            ? MapperMarks.ofGetter(getter)
            : new MapperMarks();
  }

  /** The form that the member's annotations ask for, if any. One that has no equal is reported. */
  @Nullable Mark ofMember() {
    if (marks.has("TypeConverted")) {
      return converted(marks, member.type());
    }
    TypeMirror value = member.type();
    boolean isSet = context.generics().isSubtype(value, "java.util.Set");
    if (isSet && !((DeclaredType) value).getTypeArguments().isEmpty()) {
      value = ((DeclaredType) value).getTypeArguments().get(0);
    }
    Mark typed = typed();
    if (typed == null) {
      return null;
    }
    ScalarKind kind = Scalars.kindOf(Mirrors.boxedName(value));
    String stored = typed.constant("value", "");
    if (isSet && stored.equals("L")) {
      return storedAs(typed, Form.LIST);
    } else if (kind == null) {
      return null;
    }
    return switch (stored) {
      case "BOOL" -> kind == ScalarKind.BOOLEAN ? storedAs(typed, Form.BOOL) : null;
      case "N", "NS" ->
          Scalars.formOf(kind, Form.EPOCH_MILLIS) != null
              ? storedAs(typed, Form.EPOCH_MILLIS)
              : null;
      case "S", "SS" ->
          kind == ScalarKind.BOOLEAN
              ? words(typed, "1", "0")
              : Scalars.formOf(kind, Form.TEXT) != null ? storedAs(typed, Form.TEXT) : null;
      default -> null;
    };
  }

  /**
   * One of Dynaloom's forms may stand in for a converter, but not contradict a form that is
   * honoured.
   */
  static void checkAgrees(Context context, Candidate member, Mark own) {
    Mark old = new MapperForms(context.silent(), member).ofMember();
    if (old != null
        && !(old.kind() == own.kind()
            && old.given().keySet().stream()
                .allMatch(
                    name ->
                        old.text(name)
                            .equals(
                                own.kind() == Anno.STORED_AS
                                    ? own.constant(name, "")
                                    : own.text(name))))) {
      context.report(
          Problem.MAPPER_DIFFERS,
          own.site(),
          member.label(),
          "the mapper's annotation gives it another form; remove " + own.label());
    }
  }

  /** The same for the annotations on a value's class. */
  @Nullable Mark ofType(DeclaredType type) {
    MapperMarks ofType = MapperMarks.ofType(context, type);
    return ofType.has("TypeConverted") ? converted(ofType, type) : null;
  }

  /** Reports a member that is not stored as the type that it states. */
  void check(ValueType type) {
    Mark typed = typed();
    String stored = typed == null ? "" : typed.constant("value", "");
    if (typed != null && !stored.matches("|NULL") && !OldMapper.isStoredAs(type, stored)) {
      refuse(typed, "Dynaloom has no form of " + Mirrors.show(member.type()) + " as " + stored);
    }
  }

  private @Nullable Mark typed() {
    Mark scalar = marks.get("ScalarAttribute");
    if (scalar == null) {
      return marks.get("Typed");
    }
    boolean isSet = context.generics().isSubtype(member.type(), "java.util.Set");
    return scalar.with("value", scalar.constant("type", "") + (isSet ? "S" : ""));
  }

  private @Nullable Mark converted(MapperMarks among, TypeMirror type) {
    Mark source = among.sourceOf(requireNonNull(among.get("TypeConverted")), "converter");
    return switch (source.label()) {
      case "@DynamoDBConvertedBool" -> {
        String[] words = source.constant("value", "").split("_", -1);
        yield words(source, words[0], words[1]);
      }
      case "@DynamoDBTypeConvertedJson" ->
          source.types("targetType").stream()
                  .allMatch(
                      target ->
                          Mirrors.qualifiedName(target).equals(Mirrors.qualifiedName(type))
                              || target.getKind() == TypeKind.VOID)
              ? storedAs(source, Form.JSON)
              : refuse(source, "its JSON is read as another class than it declares");
      case "@DynamoDBTypeConvertedTimestamp" -> timestamp(source, type);
      default -> refuse(source, "the converter of " + source.label() + " would not run");
    };
  }

  private @Nullable Mark timestamp(Mark source, TypeMirror type) {
    String pattern = source.states("pattern") ? source.text("pattern") : ISO_MILLIS;
    ScalarKind kind = Scalars.kindOf(Mirrors.boxedName(type));
    if (kind != ScalarKind.DATE && kind != ScalarKind.CALENDAR) {
      return refuse(source, "Dynaloom has no pattern for " + Mirrors.show(type));
    } else if (!source.text("timeZone").matches("|UTC|GMT")) {
      return refuse(source, "Dynaloom's patterns are in UTC");
    }
    return PORTABLE.matcher(pattern).matches()
        ? source.takenFor(Anno.DATE_PATTERN).with("value", pattern)
        : refuse(source, "Joda-Time and java.time may not agree on its pattern");
  }

  private static Mark storedAs(Mark source, Form form) {
    return source.takenFor(Anno.STORED_AS).with("value", form.name());
  }

  private static Mark words(Mark source, String whenTrue, String whenFalse) {
    return source
        .takenFor(Anno.BOOLEAN_TEXT)
        .with("whenTrue", whenTrue)
        .with("whenFalse", whenFalse);
  }

  private @Nullable Mark refuse(Mark source, String reason) {
    context.report(
        Problem.MAPPER_DIFFERS,
        context.findings().locate(source.site(), member.site()),
        member.label(),
        reason + USE_CONVERTER);
    return null;
  }
}
