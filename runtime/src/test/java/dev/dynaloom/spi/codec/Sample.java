package dev.dynaloom.spi.codec;

import dev.dynaloom.spi.codec.Generators.Colour;
import dev.dynaloom.spi.codec.time.PatternCodecs;
import dev.dynaloom.spi.codec.time.TimeCodecs;
import dev.dynaloom.spi.codec.value.Codecs;
import dev.dynaloom.spi.codec.value.ValueCodecs;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.net.URL;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Stream;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.core.SdkNumber;

/** A codec, the type that it stores, and values that it must give back. */
record Sample<T>(String form, Class<T> type, Codec<T> codec, Function<Random, T> generator) {
  List<T> values() {
    Random random = new Random(toString().hashCode());
    return Stream.generate(() -> generator.apply(random)).limit(100).toList();
  }

  @Override
  public String toString() {
    return type.getSimpleName() + " " + form;
  }

  /** Stored order is natural order, and the Enhanced Client has the same form. */
  static Stream<Sample<?>> orderedAsEnhanced() {
    return Stream.of(
        of(Character.class, Codecs.CHAR, Generators::character),
        of(Byte.class, Codecs.BYTE, r -> (byte) r.nextInt()),
        of(Short.class, Codecs.SHORT, r -> (short) r.nextInt()),
        of(Integer.class, Codecs.INT, r -> (int) Generators.whole(r)),
        of(Long.class, Codecs.LONG, Generators::whole),
        enhanced(Float.class, ValueCodecs.enhancedFloat(), Generators::single),
        enhanced(Double.class, ValueCodecs.enhancedDouble(), Generators::real),
        of(BigInteger.class, Codecs.BIG_INTEGER, Generators::bigInteger),
        of(BigDecimal.class, Codecs.BIG_DECIMAL, Generators::decimal),
        of(LocalDate.class, TimeCodecs.localDate(), Generators::date),
        of(MonthDay.class, TimeCodecs.monthDay(), r -> MonthDay.from(Generators.date(r))),
        of(Duration.class, TimeCodecs.duration(), Generators::duration));
  }

  static Stream<Sample<?>> ordered() {
    return Stream.concat(
        orderedAsEnhanced(),
        Stream.of(
            of(Float.class, Codecs.FLOAT, Generators::single),
            of(Double.class, Codecs.DOUBLE, Generators::real),
            of(Instant.class, TimeCodecs.instant(), Generators::instant),
            of(Date.class, TimeCodecs.date(), Generators::legacyDate),
            of(LocalDateTime.class, TimeCodecs.localDateTime(), Generators::dateTime),
            of(LocalTime.class, TimeCodecs.localTime(), Generators::time),
            of(Year.class, TimeCodecs.year(), r -> Year.from(Generators.date(r))),
            of(YearMonth.class, TimeCodecs.yearMonth(), r -> YearMonth.from(Generators.date(r))),
            new Sample<>(
                "seconds",
                Instant.class,
                TimeCodecs.epochSeconds(),
                r -> Generators.instant(r).truncatedTo(ChronoUnit.SECONDS)),
            new Sample<>(
                "millis",
                Date.class,
                TimeCodecs.date(TimeCodecs.epochMillis()),
                Generators::legacyDate),
            pattern(
                Instant.class,
                PatternCodecs.instant("yyyyMMddHHmm"),
                r -> recent(r).toInstant(ZoneOffset.UTC)),
            pattern(
                Date.class,
                PatternCodecs.date("uuuu-MM-dd HH:mm:ss.SSS"),
                r -> new Date(r.nextLong(1L << 45))),
            pattern(
                LocalDate.class, PatternCodecs.localDate("uuuu/DDD"), r -> recent(r).toLocalDate()),
            pattern(
                LocalDateTime.class,
                PatternCodecs.localDateTime("uuuuMMdd'T'HHmm"),
                Sample::recent),
            pattern(
                LocalTime.class, PatternCodecs.localTime("HH.mm"), r -> recent(r).toLocalTime()),
            pattern(Year.class, PatternCodecs.year("'Y'yyyy"), r -> Year.from(recent(r))),
            pattern(
                YearMonth.class, PatternCodecs.yearMonth("yyyyMM"), r -> YearMonth.from(recent(r))),
            pattern(
                MonthDay.class, PatternCodecs.monthDay("MMdd"), r -> MonthDay.from(recent(r)))));
  }

  /** Every single value that the Enhanced Client stores. */
  static Stream<Sample<?>> asEnhanced() {
    return Stream.concat(
        orderedAsEnhanced(),
        Stream.of(
            of(String.class, Codecs.STRING, Generators::text),
            of(char[].class, Codecs.CHARS, r -> Generators.text(r).toCharArray()),
            of(CharSequence.class, ValueCodecs.charSequence(), Generators::text),
            of(
                StringBuilder.class,
                ValueCodecs.stringBuilder(),
                r -> new StringBuilder(Generators.text(r))),
            of(
                StringBuffer.class,
                ValueCodecs.stringBuffer(),
                r -> new StringBuffer(Generators.text(r))),
            of(Boolean.class, Codecs.BOOLEAN, Random::nextBoolean),
            of(
                AtomicBoolean.class,
                ValueCodecs.atomicBoolean(),
                r -> new AtomicBoolean(r.nextBoolean())),
            of(
                AtomicInteger.class,
                ValueCodecs.atomicInteger(),
                r -> new AtomicInteger(r.nextInt())),
            of(AtomicLong.class, ValueCodecs.atomicLong(), r -> new AtomicLong(r.nextLong())),
            of(OptionalInt.class, ValueCodecs.optionalInt(), r -> OptionalInt.of(r.nextInt())),
            of(OptionalLong.class, ValueCodecs.optionalLong(), r -> OptionalLong.of(r.nextLong())),
            enhanced(
                OptionalDouble.class,
                ValueCodecs.enhancedOptionalDouble(),
                r -> OptionalDouble.of(Generators.real(r))),
            of(
                SdkNumber.class,
                ValueCodecs.sdkNumber(),
                r -> SdkNumber.fromString(r.nextInt() + ".25")),
            of(byte[].class, Codecs.BYTES, Generators::bytes),
            of(
                ByteBuffer.class,
                ValueCodecs.byteBuffer(),
                r -> ByteBuffer.wrap(Generators.bytes(r))),
            of(
                SdkBytes.class,
                ValueCodecs.sdkBytes(),
                r -> SdkBytes.fromByteArray(Generators.bytes(r))),
            of(UUID.class, Codecs.UUID, Generators::uuid),
            of(URI.class, ValueCodecs.uri(), Generators::uri),
            of(URL.class, ValueCodecs.url(), Generators::url),
            of(Locale.class, ValueCodecs.locale(), Generators::locale),
            enhanced(
                Colour.class,
                ValueCodecs.enumByToString(Colour.values(), null),
                Generators::colour),
            enhanced(Instant.class, TimeCodecs.enhancedInstant(), Generators::farInstant),
            enhanced(
                LocalDate.class,
                TimeCodecs.enhancedLocalDate(),
                r -> Generators.farDateTime(r).toLocalDate()),
            enhanced(
                LocalDateTime.class, TimeCodecs.enhancedLocalDateTime(), Generators::farDateTime),
            enhanced(LocalTime.class, TimeCodecs.enhancedLocalTime(), Generators::time),
            of(
                OffsetDateTime.class,
                TimeCodecs.offsetDateTime(),
                r -> Generators.farDateTime(r).atOffset(Generators.offset(r))),
            of(
                ZonedDateTime.class,
                TimeCodecs.zonedDateTime(),
                r -> Generators.dateTime(r).atZone(Generators.zone(r))),
            of(Period.class, TimeCodecs.period(), Generators::period),
            of(ZoneId.class, TimeCodecs.zoneId(), Generators::zone),
            of(ZoneOffset.class, TimeCodecs.zoneOffset(), Generators::offset)));
  }

  static Stream<Sample<?>> all() {
    Stream<Sample<?>> others =
        Stream.of(
            of(Colour.class, ValueCodecs.enumByName(Colour.values(), null), Generators::colour),
            enhanced(Date.class, TimeCodecs.enhancedDate(), r -> new Date(r.nextLong())),
            enhanced(
                Year.class, TimeCodecs.enhancedYear(), r -> Year.from(Generators.farDateTime(r))),
            enhanced(
                YearMonth.class,
                TimeCodecs.enhancedYearMonth(),
                r -> YearMonth.from(Generators.farDateTime(r))),
            text(Long.class, Codecs.LONG, Generators::whole),
            text(Double.class, Codecs.DOUBLE, r -> Double.longBitsToDouble(Generators.whole(r))),
            text(BigInteger.class, Codecs.BIG_INTEGER, r -> Generators.bigInteger(r).pow(40)),
            text(BigDecimal.class, Codecs.BIG_DECIMAL, r -> Generators.decimal(r).pow(3)),
            pattern(
                OffsetDateTime.class,
                PatternCodecs.offsetDateTime("d MMMM yyyy h:mm a XXXXX"),
                r -> recent(r).atOffset(Generators.offset(r))),
            pattern(
                ZonedDateTime.class,
                PatternCodecs.zonedDateTime("uuuuMMdd HHmm VV"),
                r -> recent(r).withHour(15).atZone(ZoneId.of("Europe/Oslo"))));
    return Stream.of(ordered(), asEnhanced().skip(orderedAsEnhanced().count()), others)
        .flatMap(s -> s);
  }

  private static LocalDateTime recent(Random random) {
    return LocalDate.EPOCH.atStartOfDay().plusMinutes(random.nextInt(100_000_000));
  }

  private static <T> Sample<T> of(Class<T> type, Codec<T> codec, Function<Random, T> values) {
    return new Sample<>("default", type, codec, values);
  }

  private static <T> Sample<T> enhanced(Class<T> type, Codec<T> codec, Function<Random, T> values) {
    return new Sample<>("enhanced", type, codec, values);
  }

  private static <T> Sample<T> pattern(Class<T> type, Codec<T> codec, Function<Random, T> values) {
    return new Sample<>("pattern", type, codec, values);
  }

  private static <T> Sample<T> text(Class<T> type, Codec<T> codec, Function<Random, T> values) {
    return new Sample<>("text", type, ValueCodecs.numberAsText(codec), values);
  }

  /** DynamoDB has no empty map key. */
  boolean isMapKey(T value) {
    return !codec.formatMapKey(value).isEmpty();
  }
}
