/** Codecs of values that hold others: collections, maps and sealed types. */
@NullMarked
package dev.dynaloom.spi.codec.nested;

import org.jspecify.annotations.NullMarked;
