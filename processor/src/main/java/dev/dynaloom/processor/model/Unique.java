package dev.dynaloom.processor.model;

import java.util.List;
import java.util.stream.Stream;

/** A property with {@code @Unique}, and the properties within which it is unique. */
public record Unique(Property property, List<Property> scope) {
  /** The scope, then the property itself. */
  public List<Property> parts() {
    return Stream.concat(scope.stream(), Stream.of(property)).toList();
  }

  /** The repository's method that finds the holder of a value. */
  public String method() {
    return "getBy" + Names.capitalize(property.name());
  }
}
