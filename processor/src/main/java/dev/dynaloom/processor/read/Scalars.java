package dev.dynaloom.processor.read;

import com.palantir.javapoet.TypeName;
import dev.dynaloom.annotations.Form;
import dev.dynaloom.processor.model.Operators;
import dev.dynaloom.processor.model.ScalarKind;
import dev.dynaloom.processor.model.Storage;
import dev.dynaloom.processor.model.ValueType.Scalar;
import dev.dynaloom.processor.model.ValueType.ScalarForm;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The built-in single values, and the forms that each can take. */
final class Scalars {
  private static final Map<String, ScalarKind> BY_NAME =
      Arrays.stream(ScalarKind.values())
          .collect(Collectors.toMap(ScalarKind::javaName, kind -> kind));
  private static final Set<ScalarKind> DIFFERENT_IN_ENHANCED =
      Set.of(
          ScalarKind.INSTANT,
          ScalarKind.LOCAL_DATE_TIME,
          ScalarKind.LOCAL_TIME,
          ScalarKind.FLOAT,
          ScalarKind.DOUBLE,
          ScalarKind.OPTIONAL_DOUBLE);
  private static final Set<ScalarKind> MOMENTS =
      Set.of(ScalarKind.INSTANT, ScalarKind.DATE, ScalarKind.CALENDAR);

  /** Release 0.1.0 stored these only through a converter, map keys too. */
  private static final Set<ScalarKind> ONCE_CONVERTED =
      Set.of(
          ScalarKind.CURRENCY, ScalarKind.TIME_ZONE, ScalarKind.CALENDAR, ScalarKind.OFFSET_TIME);

  private Scalars() {}

  static @Nullable ScalarKind kindOf(TypeName boxed) {
    return BY_NAME.get(boxed.toString());
  }

  static Scalar of(TypeName type, ScalarKind kind, ScalarForm form) {
    Operators operators =
        switch (form) {
          case DEFAULT -> kind.operators();
          case EPOCH_SECONDS, EPOCH_MILLIS -> Operators.ORDERED;
          case ISO_MILLIS -> Operators.ORDERED_TIME;
          case BOOLEAN_AS_NUMBER, SCALED -> Operators.PLAIN;
          case ENHANCED -> kind.storage() == Storage.N ? kind.operators() : Operators.CODED_TEXT;
          case NUMBER_AS_TEXT, PATTERN, UPPER_CASE, BASE64, HYPHENATED, UNDERSCORED ->
              Operators.CODED_TEXT;
        };
    return new Scalar(type, kind, form, null, operators);
  }

  static ScalarForm defaultForm(ScalarKind kind, Style.Dialect dialect) {
    return switch (dialect) {
      case OWN -> ScalarForm.DEFAULT;
      case ENHANCED ->
          DIFFERENT_IN_ENHANCED.contains(kind) ? ScalarForm.ENHANCED : ScalarForm.DEFAULT;
      case MAPPER ->
          switch (kind) {
            case BOOLEAN -> ScalarForm.BOOLEAN_AS_NUMBER;
            case DATE, CALENDAR -> ScalarForm.ISO_MILLIS;
            case FLOAT, DOUBLE -> ScalarForm.ENHANCED;
            case LOCALE -> ScalarForm.HYPHENATED;
            default -> ScalarForm.DEFAULT;
          };
      case JSON ->
          switch (kind) {
            case DATE, CALENDAR -> ScalarForm.EPOCH_MILLIS;
            case BYTES, BYTE_BUFFER, SDK_BYTES -> ScalarForm.BASE64;
            case BIG_DECIMAL -> ScalarForm.SCALED;
            case FLOAT, DOUBLE, INSTANT -> ScalarForm.ENHANCED;
            case LOCALE -> ScalarForm.UNDERSCORED;
            default -> ScalarForm.DEFAULT;
          };
    };
  }

  /**
   * Whether a map's keys of this type keep their form beside a converter that also fits the values.
   */
  static boolean keepsFormAsKey(TypeName type) {
    ScalarKind kind = kindOf(type);
    return kind != null && !ONCE_CONVERTED.contains(kind);
  }

  /** A value in its default form as a map's key, which some libraries spell otherwise. */
  static Scalar asMapKey(Scalar key, Style.Dialect dialect) {
    if (dialect == Style.Dialect.ENHANCED && key.kind() == ScalarKind.YEAR) {
      return of(key.javaType(), key.kind(), ScalarForm.ENHANCED);
    }
    return dialect == Style.Dialect.JSON && key.form() == ScalarForm.EPOCH_MILLIS
        ? of(key.javaType(), key.kind(), ScalarForm.ISO_MILLIS)
        : key;
  }

  /** The form that {@code @StoredAs} gives a kind, or null if it does not apply. */
  static @Nullable ScalarForm formOf(ScalarKind kind, Form form) {
    return switch (form) {
      case ENHANCED_TEXT ->
          kind.operators() == Operators.ORDERED_TIME && kind != ScalarKind.MONTH_DAY
              ? ScalarForm.ENHANCED
              : null;
      case EPOCH_SECONDS -> MOMENTS.contains(kind) ? ScalarForm.EPOCH_SECONDS : null;
      case EPOCH_MILLIS -> MOMENTS.contains(kind) ? ScalarForm.EPOCH_MILLIS : null;
      case TEXT -> kind.operators() == Operators.NUMBER ? ScalarForm.NUMBER_AS_TEXT : null;
      case NUMBER -> kind == ScalarKind.BOOLEAN ? ScalarForm.BOOLEAN_AS_NUMBER : null;
      case BOOL -> kind == ScalarKind.BOOLEAN ? ScalarForm.DEFAULT : null;
      case UPPER_CASE -> kind == ScalarKind.UUID ? ScalarForm.UPPER_CASE : null;
      case VALUE, JSON, LIST, GZIP -> null;
    };
  }
}
