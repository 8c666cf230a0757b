package dev.dynaloom.table;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.Numbers;
import dev.dynaloom.spi.codec.Omissions;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.table.Line.Mark;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Marks what a class makes of a missing attribute. A default's value is recorded only where it will
 * be the same tomorrow and on another machine.
 */
final class DefaultMarks {
  /** A year of our time, or the seconds since 1970. */
  private static final Pattern LIKE_A_CLOCK = Pattern.compile("20[2-9]\\d|\\d{10}");

  /** Times, zones and locales mostly come from the machine, and a converter may add a nonce. */
  private static final Set<String> STEADY =
      Set.of(
          "text",
          "char",
          "enum",
          "boolean",
          "two-words",
          "byte",
          "short",
          "int",
          "long",
          "big-integer",
          "float",
          "double",
          "decimal",
          "scaled-decimal",
          "as-text",
          "duration",
          "period",
          "currency",
          "uri");

  private DefaultMarks() {}

  static <V> Line add(Line attribute, Property<V> property, Omissions<?> omissions) {
    List<@Nullable V> seen = omissions.inPlaceOf(property);
    if (seen == null) {
      return attribute.with(Mark.REQUIRED);
    }
    Set<Line> outcomes = new HashSet<>();
    seen.forEach(value -> outcomes.add(withValue(attribute, property.codec(), value)));
    return outcomes.size() == 1 ? outcomes.iterator().next() : attribute.with(Mark.DEFAULT);
  }

  private static <V> Line withValue(Line attribute, Codec<V> codec, @Nullable V value) {
    Term form = attribute.form();
    if (value == null) {
      return attribute;
    } else if ((value instanceof Collection<?> elements && elements.isEmpty())
        || (value instanceof Map<?, ?> entries && entries.isEmpty())) {
      return attribute.with(Mark.DEFAULT_EMPTY);
    } else if (!STEADY.contains((FormRules.isCollection(form) ? form.argument(0) : form).word())) {
      return attribute.with(Mark.DEFAULT);
    }
    try {
      return codec.isAbsent(value)
          ? attribute
          : attribute.with(Mark.DEFAULT, steadyTexts(form, codec, value));
    } catch (CodecException unstorable) {
      return attribute.with(Mark.DEFAULT);
    }
  }

  private static <V> List<String> steadyTexts(Term form, Codec<V> codec, V value) {
    // As Java has it, so that a flag's default does not change with its form.
    Stream<String> texts =
        value instanceof Boolean
            ? Stream.of(value.toString())
            : FormRules.isCollection(form)
                ? Items.elements(codec.toAttribute(value)).map(DefaultMarks::textOf)
                : Stream.of(textOf(codec.toAttribute(value)));
    List<String> all = (value instanceof Set ? texts.sorted() : texts).toList();
    return all.stream().anyMatch(LIKE_A_CLOCK.asPredicate()) ? List.of() : all;
  }

  private static String textOf(AttributeValue scalar) {
    return scalar.n() != null
        ? Numbers.canonical(scalar.n())
        : scalar.s() != null ? scalar.s() : String.valueOf(scalar.bool());
  }
}
