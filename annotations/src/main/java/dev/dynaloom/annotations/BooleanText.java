package dev.dynaloom.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Stores a boolean, or those in a collection, as one of two words. Any other text is unreadable.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.METHOD})
public @interface BooleanText {
  /** The word for true, such as {@code Y}. */
  String whenTrue();

  /** The word for false, such as {@code N}. */
  String whenFalse();
}
