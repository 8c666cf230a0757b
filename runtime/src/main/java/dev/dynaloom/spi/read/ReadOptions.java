package dev.dynaloom.spi.read;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.errors.MappingException;
import dev.dynaloom.expression.Condition;
import dev.dynaloom.internal.expression.Expressions;
import dev.dynaloom.internal.expression.Node;
import dev.dynaloom.internal.expression.Nodes;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How a query or a scan reads.
 *
 * @param limit the most results, after the filter
 * @param pageSize the items that one request examines; 0 lets the reader choose
 * @param segments the parts in which a scan runs at once
 * @param unreadable told of each item that cannot be read; null to fail at the first
 */
public record ReadOptions(
    Node filter,
    long limit,
    int pageSize,
    int segments,
    int flags,
    @Nullable Consumer<? super MappingException> unreadable) {
  static final ReadOptions DEFAULTS = new ReadOptions(Nodes.TRUE, Long.MAX_VALUE, 0, 1, 0, null);

  private static final int MAX_SEGMENTS = 1000;

  /** What can be switched on. */
  public enum Flag {
    DESCENDING(1),
    CONSISTENT(2),
    INCLUDE_EXPIRED(4),
    HYDRATE(8);

    private final int bit;

    Flag(int bit) {
      this.bit = bit;
    }
  }

  /** Whether a flag is on. */
  public boolean has(Flag flag) {
    return (flags & flag.bit) != 0;
  }

  /** The same with a flag on. */
  public ReadOptions with(Flag flag) {
    return new ReadOptions(filter, limit, pageSize, segments, flags | flag.bit, unreadable);
  }

  /** The same in the other direction. */
  public ReadOptions reversed() {
    return new ReadOptions(
        filter, limit, pageSize, segments, flags ^ Flag.DESCENDING.bit, unreadable);
  }

  /** The same with one more filter. */
  public ReadOptions filtered(Condition<?> also) {
    return new ReadOptions(
        Nodes.and(filter, Expressions.nodeOf(also)), limit, pageSize, segments, flags, unreadable);
  }

  /** The same with a limit, unless it has a lower one. */
  public ReadOptions limited(long results) {
    requireWithin("limit", results, 0, Long.MAX_VALUE);
    return new ReadOptions(filter, Math.min(limit, results), pageSize, segments, flags, unreadable);
  }

  /** The same with a page size. */
  public ReadOptions paged(int items) {
    requireWithin("pageSize", items, 1, Integer.MAX_VALUE);
    return new ReadOptions(filter, limit, items, segments, flags, unreadable);
  }

  /** The same with a number of segments. */
  public ReadOptions segmented(int count) {
    requireWithin("segments", count, 1, MAX_SEGMENTS);
    return new ReadOptions(filter, limit, pageSize, count, flags, unreadable);
  }

  /** The same with a listener for unreadable items. */
  public ReadOptions skipping(Consumer<? super MappingException> listener) {
    return new ReadOptions(
        filter, limit, pageSize, segments, flags, requireNonNull(listener, "listener"));
  }

  /** Refuses a number outside its bounds. */
  public static void requireWithin(String name, long value, long least, long most) {
    if (value < least || value > most) {
      throw new InvalidRequestException(
          null,
          name
              + " is "
              + value
              + ", and must be "
              + (value < least ? "at least " + least : "at most " + most)
              + ".",
          null);
    }
  }
}
