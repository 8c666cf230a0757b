package dev.dynaloom.spi.codec;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** How values of one Java type are stored. Codecs are thread-safe. */
public abstract class Codec<T> {
  private final StoredType storedType;
  private volatile boolean metUnknown;

  protected Codec(StoredType storedType) {
    this.storedType = storedType;
  }

  /** The type that is written; {@code NULL} where it varies. */
  public final StoredType storedType() {
    return storedType;
  }

  /** What a missing attribute reads as: null, a new empty set, an empty optional. */
  public @Nullable T absent() {
    return null;
  }

  /** Whether nothing is stored for this value. */
  public boolean isAbsent(T value) {
    return false;
  }

  /** Whether it is an object around nothing, which is absent and yet does not read back. */
  public boolean isHollow(T value) {
    return false;
  }

  /**
   * The text of an S, N or BOOL value, for use in a key. A value has the same text before and after
   * it is stored.
   */
  public String format(T value) {
    throw unsupported("text form");
  }

  /** The inverse of {@link #format}. */
  public T parse(String text) {
    throw unsupported("text form");
  }

  /** The length that {@link #format} always gives, or 0 if it varies. */
  public int fixedWidth() {
    return 0;
  }

  /** The stored form of a value; NULL for an absent one. */
  public final AttributeValue toAttribute(T value) {
    return storedForm(value);
  }

  /**
   * The same without rounding, so that it relates to stored values as the value does to what they
   * read as. It is for comparing, and need not be readable.
   */
  public final AttributeValue toExact(T value) {
    return isExact() ? storedForm(value) : MapWriter.valueOf(this, value, true);
  }

  /** Whether it drops the fraction of a number that it would read. */
  public boolean dropsFraction() {
    return false;
  }

  /** The codecs of a value's members or elements. */
  public List<Codec<?>> parts() {
    return List.of();
  }

  /** Whether this codec, apart from its parts, reads what it does not know as an UnknownValue. */
  public boolean hasStandIn() {
    return false;
  }

  /** Whether a value is that stand-in. */
  public boolean isStandIn(T value) {
    return false;
  }

  /** Whether this codec, apart from its parts, has passed over a member that it does not know. */
  public final boolean hasMetUnknown() {
    return metUnknown;
  }

  protected final void noteUnknown() {
    if (!metUnknown) {
      metUnknown = true;
    }
  }

  /** See {@link Unknowns#keptIn}. Neither value is NULL. */
  protected AttributeValue keepUnknown(AttributeValue own, @Nullable AttributeValue stored) {
    return own;
  }

  /** Whether a stored value reads as null only because none of its members is known. */
  protected boolean isAllUnknown(AttributeValue stored) {
    return false;
  }

  /** What it reads beside what it writes. */
  public Forms forms() {
    return Forms.UNKNOWN;
  }

  /** Reads a stored value; NULL gives {@link #absent}. */
  public final @Nullable T fromAttribute(AttributeValue stored) {
    return readElement(MapReader.ofValue(stored));
  }

  /** Reads a stored value as a layout does, which leaves a slot empty for NULL. */
  public final @Nullable T slotOf(AttributeValue stored) {
    return readValue(MapReader.ofValue(stored));
  }

  /**
   * The same codec for a key attribute. It refuses to read a value that it would write back
   * differently, since saving that would make a second item.
   */
  public Codec<T> asKey() {
    return new KeyCodec<>(this);
  }

  /** The codec of a list's or set's elements, or of a map's values. */
  public Codec<?> element() {
    throw unsupported("elements");
  }

  /** Whether a value may be, or contain, an object of one of the user's classes. */
  public boolean holdsObjects() {
    return false;
  }

  /** The greatest or the least number that can be read; null where DynamoDB's own limits bind. */
  public @Nullable BigDecimal limit(boolean upper) {
    return null;
  }

  /** The codec of a map's keys. */
  public Codec<?> mapKey() {
    throw unsupported("map keys");
  }

  /** The class of the object that is stored as these attributes; null for a map or any other M. */
  public @Nullable Shape<?> shapeOf(Map<String, AttributeValue> members) {
    return null;
  }

  /** The codec of one member of a stored M, or this one if it does not know its members. */
  public Codec<?> member(Map<String, AttributeValue> members, String name) {
    Shape<?> shape = shapeOf(members);
    Property<?> property = shape == null ? null : shape.layout().storedAs(name);
    return property == null ? this : property.codec();
  }

  /** The name under which a map stores this key. */
  public String formatMapKey(T value) {
    return format(value);
  }

  /** Codecs of one type are equal if they store each value alike. */
  @Override
  public final boolean equals(@Nullable Object other) {
    return this == other || (other instanceof Codec<?> codec && form().equals(codec.form()));
  }

  @Override
  public final int hashCode() {
    return form().hashCode();
  }

  /** What settles the stored form: the class, and any parameters that it has. */
  protected Object form() {
    return getClass();
  }

  /** The stored form, for a schema lock. Codecs that store any value otherwise must differ here. */
  public abstract Description describe();

  /** The inverse of {@link #formatMapKey}. */
  public T parseMapKey(String text) {
    return parse(text);
  }

  /** Reads the content of an open value, of any type but NULL. */
  public abstract @Nullable T read(ItemReader in, StoredType type);

  /** Writes a value that is not absent. */
  public abstract void write(ItemWriter out, T value);

  @Nullable T readNull() {
    return null;
  }

  /** Overridden where a key or an operand can do without a writer. */
  protected AttributeValue storedForm(T value) {
    return MapWriter.valueOf(this, value, false);
  }

  /** Whether values are immutable and read back equal, so that unequal ones are stored unequal. */
  public boolean isExact() {
    return false;
  }

  /** Whether the type shows that a value cannot change, so that it may be shared. */
  public final boolean isImmutable(@Nullable Object value) {
    return value == null
        || isExact()
        || value instanceof String
        || value instanceof Long
        || value instanceof Integer
        || value instanceof Double
        || value instanceof Instant
        || value instanceof UUID
        || value instanceof Enum;
  }

  /**
   * What a value that has been written reads back as. It shares nothing mutable with it, and goes
   * through the stored form only where the type does not tell the result.
   */
  public @Nullable T reread(T value) {
    return isExact() ? value : slotOf(toAttribute(value));
  }

  /** As {@link #reread}, for a list's element or a map's value. */
  public final @Nullable T rereadElement(@Nullable T value) {
    T read = value == null ? readNull() : reread(value);
    return read != null ? read : absent();
  }

  /** Whether two values mean the same once stored. Only the first must be free of cycles. */
  public final boolean same(@Nullable T one, @Nullable T other) {
    if (one == null || other == null) {
      return (one == null || isAbsent(one)) && (other == null || isAbsent(other));
    }
    return (isImmutable(one) && one.equals(other)) || (!isExact() && sameContent(one, other));
  }

  /** Whether {@link #same} calls a user's converter. */
  public boolean isCostlyToCompare() {
    return false;
  }

  /** {@link #same}, where {@code equals} cannot tell. */
  protected boolean sameContent(T one, T other) {
    return Items.same(toAttribute(one), toAttribute(other));
  }

  /** Whether the value would be written as the S or N text that it was read from. */
  protected boolean writesBack(T value, StoredType type, CharSequence stored) {
    String written = format(value);
    return written.contentEquals(stored)
        || (type == StoredType.N
            && storedType == StoredType.N
            && Numbers.canonical(written).equals(Numbers.canonical(stored.toString())));
  }

  /** The annotation that makes a key keep text of another form. */
  protected String keyRemedy() {
    return "a @Converter";
  }

  protected void writeAttribute(ItemWriter out, Property<T> property, T value) {
    if (!isAbsent(value)) {
      out.name(property);
      write(out, value);
    }
  }

  final @Nullable T readValue(ItemReader in) {
    return readOpen(in, in.open(storedType));
  }

  /** Reads an open value of any type, and closes it. */
  final @Nullable T readOpen(ItemReader in, StoredType type) {
    T value = type == StoredType.NULL ? readNull() : read(in, type);
    in.close();
    return value;
  }

  /** Reads a list's element or a map's value; NULL gives {@link #absent}. */
  public final @Nullable T readElement(ItemReader in) {
    T value = readValue(in);
    return value != null ? value : absent();
  }

  /** Writes a list's element or a map's value; an absent one is NULL. */
  public void writeElement(ItemWriter out, @Nullable T value) {
    if (value == null || isAbsent(value)) {
      out.nul();
    } else {
      write(out, value);
    }
  }

  protected final CodecException wrongType(StoredType found) {
    return new CodecException(
        "The stored value has type "
            + found
            + ", and the property is stored as "
            + storedType
            + ". Correct the item, or change the property's type or add @StoredAs or a @Converter"
            + " to read it.");
  }

  private UnsupportedOperationException unsupported(String what) {
    return new UnsupportedOperationException("A value stored as " + storedType + " has no " + what);
  }
}
