package dev.dynaloom.spi.codec.value;

import org.jspecify.annotations.Nullable;

/** The two ways between a type and the one value that it holds. */
public interface Wrapping<W, V> {
  /** Makes a wrapper around a stored value. */
  W wrap(V value);

  /** The value to store; null for nothing. */
  @Nullable V unwrap(W wrapper);
}
