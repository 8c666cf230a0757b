package dev.dynaloom.internal.expression;

/**
 * A public value's way to what it stands for. Its class is hidden, so users cannot call this.
 *
 * @param <T> a {@link Node} for a condition, {@link Changes} for an update
 */
public interface Backed<T> {
  T backing();
}
