package dev.dynaloom.processor.read;

import dev.dynaloom.processor.model.Names;
import java.util.Locale;
import java.util.function.UnaryOperator;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;

/** The names that Jackson gives members. It splits words otherwise than {@code @AttributeNames}. */
final class JsonNames {
  /** A run of capitals stays with the word that it begins: {@code myURLPath} is my_urlpath. */
  private static final String BEFORE_CAPITALS = "(?<=[^\\p{Lu}_])(?=\\p{Lu})";

  private static final String BETWEEN_WORDS =
      "(?<=\\P{Lu})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\P{Lu})";

  private JsonNames() {}

  /** Jackson lowers all the capitals that a getter's name begins with: {@code getURL} is url. */
  static String implicit(Candidate member) {
    String name = member.attribute();
    ExecutableElement getter = Restyled.getterOf(member);
    if (getter == null || Mirrors.nameOf(getter).equals(name)) {
      return name;
    }
    int capitals = (int) name.chars().takeWhile(Character::isUpperCase).count();
    return lower(name.substring(0, capitals)) + name.substring(capitals);
  }

  /** What a {@code @JsonNaming} makes of implicit names; null if it is none of Jackson's own. */
  static @Nullable UnaryOperator<String> strategyOf(Mark naming) {
    String strategy =
        naming.states("value") ? Mirrors.qualifiedName(naming.type("value")) : "LowerCamelCase";
    return switch (strategy.replaceFirst(
        ".*\\.jackson\\.databind\\.PropertyNamingStrateg\\w+\\.(\\w+)Strategy", "$1")) {
      case "LowerCamelCase" -> UnaryOperator.identity();
      case "UpperCamelCase" -> Names::capitalize;
      case "LowerCase" -> JsonNames::lower;
      case "SnakeCase" -> JsonNames::snake;
      case "UpperSnakeCase" -> name -> snake(name).toUpperCase(Locale.ROOT);
      case "KebabCase" -> name -> lower(name.replaceAll(BETWEEN_WORDS, "-"));
      case "LowerDotCase" -> name -> lower(name.replaceAll(BETWEEN_WORDS, "."));
      default -> null;
    };
  }

  private static String snake(String name) {
    return lower(name.replaceFirst("^_", "").replaceAll(BEFORE_CAPITALS, "_"));
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
