package dev.dynaloom.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A time that is set once, from the configured clock, on the first write. It is an {@code Instant},
 * a {@code Date}, a {@code Calendar}, an {@code OffsetDateTime}, a {@code ZonedDateTime}, a {@code
 * LocalDateTime} or a {@code LocalDate}, in UTC, or a {@code long} of milliseconds since 1970.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.METHOD})
public @interface CreatedAt {}
