package dev.dynaloom.processor.model;

import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.util.Locale;

/** The forms of Java names that reading, checking and emitting share. */
public final class Names {
  private Names() {}

  public static String capitalize(String name) {
    if (name.isEmpty()) {
      return name;
    }
    int first = name.codePointAt(0);
    return Character.toString(Character.toUpperCase(first))
        + name.substring(Character.charCount(first));
  }

  /** {@code _2020} for {@code 2020}: the end of an identifier may not begin as one must. */
  public static String identifier(String name) {
    return Character.isJavaIdentifierStart(name.codePointAt(0)) ? name : "_" + name;
  }

  /** {@code ORDER_ITEM} for {@code OrderItem}. */
  public static String constant(String name) {
    return name.replaceAll("(?<=[\\p{Ll}\\d])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})", "_")
        .toUpperCase(Locale.ROOT);
  }

  /** The type as a message shows it: without packages. */
  public static String show(TypeName type) {
    return type.toString().replaceAll("(?<![\\w.$])(?:\\p{Ll}[\\w$]*\\.)+", "");
  }

  /** A type without its arguments. */
  public static TypeName raw(TypeName type) {
    return type instanceof ParameterizedTypeName generic ? generic.rawType() : type;
  }
}
