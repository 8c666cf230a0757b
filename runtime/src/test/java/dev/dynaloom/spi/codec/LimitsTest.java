package dev.dynaloom.spi.codec;

import static dev.dynaloom.spi.codec.Carriers.refusedWrite;
import static dev.dynaloom.spi.codec.Carriers.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromL;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromM;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromNs;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromSs;

import dev.dynaloom.spi.codec.time.PatternCodecs;
import dev.dynaloom.spi.codec.time.TimeCodecs;
import dev.dynaloom.spi.codec.value.Codecs;
import dev.dynaloom.spi.codec.value.ValueCodecs;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** What DynamoDB would reject, or would not give back, is refused before it is sent. */
@Timeout(10)
class LimitsTest {
  static Stream<Arguments> refused() {
    Instant overlap = Instant.parse("2024-10-27T01:30:00Z");
    return Stream.of(
        arguments(Codecs.BIG_DECIMAL, new BigDecimal("1." + "1".repeat(38)), "38 significant"),
        arguments(Codecs.BIG_INTEGER, new BigInteger("1".repeat(39)), "38 significant"),
        arguments(Codecs.BIG_DECIMAL, new BigDecimal("1E+126"), "outside DynamoDB's range"),
        arguments(Codecs.BIG_DECIMAL, new BigDecimal("9E-131"), "outside DynamoDB's range"),
        arguments(Codecs.BIG_DECIMAL, new BigDecimal("1E+999999999"), "outside DynamoDB's range"),
        arguments(Codecs.DOUBLE, 1E126, "outside DynamoDB's range"),
        arguments(Codecs.DOUBLE, Double.NaN, "NaN"),
        arguments(Codecs.FLOAT, Float.NEGATIVE_INFINITY, "infinite"),
        arguments(ValueCodecs.attributeValue(), fromN("1".repeat(39)), "38 significant"),
        arguments(ValueCodecs.attributeValue(), fromSs(List.of()), "empty set"),
        arguments(ValueCodecs.attributeValue(), fromNs(List.of("1", "1.0")), "equal once stored"),
        arguments(ValueCodecs.attributeValue(), AttributeValue.builder().build(), "no known"),
        arguments(Codecs.STRING, "cut \ud83d", "unpaired surrogate"),
        arguments(ValueCodecs.locale(), new Locale("en_US"), "language tag"),
        arguments(TimeCodecs.instant(), Instant.MAX, "0000 to 9999"),
        arguments(TimeCodecs.localDate(), LocalDate.of(10_000, 1, 1), "0000 to 9999"),
        arguments(TimeCodecs.localDateTime(), LocalDateTime.MIN, "0000 to 9999"),
        arguments(TimeCodecs.year(), Year.of(-1), "0000 to 9999"),
        arguments(TimeCodecs.yearMonth(), YearMonth.of(10_000, 1), "0000 to 9999"),
        arguments(TimeCodecs.epochMillis(), Instant.MAX, "too far"),
        arguments(TimeCodecs.date(), java.sql.Timestamp.from(overlap.plusNanos(1)), "finer than"),
        arguments(TimeCodecs.date(), new java.sql.Date(0), "is no instant"),
        arguments(
            PatternCodecs.localDate("yyMMdd"), LocalDate.of(1999, 1, 1), "give this value back"),
        arguments(
            PatternCodecs.localDate("YYYY-MM-dd"),
            LocalDate.of(2024, 12, 30),
            "give this value back"),
        arguments(PatternCodecs.localDate("yyyy-mm-dd"), LocalDate.EPOCH, "give this value back"),
        arguments(PatternCodecs.localDate("yyyy-MM-dd"), LocalDate.of(0, 1, 1), "0001 to 9999"),
        arguments(PatternCodecs.instant("yyyy-MM-dd hh:mm"), overlap, "give this value back"),
        arguments(
            PatternCodecs.zonedDateTime("yyyy-MM-dd HH:mm VV"),
            overlap.atZone(ZoneId.of("Europe/Oslo")),
            "give this value back"),
        arguments(
            CollectionCodecs.set(Codecs.BIG_DECIMAL),
            Set.of(BigDecimal.ONE, new BigDecimal("1.0")),
            "equal once stored"),
        arguments(CollectionCodecs.set(Codecs.DOUBLE), Set.of(0.0, -0.0), "equal once stored"),
        arguments(
            CollectionCodecs.set(Codecs.BYTES),
            Set.of(new byte[1], new byte[1]),
            "equal once stored"),
        arguments(
            CollectionCodecs.set(TimeCodecs.epochSeconds()),
            Set.of(overlap, overlap.plusNanos(1)),
            "equal once stored"),
        arguments(
            CollectionCodecs.collectionAsSet(Codecs.STRING),
            List.of("a", "a"),
            "equal once stored"),
        arguments(CollectionCodecs.set(Codecs.STRING), Collections.singleton(null), "is null"),
        arguments(
            CollectionCodecs.map(Codecs.STRING, Codecs.INT),
            Collections.singletonMap(null, 1),
            "null key"),
        arguments(
            CollectionCodecs.map(TimeCodecs.epochSeconds(), Codecs.INT),
            Map.of(overlap, 1, overlap.plusNanos(1), 2),
            "same text"));
  }

  @ParameterizedTest(name = "{index}: {2}")
  @MethodSource
  <T> void refused(Codec<T> codec, T value, String message) {
    assertThat(refusedWrite(codec, value))
        .hasMessageStartingWith("v: ")
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1E-130", "-9.9999999999999999999999999999999999999E+125"})
  void theLastStorableNumbersAreWritten(String number) {
    assertThat(write(Codecs.BIG_DECIMAL, new BigDecimal(number))).isEqualTo(fromN(number));
  }

  @ParameterizedTest
  @CsvSource({
    "0, 1",
    "7, 2",
    "42, 2",
    "100, 2",
    "123, 3",
    "110, 3",
    "1.5, 3",
    "0.15, 2",
    "0.015, 3",
    "12.34, 3",
    "-7, 3",
    "1E+125, 2",
    "1.50, 3"
  })
  void aNumberTakesAByteForEachPairOfDigitsFromItsPoint(String number, int bytes) {
    assertThat(Items.sizeOf(AttributeValue.fromN(number))).isEqualTo(bytes);
  }

  @Test
  void thirtyTwoLevelsAreTheMost() {
    AttributeValue value = fromS("deep");
    for (int level = 1; level < 32; level++) {
      value = level % 2 == 0 ? fromL(List.of(value)) : fromM(Map.of("m", value));
    }

    assertThat(write(ValueCodecs.attributeValue(), value)).isEqualTo(value);
    assertThat(refusedWrite(ValueCodecs.attributeValue(), fromL(List.of(value))))
        .hasMessageContaining("32 levels");
  }

  @Test
  void anItemMayHaveExactly400Kilobytes() {
    String fits = "\u4e2d".repeat((Items.MAX_BYTES - 1) / 3);

    assertThat(Items.sizeOf(Items.toMap(Carriers.source(Codecs.STRING, fits)))).isEqualTo(409_600);
    assertThatThrownBy(() -> Items.toMap(Carriers.source(Codecs.STRING, fits + "a")))
        .hasMessageStartingWith("v: The item has 409601 bytes");
  }

  @Test
  void aValueOfTerabytesIsRefusedBeforeItIsSpelledOut() {
    Codec<List<List<String>>> codec = CollectionCodecs.list(CollectionCodecs.list(Codecs.STRING));
    List<List<String>> shared =
        Collections.nCopies(100_000, Collections.nCopies(100_000, "a".repeat(1000)));

    assertThat(refusedWrite(codec, shared)).hasMessageContaining("400 KB");
  }

  @Test
  void aPatternOrAnEpochFormCutsOffTheSmallerUnits() {
    Instant before1970 = Instant.parse("1969-12-31T23:59:58.999999Z");

    assertThat(write(PatternCodecs.instant("yyyy-MM-dd'T'HH"), before1970).s())
        .isEqualTo("1969-12-31T23");
    assertThat(write(TimeCodecs.epochSeconds(), before1970).n()).isEqualTo("-2");
    assertThat(write(TimeCodecs.epochMillis(), before1970).n()).isEqualTo("-1001");
  }

  @ParameterizedTest
  @CsvSource({"uuuu-MM-dd,10", "yyyyMMdd'T'HHmmssSSS,18", "uuuu-MMMM,0", "uuuu-M,0", "uuuu[-MM],0"})
  void aPatternKnowsItsWidth(String pattern, int width) {
    assertThat(PatternCodecs.instant(pattern).fixedWidth()).isEqualTo(width);
  }
}
