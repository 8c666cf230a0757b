package dev.dynaloom.spi.codec.json;

import dev.dynaloom.spi.codec.AttributeValues;
import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Description;
import dev.dynaloom.spi.codec.ItemReader;
import dev.dynaloom.spi.codec.ItemWriter;
import dev.dynaloom.spi.codec.StoredType;
import dev.dynaloom.spi.codec.Unknowns;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A value as S: the plain JSON of what its own codec stores. */
public final class JsonTextCodec<T> extends Codec<T> {
  private final Codec<T> content;

  private JsonTextCodec(Codec<T> content) {
    super(StoredType.S);
    this.content = content;
  }

  /** The codec must store no B and no set, for which JSON has no form. */
  public static <T> Codec<T> of(Codec<T> content) {
    return new JsonTextCodec<>(content);
  }

  @Override
  public @Nullable T absent() {
    return content.absent();
  }

  @Override
  public boolean isAbsent(T value) {
    return content.isAbsent(value);
  }

  @Override
  public boolean isHollow(T value) {
    return content.isHollow(value);
  }

  @Override
  public boolean holdsObjects() {
    return content.holdsObjects();
  }

  @Override
  public @Nullable T read(ItemReader in, StoredType type) {
    if (type != StoredType.S) {
      throw wrongType(type);
    }
    return content.slotOf(PlainJson.parse(in.text()));
  }

  @Override
  public void write(ItemWriter out, T value) {
    out.text(PlainJson.print(content.toAttribute(value)));
  }

  @Override
  public @Nullable T reread(T value) {
    return content.reread(value);
  }

  @Override
  protected boolean sameContent(T one, T other) {
    return content.same(one, other);
  }

  @Override
  protected Object form() {
    return List.of(JsonTextCodec.class, content);
  }

  @Override
  public List<Codec<?>> parts() {
    return List.of(content);
  }

  @Override
  protected AttributeValue keepUnknown(AttributeValue own, @Nullable AttributeValue stored) {
    AttributeValue plain = PlainJson.parse(own.s());
    AttributeValue kept =
        Objects.requireNonNull(Unknowns.keptIn(content, plain, parsedOrNull(stored)));
    return kept.equals(plain) ? own : AttributeValues.text(PlainJson.print(kept));
  }

  private static @Nullable AttributeValue parsedOrNull(@Nullable AttributeValue stored) {
    try {
      return stored == null || stored.s() == null ? null : PlainJson.parse(stored.s());
    } catch (CodecException notJson) {
      return null;
    }
  }

  @Override
  public Description describe() {
    return Description.around("json", List.of(content));
  }
}
