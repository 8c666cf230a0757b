package dev.dynaloom.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Spells the attribute names of a whole class. It reaches the class's subtypes, and the classes
 * that it nests or flattens, unless they have their own. A name that an annotation such as {@link
 * Attribute} states is kept as it is.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface AttributeNames {
  /** The spelling. */
  Naming value();
}
