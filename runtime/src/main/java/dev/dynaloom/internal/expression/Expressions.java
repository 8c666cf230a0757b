package dev.dynaloom.internal.expression;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.spi.schema.AttributePath;

/** Opens the public conditions, updates and paths, whose types a lower package cannot name. */
@SuppressWarnings("unchecked") // Each public type has one kind of backing.
public final class Expressions {
  private Expressions() {}

  public static Node nodeOf(Object condition) {
    return ((Backed<Node>) requireNonNull(condition, "condition")).backing();
  }

  public static Changes changesOf(Object update) {
    return ((Backed<Changes>) requireNonNull(update, "changes")).backing();
  }

  public static <T> AttributePath<T> pathOf(Object path) {
    return ((Located<T>) path).path;
  }
}
