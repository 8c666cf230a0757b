package dev.dynaloom.spi.codec;

import static dev.dynaloom.spi.codec.Carriers.assertSame;
import static dev.dynaloom.spi.codec.Carriers.read;
import static dev.dynaloom.spi.codec.Carriers.write;
import static org.assertj.core.api.Assertions.assertThat;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;

import dev.dynaloom.spi.codec.value.Codecs;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

class RoundTripTest {
  private static final String ALL = "dev.dynaloom.spi.codec.Sample#all";

  @ParameterizedTest
  @MethodSource(ALL)
  <T> void aValueComesBack(Sample<T> sample) {
    Codec<T> codec = sample.codec();
    for (T value : sample.values()) {
      AttributeValue stored = write(codec, value);

      assertThat(codec.toAttribute(value)).isEqualTo(stored);
      assertSame(read(codec, stored), value);
      assertSame(read(codec.asKey(), asTheServiceKeepsIt(stored)), value);
    }
  }

  @ParameterizedTest
  @MethodSource(ALL)
  <T> void rereadingGivesWhatStoringWould(Sample<T> sample) {
    Codec<Map<String, List<T>>> codec =
        CollectionCodecs.map(Codecs.STRING, CollectionCodecs.list(sample.codec()));
    List<T> values = new ArrayList<>(sample.values());
    values.add(null);
    Map<String, List<T>> given = Map.of("all", values);

    List<T> stored = read(codec, write(codec, given)).get("all");
    List<T> reread = codec.reread(given).get("all");

    assertThat(reread).hasSameSizeAs(stored).isNotSameAs(values);
    for (int i = 0; i < stored.size(); i++) {
      assertSame(reread.get(i), stored.get(i));
    }
  }

  @ParameterizedTest
  @MethodSource(ALL)
  <T> void valuesAreTheSameExactlyIfTheyAreStoredAlike(Sample<T> sample) {
    Codec<T> codec = sample.codec();
    List<T> values = sample.values().subList(0, 20);
    for (T one : values) {
      for (T other : sample.values().subList(0, 20)) {
        boolean alike =
            asTheServiceKeepsIt(write(codec, one)).equals(asTheServiceKeepsIt(write(codec, other)));
        assertThat(codec.same(one, other)).as("%s and %s", one, other).isEqualTo(alike);
      }
    }
  }

  @ParameterizedTest
  @MethodSource(ALL)
  <T> void keyTextIsTheSameBeforeAndAfterStoring(Sample<T> sample) {
    Codec<T> codec = sample.codec();
    for (T value : sample.values()) {
      String text = codec.format(value);

      assertSame(codec.parse(text), value);
      assertThat(codec.format(codec.fromAttribute(asTheServiceKeepsIt(codec.toAttribute(value)))))
          .isEqualTo(text);
      assertThat(codec.fixedWidth()).isIn(0, text.length());
    }
  }

  @ParameterizedTest
  @MethodSource(ALL)
  <T> void aValueComesBackFromNestedCollections(Sample<T> sample) {
    Codec<Map<T, List<Collection<T>>>> codec =
        CollectionCodecs.map(
            sample.codec(),
            CollectionCodecs.list(CollectionCodecs.collectionAsSet(sample.codec())));
    for (T value : sample.values().stream().filter(sample::isMapKey).limit(20).toList()) {
      Map<T, List<Collection<T>>> back =
          read(codec, write(codec, Map.of(value, List.of(List.of(value)))));

      assertSame(back.keySet().iterator().next(), value);
      assertSame(back.values().iterator().next().get(0).iterator().next(), value);
    }
  }

  @ParameterizedTest
  @MethodSource("dev.dynaloom.spi.codec.Sample#ordered")
  <T extends Comparable<T>> void storedOrderIsNaturalOrder(Sample<T> sample) {
    List<AttributeValue> stored =
        sample.values().stream().sorted().distinct().map(sample.codec()::toAttribute).toList();

    assertThat(stored).doesNotHaveDuplicates().isSortedAccordingTo(RoundTripTest::compareStored);
  }

  @Test
  void codecsOfOneTypeAreEqualOnlyIfTheyStoreAlike() {
    List<Sample<?>> first = Sample.all().toList();
    List<Sample<?>> second = Sample.all().toList();
    for (Sample<?> one : first) {
      for (Sample<?> other : second) {
        boolean floating = one.type() == Float.class || one.type() == Double.class;
        boolean alike =
            one.form().equals(other.form())
                || (floating && one.codec().storedType() == other.codec().storedType());
        if (one.type() == other.type()) {
          Object list = CollectionCodecs.list(one.codec());
          Set<Object> same = new HashSet<>(Set.of(list));
          assertThat(same.contains(CollectionCodecs.deque(other.codec().asKey())))
              .as("%s and %s", one, other)
              .isEqualTo(alike);
        }
      }
    }
  }

  private static AttributeValue asTheServiceKeepsIt(AttributeValue stored) {
    return stored.n() == null
        ? stored
        : fromN(new BigDecimal(stored.n()).stripTrailingZeros().toPlainString());
  }

  private static int compareStored(AttributeValue left, AttributeValue right) {
    return left.n() != null
        ? new BigDecimal(left.n()).compareTo(new BigDecimal(right.n()))
        : Arrays.compareUnsigned(
            left.s().getBytes(StandardCharsets.UTF_8), right.s().getBytes(StandardCharsets.UTF_8));
  }
}
