/** What the processor generates to describe an entity or a projection. */
@NullMarked
package dev.dynaloom.schema;

import org.jspecify.annotations.NullMarked;
