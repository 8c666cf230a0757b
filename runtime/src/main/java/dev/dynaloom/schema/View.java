package dev.dynaloom.schema;

/**
 * Some of an entity's properties, read as a record of their own: the constant that is generated for
 * a {@code @ProjectionOf} record. Only generated code implements it.
 *
 * @param <E> the entity
 * @param <R> the record
 */
public interface View<E, R> {}
