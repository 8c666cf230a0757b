package dev.dynaloom.spi.codec.json;

import dev.dynaloom.spi.codec.AttributeValues;
import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.Description;
import dev.dynaloom.spi.codec.StoredType;
import java.util.List;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A value as S: the plain JSON of what its own codec stores. */
public final class JsonTextCodec<T> extends EnvelopeCodec<T> {
  private JsonTextCodec(Codec<T> content) {
    super(StoredType.S, content);
  }

  /** The codec must store no B and no set, for which JSON has no form. */
  public static <T> Codec<T> of(Codec<T> content) {
    return new JsonTextCodec<>(content);
  }

  @Override
  AttributeValue wrap(AttributeValue plain) {
    return AttributeValues.text(PlainJson.print(plain));
  }

  @Override
  AttributeValue unwrap(AttributeValue stored) {
    if (stored.s() == null) {
      throw wrongType(StoredType.of(stored));
    }
    return PlainJson.parse(stored.s());
  }

  @Override
  public Description describe() {
    return Description.around("json", List.of(content));
  }
}
