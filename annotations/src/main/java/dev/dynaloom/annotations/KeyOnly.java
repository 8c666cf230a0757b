package dev.dynaloom.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A part of a composed key that has no attribute of its own, and is parsed back from the key. It
 * cannot be used in a filter or a condition. In a key that is lower-cased, text with a capital is
 * refused, since it would not read back.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.METHOD})
public @interface KeyOnly {}
