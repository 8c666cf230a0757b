package dev.dynaloom.spi.codec.value;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.Description;
import dev.dynaloom.spi.codec.StoredType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A number kept as S, in the text that it has as a map key. DynamoDB's limits do not apply. */
final class NumberTextCodec<T> extends ScalarCodec<T> {
  private final Codec<T> number;

  private NumberTextCodec(Codec<T> number) {
    super(StoredType.S);
    this.number = number;
  }

  static <T> Codec<T> of(Codec<T> number) {
    return new NumberTextCodec<>(number);
  }

  @Override
  public @Nullable T absent() {
    return number.absent();
  }

  @Override
  public boolean isAbsent(T value) {
    return number.isAbsent(value);
  }

  @Override
  public String format(T value) {
    return number.formatMapKey(value);
  }

  @Override
  protected T parseChars(CharSequence text) {
    return number.parseMapKey(text.toString());
  }

  @Override
  protected Object form() {
    return List.of(NumberTextCodec.class, number);
  }

  @Override
  public Description describe() {
    return Description.around("as-text", List.of(number));
  }
}
