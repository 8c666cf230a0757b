package dev.dynaloom.spi.codec.value;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Description;
import dev.dynaloom.spi.codec.Forms;
import dev.dynaloom.spi.codec.StoredType;
import java.util.List;
import java.util.function.Function;

/** A JDK type that is stored as its text, and read by its own parser. */
public final class TextCodec<T> extends ScalarCodec<T> {
  /** The form's name, then any options. */
  private final List<String> name;

  private final String expected;
  private final Function<String, T> parser;
  private final Function<T, String> printer;
  private final int width;
  private final boolean verbatim;

  private TextCodec(
      List<String> name,
      String expected,
      Function<String, T> parser,
      Function<T, String> printer,
      int width,
      boolean verbatim) {
    super(StoredType.S);
    this.name = name;
    this.verbatim = verbatim;
    this.expected = expected;
    this.parser = parser;
    this.printer = printer;
    this.width = width;
  }

  /** Stores {@code toString()}; {@code expected} names the form in messages. */
  public static <T> Codec<T> of(List<String> name, String expected, Function<String, T> parser) {
    return of(name, expected, parser, Object::toString, 0);
  }

  /** Stores what a printer gives, of a fixed width unless that is 0. */
  public static <T> Codec<T> of(
      List<String> name,
      String expected,
      Function<String, T> parser,
      Function<T, String> printer,
      int width) {
    return new TextCodec<>(name, expected, parser, printer, width, false);
  }

  /** For a type whose {@code toString()} is always the text that it was parsed from. */
  static <T> Codec<T> verbatim(List<String> name, String expected, Function<String, T> parser) {
    return new TextCodec<>(name, expected, parser, Object::toString, 0, true);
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
    return List.of(name, expected, width);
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

  @Override
  public Description describe() {
    return Description.of(name.get(0), name.stream().skip(1).toArray(String[]::new));
  }
}
