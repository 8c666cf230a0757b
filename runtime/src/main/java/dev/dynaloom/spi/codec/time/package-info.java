/** Codecs of dates, times and durations. */
@NullMarked
package dev.dynaloom.spi.codec.time;

import org.jspecify.annotations.NullMarked;
