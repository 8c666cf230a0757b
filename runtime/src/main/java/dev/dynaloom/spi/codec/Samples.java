package dev.dynaloom.spi.codec;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Made-up values to try a class on. No converter is called for them. */
final class Samples {
  private static final int MAX_DEPTH = 3;
  private static final int MAX_TRIALS = 64;

  /** Most scalars read one of these. */
  private static final List<AttributeValue> SCALARS =
      Stream.concat(
              Stream.of(
                      "a@example.org",
                      "1",
                      "2024-01-02T03:04:05Z",
                      "2024-01-02T03:04:05",
                      "2024-01-02",
                      "2024-01",
                      "03:04:05",
                      "Z",
                      "en",
                      "EUR",
                      "00000000-0000-4000-8000-000000000001")
                  .map(AttributeValues::text),
              Stream.of(
                  AttributeValues.number("1"),
                  AttributeValues.binary(SdkBytes.fromByteArray(new byte[] {1}))))
          .toList();

  private Samples() {}

  /** Values for every property, and then the same with each other constant of an enum or flag. */
  static List<Values> of(Shape<?> shape) {
    Values full = shape.layout().newValues();
    List<Values> trials = new ArrayList<>(List.of(full));
    shape.layout().properties().forEach(it -> fill(full, it, of(it.codec(), 0)));
    for (Property<?> property : shape.layout().properties()) {
      List<AttributeValue> all = property.codec().forms().all();
      for (int i = 1; i < all.size() && trials.size() < MAX_TRIALS; i++) {
        trials.add(full.copy());
        fill(trials.get(trials.size() - 1), property, all.get(i));
      }
    }
    return trials;
  }

  private static <T> void fill(Values values, Property<T> property, AttributeValue sample) {
    try {
      values.set(property, property.codec().slotOf(sample));
    } catch (CodecException refused) {
      values.set(property, null);
    }
  }

  /** NULL if there is none. */
  private static AttributeValue of(Codec<?> codec, int depth) {
    Forms forms = codec.forms();
    return switch (depth > MAX_DEPTH ? Forms.Kind.OPAQUE : forms.kind()) {
      case OPAQUE -> RawCodec.NULL;
      case MAP -> AttributeValues.map(Map.of());
      case OBJECT -> ofObject(codec.shapeOf(Map.of()), depth + 1);
      case LIST, SET -> {
        AttributeValue element = of(codec.element(), depth + 1);
        yield AttributeValues.list(element.equals(RawCodec.NULL) ? List.of() : List.of(element));
      }
      case SCALAR ->
          Stream.concat(forms.all().stream(), SCALARS.stream())
              .filter(sample -> reads(codec, sample))
              .findFirst()
              .orElse(RawCodec.NULL);
    };
  }

  private static AttributeValue ofObject(@Nullable Shape<?> shape, int depth) {
    if (shape == null) {
      return RawCodec.NULL;
    }
    Map<String, AttributeValue> members = new HashMap<>();
    for (Property<?> property : shape.layout().stored) {
      members.put(property.attribute(), of(property.codec(), depth));
    }
    return AttributeValues.map(members);
  }

  private static boolean reads(Codec<?> codec, AttributeValue sample) {
    try {
      return codec.slotOf(sample) != null;
    } catch (CodecException unreadable) {
      return false;
    }
  }
}
