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
  private static final Set<ScalarKind> MOMENTS = Set.of(ScalarKind.INSTANT, ScalarKind.DATE);

  private Scalars() {}

  static @Nullable ScalarKind kindOf(TypeName boxed) {
    return BY_NAME.get(boxed.toString());
  }

  static Scalar of(TypeName type, ScalarKind kind, ScalarForm form) {
    Operators operators =
        switch (form) {
          case DEFAULT -> kind.operators();
          case EPOCH_SECONDS, EPOCH_MILLIS -> Operators.ORDERED;
          case ENHANCED -> kind.storage() == Storage.N ? kind.operators() : Operators.CODED_TEXT;
          case NUMBER_AS_TEXT, PATTERN -> Operators.CODED_TEXT;
        };
    return new Scalar(type, kind, form, null, operators);
  }

  static ScalarForm defaultForm(ScalarKind kind, boolean enhanced) {
    return enhanced && DIFFERENT_IN_ENHANCED.contains(kind)
        ? ScalarForm.ENHANCED
        : ScalarForm.DEFAULT;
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
      case VALUE -> null;
    };
  }
}
