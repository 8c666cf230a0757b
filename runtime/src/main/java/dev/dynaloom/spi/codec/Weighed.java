package dev.dynaloom.spi.codec;

import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * An item that was read, with a measure of the memory that it takes.
 *
 * @param bytes about its size in the reply; never zero
 * @param <T> what the item was read as
 */
public record Weighed<T>(T item, long bytes) {
  /** Even the smallest item takes a few objects. */
  private static final int OVERHEAD = 64;

  /** A decoder that also weighs each item. */
  public static <T> ItemDecoder<Weighed<T>> decoder(ItemDecoder<T> decoder) {
    return in -> {
      Map<String, AttributeValue> held = in.attributes();
      long start = in.offset();
      T item = decoder.decode(in);
      return new Weighed<>(item, OVERHEAD + (held == null ? in.offset() - start : Weight.of(held)));
    };
  }
}
