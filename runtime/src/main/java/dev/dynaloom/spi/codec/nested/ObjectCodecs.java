package dev.dynaloom.spi.codec.nested;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.ObjectCodec;
import dev.dynaloom.spi.codec.Shape;
import java.util.ArrayList;
import java.util.List;

/** Codecs of nested objects. A shape is not consulted before first use, so it may hold itself. */
public final class ObjectCodecs {
  private ObjectCodecs() {}

  /** M, without its absent members. */
  public static <T> Codec<T> object(Shape<T> shape) {
    return ObjectCodec.of(shape, false, false);
  }

  /**
   * M, as the Enhanced Client stores a nested bean.
   *
   * @param ignoreNulls whether an absent member is left out; otherwise it is NULL
   * @param preserveEmpty whether a map with no member reads as an object; otherwise it is null
   */
  public static <T> Codec<T> enhancedObject(
      Shape<T> shape, boolean ignoreNulls, boolean preserveEmpty) {
    return ObjectCodec.of(shape, !ignoreNulls, !preserveEmpty);
  }

  /** Begins the codec of a sealed type, whose members are told apart by a text attribute. */
  public static <T> Sealed<T> sealed(String tagAttribute) {
    return new Sealed<>(tagAttribute);
  }

  /** Collects the members of a sealed type. */
  public static final class Sealed<T> {
    private final String tagAttribute;
    private final List<SealedCodec.Variant<? extends T>> variants = new ArrayList<>();

    private Sealed(String tagAttribute) {
      this.tagAttribute = tagAttribute;
    }

    /** Adds a member: its tag, its class and its shape, which must not have the tag attribute. */
    public Sealed<T> variant(String tag, Class<?> type, Shape<? extends T> shape) {
      variants.add(new SealedCodec.Variant<>(tag, type, shape));
      return this;
    }

    /** M: the tag, and the member's attributes. */
    public Codec<T> build() {
      return SealedCodec.of(tagAttribute, variants);
    }
  }
}
