package dev.dynaloom.spi.codec;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** What a class makes of an attribute that is missing. */
public enum Missing {
  /** Null, or an empty set or optional. */
  NOTHING,
  /** A primitive's zero. */
  ZERO,
  /** A default that no other property was seen to change. */
  DEFAULT,
  /** Only the rest of the item can tell. */
  DEPENDS;

  /**
   * No type shows a default, so the class is built without the property: with no other values, and
   * with each set of samples.
   */
  static <T> Missing of(Shape<T> shape, Property<?> property) {
    List<Values> trials = new ArrayList<>(Samples.of(shape));
    trials.add(shape.layout().newValues());
    Set<AttributeValue> results = new HashSet<>();
    for (Values others : trials) {
      try {
        results.add(trial(shape, property, others));
      } catch (CodecException refused) {
        // Many classes need some values. One that refuses the fullest samples has shown too little.
        if (others.equals(trials.get(0))) {
          return DEPENDS;
        }
      }
    }
    if (results.size() > 1) {
      return DEPENDS;
    }
    return !results.contains(RawCodec.NULL) ? DEFAULT : property.isPrimitive() ? ZERO : NOTHING;
  }

  /** What is built in a property's place; NULL for nothing or a zero. */
  static AttributeValue trial(Shape<?> shape, Property<?> property, Values others) {
    others.set(property, null);
    return requireNonNullElse(Defaults.of(shape, others, property.attribute()), RawCodec.NULL);
  }
}
