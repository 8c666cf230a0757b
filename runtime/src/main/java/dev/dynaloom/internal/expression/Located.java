package dev.dynaloom.internal.expression;

import dev.dynaloom.spi.schema.AttributePath;
import org.jspecify.annotations.Nullable;

/**
 * The base of every public path. It equals another to the same place.
 *
 * @param <T> the value's type
 */
public abstract class Located<T> {
  final AttributePath<T> path;

  protected Located(AttributePath<T> path) {
    this.path = path;
  }

  protected final AttributePath<T> attributePath() {
    return path;
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof Located<?> located && path.equals(located.path);
  }

  @Override
  public final int hashCode() {
    return path.hashCode();
  }

  @Override
  public final String toString() {
    return path.inFull();
  }
}
