package dev.dynaloom.spi.codec;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds a class from made-up values with one left out, to see what it makes of older items. */
public final class Omissions<T> {
  /** Enough that a random default is unlikely to come out the same each time. */
  private static final int TRIALS_OF_A_DEFAULT = 40;

  private final Shape<T> shape;
  private final List<Values> accepted = new ArrayList<>();

  /** Finds the made-up values that the class accepts. */
  public Omissions(Shape<T> shape) {
    this.shape = shape;
    for (Values sample : Samples.of(shape)) {
      if (built(sample) != null) {
        accepted.add(sample);
      }
    }
  }

  /** Whether there are any. Without them, nothing but the types shows what is missing. */
  public boolean canTry() {
    return !accepted.isEmpty();
  }

  /** What a property was seen to hold in place of a missing value; null if the class refused. */
  public <V> @Nullable List<@Nullable V> inPlaceOf(Property<V> property) {
    List<@Nullable V> seen = new ArrayList<>();
    if (!canTry()) {
      seen.add(property.absent());
    }
    int trials = accepted.size();
    for (int i = 0; i < trials; i++) {
      Values rest = accepted.get(i % accepted.size()).copy();
      rest.set(property, null);
      T built = built(rest);
      if (built == null) {
        return null;
      }
      V value = Defaults.valuesOf(shape, built, shape.layout().newValues()).find(property);
      seen.add(value);
      if (value != null) {
        trials = Math.max(trials, TRIALS_OF_A_DEFAULT);
      }
    }
    return seen;
  }

  private @Nullable T built(Values values) {
    try {
      return shape.checkedCreate(values);
    } catch (CodecException | AssertionError refused) {
      return null;
    }
  }
}
