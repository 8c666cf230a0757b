package dev.dynaloom.expression;

import static dev.dynaloom.expression.Operators.pathOf;

import dev.dynaloom.internal.expression.Literals;
import dev.dynaloom.spi.codec.value.Codecs;

/**
 * A value that is stored as text, such as an enum, a UUID or a time.
 *
 * @param <E> the entity
 * @param <T> the value's type
 */
public interface CodedPath<E, T> extends Path<E, T> {
  /** The stored text, with text's operators. Its order need not be the values' order. */
  default TextPath<E, String> asStoredText() {
    Literals.requireText(pathOf(this));
    return new Operators.StoredText<>(pathOf(this).asStored(Codecs.STRING));
  }
}
