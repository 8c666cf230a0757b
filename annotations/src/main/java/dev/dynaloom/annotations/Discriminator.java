package dev.dynaloom.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The attribute that tells kinds apart. On an entity that shares its table, it is always written,
 * filters reads and guards writes. An item that lacks it belongs to the member of a sealed family
 * whose table key it alone fits. On a sealed type that is a property's value, or on one of its
 * members, it changes the tag that is stored with the value.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Discriminator {
  /** The attribute's name. If it is not stated, a member takes it from its sealed type. */
  String attribute() default "type";

  /** The text that stands for this kind. Defaults to the type's simple name. */
  String value() default "";

  /**
   * Whether entities are told apart by their table keys, with no attribute. It asserts that no
   * other kind in the table has a key that fits. The build checks the kinds that it sees. Members
   * take it from their sealed family.
   */
  boolean byKey() default false;
}
