/** Sends planned writes, alone or as a transaction, and plans again after a refusal. */
@NullMarked
package dev.dynaloom.internal.write;

import org.jspecify.annotations.NullMarked;
