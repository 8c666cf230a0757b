/** Codecs of values that hold others: collections, maps, objects and sealed types. */
@NullMarked
package dev.dynaloom.spi.codec.nested;

import org.jspecify.annotations.NullMarked;
