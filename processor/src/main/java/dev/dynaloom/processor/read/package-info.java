/**
 * Turns annotated types into the model, and reports what stands in the way. Each finished piece
 * goes to {@code validate}, even if another could not be read.
 */
@NullMarked
package dev.dynaloom.processor.read;

import org.jspecify.annotations.NullMarked;
