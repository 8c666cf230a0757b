package dev.dynaloom.internal.read;

import dev.dynaloom.internal.flow.Flow;
import java.util.List;

/** The items of a read, some at a time. */
interface Rows {
  /**
   * The next items; none at the end.
   *
   * @param most how many to give at most
   * @param wanted how many the caller expects to need in all, which sizes the requests
   */
  Flow<List<Row>> take(long most, long wanted);

  /** Stops any request in flight. May be called from any thread. */
  default void close() {}
}
