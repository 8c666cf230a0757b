package dev.dynaloom.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The version for optimistic locking: an {@code int} or a {@code long}, boxed or not. Zero or null
 * means that the entity was never stored. A new item starts at a random nine-digit number, so that
 * an entity of an earlier item under its key does not match it. Every write adds one.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.METHOD})
public @interface Versioned {
  /**
   * Counts 1, 2, 3, for a version that is shown or sorted by. A stale entity can then match an item
   * that was deleted and made again, unless a {@link CreatedAt} or a {@link GeneratedId} tells them
   * apart. The {@link Format#ENHANCED} format always counts so.
   */
  boolean countFromOne() default false;
}
