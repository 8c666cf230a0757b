package dev.dynaloom.spi.codec;

import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** One member of a class: its slot in {@link Values}, its names and its codec. */
public final class Property<T> {
  private final int slot;
  private final String name;
  private final String attribute;
  private final Codec<T> codec;
  private final @Nullable T absent;
  private final boolean keyOnly;

  /** Whether no value is stored as nothing, which saves each one two calls of the codec. */
  private final boolean alwaysStored;

  /** Whether its value as a whole can be an UnknownValue. */
  final boolean hasStandIn;

  /** Shared with its copies, so that one from a layout is found among an entity's roles. */
  private final Object identity;

  /** Made on first use, so that single-item calls load no JSON classes. */
  private @Nullable JsonName jsonName;

  private Property(
      int slot,
      String name,
      String attribute,
      Codec<T> codec,
      @Nullable T absent,
      boolean keyOnly,
      Object identity) {
    this.slot = slot;
    this.name = name;
    this.attribute = attribute;
    this.codec = codec;
    this.absent = absent;
    this.keyOnly = keyOnly;
    this.identity = identity;
    hasStandIn = codec.hasStandIn();
    alwaysStored = codec.isExact() || codec instanceof ObjectCodec;
  }

  /** Creates a property with its Java name and its stored name. */
  public static <T> Property<T> of(int slot, String name, String attribute, Codec<T> codec) {
    return new Property<>(slot, name, attribute, codec, null, false, new Object());
  }

  /** The same property, reading as the given value when it is missing. */
  public Property<T> orElse(T absent) {
    return new Property<>(slot, name, attribute, codec, absent, keyOnly, identity);
  }

  /** The same property, living in a composed key alone: a layout neither writes nor reads it. */
  public Property<T> keyOnly() {
    return new Property<>(slot, name, attribute, codec, absent, true, identity);
  }

  /** The same property with another codec. */
  public Property<T> withCodec(Codec<T> codec) {
    return new Property<>(slot, name, attribute, codec, absent, keyOnly, identity);
  }

  /** The position in {@link Values}. */
  public int slot() {
    return slot;
  }

  /** The Java name. */
  public String name() {
    return name;
  }

  /** The stored name. */
  public String attribute() {
    return attribute;
  }

  /** How the value is stored. */
  public Codec<T> codec() {
    return codec;
  }

  /** Whether the property lives in a composed key alone. */
  public boolean isKeyOnly() {
    return keyOnly;
  }

  /** Whether the member is a primitive, which reads as zero where it is missing. */
  public boolean isPrimitive() {
    return absent != null;
  }

  /** The stored form of a primitive's zero; null for any other member. */
  public @Nullable AttributeValue storedZero() {
    return absent == null ? null : codec.toExact(absent);
  }

  /** Whether it is known to write its attribute with a type other than the named one. */
  public boolean isStoredOtherThan(String type) {
    StoredType stored = codec.storedType();
    return !keyOnly && stored != StoredType.NULL && !stored.name().equals(type);
  }

  /** A property equals those that were made from it. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Property<?> property && identity.equals(property.identity);
  }

  @Override
  public int hashCode() {
    return identity.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }

  @Nullable T absent() {
    return absent != null ? absent : codec.absent();
  }

  /** The stored name, ready for JSON. */
  public JsonName jsonName() {
    JsonName known = jsonName;
    if (known == null) {
      known = new JsonName(attribute);
      jsonName = known;
    }
    return known;
  }

  /** Reads the value at which the reader stands into its slot. */
  public void read(ItemReader in, Values values) {
    try {
      StoredType type = in.open(codec.storedType());
      values.sawValue |= type != StoredType.NULL;
      if (hasStandIn && type == StoredType.S) {
        readStandIn(in, values);
      } else {
        values.set(this, codec.readOpen(in, type));
      }
    } catch (CodecException e) {
      throw e.within(attribute);
    }
  }

  /** Keys and cursors need the text that a stand-in was read from. */
  private void readStandIn(ItemReader in, Values values) {
    values.set(this, codec.read(in, StoredType.S));
    if (values.holdsStandIn(this)) {
      values.noteReadFrom(this, AttributeValues.text(in.text()));
    }
    in.close();
  }

  @Nullable T read(ItemReader in) {
    try {
      return codec.readValue(in);
    } catch (CodecException e) {
      throw e.within(attribute);
    }
  }

  /**
   * Whether it has the {@link Codec#same} value in both. One that cannot be stored is like no
   * other.
   */
  public boolean same(Values one, Values other) {
    try {
      return codec.same(one.find(this), other.find(this));
    } catch (CodecException unstorable) {
      return false;
    }
  }

  void reread(Values values) {
    T value = values.find(this);
    try {
      values.set(this, value == null || keyOnly ? null : codec.reread(value));
    } catch (CodecException e) {
      throw e.within(name);
    }
  }

  void writeOrNull(ItemWriter out, Values values) {
    try {
      out.name(this);
      T value = values.find(this);
      // Its owner may build such a value again.
      codec.writeElement(out, value == null || codec.isHollow(value) ? null : value);
    } catch (CodecException e) {
      throw e.within(name);
    }
  }

  /** Writes its attribute, unless the value is absent. */
  public void write(ItemWriter out, Values values) {
    T value = values.find(this);
    try {
      if (value != null && alwaysStored) {
        out.name(this);
        codec.write(out, value);
      } else if (value != null) {
        codec.writeAttribute(out, this, value);
      }
    } catch (CodecException e) {
      throw e.within(name);
    }
  }
}
