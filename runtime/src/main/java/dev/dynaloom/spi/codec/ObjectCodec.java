package dev.dynaloom.spi.codec;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A nested object, as M. */
public final class ObjectCodec<T> extends Codec<T> {
  private final Shape<T> shape;
  private final boolean writesNulls;
  private final boolean emptyIsNull;

  private ObjectCodec(Shape<T> shape, boolean writesNulls, boolean emptyIsNull) {
    super(StoredType.M);
    this.shape = shape;
    this.writesNulls = writesNulls;
    this.emptyIsNull = emptyIsNull;
  }

  /**
   * Without its absent members. The shape is not consulted before first use, so it may hold itself.
   */
  public static <T> Codec<T> of(Shape<T> shape) {
    return new ObjectCodec<>(shape, false, false);
  }

  /**
   * As the Enhanced Client stores a nested bean.
   *
   * @param ignoreNulls whether an absent member is left out; otherwise it is NULL
   * @param preserveEmpty whether a map with no member reads as an object; otherwise it is null
   */
  public static <T> Codec<T> enhanced(Shape<T> shape, boolean ignoreNulls, boolean preserveEmpty) {
    return new ObjectCodec<>(shape, !ignoreNulls, !preserveEmpty);
  }

  /** Writes an object's attributes into the open map. */
  public static <T> void writeMembers(
      ItemWriter out, Shape<T> shape, T value, boolean writesNulls) {
    Layout layout = shape.layout();
    Values values = out.pool.borrow(layout);
    shape.checkedExport(value, values);

    if (writesNulls) {
      for (Property<?> property : layout.stored) {
        property.writeOrNull(out, values);
      }
    } else {
      layout.write(out, values);
    }

    out.pool.giveBack(values);
  }

  @Override
  public @Nullable T read(ItemReader in, StoredType type) {
    if (type != StoredType.M) {
      throw wrongType(type);
    }
    Layout layout = shape.layout();
    Values values = in.pool().borrow(layout);
    in.enter().readInto(layout, values);
    if (values.sawUnknown()) {
      noteUnknown();
    }
    T value = emptyIsNull && !values.sawValue ? null : shape.checkedCreate(values);
    in.pool().giveBack(values);
    return value;
  }

  @Override
  public void write(ItemWriter out, T value) {
    out.beginMap(shape.layout().stored.length);
    writeMembers(out, shape, value, writesNulls);
    out.endMap();
  }

  @Override
  public @Nullable T reread(T value) {
    T read = shape.reread(value, emptyIsNull);
    return read != null ? read : super.reread(value);
  }

  @Override
  public boolean holdsObjects() {
    return true;
  }

  @Override
  protected boolean sameContent(T one, T other) {
    return shape.same(one, other);
  }

  @Override
  public Shape<?> shapeOf(Map<String, AttributeValue> members) {
    return shape;
  }

  @Override
  protected Object form() {
    return List.of(shape, writesNulls);
  }

  @Override
  public Forms forms() {
    return Forms.OBJECT;
  }

  @Override
  public List<Codec<?>> parts() {
    return shape.codecs();
  }

  @Override
  protected AttributeValue keepUnknown(AttributeValue own, @Nullable AttributeValue stored) {
    return Unknowns.keptInObject(shape, own, stored);
  }

  @Override
  protected boolean isAllUnknown(AttributeValue stored) {
    try {
      return emptyIsNull
          && !stored.m().values().stream().allMatch(Unknowns::isNull)
          && slotOf(stored) == null;
    } catch (CodecException unreadable) {
      return false;
    }
  }

  @Override
  public Description describe() {
    return Description.ofObject(shape, writesNulls, emptyIsNull);
  }
}
