package dev.dynaloom.spi.codec;

import static dev.dynaloom.spi.codec.Carriers.assertSame;
import static dev.dynaloom.spi.codec.Carriers.read;
import static dev.dynaloom.spi.codec.Carriers.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.spi.codec.value.ValueCodecs;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.core.SdkNumber;
import software.amazon.awssdk.enhanced.dynamodb.AttributeConverter;
import software.amazon.awssdk.enhanced.dynamodb.AttributeConverterProvider;
import software.amazon.awssdk.enhanced.dynamodb.EnhancedType;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The ENHANCED forms against the Enhanced Client's own converters. */
class EnhancedConvertersTest {
  private static final String SHARED = "dev.dynaloom.spi.codec.Sample#asEnhanced";
  private static final Set<Class<?>> NO_ENHANCED_MAP_KEY =
      Set.of(ByteBuffer.class, SdkBytes.class, SdkNumber.class, Generators.Colour.class);
  private static final Set<Class<?>> NO_ENHANCED_SET =
      Set.of(Boolean.class, AtomicBoolean.class, AtomicInteger.class);

  @ParameterizedTest
  @MethodSource(SHARED)
  <T> void bothWriteTheSameValue(Sample<T> sample) {
    AttributeConverter<T> theirs = converter(EnhancedType.of(sample.type()));
    for (T value : sample.values()) {
      AttributeValue stored = theirs.transformFrom(value);

      assertThat(write(sample.codec(), value)).isEqualTo(stored);
      assertThat(write(ValueCodecs.converter(theirs, null, null), value)).isEqualTo(stored);
      assertSame(read(sample.codec(), stored), value);
    }
  }

  @ParameterizedTest
  @MethodSource(SHARED)
  <T> void bothWriteTheSameCollections(Sample<T> sample) {
    Codec<T> element = sample.codec();
    Class<T> type = sample.type();
    List<T> values = sample.values().subList(0, 10);
    assertAlike(CollectionCodecs.list(element), EnhancedType.listOf(type), values);
    for (T value : values) {
      if (!NO_ENHANCED_SET.contains(type)) {
        assertAlike(CollectionCodecs.set(element), EnhancedType.setOf(type), Set.of(value));
        assertAlike(
            CollectionCodecs.collectionAsSet(element),
            EnhancedType.collectionOf(type),
            List.of(value));
      }
      if (!NO_ENHANCED_MAP_KEY.contains(type) && sample.isMapKey(value)) {
        assertAlike(
            CollectionCodecs.map(element, element),
            EnhancedType.mapOf(type, type),
            Map.of(value, value));
      }
    }
  }

  @Test
  void eachReadsTheOthersDefaultTimes() {
    Set<Class<?>> widened = Set.of(Instant.class, LocalDateTime.class, LocalTime.class);
    assertThat(
            Sample.ordered().filter(s -> widened.contains(s.type()) && s.form().equals("default")))
        .hasSize(3)
        .allSatisfy(EnhancedConvertersTest::assertEachReadsTheOther);
  }

  private static <T> void assertEachReadsTheOther(Sample<T> sample) {
    AttributeConverter<T> theirs = converter(EnhancedType.of(sample.type()));
    for (T value : sample.values()) {
      assertThat(theirs.transformTo(write(sample.codec(), value))).isEqualTo(value);
      assertThat(read(sample.codec(), theirs.transformFrom(value))).isEqualTo(value);
    }
  }

  private static <T> void assertAlike(Codec<T> ours, EnhancedType<T> type, T value) {
    assertThat(write(ours, value)).isEqualTo(converter(type).transformFrom(value));
  }

  private static <T> AttributeConverter<T> converter(EnhancedType<T> type) {
    return AttributeConverterProvider.defaultProvider().converterFor(type);
  }
}
