package dev.dynaloom.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The enum constant, or the member of a sealed type, that stands for stored values which this
 * release does not know. It is never stored: {@code save}, {@code put} and {@code modify} keep the
 * value that it was read from, and a write that has no such value is refused.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.TYPE})
public @interface UnknownValue {}
