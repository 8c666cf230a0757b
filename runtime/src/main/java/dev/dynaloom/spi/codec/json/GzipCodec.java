package dev.dynaloom.spi.codec.json;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.Description;
import dev.dynaloom.spi.codec.StoredType;
import java.util.List;
import java.util.Objects;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A value as B: the gzip of what its own codec stores. It also reads what that codec does. */
public final class GzipCodec<T> extends EnvelopeCodec<T> {
  private GzipCodec(Codec<T> content) {
    super(StoredType.B, content);
  }

  /** Compresses what a codec stores. */
  public static <T> Codec<T> of(Codec<T> content) {
    return new GzipCodec<>(content);
  }

  @Override
  AttributeValue wrap(AttributeValue plain) {
    return AttributeValue.fromB(SdkBytes.fromByteArrayUnsafe(Gzip.compress(plain)));
  }

  @Override
  AttributeValue unwrap(AttributeValue stored) {
    return stored.b() == null
        ? stored
        : Objects.requireNonNullElse(
            Gzip.expand(stored.b().asByteArrayUnsafe(), content.storedType() == StoredType.S),
            stored);
  }

  @Override
  public Description describe() {
    return Description.around("gzip", List.of(content));
  }
}
