package dev.dynaloom.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Picks the form of a member's value, or of its elements if it is a collection. The form holds in
 * keys, conditions and updates too. On a type, only {@link Form#VALUE} and {@link Form#JSON} apply.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.FIELD, ElementType.METHOD})
public @interface StoredAs {
  /** The form. */
  Form value();
}
