package dev.dynaloom.processor.model;

import dev.dynaloom.annotations.Projection;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A secondary index.
 *
 * @param local whether it is an LSI, whose partition key is then the table's
 * @param method the query method: unique in the entity, and none of a repository's own methods
 * @param included the properties that the annotation includes, without the keys' own attributes and
 *     key-only parts. The runtime adds the discriminator and the TTL attribute
 * @param projected all properties that can be read from the index, in slot order: key properties,
 *     parts that composed keys tell, included ones and the TTL; every one for {@code ALL}
 */
public record Index(
    String name,
    boolean local,
    String method,
    KeySchema keys,
    Projection projection,
    List<Property> included,
    List<Property> projected) {
  /** {@code queryEmailIndex} for {@code email-index}. */
  public static String defaultMethod(String name) {
    return Arrays.stream(name.split("[^A-Za-z0-9]+", -1))
        .map(Names::capitalize)
        .collect(Collectors.joining("", "query", ""));
  }

  public Index withDefaultMethod() {
    return new Index(name, local, defaultMethod(name), keys, projection, included, projected);
  }

  /**
   * The method's name without {@code query}, in PascalCase, such as {@code ByStatus}: for the names
   * of types that belong to this index. Unique in the entity; it may begin with a digit.
   */
  public String typeSuffix() {
    String rest = method.startsWith("query") ? method.substring("query".length()) : method;
    return Names.capitalize(rest);
  }
}
