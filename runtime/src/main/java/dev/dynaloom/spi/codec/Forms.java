package dev.dynaloom.spi.codec;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * What a codec reads beside what it writes, in terms that DynamoDB can test. A condition on a value
 * has to allow for all of it.
 */
public class Forms {
  /** Any stored value may read as any value. */
  public static final Forms UNKNOWN = new Forms(Kind.OPAQUE, null);

  /** Each value has one stored form. */
  public static final Forms ONE = new Single();

  /** A number, which may also be stored as text. */
  public static final Forms NUMBER = new Forms(Kind.SCALAR, Marks.NONE, StoredType.S);

  /** Text as it is. A number or a boolean reads as its text. */
  public static final Forms TEXT = new Text(List.of(), null);

  /** An object, which may be stored with members that its class does not map. */
  public static final Forms OBJECT = new Forms(Kind.OBJECT, null);

  private static final Forms MAP = new Forms(Kind.MAP, null);

  private final Kind kind;
  private final @Nullable Marks marks;
  private final List<StoredType> otherTypes;

  /** Takes null for the marks if nothing shows that a stored value is spelled as it is written. */
  public Forms(Kind kind, @Nullable Marks marks, StoredType... otherTypes) {
    this.kind = kind;
    this.marks = marks;
    this.otherTypes = List.of(otherTypes);
  }

  /** What a value is made of. */
  public enum Kind {
    SCALAR,
    LIST,
    SET,
    MAP,
    OBJECT,
    /** Only its codec knows. */
    OPAQUE
  }

  /**
   * What tells the codec's own spelling from any other that it reads from the same stored type.
   *
   * @param sizes the lengths that it can have; empty for any
   */
  public record Marks(List<Integer> sizes, List<String> has, List<String> lacks) {
    /** There is no other spelling. */
    public static final Marks NONE = new Marks(List.of(), List.of(), List.of());

    /** Text of one length, with some characters. */
    public static Marks of(int size, String... has) {
      return new Marks(List.of(size), List.of(has), List.of());
    }
  }

  /** The stored values strictly between two, where null is no bound. */
  public record Span(@Nullable AttributeValue above, @Nullable AttributeValue below) {}

  /** Those of a list or a set. Either reads a list and any set that holds its elements. */
  public static Forms ofCollection(boolean isSet, StoredType own, Codec<?> element) {
    Forms elements = element.forms();
    Set<StoredType> others = EnumSet.of(StoredType.L, element.storedType().setType());
    elements.otherTypes.forEach(type -> others.add(type.setType()));
    if (elements.kind == Kind.OPAQUE || element.storedType() == StoredType.NULL) {
      others.addAll(List.of(StoredType.SS, StoredType.NS, StoredType.BS));
    }
    others.remove(own);
    boolean spelledOnce = own != StoredType.L && Marks.NONE.equals(elements.marks);
    StoredType[] types = others.toArray(new StoredType[0]);
    return isSet && element.hasStandIn()
        ? new Hiding(Kind.SET, types)
        : new Forms(isSet ? Kind.SET : Kind.LIST, spelledOnce ? Marks.NONE : null, types);
  }

  /** Those of a map, which passes over the keys that it does not know. */
  public static Forms ofMap(Codec<?> key) {
    return key.hasStandIn() ? new Hiding(Kind.MAP) : MAP;
  }

  /** {@link #TEXT}, where only some texts are values. Any other may read as one of them. */
  public static Forms ofTexts(List<String> all, @Nullable String standIn) {
    return new Text(all.stream().map(AttributeValues::text).toList(), standIn);
  }

  /** Whether more elements may be stored than are read, as two unknown values in a set are. */
  public boolean hidesElements() {
    return false;
  }

  /** What a value is made of. */
  public final Kind kind() {
    return kind;
  }

  /** Null if DynamoDB cannot tell the codec's own spelling from another. */
  public final @Nullable Marks marks() {
    return marks;
  }

  /** The stored types that are read beside the one that is written. */
  public final List<StoredType> otherTypes() {
    return otherTypes;
  }

  /** Every other stored value that may read as this one does; null if they cannot be listed. */
  public @Nullable List<AttributeValue> aliases(AttributeValue own) {
    return null;
  }

  /**
   * Where the values lie whose stored order against this one may not be the order that they read
   * in; null for anywhere.
   */
  public @Nullable List<Span> near(AttributeValue own) {
    return null;
  }

  /** Every value, if there are few. */
  public List<AttributeValue> all() {
    return List.of();
  }

  /** The aliases of text that a number, or a boolean, is read as. */
  public static List<AttributeValue> aliasesOfText(String text) {
    if (text.equals("true") || text.equals("false")) {
      return List.of(AttributeValue.fromBool(text.equals("true")));
    } else if (text.isEmpty() || "+-.0123456789".indexOf(text.charAt(0)) < 0) {
      return List.of();
    }
    try {
      return List.of(AttributeValues.number(Numbers.canonical(text)));
    } catch (CodecException noNumber) {
      return List.of();
    }
  }

  private static final class Single extends Forms {
    Single() {
      super(Kind.SCALAR, Marks.NONE);
    }

    @Override
    public List<AttributeValue> aliases(AttributeValue own) {
      return List.of();
    }
  }

  private static final class Hiding extends Forms {
    Hiding(Kind kind, StoredType... otherTypes) {
      super(kind, null, otherTypes);
    }

    @Override
    public boolean hidesElements() {
      return true;
    }
  }

  private static final class Text extends Forms {
    private final List<AttributeValue> all;

    private final @Nullable String standIn;

    Text(List<AttributeValue> all, @Nullable String standIn) {
      super(Kind.SCALAR, standIn == null ? Marks.NONE : null, StoredType.N, StoredType.BOOL);
      this.all = all;
      this.standIn = standIn;
    }

    @Override
    public @Nullable List<AttributeValue> aliases(AttributeValue own) {
      return own.s().equals(standIn) ? null : aliasesOfText(own.s());
    }

    @Override
    public List<AttributeValue> all() {
      return all;
    }
  }
}
