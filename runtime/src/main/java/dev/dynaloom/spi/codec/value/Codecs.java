package dev.dynaloom.spi.codec.value;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.StringCodec;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.UUID;

/**
 * Codecs of the basic types. The others come from classes of their own, which load on first use.
 */
public final class Codecs {
  public static final Codec<String> STRING = StringCodec.INSTANCE;
  public static final Codec<Character> CHAR = new CharCodec();
  public static final Codec<char[]> CHARS = new CharsCodec();
  public static final Codec<Boolean> BOOLEAN = new BooleanCodec();
  public static final Codec<Byte> BYTE =
      new WholeCodec<>(Byte.SIZE, "a whole number that fits a byte");
  public static final Codec<Short> SHORT =
      new WholeCodec<>(Short.SIZE, "a whole number that fits a short");
  public static final Codec<Integer> INT =
      new WholeCodec<>(Integer.SIZE, "a whole number that fits an int");
  public static final Codec<Long> LONG =
      new WholeCodec<>(Long.SIZE, "a whole number that fits a long");
  public static final Codec<Float> FLOAT = new FloatingCodec<>(Float.SIZE, false);
  public static final Codec<Double> DOUBLE = new FloatingCodec<>(Double.SIZE, false);
  public static final Codec<BigInteger> BIG_INTEGER = new BigIntegerCodec();
  public static final Codec<BigDecimal> BIG_DECIMAL = new BigDecimalCodec();
  public static final Codec<byte[]> BYTES = new BytesCodec();
  public static final Codec<UUID> UUID = new UuidCodec(false);

  private Codecs() {}
}
