package dev.dynaloom.processor.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.dynaloom.processor.model.Names;
import dev.dynaloom.processor.model.ScalarKind;
import dev.dynaloom.processor.model.ValueType;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** The expressions for the codecs of built-in single values. */
final class ScalarCodecs {
  private static final ClassName TIME_CODECS = Api.type("spi.codec.time", "TimeCodecs");
  private static final ClassName VALUE_CODECS = Api.type("spi.codec.value", "ValueCodecs");

  private static final Set<ScalarKind> CONSTANTS =
      EnumSet.of(
          ScalarKind.STRING,
          ScalarKind.CHAR,
          ScalarKind.CHARS,
          ScalarKind.BOOLEAN,
          ScalarKind.BYTE,
          ScalarKind.SHORT,
          ScalarKind.INT,
          ScalarKind.LONG,
          ScalarKind.FLOAT,
          ScalarKind.DOUBLE,
          ScalarKind.BIG_INTEGER,
          ScalarKind.BIG_DECIMAL,
          ScalarKind.BYTES,
          ScalarKind.UUID);

  private static final Set<ScalarKind> WITH_ENHANCED_FORM =
      EnumSet.of(
          ScalarKind.FLOAT,
          ScalarKind.DOUBLE,
          ScalarKind.OPTIONAL_DOUBLE,
          ScalarKind.INSTANT,
          ScalarKind.DATE,
          ScalarKind.LOCAL_DATE,
          ScalarKind.LOCAL_DATE_TIME,
          ScalarKind.LOCAL_TIME,
          ScalarKind.YEAR,
          ScalarKind.YEAR_MONTH);

  private static final Set<ScalarKind> OLD_TIMES =
      EnumSet.of(ScalarKind.DATE, ScalarKind.CALENDAR, ScalarKind.TIME_ZONE);

  private ScalarCodecs() {}

  /** Whether the runtime already has the codec in a constant. */
  static boolean isConstant(ValueType.Scalar scalar) {
    return scalar.form() == ValueType.ScalarForm.DEFAULT && CONSTANTS.contains(scalar.kind());
  }

  static boolean isOptional(ScalarKind kind) {
    return kind == ScalarKind.OPTIONAL_INT
        || kind == ScalarKind.OPTIONAL_LONG
        || kind == ScalarKind.OPTIONAL_DOUBLE;
  }

  static CodeBlock expression(ValueType.Scalar scalar) {
    ScalarKind kind = scalar.kind();
    return switch (scalar.form()) {
      case DEFAULT -> byDefault(kind);
      case ENHANCED ->
          WITH_ENHANCED_FORM.contains(kind)
              ? CodeBlock.of("$T.enhanced$L()", owner(kind), Names.capitalize(method(kind)))
              : byDefault(kind);
      case EPOCH_SECONDS, EPOCH_MILLIS, ISO_MILLIS ->
          byInstant(kind, CodeBlock.of("$T.$L()", TIME_CODECS, method(scalar.form())));
      case BOOLEAN_AS_NUMBER -> CodeBlock.of("$T.booleanAsNumber()", VALUE_CODECS);
      case UPPER_CASE -> CodeBlock.of("$T.upperCaseUuid()", VALUE_CODECS);
      case BASE64 -> CodeBlock.of("$T.base64($L)", VALUE_CODECS, byDefault(kind));
      case SCALED -> CodeBlock.of("$T.scaledDecimal()", VALUE_CODECS);
      case HYPHENATED -> CodeBlock.of("$T.localeParts($S)", VALUE_CODECS, "-");
      case UNDERSCORED -> CodeBlock.of("$T.localeParts($S)", VALUE_CODECS, "_");
      case NUMBER_AS_TEXT -> CodeBlock.of("$T.numberAsText($L)", VALUE_CODECS, byDefault(kind));
      case PATTERN ->
          kind == ScalarKind.CALENDAR
              ? byInstant(kind, pattern(ScalarKind.INSTANT, scalar))
              : pattern(kind, scalar);
    };
  }

  private static CodeBlock pattern(ScalarKind kind, ValueType.Scalar scalar) {
    return CodeBlock.of(
        "$T.$L($L)",
        Api.type("spi.codec.time", "PatternCodecs"),
        method(kind),
        Text.literal(requireNonNull(scalar.pattern())));
  }

  private static CodeBlock byInstant(ScalarKind kind, CodeBlock instant) {
    return kind == ScalarKind.INSTANT
        ? instant
        : CodeBlock.of("$T.$L($L)", TIME_CODECS, method(kind), instant);
  }

  /** The runtime's method that is named after a constant: {@code localDate} for LOCAL_DATE. */
  static String method(Enum<?> constant) {
    String[] words = constant.name().toLowerCase(Locale.ROOT).split("_", -1);
    return Arrays.stream(words)
        .skip(1)
        .map(Names::capitalize)
        .collect(Collectors.joining("", words[0], ""));
  }

  private static CodeBlock byDefault(ScalarKind kind) {
    return CONSTANTS.contains(kind)
        ? CodeBlock.of("$T.$L", Api.type("spi.codec.value", "Codecs"), kind.name())
        : CodeBlock.of("$T.$L()", owner(kind), method(kind));
  }

  private static ClassName owner(ScalarKind kind) {
    return OLD_TIMES.contains(kind) || kind.javaName().startsWith("java.time.")
        ? TIME_CODECS
        : VALUE_CODECS;
  }
}
