package dev.dynaloom.spi.codec.json;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.ItemReader;
import dev.dynaloom.spi.codec.ItemWriter;
import dev.dynaloom.spi.codec.RawCodec;
import dev.dynaloom.spi.codec.StoredType;
import dev.dynaloom.spi.codec.Unknowns;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A value as one scalar, which holds all that its own codec stores. */
abstract class EnvelopeCodec<T> extends Codec<T> {
  final Codec<T> content;

  EnvelopeCodec(StoredType storedType, Codec<T> content) {
    super(storedType);
    this.content = content;
  }

  abstract AttributeValue wrap(AttributeValue plain);

  abstract AttributeValue unwrap(AttributeValue stored);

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
  public boolean isCostlyToCompare() {
    return content.isCostlyToCompare();
  }

  @Override
  public @Nullable T read(ItemReader in, StoredType type) {
    return content.slotOf(unwrap(Objects.requireNonNull(RawCodec.INSTANCE.read(in, type))));
  }

  @Override
  public void write(ItemWriter out, T value) {
    RawCodec.INSTANCE.write(out, wrap(content.toAttribute(value)));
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
    return List.of(getClass(), content);
  }

  @Override
  public List<Codec<?>> parts() {
    return List.of(content);
  }

  @Override
  protected AttributeValue keepUnknown(AttributeValue own, @Nullable AttributeValue stored) {
    AttributeValue plain = unwrap(own);
    AttributeValue kept =
        Objects.requireNonNull(Unknowns.keptIn(content, plain, contentOf(stored)));
    return kept.equals(plain) ? own : wrap(kept);
  }

  @Override
  protected boolean isAllUnknown(AttributeValue stored) {
    return Unknowns.keptIn(content, null, contentOf(stored)) != null;
  }

  private @Nullable AttributeValue contentOf(@Nullable AttributeValue stored) {
    try {
      return stored == null ? null : unwrap(stored);
    } catch (CodecException unreadable) {
      return null;
    }
  }
}
