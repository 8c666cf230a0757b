package dev.dynaloom.spi.codec.value;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Forms;
import dev.dynaloom.spi.codec.StoredType;
import java.util.List;
import java.util.function.Function;

/** A JDK type that is stored as its text, and read by its own parser. */
public final class TextCodec<T> extends ScalarCodec<T> {
  private final String expected;
  private final Function<String, T> parser;
  private final Function<T, String> printer;
  private final int width;
  private final boolean verbatim;

  private TextCodec(
      String expected,
      Function<String, T> parser,
      Function<T, String> printer,
      int width,
      boolean verbatim) {
    super(StoredType.S);
    this.verbatim = verbatim;
    this.expected = expected;
    this.parser = parser;
    this.printer = printer;
    this.width = width;
  }

  /** Stores {@code toString()}; {@code expected} names the form in messages. */
  public static <T> Codec<T> of(String expected, Function<String, T> parser) {
    return of(expected, parser, Object::toString, 0);
  }

  /** Stores what a printer gives, of a fixed width unless that is 0. */
  public static <T> Codec<T> of(
      String expected, Function<String, T> parser, Function<T, String> printer, int width) {
    return new TextCodec<>(expected, parser, printer, width, false);
  }

  /** For a type whose {@code toString()} is always the text that it was parsed from. */
  static <T> Codec<T> verbatim(String expected, Function<String, T> parser) {
    return new TextCodec<>(expected, parser, Object::toString, 0, true);
  }

  @Override
  public String format(T value) {
    return printer.apply(value);
  }

  @Override
  public int fixedWidth() {
    return width;
  }

  @Override
  protected T parseChars(CharSequence text) {
    try {
      return parser.apply(text.toString());
    } catch (RuntimeException e) {
      throw CodecException.unreadable(expected);
    }
  }

  @Override
  protected Object form() {
    return List.of(expected, width);
  }

  @Override
  public Forms forms() {
    if (width == 0) {
      return verbatim ? Forms.TEXT : super.forms();
    }
    // A year's parser also takes a sign, a point and an exponent.
    Forms.Marks marks = new Forms.Marks(List.of(width), List.of(), List.of("+", ".", "E", "e"));
    return new Forms(Forms.Kind.SCALAR, marks, StoredType.N);
  }
}
