package dev.dynaloom.table;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.Layout;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.RawCodec;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.codec.nested.ArrayCodec;
import dev.dynaloom.spi.codec.nested.CollectionCodec;
import dev.dynaloom.spi.codec.nested.CollectionCodec.Kind;
import dev.dynaloom.spi.codec.nested.DocumentCodec;
import dev.dynaloom.spi.codec.nested.MapCodec;
import dev.dynaloom.spi.codec.value.Codecs;
import dev.dynaloom.spi.schema.KeyTemplate;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Holds each verdict on a changed type against what the codecs do with each other's values. */
class FormRulesTest {
  /** These take any value as it is stored, and so keep its meaning. */
  private static final List<Specimen<?>> AS_STORED =
      List.of(
          new Specimen<>("any", RawCodec.INSTANCE, List.of(RawCodec.NULL)),
          new Specimen<>("any", DocumentCodec.INSTANCE, List.of(List.of("a", true))));

  private static final List<Specimen<?>> ALL =
      Stream.concat(Specimen.ALL.stream(), AS_STORED.stream()).toList();

  @Test
  void aFormHoldsAnotherExactlyIfItsCodecCarriesEveryValueThereAndBack() {
    List<String> wrong = new ArrayList<>();
    for (Specimen<?> wide : ALL) {
      for (Specimen<?> narrow : ALL) {
        if (FormRules.holds(wide.form(), narrow.form()) != carries(wide, narrow)) {
          wrong.add(wide + (carries(wide, narrow) ? " holds " : " does not hold ") + narrow);
        }
      }
    }
    assertThat(wrong).isEmpty();
  }

  @Test
  void formsThatSpellAlikeGiveOneKey() {
    List<String> alike = new ArrayList<>();
    for (Specimen<?> wide : Specimen.ALL) {
      for (Specimen<?> narrow : Specimen.ALL) {
        if (carries(wide, narrow)) {
          alike.addAll(checkKeys(wide, narrow));
        }
      }
    }
    assertThat(alike).contains("part long int", "part text enum(State)", "attribute text uuid");
  }

  private static <W, N> List<String> checkKeys(Specimen<W> wide, Specimen<N> narrow) {
    boolean asPart = FormRules.spellAlike(narrow.form(), wide.form(), true);
    boolean asAttribute =
        FormRules.spellAlike(narrow.form(), wide.form(), false)
            && wide.codec().storedType() == narrow.codec().storedType();
    for (N value : narrow.values()) {
      AttributeValue stored = Specimen.stored(narrow.codec(), value);
      W read = wide.codec().slotOf(stored);
      String pair = wide + " for " + narrow;
      if (asAttribute) {
        assertThat(Specimen.stored(wide.codec(), read)).as(pair).isEqualTo(stored);
      }
      if (asPart) {
        assertThat(textsOf(wide.codec(), read)).as(pair).isEqualTo(textsOf(narrow.codec(), value));
      }
    }
    return List.of(
        asPart ? "part " + wide + " " + narrow : "",
        asAttribute ? "attribute " + wide + " " + narrow : "");
  }

  /** A value in a template, and as a map's key. */
  private static <T> List<String> textsOf(Codec<T> codec, T value) {
    Property<T> part = Property.of(0, "part", "part", codec);
    Values values = new Layout(List.of(part)).newValues();
    values.set(part, value);
    return List.of(
        KeyTemplate.of("").part(part, "-").part(part, "").compose(values),
        codec.formatMapKey(value));
  }

  @Test
  void aContainerHoldsAnotherExactlyIfItsCodecDoes() {
    List<Integer> twice = List.of(1, 1);
    List<Specimen<?>> collections =
        List.of(
            container(
                CollectionCodec.of(Codecs.INT, Kind.ARRAY_LIST),
                twice,
                Arrays.asList(1, null),
                List.of()),
            container(
                ArrayCodec.<int[], Integer>of(Codecs.INT, int[]::new),
                new int[] {1, 1},
                new int[0]),
            container(CollectionCodec.of(Codecs.INT, Kind.LINKED_HASH_SET), Set.of(1)),
            container(
                CollectionCodec.listed(Codecs.INT, Kind.LINKED_HASH_SET),
                Set.<Integer>of(),
                Collections.<Integer>singleton(null)));
    List<Specimen<?>> maps =
        List.of(
            container(
                MapCodec.of(Codecs.STRING, Codecs.INT, MapCodec.Kind.LINKED_HASH_MAP),
                Collections.<String, Integer>singletonMap("a", null)),
            container(
                MapCodec.of(Codecs.STRING, Codecs.INT, MapCodec.Kind.CONCURRENT_HASH_MAP),
                Map.of("a", 1)));
    for (List<Specimen<?>> alike : List.of(collections, maps)) {
      for (Specimen<?> wide : alike) {
        for (Specimen<?> narrow : alike) {
          assertThat(FormRules.containerHolds(wide.form(), narrow.form()))
              .as("%s for %s", wide, narrow)
              .isEqualTo(carries(wide, narrow));
        }
      }
    }
  }

  @SafeVarargs
  private static <T> Specimen<T> container(Codec<T> codec, T... values) {
    List<T> all = new ArrayList<>();
    for (T value : values) {
      all.add(value);
    }
    return new Specimen<>("container", codec, all);
  }

  /** Whether the first reads each of the other's values, and saves it as the other had it. */
  private static <W, N> boolean carries(Specimen<W> wide, Specimen<N> narrow) {
    if (!List.of("any", "text", narrow.meaning()).contains(wide.meaning())) {
      return false;
    }
    try {
      for (N value : narrow.values()) {
        AttributeValue stored = Specimen.stored(narrow.codec(), value);
        W read = wide.codec().slotOf(stored);
        N back = read == null ? null : narrow.codec().slotOf(Specimen.stored(wide.codec(), read));
        if (back == null || !areAlike(value, read) || !readAlike(narrow, stored, back)) {
          return false;
        }
      }
      return true;
    } catch (CodecException unreadable) {
      return false;
    }
  }

  private static <N> boolean readAlike(Specimen<N> specimen, AttributeValue stored, N value) {
    return Items.same(stored, Specimen.stored(specimen.codec(), value));
  }

  /** A unit or a pattern can differ, and the stored value still come back. */
  private static boolean areAlike(Object written, Object read) {
    Object one = meaningOf(written);
    Object other = meaningOf(read);
    return one == null || other == null || one.equals(other);
  }

  private static Object meaningOf(Object value) {
    if (value instanceof Date date) {
      return date.toInstant();
    } else if (value instanceof Calendar calendar) {
      return calendar.toInstant();
    }
    return value instanceof Instant || value instanceof Boolean || value instanceof Locale
        ? value
        : null;
  }
}
