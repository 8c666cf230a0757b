package dev.dynaloom.internal.plan;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Forms;
import dev.dynaloom.spi.codec.Numbers;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A stored number, as N or as text, may have more digits than its property holds. */
final class Digits {
  private Digits() {}

  /** Whether two values of a scalar are both numbers, and not the same one. */
  static boolean differ(Codec<?> codec, AttributeValue stored, AttributeValue own) {
    BigDecimal written = codec.forms().kind() == Forms.Kind.SCALAR ? numberIn(own) : null;
    BigDecimal exact = written == null ? null : numberIn(stored);
    return written != null && exact != null && exact.compareTo(written) != 0;
  }

  /** The stored number in the type of another, or as it is if that type cannot hold it. */
  static AttributeValue inTypeOf(AttributeValue own, AttributeValue stored) {
    if (own.type() == stored.type()) {
      return stored;
    }
    try {
      return own.n() != null
          ? AttributeValue.fromN(Numbers.canonical(stored.s()))
          : AttributeValue.fromS(stored.n());
    } catch (CodecException unstorable) {
      return stored;
    }
  }

  private static @Nullable BigDecimal numberIn(AttributeValue value) {
    String text = value.n() != null ? value.n() : value.s();
    try {
      return text == null ? null : Numbers.parseExact(text);
    } catch (CodecException noNumber) {
      return null;
    }
  }
}
