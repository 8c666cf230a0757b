package dev.dynaloom.table;

import static java.util.Objects.requireNonNullElse;

import dev.dynaloom.spi.schema.KeyPart;
import dev.dynaloom.spi.schema.KeyTemplate;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Key templates in the syntax of the annotations. */
final class Templates {
  private static final Pattern BRACES = Pattern.compile("\\{\\{|\\{([^:{}]++)(:\\d++)?}");

  private Templates() {}

  static String textOf(KeyTemplate template) {
    StringBuilder text = new StringBuilder(doubled(template.start()));
    for (int i = 0; i < template.parts().size(); i++) {
      KeyPart part = template.parts().get(i);
      text.append('{')
          .append(part.property().name())
          .append(part.padding() == 0 ? "" : ":" + part.padding())
          .append('}')
          .append(doubled(template.literals().get(i + 1)));
    }
    return text.toString();
  }

  private static String doubled(String literal) {
    return literal.replace("{", "{{").replace("}", "}}");
  }

  static List<String> partsOf(String template) {
    return parts(template).map(part -> part.group(1)).toList();
  }

  /** The text before the first part. */
  static String startOf(String template) {
    return template.substring(
        0, parts(template).findFirst().map(MatchResult::start).orElse(template.length()));
  }

  static String renamed(String template, UnaryOperator<String> newName) {
    return BRACES
        .matcher(template)
        .replaceAll(
            it ->
                Matcher.quoteReplacement(
                    it.group(1) == null
                        ? it.group()
                        : "{"
                            + newName.apply(it.group(1))
                            + requireNonNullElse(it.group(2), "")
                            + "}"));
  }

  private static Stream<MatchResult> parts(String template) {
    return BRACES.matcher(template).results().filter(it -> it.group(1) != null);
  }
}
