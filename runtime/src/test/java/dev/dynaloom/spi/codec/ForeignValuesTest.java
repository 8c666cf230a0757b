package dev.dynaloom.spi.codec;

import static dev.dynaloom.spi.codec.Carriers.read;
import static dev.dynaloom.spi.codec.Carriers.refusedRead;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.spi.codec.Generators.Colour;
import dev.dynaloom.spi.codec.time.PatternCodecs;
import dev.dynaloom.spi.codec.time.TimeCodecs;
import dev.dynaloom.spi.codec.value.Codecs;
import dev.dynaloom.spi.codec.value.ValueCodecs;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.Year;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What other tools store reads as a clean value would, or is refused. */
@Timeout(10)
class ForeignValuesTest {
  private static final Instant AT = Instant.parse("2024-01-02T03:04:05Z");
  private static final Codec<Set<Integer>> INTS = CollectionCodecs.set(Codecs.INT);

  static Stream<Arguments> lenient() {
    return Stream.of(
        arguments(Codecs.INT, "{'N':'1.0'}", 1),
        arguments(Codecs.INT, "{'N':'1E+2'}", 100),
        arguments(Codecs.INT, "{'S':'-7'}", -7),
        arguments(Codecs.INT, "{'N':'0E+999999999'}", 0),
        arguments(Codecs.INT, "{'NULL':true}", null),
        arguments(Codecs.BIG_INTEGER, "{'N':'1.0E+2'}", BigInteger.valueOf(100)),
        arguments(Codecs.BIG_DECIMAL, "{'N':'1.50'}", new BigDecimal("1.5")),
        arguments(Codecs.BIG_DECIMAL, "{'N':'1E+2'}", new BigDecimal("100")),
        arguments(Codecs.DOUBLE, "{'S':'1.5'}", 1.5),
        arguments(Codecs.STRING, "{'N':'12'}", "12"),
        arguments(Codecs.BOOLEAN, "{'N':'1'}", true),
        arguments(Codecs.BOOLEAN, "{'S':'false'}", false),
        arguments(Codecs.UUID, "{'S':'00000000-0000-0000-0000-00000000000A'}", new UUID(0, 10)),
        arguments(ValueCodecs.optionalInt(), "{'NULL':true}", OptionalInt.empty()),
        arguments(TimeCodecs.instant(), "{'S':'2024-01-02T03:04:05Z'}", AT),
        arguments(TimeCodecs.instant(), "{'S':'2024-01-02T03:04Z'}", AT.minusSeconds(5)),
        arguments(TimeCodecs.instant(), "{'S':'2024-01-02T03:04:05.5z'}", AT.plusMillis(500)),
        arguments(
            TimeCodecs.instant(), "{'S':'2024-01-02T03:04:05.000000001000Z'}", AT.plusNanos(1)),
        arguments(TimeCodecs.instant(), "{'S':'2024-01-02 05:04:05+02:00'}", AT),
        arguments(TimeCodecs.instant(), "{'S':'2024-01-01T23:34:05,0-0330'}", AT),
        arguments(TimeCodecs.instant(), "{'S':'2024-01-02T04:04:05+01'}", AT),
        arguments(TimeCodecs.epochSeconds(), "{'N':'1704164645.25'}", AT.plusMillis(250)),
        arguments(TimeCodecs.epochMillis(), "{'N':'-0.5'}", Instant.EPOCH.minusNanos(500_000)),
        arguments(TimeCodecs.duration(), "{'N':'-0.5'}", Duration.ofMillis(-500)),
        arguments(TimeCodecs.duration(), "{'S':'PT1M30S'}", Duration.ofSeconds(90)),
        arguments(TimeCodecs.year(), "{'N':'2024'}", Year.of(2024)),
        arguments(
            PatternCodecs.instant("yyyy-MM"),
            "{'S':'2024-01'}",
            Instant.parse("2024-01-01T00:00:00Z")),
        arguments(PatternCodecs.instant("yyyyMMddHHmmssXX"), "{'S':'20240102040405+0100'}", AT),
        arguments(INTS, "{'L':[{'N':'1'},{'N':'2.0'}]}", Set.of(1, 2)),
        arguments(INTS, "{'SS':['1']}", Set.of(1)),
        arguments(INTS, "{'NULL':true}", Set.of()),
        arguments(ValueCodecs.nullWhenAbsent(INTS), "{'NULL':true}", null),
        arguments(CollectionCodecs.list(Codecs.INT), "{'NS':['2','1']}", List.of(2, 1)));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource
  void lenient(Codec<?> codec, String stored, Object expected) {
    assertThat((Object) read(codec, stored)).isEqualTo(expected);
  }

  static Stream<Arguments> lossyOrAmbiguous() {
    Codec<Map<Integer, String>> byInt = CollectionCodecs.map(Codecs.INT, Codecs.STRING);
    return Stream.of(
        arguments(Codecs.INT, "{'N':'1.5'}", "v: The stored value is not a whole number"),
        arguments(Codecs.INT, "{'N':'2147483648'}", "fits an int"),
        arguments(Codecs.BYTE, "{'N':'128'}", "fits a byte"),
        arguments(Codecs.LONG, "{'N':'9223372036854775808'}", "fits a long"),
        arguments(Codecs.INT, "{'S':'\u0661'}", "not a decimal number"),
        arguments(Codecs.INT, "{'BOOL':true}", "has type BOOL"),
        arguments(Codecs.BIG_INTEGER, "{'N':'0.5'}", "a whole number"),
        arguments(Codecs.FLOAT, "{'N':'1E+39'}", "range of a float"),
        arguments(Codecs.FLOAT, "{'N':'1E-60'}", "range of a float"),
        arguments(Codecs.DOUBLE, "{'S':'NaN'}", "not a decimal number"),
        arguments(Codecs.BOOLEAN, "{'N':'2'}", "true, false, 1 or 0"),
        arguments(Codecs.CHAR, "{'S':'ab'}", "a single char"),
        arguments(Codecs.UUID, "{'S':'1-2-3-4-5'}", "a UUID"),
        arguments(
            ValueCodecs.enumByName(Colour.values(), null), "{'S':'red'}", "Form.ENHANCED_TEXT"),
        arguments(TimeCodecs.instant(), "{'N':'1704164645'}", "@StoredAs"),
        arguments(TimeCodecs.instant(), "{'S':'2024-01-02T03:04:05'}", "an ISO instant"),
        arguments(TimeCodecs.instant(), "{'S':'2023-02-29T03:04:05Z'}", "an ISO instant"),
        arguments(TimeCodecs.instant(), "{'S':'2016-12-31T23:59:60Z'}", "an ISO instant"),
        arguments(
            TimeCodecs.instant(), "{'S':'2024-01-02T03:04:05.0000000001Z'}", "an ISO instant"),
        arguments(TimeCodecs.localDateTime(), "{'S':'2024-01-02T03:04:05Z'}", "without an offset"),
        arguments(TimeCodecs.localDate(), "{'S':'2024-01-02T03:04'}", "an ISO date"),
        arguments(TimeCodecs.date(), "{'S':'2024-01-02T03:04:05.0001Z'}", "finer than"),
        arguments(TimeCodecs.epochSeconds(), "{'S':'1704164645'}", "has type S"),
        arguments(TimeCodecs.duration(), "{'N':'0.0000000001'}", "nine decimals"),
        arguments(PatternCodecs.localDate("yyyyMMdd"), "{'S':'20230230'}", "pattern yyyyMMdd"),
        arguments(PatternCodecs.instant("yyyyMMdd hh"), "{'S':'20230210 03'}", "pattern"),
        arguments(INTS, "{'L':[{'N':'1'},{'N':'1.0'}]}", "v[1]: The stored element equals"),
        arguments(INTS, "{'L':[{'NULL':true}]}", "has a NULL"),
        arguments(INTS, "{'M':{}}", "has type M"),
        arguments(byInt, "{'M':{'1':{'S':'a'},'01':{'S':'b'}}}", "v[key]: The stored key reads as"),
        arguments(CollectionCodecs.list(byInt), "{'L':[{'M':{'4':{'L':[]}}}]}", "v[0][key]: "),
        arguments(
            CollectionCodecs.concurrentMap(Codecs.INT, Codecs.INT),
            "{'M':{'1':{'NULL':true}}}",
            "ConcurrentHashMap"),
        arguments(
            TimeCodecs.instant().asKey(),
            "{'S':'2024-01-02T03:04:05Z'}",
            "Add @StoredAs(Form.ENHANCED_TEXT)"),
        arguments(
            TimeCodecs.instant().asKey(), "{'S':'2024-01-02T03:04:05.1234+01:00'}", "second item"),
        arguments(
            TimeCodecs.instant().asKey(), "{'S':'2024-01-02 03:04:05.000000000Z'}", "second item"),
        arguments(
            TimeCodecs.enhancedInstant().asKey(),
            "{'S':'2024-01-02T03:04:05.000Z'}",
            "@DatePattern"),
        arguments(TimeCodecs.epochSeconds().asKey(), "{'N':'1.5'}", "second item"),
        arguments(
            Codecs.UUID.asKey(), "{'S':'00000000-0000-0000-0000-00000000000A'}", "second item"),
        arguments(Codecs.DOUBLE.asKey(), "{'N':'9007199254740993'}", "second item"),
        arguments(ValueCodecs.numberAsText(Codecs.INT).asKey(), "{'S':'007'}", "second item"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource
  void lossyOrAmbiguous(Codec<?> codec, String stored, String message) {
    assertThat(refusedRead(codec, stored)).hasMessageContaining(message);
  }

  static Stream<Sample<?>> numbers() {
    return Sample.all()
        .filter(s -> s.codec().storedType() == StoredType.N || s.form().equals("text"));
  }

  @ParameterizedTest
  @MethodSource("numbers")
  void anEnormousExponentIsRefusedWithoutExpandingIt(Sample<?> sample) {
    for (String number : List.of("1E+999999999", "-1E-999999999", "1E+99999999999")) {
      assertThat(refusedRead(sample.codec(), "{'N':'" + number + "'}").path()).isEqualTo("v");
      assertThat(refusedRead(sample.codec(), "{'S':'" + number + "'}").path()).isEqualTo("v");
    }
  }

  @ParameterizedTest
  @MethodSource("dev.dynaloom.spi.codec.Sample#all")
  <T> void damagedTextIsReadOrRefusedWithoutQuotingIt(Sample<T> sample) {
    Random random = new Random(7);
    List<String> texts = new ArrayList<>(List.of("", "9".repeat(400_000), "secret"));
    for (T value : sample.values()) {
      String text = sample.codec().format(value);
      int at = random.nextInt(text.length() + 1);
      String junk = Generators.pick(random, List.of("", "-", "+", ".", "9", "T", "Z", "]", "E"));
      texts.add(text.substring(0, at) + junk);
      texts.add(text.substring(0, at) + junk + text.substring(Math.min(at + 1, text.length())));
    }
    for (String text : texts) {
      Throwable thrown = catchThrowable(() -> sample.codec().asKey().fromAttribute(fromS(text)));
      if (thrown != null) {
        assertThat(thrown)
            .isInstanceOf(CodecException.class)
            .hasNoCause()
            .hasMessageNotContaining("secret");
      }
    }
  }
}
