package dev.dynaloom.internal.expression;

import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.errors.MappingException;
import dev.dynaloom.spi.codec.AttributeValues;
import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Forms;
import dev.dynaloom.spi.codec.ItemWriter;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.StoredType;
import dev.dynaloom.spi.codec.value.Codecs;
import dev.dynaloom.spi.schema.AttributePath;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Turns a caller's operands into stored values. */
public final class Literals {
  private Literals() {}

  /** The stored form of a value at a path; null for one that is stored as nothing. */
  public static <T> @Nullable AttributeValue orAbsent(AttributePath<T> path, T value) {
    AttributeValue stored = of(path, value);
    return !path.isElement() && path.codec().isAbsent(value) ? null : stored;
  }

  public static <T> AttributeValue of(AttributePath<T> path, T value) {
    return of(path, path.codec(), value);
  }

  public static <T> AttributeValue of(AttributePath<?> path, Codec<T> codec, T value) {
    try {
      return codec.toAttribute(require(path, value));
    } catch (CodecException e) {
      throw unstorable(path, e);
    }
  }

  /** A value as a condition compares it: not rounded, and null if it is stored as nothing. */
  public static <T> @Nullable AttributeValue operandOrAbsent(AttributePath<T> path, T value) {
    AttributeValue operand = operand(path, value);
    return !path.isElement() && path.codec().isAbsent(value) ? null : operand;
  }

  public static <T> AttributeValue operand(AttributePath<T> path, T value) {
    return operand(path, path.codec(), value);
  }

  public static <T> AttributeValue operand(AttributePath<?> path, Codec<T> codec, T value) {
    try {
      AttributeValue exact = codec.toExact(require(path, value));
      if (codec.forms().kind() != Forms.Kind.SCALAR && !Items.same(exact, codec.toExact(value))) {
        throw new InvalidRequestException(
            null,
            path
                + " has a converter that gives another result for the same value each time, so"
                + " stored values cannot be compared. Test it in Java, or keep a hash of it in"
                + " another attribute.",
            null);
      }
      return exact;
    } catch (CodecException e) {
      throw unstorable(path, e);
    }
  }

  /** Refuses a value that {@link #operand} would, for DynamoDB is to compare its stored form. */
  public static <T> void requireSteady(AttributePath<?> path, Codec<T> codec, T value) {
    operand(path, codec, value);
  }

  /** Refuses an update's value, once it has been encoded, if it would not read back. */
  public static <T> void requireReadable(AttributePath<?> path, Codec<T> codec, T value) {
    try {
      codec.reread(value);
    } catch (CodecException e) {
      throw unstorable(path, e.inStoredItem(false));
    }
  }

  /** The name that a key has within a stored map. */
  public static <K> String mapKey(AttributePath<?> map, Codec<K> codec, K key) {
    try {
      return ItemWriter.checkedName(codec.formatMapKey(require(map, key)));
    } catch (CodecException e) {
      throw unstorable(map, e);
    }
  }

  private static MappingException unstorable(AttributePath<?> path, CodecException e) {
    return e.within(path.toString()).translated(null);
  }

  public static AttributeValue text(AttributePath<?> path, String text) {
    return of(path, Codecs.STRING, text);
  }

  public static AttributeValue number(long number) {
    return AttributeValues.number(Long.toString(number));
  }

  public static <T> T require(AttributePath<?> path, @Nullable T operand) {
    if (operand == null) {
      throw new NullPointerException(
          path
              + ": the operand is null. Use notExists() to test for a missing value, and remove()"
              + " or setOrRemove() to clear one.");
    }
    return operand;
  }

  public static void requireText(AttributePath<?> path) {
    if (path.codec().storedType() != StoredType.S) {
      throw new InvalidRequestException(
          null, path + " is not stored as text, so it has no text operators.", null);
    }
  }

  /** Refuses to compare or copy between two attributes that spell the same value differently. */
  public static void requireSameForm(AttributePath<?> left, AttributePath<?> right) {
    if (!left.codec().equals(right.codec())) {
      throw new InvalidRequestException(
          null,
          left
              + " and "
              + right
              + " are stored in different forms, so DynamoDB cannot relate them. Give them one"
              + " form.",
          null);
    }
  }
}
