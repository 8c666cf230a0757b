package dev.dynaloom.spi.fields;

import dev.dynaloom.expression.Field;
import dev.dynaloom.internal.expression.Located;
import dev.dynaloom.spi.schema.AttributePath;

/**
 * The base of a nested object's generated fields, and of every other kind of field.
 *
 * @param <E> the entity
 * @param <T> the value's type
 */
public class ObjectFields<E, T> extends Located<T> implements Field<E, T> {
  /** The field at a path. */
  protected ObjectFields(AttributePath<T> path) {
    super(path);
  }
}
