package dev.dynaloom.spi.codec.value;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Numbers;
import dev.dynaloom.spi.codec.RawCodec;
import dev.dynaloom.spi.codec.StoredType;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.nio.ByteBuffer;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.core.SdkNumber;
import software.amazon.awssdk.enhanced.dynamodb.AttributeConverter;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Codecs of enums, converted and wrapped values, and the less common scalars. */
public final class ValueCodecs {
  private ValueCodecs() {}

  /** An enum by {@code name()}; pass its {@code values()}, and any constant for unknown texts. */
  public static <E extends Enum<E>> Codec<E> enumByName(E[] values, @Nullable E standIn) {
    return EnumCodec.of(values, true, standIn);
  }

  /** The same by {@code toString()}, as the Enhanced Client stores it. */
  public static <E extends Enum<E>> Codec<E> enumByToString(E[] values, @Nullable E standIn) {
    return EnumCodec.of(values, false, standIn);
  }

  /** A number kept as S, with its scale and at any size. */
  public static <T> Codec<T> numberAsText(Codec<T> number) {
    return NumberTextCodec.of(number);
  }

  /**
   * Whatever an Enhanced Client converter stores.
   *
   * @param content gives what misses no change when it is compared; null to compare as stored
   * @param empty for a set or an optional, what it reads as when it is missing
   */
  public static <T> Codec<T> converter(
      AttributeConverter<T> converter,
      @Nullable Function<T, ?> content,
      @Nullable Supplier<T> empty) {
    return ConverterCodec.of(converter, content, empty);
  }

  /** An {@code AttributeValue} as it is. */
  public static Codec<AttributeValue> attributeValue() {
    return RawCodec.INSTANCE;
  }

  /** A type that is stored as the one value it holds. */
  public static <T, S> Codec<T> wrapper(Codec<S> inner, Wrapping<T, S> wrapping) {
    return MappedCodec.of(inner, wrapping);
  }

  /** An optional element of a collection; an empty one is NULL. */
  public static <T> Codec<Optional<T>> optional(Codec<T> inner) {
    return MappedCodec.<Optional<T>, T>optional(
        inner, Optional::of, value -> value.orElse(null), Optional.empty());
  }

  /** For a set or an optional number: a missing one reads as null, as in the Enhanced Client. */
  public static <T> Codec<T> nullWhenAbsent(Codec<T> inner) {
    return NullWhenAbsentCodec.of(inner);
  }

  /** N, or nothing when empty. */
  public static Codec<OptionalInt> optionalInt() {
    return MappedCodec.optional(
        Codecs.INT,
        OptionalInt::of,
        value -> value.isPresent() ? value.getAsInt() : null,
        OptionalInt.empty());
  }

  /** N, or nothing when empty. */
  public static Codec<OptionalLong> optionalLong() {
    return MappedCodec.optional(
        Codecs.LONG,
        OptionalLong::of,
        value -> value.isPresent() ? value.getAsLong() : null,
        OptionalLong.empty());
  }

  /** N, or nothing when empty. */
  public static Codec<OptionalDouble> optionalDouble() {
    return optionalDouble(Codecs.DOUBLE);
  }

  private static Codec<OptionalDouble> optionalDouble(Codec<Double> number) {
    return MappedCodec.optional(
        number,
        OptionalDouble::of,
        value -> value.isPresent() ? value.getAsDouble() : null,
        OptionalDouble.empty());
  }

  /** N, in the running JDK's digits, as the Enhanced Client writes it. */
  public static Codec<Float> enhancedFloat() {
    return new FloatingCodec<>(Float.SIZE, true);
  }

  /** N, in the running JDK's digits, as the Enhanced Client writes it. */
  public static Codec<Double> enhancedDouble() {
    return new FloatingCodec<>(Double.SIZE, true);
  }

  /** As {@link #enhancedDouble}, or nothing when empty. */
  public static Codec<OptionalDouble> enhancedOptionalDouble() {
    return optionalDouble(enhancedDouble());
  }

  /** BOOL. */
  public static Codec<AtomicBoolean> atomicBoolean() {
    return MappedCodec.of(Codecs.BOOLEAN, AtomicBoolean::new, AtomicBoolean::get);
  }

  /** N. */
  public static Codec<AtomicInteger> atomicInteger() {
    return MappedCodec.of(Codecs.INT, AtomicInteger::new, AtomicInteger::get);
  }

  /** N. */
  public static Codec<AtomicLong> atomicLong() {
    return MappedCodec.of(Codecs.LONG, AtomicLong::new, AtomicLong::get);
  }

  /** N. */
  public static Codec<SdkNumber> sdkNumber() {
    return MappedCodec.of(
        Codecs.BIG_DECIMAL,
        number -> SdkNumber.fromString(Numbers.plainIfShort(number)),
        number -> Numbers.parseExact(number.stringValue()));
  }

  /** B. */
  public static Codec<SdkBytes> sdkBytes() {
    return MappedCodec.of(Codecs.BYTES, SdkBytes::fromByteArrayUnsafe, SdkBytes::asByteArrayUnsafe);
  }

  /** B: the remaining bytes. The buffer's position does not move. */
  public static Codec<ByteBuffer> byteBuffer() {
    return MappedCodec.of(
        Codecs.BYTES,
        ByteBuffer::wrap,
        buffer -> SdkBytes.fromByteBuffer(buffer).asByteArrayUnsafe());
  }

  /** S; reads as a String. */
  public static Codec<CharSequence> charSequence() {
    return MappedCodec.of(Codecs.STRING, text -> text, CharSequence::toString);
  }

  /** S. */
  public static Codec<StringBuilder> stringBuilder() {
    return MappedCodec.of(Codecs.STRING, StringBuilder::new, StringBuilder::toString);
  }

  /** S. */
  @SuppressWarnings("JdkObsolete") // The Enhanced Client stores it.
  public static Codec<StringBuffer> stringBuffer() {
    return MappedCodec.of(Codecs.STRING, StringBuffer::new, StringBuffer::toString);
  }

  /** S: a language tag. */
  public static Codec<Locale> locale() {
    return TextCodec.of(
        List.of("locale"),
        "a language tag such as en-US",
        tag -> new Locale.Builder().setLanguageTag(tag).build(),
        ValueCodecs::languageTag,
        0);
  }

  /** S: language, country and variant, joined by a separator. */
  public static Codec<Locale> localeParts(String separator) {
    LocaleParts parts = new LocaleParts(separator);
    return TextCodec.of(
        List.of("locale-parts", separator),
        "a locale such as en" + separator + "US",
        parts::parse,
        parts::print,
        0);
  }

  /** S: the ISO 4217 code. */
  public static Codec<Currency> currency() {
    return TextCodec.verbatim(List.of("currency"), "a known currency code", Currency::getInstance);
  }

  /** S, in upper case. */
  public static Codec<UUID> upperCaseUuid() {
    return new UuidCodec(true);
  }

  /** N: 1 or 0. */
  public static Codec<Boolean> booleanAsNumber() {
    return new TwoWordsCodec(StoredType.N, "1", "0");
  }

  /** S: one of two different words. */
  public static Codec<Boolean> booleanAsText(String whenTrue, String whenFalse) {
    return new TwoWordsCodec(StoredType.S, whenTrue, whenFalse);
  }

  /** N with its scale, for use within JSON text. */
  public static Codec<BigDecimal> scaledDecimal() {
    return new ScaledDecimalCodec();
  }

  /** S: the Base64 of what a codec stores as B. */
  public static <T> Codec<T> base64(Codec<T> bytes) {
    return TextCodec.of(List.of("base64"), "Base64", bytes::parse, bytes::format, 0);
  }

  /** S. */
  public static Codec<URI> uri() {
    return TextCodec.verbatim(List.of("uri"), "a URI", URI::create);
  }

  /** S. */
  public static Codec<URL> url() {
    return TextCodec.of(List.of("url"), "a URL", ValueCodecs::parseUrl);
  }

  private static URL parseUrl(String text) {
    try {
      return new URL(text);
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String languageTag(Locale locale) {
    String tag = locale.toLanguageTag();
    if (!Locale.forLanguageTag(tag).equals(locale)) {
      throw new CodecException(
          "The locale has no language tag that reads back as it. Make it with"
              + " Locale.forLanguageTag.");
    }
    return tag;
  }
}
