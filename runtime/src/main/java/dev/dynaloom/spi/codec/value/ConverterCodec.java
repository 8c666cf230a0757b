package dev.dynaloom.spi.codec.value;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Description;
import dev.dynaloom.spi.codec.ItemReader;
import dev.dynaloom.spi.codec.ItemWriter;
import dev.dynaloom.spi.codec.Numbers;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.RawCodec;
import dev.dynaloom.spi.codec.StoredType;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.enhanced.dynamodb.AttributeConverter;
import software.amazon.awssdk.enhanced.dynamodb.AttributeValueType;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A user's Enhanced {@code AttributeConverter}. It never sees null, and its NULL means absent. */
final class ConverterCodec<T> extends Codec<T> {
  private final AttributeConverter<T> converter;
  private final @Nullable Function<T, ?> content;
  private final @Nullable Supplier<T> empty;

  private ConverterCodec(
      AttributeConverter<T> converter,
      @Nullable Function<T, ?> content,
      @Nullable Supplier<T> empty) {
    super(declaredType(converter.attributeValueType()));
    this.converter = converter;
    this.content = content;
    this.empty = empty;
  }

  static <T> Codec<T> of(
      AttributeConverter<T> converter,
      @Nullable Function<T, ?> content,
      @Nullable Supplier<T> empty) {
    return new ConverterCodec<>(converter, content, empty);
  }

  /** The Enhanced Client gets by without the type, so converters for it may leave it null. */
  private static StoredType declaredType(@Nullable AttributeValueType type) {
    return type == null ? StoredType.NULL : StoredType.valueOf(type.name());
  }

  @Override
  public @Nullable T absent() {
    return empty == null ? null : empty.get();
  }

  @Override
  public boolean isAbsent(T value) {
    return StoredType.of(convert(value)) == StoredType.NULL;
  }

  @Override
  public String format(T value) {
    if (storedType() == StoredType.NULL) {
      throw new CodecException(
          name()
              + " serves a key, but its attributeValueType() is null or NULL. Make it return S, N"
              + " or BOOL.");
    }
    AttributeValue stored = convert(value);
    StoredType type = StoredType.of(stored);
    if (type == storedType()) {
      if (type == StoredType.S) {
        return stored.s();
      } else if (type == StoredType.N) {
        return Numbers.canonical(stored.n());
      } else if (type == StoredType.BOOL) {
        return stored.bool().toString();
      }
    }
    throw new CodecException(
        name()
            + " declares "
            + storedType()
            + " and gave "
            + type
            + ". For a key it must give the type that it declares: S, N or BOOL.");
  }

  @Override
  public T parse(String text) {
    T value =
        restore(
            switch (storedType()) {
              case N -> AttributeValue.fromN(Numbers.checked(text));
              case BOOL -> AttributeValue.fromBool(Codecs.BOOLEAN.parse(text));
              default -> AttributeValue.fromS(text);
            });
    if (value == null) {
      throw new CodecException(name() + " gave null for a key. Make it return a value.");
    }
    return value;
  }

  @Override
  public @Nullable T read(ItemReader in, StoredType type) {
    return restore(Objects.requireNonNull(RawCodec.INSTANCE.read(in, type)));
  }

  @Override
  public void write(ItemWriter out, T value) {
    RawCodec.INSTANCE.write(out, convert(value));
  }

  @Override
  protected void writeAttribute(ItemWriter out, Property<T> property, T value) {
    AttributeValue stored = convert(value);
    if (StoredType.of(stored) != StoredType.NULL) {
      out.name(property);
      RawCodec.INSTANCE.write(out, stored);
    }
  }

  @Override
  public void writeElement(ItemWriter out, @Nullable T value) {
    RawCodec.INSTANCE.write(out, value == null ? RawCodec.NULL : convert(value));
  }

  @Override
  protected AttributeValue storedForm(T value) {
    return RawCodec.INSTANCE.toAttribute(convert(value));
  }

  /** The stored forms decide only where they must, since a converter may add a nonce. */
  @Override
  protected boolean sameContent(T one, T other) {
    return content == null
        ? super.sameContent(one, other)
        : Objects.deepEquals(content.apply(one), content.apply(other));
  }

  @Override
  public boolean isCostlyToCompare() {
    return content == null;
  }

  private AttributeValue convert(T value) {
    try {
      return Objects.requireNonNullElse(converter.transformFrom(value), RawCodec.NULL);
    } catch (RuntimeException e) {
      throw failed(e);
    }
  }

  private @Nullable T restore(AttributeValue stored) {
    try {
      return converter.transformTo(stored);
    } catch (RuntimeException e) {
      throw failed(e);
    }
  }

  /** Keeps the stack trace and drops the message: the parsers in a converter quote their input. */
  private CodecException failed(RuntimeException thrown) {
    String type = thrown.getClass().getName();
    RuntimeException trace =
        new RuntimeException(type + " (its message may hold the value, and is left out)");
    trace.setStackTrace(thrown.getStackTrace());
    return new CodecException(
        name() + " threw " + type + ". Correct the value or the converter.", trace);
  }

  private String name() {
    return "The converter " + converter.getClass().getName();
  }

  @Override
  protected Object form() {
    return List.of(ConverterCodec.class, converter.getClass());
  }

  @Override
  public Description describe() {
    return Description.of("converter", converter.getClass().getName(), storedType().name());
  }
}
