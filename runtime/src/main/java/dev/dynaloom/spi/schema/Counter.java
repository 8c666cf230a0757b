package dev.dynaloom.spi.schema;

import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Values;

/**
 * A number that each change of its item raises: the Enhanced Client's atomic counter.
 *
 * @param property an int or a long
 * @param start its value in a new item
 * @param step what each change adds
 */
public record Counter(Property<?> property, long start, long step) {
  /** Gives the values the count that follows their own, or the start if they have none. */
  public void advance(Values values) {
    try {
      long next =
          values.find(property) instanceof Number count
              ? Math.addExact(count.longValue(), step)
              : start;
      Slots.parse(property, values, Long.toString(next));
    } catch (CodecException | ArithmeticException e) {
      throw new CodecException("has reached the limit of its type. Make the counter a long.", e)
          .within(property.name());
    }
  }
}
