package dev.dynaloom.spi.codec.json;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.ForwardingCodec;
import dev.dynaloom.spi.codec.Items;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Works on what a JSON text or a compressed value holds, however that was spaced or packed. */
public final class Envelope {
  private final EnvelopeCodec<?> codec;

  private Envelope(EnvelopeCodec<?> codec) {
    this.codec = codec;
  }

  /** Null for a codec that stores its value in the open. */
  public static @Nullable Envelope of(Codec<?> codec) {
    if (codec instanceof ForwardingCodec) {
      return of(codec.parts().get(0));
    }
    return codec instanceof EnvelopeCodec<?> envelope ? new Envelope(envelope) : null;
  }

  /** The codec of what it holds. */
  public Codec<?> content() {
    return codec.content;
  }

  /** What a stored value holds. One from before it was compressed is its own content. */
  public AttributeValue open(AttributeValue stored) {
    return codec.unwrap(stored);
  }

  /** Merges the contents of two values. Gives the first itself if it encloses the result. */
  public AttributeValue merge(
      AttributeValue first, AttributeValue second, BinaryOperator<AttributeValue> merger) {
    AttributeValue content = open(first);
    AttributeValue merged = merger.apply(content, open(second));
    return !content.equals(first) && Items.same(content, merged) ? first : codec.wrap(merged);
  }
}
