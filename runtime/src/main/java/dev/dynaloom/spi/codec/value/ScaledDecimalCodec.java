package dev.dynaloom.spi.codec.value;

import dev.dynaloom.spi.codec.Description;
import dev.dynaloom.spi.codec.StoredType;
import java.math.BigDecimal;

/** A number within JSON text, where DynamoDB does not drop its scale. */
final class ScaledDecimalCodec extends ScalarCodec<BigDecimal> {
  ScaledDecimalCodec() {
    super(StoredType.N);
  }

  @Override
  public String format(BigDecimal value) {
    return Codecs.BIG_DECIMAL.formatMapKey(value);
  }

  @Override
  protected BigDecimal parseChars(CharSequence text) {
    return Codecs.BIG_DECIMAL.parseMapKey(text.toString());
  }

  @Override
  public boolean isExact() {
    return true;
  }

  @Override
  public Description describe() {
    return Description.of("scaled-decimal");
  }
}
