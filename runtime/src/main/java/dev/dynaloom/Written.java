package dev.dynaloom;

/**
 * An entity that a read-write transaction writes. Return it from the transaction's function.
 *
 * @param <E> the entity
 */
public interface Written<E> {
  /**
   * The entity with its new version, times and ids.
   *
   * @throws IllegalStateException unless the run of the function that added it has committed
   */
  E stored();
}
