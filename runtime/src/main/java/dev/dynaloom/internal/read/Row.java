package dev.dynaloom.internal.read;

import dev.dynaloom.errors.MappingException;
import dev.dynaloom.internal.table.Failures;
import dev.dynaloom.internal.table.ItemKey;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.schema.Kinds;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** An item that DynamoDB returned, as {@link Sieve} found it. */
sealed interface Row {
  /** Of another kind, expired, or outside the read. */
  enum Dropped implements Row {
    ROW
  }

  record Read(Values values) implements Row {}

  /**
   * It keeps its place among the others, and fails only when its turn comes.
   *
   * @param keys its attributes that are keys of the table or of an index
   * @param belongs whether it is known to be one of the items that were asked for
   */
  record Unreadable(Map<String, AttributeValue> keys, CodecException failure, boolean belongs)
      implements Row {
    /** Tells the caller's listener, or fails the call if there is none. */
    void report(String table, @Nullable Consumer<? super MappingException> listener) {
      MappingException problem = failure.translated(table);
      if (listener == null) {
        throw problem;
      }
      try {
        listener.accept(problem);
      } catch (RuntimeException e) {
        throw new Failures.Verbatim(e);
      }
    }
  }

  default boolean isKept() {
    return !(this instanceof Dropped);
  }

  /** Adds what a kept row is built into. If it cannot be, gives the row with the reason. */
  default <R> @Nullable Unreadable addTo(
      List<R> results, Kinds<?> schema, Function<Values, R> build) {
    if (!(this instanceof Read read)) {
      return (Unreadable) this;
    }
    try {
      results.add(build.apply(read.values()));
      return null;
    } catch (CodecException e) {
      Map<String, AttributeValue> key = schema.memberOf(read.values()).keyIn(read.values());
      return new Unreadable(key, e.inItem(key), true);
    }
  }

  /** The table key of a kept row. */
  default ItemKey key(Kinds<?> schema) {
    return this instanceof Read read
        ? ItemKey.of(schema.memberOf(read.values()), read.values())
        : ItemKey.of(schema.members().get(0), ((Unreadable) this).keys());
  }
}
