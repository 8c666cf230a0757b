package dev.dynaloom.internal.bulk;

import dev.dynaloom.internal.plan.Intent;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.codec.Weight;
import dev.dynaloom.spi.schema.Slots;
import java.time.temporal.TemporalAccessor;
import java.util.Collection;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;
import software.amazon.awssdk.services.dynamodb.model.TransactionCanceledException;

/** Weighs what the report of a failed entry keeps in memory. */
final class Retained {
  /** What a value counts for if it cannot be encoded for any reason but its size. */
  private static final int UNWEIGHED = 8 << 10;

  private Retained() {}

  /** A refusal holds the stored item twice: as DynamoDB's reply, and decoded. */
  static long byReason(RuntimeException reason) {
    if (reason.getCause() instanceof TransactionCanceledException cancelled) {
      return 2
          * cancelled.cancellationReasons().stream().mapToLong(it -> Weight.of(it.item())).sum();
    }
    return reason.getCause() instanceof ConditionalCheckFailedException refusal
        ? 2 * Weight.of(refusal.item())
        : 0;
  }

  /** An entity that cannot be taken apart counts as the largest item. */
  static long byEntry(Intent<?> intent) {
    try {
      Values values = intent.values();
      long weight = 0;
      for (Property<?> property : intent.schema().properties()) {
        weight += of(property, values);
      }
      return weight;
    } catch (RuntimeException unreadable) {
      return Items.MAX_BYTES;
    }
  }

  private static long of(Property<?> property, Values values) {
    Object value = values.find(property);
    if (value instanceof String text) {
      return Weight.of(text);
    } else if (value instanceof byte[] bytes) {
      return bytes.length;
    } else if (value instanceof Number || value instanceof TemporalAccessor) {
      return 0;
    }
    try {
      AttributeValue stored = Slots.attribute(property, values);
      return stored == null ? 0 : Weight.of(stored);
    } catch (CodecException e) {
      long elements = value instanceof Collection<?> all ? all.size() : 0;
      return e.isOversize() ? 4L * Items.MAX_BYTES : UNWEIGHED + elements * Long.BYTES * 4;
    }
  }
}
