/** From what a caller asked for to guarded item writes. Nothing here sends a request. */
@NullMarked
package dev.dynaloom.internal.plan;

import org.jspecify.annotations.NullMarked;
