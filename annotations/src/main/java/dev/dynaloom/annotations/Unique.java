package dev.dynaloom.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * No two items of the entity hold the same value. A write that would break that throws {@code
 * UniqueViolationException}, and the repository gains a consistent {@code getBy…} method. Any
 * number of items may hold null.
 *
 * <p>Each value has a claim in a second table, whose name ends in {@code .unique}. A write that
 * changes the value is a transaction over both tables.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.METHOD})
public @interface Unique {
  /**
   * The properties, such as a tenant's id, in which two items must also agree to clash. An item in
   * which one of them is null clashes with none.
   */
  String[] scope() default {};
}
