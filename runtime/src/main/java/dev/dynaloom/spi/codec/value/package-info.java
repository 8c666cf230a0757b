/** Codecs of single values: text, numbers, bytes, enums, and what wraps or converts one. */
@NullMarked
package dev.dynaloom.spi.codec.value;

import org.jspecify.annotations.NullMarked;
