package dev.dynaloom.spi.codec;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A codec of {@code T} that stores what a codec of {@code S} stores. */
public abstract class ForwardingCodec<T, S> extends Codec<T> {
  final Codec<S> inner;

  protected ForwardingCodec(Codec<S> inner) {
    super(inner.storedType());
    this.inner = inner;
  }

  protected abstract T wrap(S stored);

  protected abstract @Nullable S unwrap(T value);

  @Override
  public boolean isAbsent(T value) {
    S content = unwrap(value);
    return content == null || inner.isAbsent(content);
  }

  @Override
  public boolean isHollow(T value) {
    S content = unwrap(value);
    return content != null && inner.isHollow(content);
  }

  @Override
  public String format(T value) {
    return inner.format(present(value));
  }

  @Override
  public T parse(String text) {
    return wrap(inner.parse(text));
  }

  @Override
  public int fixedWidth() {
    return inner.fixedWidth();
  }

  @Override
  public Codec<?> element() {
    return inner.element();
  }

  @Override
  public boolean holdsObjects() {
    return inner.holdsObjects();
  }

  @Override
  public @Nullable BigDecimal limit(boolean upper) {
    return inner.limit(upper);
  }

  @Override
  public Codec<?> mapKey() {
    return inner.mapKey();
  }

  @Override
  public String formatMapKey(T value) {
    return inner.formatMapKey(present(value));
  }

  @Override
  public T parseMapKey(String text) {
    return wrap(inner.parseMapKey(text));
  }

  @Override
  public @Nullable T read(ItemReader in, StoredType type) {
    S content = inner.read(in, type);
    return content == null ? null : wrap(content);
  }

  @Override
  @Nullable T readNull() {
    S content = inner.readNull();
    return content == null ? null : wrap(content);
  }

  @Override
  public void write(ItemWriter out, T value) {
    inner.write(out, present(value));
  }

  @Override
  public void writeElement(ItemWriter out, @Nullable T value) {
    if (value != null && isHollow(value)) {
      throw Defaults.hollow();
    }
    inner.writeElement(out, value == null ? null : unwrap(value));
  }

  @Override
  protected AttributeValue storedForm(T value) {
    if (isHollow(value)) {
      throw Defaults.hollow();
    }
    S content = unwrap(value);
    return content == null ? RawCodec.NULL : inner.storedForm(content);
  }

  @Override
  public @Nullable Shape<?> shapeOf(Map<String, AttributeValue> members) {
    return inner.shapeOf(members);
  }

  @Override
  public Codec<?> member(Map<String, AttributeValue> members, String name) {
    return inner.member(members, name);
  }

  @Override
  protected Object form() {
    return List.of(ForwardingCodec.class, inner);
  }

  @Override
  protected boolean writesBack(T value, StoredType type, CharSequence stored) {
    return inner.writesBack(present(value), type, stored);
  }

  @Override
  protected String keyRemedy() {
    return inner.keyRemedy();
  }

  private S present(T value) {
    S content = unwrap(value);
    if (content == null) {
      throw new CodecException("The value is empty, and a key cannot be. Give it a value.");
    }
    return content;
  }

  @Override
  protected boolean sameContent(T one, T other) {
    return inner.same(unwrap(one), unwrap(other));
  }

  @Override
  public @Nullable T reread(T value) {
    S content = unwrap(value);
    S read = content == null ? inner.readNull() : inner.reread(content);
    return read == null ? null : wrap(read);
  }

  @Override
  public Forms forms() {
    return inner.forms();
  }

  @Override
  public List<Codec<?>> parts() {
    return List.of(inner);
  }

  @Override
  public boolean hasStandIn() {
    return inner.hasStandIn();
  }

  @Override
  public boolean isStandIn(T value) {
    S content = unwrap(value);
    return content != null && inner.isStandIn(content);
  }

  @Override
  protected AttributeValue keepUnknown(AttributeValue own, @Nullable AttributeValue stored) {
    return inner.keepUnknown(own, stored);
  }

  @Override
  protected boolean isAllUnknown(AttributeValue stored) {
    return inner.isAllUnknown(stored);
  }

  @Override
  public Description describe() {
    return inner.describe();
  }
}
