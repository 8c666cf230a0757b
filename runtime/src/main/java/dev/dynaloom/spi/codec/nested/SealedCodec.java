package dev.dynaloom.spi.codec.nested;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Description;
import dev.dynaloom.spi.codec.Forms;
import dev.dynaloom.spi.codec.ItemReader;
import dev.dynaloom.spi.codec.ItemWriter;
import dev.dynaloom.spi.codec.Layout;
import dev.dynaloom.spi.codec.ObjectCodec;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Shape;
import dev.dynaloom.spi.codec.StoredType;
import dev.dynaloom.spi.codec.Union;
import dev.dynaloom.spi.codec.Unknowns;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.codec.value.Codecs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A member of a sealed type, as M: its tag and its attributes. */
public final class SealedCodec<T> extends Codec<T> {
  private final Property<String> tag;
  private final List<Variant<? extends T>> variants;

  private final @Nullable Variant<? extends T> standIn;

  /** Made on first use, since a variant may hold the sealed type. */
  private @Nullable Readers<T> readers;

  private SealedCodec(
      String tagAttribute,
      List<Variant<? extends T>> variants,
      @Nullable Variant<? extends T> standIn) {
    super(StoredType.M);
    this.tag = Property.of(0, tagAttribute, tagAttribute, Codecs.STRING);
    this.variants = List.copyOf(variants);
    this.standIn = standIn;
  }

  /** Begins with no members. They are told apart by a text attribute. */
  public static <T> SealedCodec<T> of(String tagAttribute) {
    return new SealedCodec<T>(tagAttribute, List.of(), null);
  }

  /** Adds a member: its tag, its class and its shape, which must not have the tag attribute. */
  public SealedCodec<T> variant(String name, Class<?> type, Shape<? extends T> shape) {
    List<Variant<? extends T>> more = new ArrayList<>(variants);
    more.add(new Variant<>(name, type, shape));
    return new SealedCodec<T>(tag.attribute(), more, standIn);
  }

  /** Makes the member that was added last the one that stands for those with an unknown tag. */
  public SealedCodec<T> standingForUnknown() {
    return new SealedCodec<T>(tag.attribute(), variants, variants.get(variants.size() - 1));
  }

  @Override
  public T read(ItemReader in, StoredType type) {
    if (type != StoredType.M) {
      throw wrongType(type);
    }
    Readers<T> known = readers;
    if (known == null) {
      known = newReaders();
      readers = known;
    }
    Values values = known.union().read(in.enter());
    if (values.sawUnknown()
        && (standIn == null || !values.layout().equals(standIn.shape().layout()))) {
      noteUnknown();
    }
    return Objects.requireNonNull(known.shapes().get(values.layout())).checkedCreate(values);
  }

  @Override
  public void write(ItemWriter out, T value) {
    Variant<? extends T> variant = variantOf(value);
    out.beginMap(variant.shape().layout().stored.length + 1);
    out.name(tag);
    out.text(variant.tag());
    variant.writeMembers(out, value);
    out.endMap();
  }

  private Variant<? extends T> variantOf(T value) {
    for (Variant<? extends T> variant : variants) {
      if (variant.type().isInstance(value)) {
        return variant;
      }
    }
    throw new CodecException(
        value.getClass().getName()
            + " was no member of the sealed type when the entity was compiled. Compile it again.");
  }

  @Override
  public T reread(T value) {
    return variantOf(value).reread(value);
  }

  @Override
  public boolean holdsObjects() {
    return true;
  }

  @Override
  protected boolean sameContent(T one, T other) {
    return variants.stream().anyMatch(variant -> variant.holdsSame(one, other));
  }

  @Override
  public @Nullable Shape<?> shapeOf(Map<String, AttributeValue> members) {
    AttributeValue stored = members.get(tag.attribute());
    for (Variant<? extends T> variant : variants) {
      if (stored != null && variant.tag().equals(stored.s())) {
        return variant.shape();
      }
    }
    return null;
  }

  @Override
  protected Object form() {
    return List.of(tag.attribute(), variants, Optional.ofNullable(standIn));
  }

  @Override
  public List<Codec<?>> parts() {
    return variants.stream().flatMap(variant -> variant.shape().codecs().stream()).toList();
  }

  @Override
  public boolean hasStandIn() {
    return standIn != null;
  }

  @Override
  public boolean isStandIn(T value) {
    return standIn != null && standIn.type().isInstance(value);
  }

  @Override
  protected AttributeValue keepUnknown(AttributeValue own, @Nullable AttributeValue stored) {
    Shape<?> shape = shapeOf(own.m());
    if (shape == null) {
      // An update has copied it from the stored item, so it is whole.
      return own;
    } else if (standIn == null || !shape.equals(standIn.shape())) {
      boolean isSameKind = stored != null && shape.equals(shapeOf(stored.m()));
      return Unknowns.keptInObject(shape, own, isSameKind ? stored : null);
    }
    // Nothing says what a change to its members would mean for the unknown kind.
    AttributeValue read = stored == null ? null : Unknowns.asRead(this, stored);
    if (stored == null || read == null || !same(slotOf(own), slotOf(read))) {
      throw Unknowns.standIn();
    }
    return stored;
  }

  private Readers<T> newReaders() {
    Map<String, Layout> layouts = new HashMap<>();
    Map<Layout, Shape<? extends T>> shapes = new HashMap<>();
    for (Variant<? extends T> variant : variants) {
      Layout layout = variant.shape().layout();
      layouts.put(variant.tag(), layout);
      shapes.put(layout, variant.shape());
    }
    return new Readers<T>(
        new Union(tag.attribute(), layouts, standIn == null ? null : standIn.tag()), shapes);
  }

  @SuppressWarnings("unchecked") // Each value is an instance of the type, which is V's erasure.
  private record Variant<V>(String tag, Class<?> type, Shape<V> shape) {
    boolean holdsSame(Object one, Object other) {
      return type.isInstance(one) && type.isInstance(other) && shape.same((V) one, (V) other);
    }

    V reread(Object value) {
      return shape.reread((V) value);
    }

    void writeMembers(ItemWriter out, Object value) {
      ObjectCodec.writeMembers(out, shape, (V) value, false);
    }
  }

  private record Readers<T>(Union union, Map<Layout, Shape<? extends T>> shapes) {}

  @Override
  public Forms forms() {
    return Forms.OBJECT;
  }

  @Override
  public Description describe() {
    Map<String, Shape<?>> stored = new HashMap<>();
    for (Variant<? extends T> variant : variants) {
      if (!variant.equals(standIn)) {
        stored.put(variant.tag(), variant.shape());
      }
    }
    return Description.ofSealed(tag.attribute(), stored, standIn == null ? null : standIn.shape());
  }
}
