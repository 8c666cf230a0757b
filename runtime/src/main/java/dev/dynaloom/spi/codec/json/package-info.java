/** Items as DynamoDB JSON, for the streamed carrier. */
@NullMarked
package dev.dynaloom.spi.codec.json;

import org.jspecify.annotations.NullMarked;
