package dev.dynaloom.expression;

import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.spi.codec.StoredType;
import dev.dynaloom.spi.codec.value.Codecs;
import dev.dynaloom.spi.schema.AttributePath;

/**
 * A value that is stored as text, such as an enum, a UUID or a time.
 *
 * @param <E> the entity
 * @param <T> the value's type
 */
public interface CodedPath<E, T> extends Path<E, T> {
  /** The stored text, with text's operators. Its order need not be the values' order. */
  default TextPath<E, String> asStoredText() {
    if (attributePath().codec().storedType() != StoredType.S) {
      throw new InvalidRequestException(
          null, attributePath() + " is not stored as text, so it has no text operators.", null);
    }
    AttributePath<String> text = attributePath().as(Codecs.STRING);
    return () -> text;
  }
}
