package dev.dynaloom.table;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.Numbers;
import dev.dynaloom.spi.codec.time.PatternCodecs;
import dev.dynaloom.spi.codec.time.TimeCodecs;
import dev.dynaloom.spi.codec.value.Codecs;
import dev.dynaloom.spi.codec.value.ValueCodecs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A codec, and values at the edges of what it stores.
 *
 * @param meaning what its stored values stand for; only those of one meaning are comparable
 */
record Specimen<T>(String meaning, Codec<T> codec, List<T> values) {
  private static final String[] INSTANTS = {
    "2024-01-02T03:04:05.123456789Z", "1969-12-31T23:59:59Z", "2024-01-02T00:00:00Z"
  };
  private static final String[] DATES = {"2024-01-02T03:04:05.123Z", "1969-12-31T23:59:59Z"};

  static final List<Specimen<?>> ALL = all();

  private static List<Specimen<?>> all() {
    List<Specimen<?>> all = new ArrayList<>();
    List<Specimen<?>> numbers =
        List.of(
            of("number", Codecs.BYTE, "-128", "127", "0"),
            of("number", Codecs.SHORT, "-32768", "32767"),
            of("number", Codecs.INT, "-2147483648", "2147483647", "7"),
            of("number", Codecs.LONG, "-9223372036854775808", "9223372036854775807", "7"),
            of("number", Codecs.BIG_INTEGER, "9".repeat(38), "7"),
            of("number", Codecs.FLOAT, "0.1", "3.4028235E38", "1.4E-45"),
            of("number", Codecs.DOUBLE, "0.30000000000000004", "1E125", "7"),
            of("number", Codecs.BIG_DECIMAL, "0." + "123".repeat(12), "7"));
    all.addAll(numbers);
    numbers.subList(0, 4).forEach(number -> all.add(number.asText()));
    all.add(numbers.get(4).asText("1" + "23".repeat(30)));
    all.add(numbers.get(5).asText("NaN"));
    all.add(numbers.get(6).asText("NaN"));
    all.add(numbers.get(7).asText("0." + "123".repeat(30)));
    Collections.addAll(
        all,
        of("number", ValueCodecs.enhancedDouble(), "0.30000000000000004", "1E125", "2E23"),
        of("text", Codecs.STRING, "a b#c", "x"),
        of("text", ValueCodecs.charSequence(), "a b#c", "x"),
        of("char", Codecs.CHAR, "x", "#"),
        of("flag", Codecs.BOOLEAN, "true", "false"),
        of("flag", ValueCodecs.booleanAsNumber(), "1", "0"),
        of("flag", ValueCodecs.booleanAsText("Y", "N"), "Y", "N"),
        of("flag", ValueCodecs.booleanAsText("N", "Y"), "N", "Y"),
        of("bytes", Codecs.BYTES, "AAEC/w=="),
        of("bytes", ValueCodecs.sdkBytes(), "AAEC/w=="),
        of("bytes", ValueCodecs.base64(Codecs.BYTES), "AAEC/w=="),
        of("uuid", Codecs.UUID, "123e4567-e89b-12d3-a456-426614174000"),
        of("uuid", ValueCodecs.upperCaseUuid(), "123e4567-e89b-12d3-a456-426614174000"),
        of("address", ValueCodecs.uri(), "urn:a:b"),
        of("address", ValueCodecs.url(), "file:/a b"),
        of("locale", ValueCodecs.locale(), "zh-Hant-TW"),
        of("locale", ValueCodecs.localeParts("-"), "en-US-a b"),
        of("locale", ValueCodecs.localeParts("_"), "en-US-a b"),
        of("currency", ValueCodecs.currency(), "NOK"),
        of("constant", ValueCodecs.enumByName(Thread.State.values(), null), "NEW", "BLOCKED"),
        of("time", TimeCodecs.instant(), INSTANTS),
        of("time", TimeCodecs.enhancedInstant(), INSTANTS),
        of("time", TimeCodecs.date(), DATES),
        of("time", TimeCodecs.enhancedDate(), DATES),
        of("time", TimeCodecs.date(TimeCodecs.isoMillis()), DATES),
        of("time", TimeCodecs.calendar(TimeCodecs.isoMillis()), DATES),
        of("time", TimeCodecs.calendar(), "2024-01-02T03:04:05.123+01:00[Europe/Paris]"),
        of("time", TimeCodecs.offsetDateTime(), "2024-01-02T03:04:05.123456789+02:00"),
        of("time", TimeCodecs.zonedDateTime(), "2024-01-02T03:04:05.123456+01:00[Europe/Paris]"),
        of("time", TimeCodecs.epochSeconds(), "1704164645", "-1"),
        of("time", TimeCodecs.date(TimeCodecs.epochSeconds()), "1704164645", "-1"),
        of("time", TimeCodecs.epochMillis(), "1704164645123", "-1"),
        of("time", TimeCodecs.date(TimeCodecs.epochMillis()), "1704164645123", "-1"),
        of("time", PatternCodecs.instant("uuuu/MM/dd"), "2024/01/02"),
        of("time", PatternCodecs.date("uuuu/MM/dd"), "2024/01/02"),
        of("time", PatternCodecs.instant("uuuu/dd/MM"), "2024/02/01"),
        of("time", PatternCodecs.instant("uuuuMMdd HHmmss.SSSSSS"), "20240102 030405.123456"),
        of("time", PatternCodecs.date("uuuuMMdd HHmmss.SSSSSS"), "20240102 030405.123000"),
        of("day", PatternCodecs.localDate("uuuu/MM/dd"), "2024/01/02"),
        of("day", TimeCodecs.localDate(), "2024-01-02"),
        of("day", TimeCodecs.enhancedLocalDate(), "2024-01-02"),
        of("local", TimeCodecs.localDateTime(), "2024-01-02T03:04"),
        of("local", TimeCodecs.enhancedLocalDateTime(), "2024-01-02T03:04"),
        of("clock", TimeCodecs.localTime(), "03:04"),
        of("clock", TimeCodecs.enhancedLocalTime(), "03:04"),
        of("clock", TimeCodecs.offsetTime(), "03:04+02:00"),
        of("year", TimeCodecs.year(), "2024", "0800"),
        of("year", TimeCodecs.enhancedYear(), "2024", "0800"),
        of("month", TimeCodecs.yearMonth(), "2024-01"),
        of("month", TimeCodecs.enhancedYearMonth(), "2024-01"),
        of("birthday", TimeCodecs.monthDay(), "--01-02"),
        of("duration", TimeCodecs.duration(), "90", "0.5"),
        of("period", TimeCodecs.period(), "P1Y2M3D"),
        of("zone", TimeCodecs.zoneId(), "Europe/Paris", "+02:00"),
        of("zone", TimeCodecs.zoneOffset(), "+02:00"),
        of("zone", TimeCodecs.timeZone(), "PST"));
    return List.copyOf(all);
  }

  static <T> Specimen<T> of(String meaning, Codec<T> codec, String... texts) {
    return new Specimen<>(meaning, codec, Stream.of(texts).map(codec::parse).toList());
  }

  private Specimen<T> asText(String... beyond) {
    Codec<T> text = ValueCodecs.numberAsText(codec);
    return new Specimen<>(
        meaning, text, Stream.concat(values.stream(), Stream.of(beyond).map(text::parse)).toList());
  }

  Term form() {
    return new TypeLines().formOf(codec);
  }

  /** The value as DynamoDB gives it back. */
  static <T> AttributeValue stored(Codec<T> codec, T value) {
    AttributeValue sent = codec.toAttribute(value);
    return sent.n() == null ? sent : AttributeValue.fromN(Numbers.canonical(sent.n()));
  }

  @Override
  public String toString() {
    return form().toString();
  }
}
