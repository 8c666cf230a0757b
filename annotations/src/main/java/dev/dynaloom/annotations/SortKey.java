package dev.dynaloom.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The sort key: a member, or, on the type, an attribute composed from several properties. {@link
 * PartitionKey} describes templates.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.FIELD, ElementType.METHOD})
public @interface SortKey {
  /** The key attribute's name. Required on a type; on a member it defaults to the member's. */
  String name() default "";

  /** How the key is composed. Required on a type. */
  String template() default "";

  /**
   * How parts are kept apart. It must be stated where a part of free text ends at a character that
   * is common in values, such as a hyphen.
   */
  Escaping escaping() default Escaping.ESCAPED;

  /**
   * Whether the key is stored in lower case, as ElectroDB does. The parts' attributes keep their
   * case. Values that differ only in case then give one key, and key conditions ignore case.
   */
  boolean lowerCase() default false;

  /**
   * For an index: whether a null part ends the key, as in ElectroDB, and leaves the item in the
   * index. The key is left out only if no part of the index's keys has a value.
   */
  boolean endsAtNull() default false;
}
