package dev.dynaloom.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A Java type together with the form in which it is stored. */
public sealed interface ValueType {
  /** The type, never a primitive. */
  TypeName javaType();

  Operators operators();

  Storage storage();

  /** The type within all wrappers. */
  default ValueType unwrapped() {
    return this instanceof Wrapper wrapper ? wrapper.value().unwrapped() : this;
  }

  /** Whether it is stored as one of these, or by a converter, which is checked when it runs. */
  default boolean isStoredAs(Storage... allowed) {
    ValueType value = unwrapped();
    return value instanceof Converted
        || (!(value instanceof OptionalOf) && List.of(allowed).contains(value.storage()));
  }

  /** The same, for a key of a table or a map, where each value needs one spelling. */
  default boolean isKeyAs(Storage... allowed) {
    return isStoredAs(allowed) && !(unwrapped() instanceof Json);
  }

  /** The forms of a {@link Scalar}. */
  enum ScalarForm {
    DEFAULT,
    /** The Enhanced Client's text, for kinds where it differs from the default. */
    ENHANCED,
    /** Of an Instant, a Date or a Calendar. */
    EPOCH_SECONDS,
    /** Of an Instant, a Date or a Calendar. */
    EPOCH_MILLIS,
    /** Of a number. */
    NUMBER_AS_TEXT,
    /** Of a date or a time. */
    PATTERN,
    /** Of a Date or a Calendar: ISO text with three fraction digits. */
    ISO_MILLIS,
    /** Of a boolean. */
    BOOLEAN_AS_NUMBER,
    /** Of a UUID. */
    UPPER_CASE,
    /** Of bytes, within JSON. */
    BASE64,
    /** Of a BigDecimal, within JSON. */
    SCALED,
    /** Of a Locale, as SDK 1's mapper has it. */
    HYPHENATED,
    /** Of a Locale, as Jackson has it. */
    UNDERSCORED
  }

  /** The class that a collection is read into. */
  enum Container {
    ARRAY_LIST,
    LINKED_LIST,
    LINKED_HASH_SET,
    TREE_SET,
    LINKED_HASH_MAP,
    TREE_MAP,
    CONCURRENT_HASH_MAP,
    ARRAY,
    ENUM_SET,
    ENUM_MAP;

    public boolean isSet() {
      return this == LINKED_HASH_SET || this == TREE_SET || this == ENUM_SET;
    }
  }

  /**
   * A built-in single value.
   *
   * @param pattern there for {@link ScalarForm#PATTERN}
   */
  record Scalar(
      TypeName javaType,
      ScalarKind kind,
      ScalarForm form,
      @Nullable String pattern,
      Operators operators)
      implements ValueType {
    @Override
    public Storage storage() {
      return switch (form) {
        case DEFAULT, ENHANCED -> kind.storage();
        case EPOCH_SECONDS, EPOCH_MILLIS, BOOLEAN_AS_NUMBER, SCALED -> Storage.N;
        case NUMBER_AS_TEXT, PATTERN, ISO_MILLIS, UPPER_CASE, BASE64, HYPHENATED, UNDERSCORED ->
            Storage.S;
      };
    }
  }

  /** A boolean as one of two words. */
  record Words(TypeName javaType, String whenTrue, String whenFalse) implements ValueType {
    @Override
    public Operators operators() {
      return Operators.CODED_TEXT;
    }

    @Override
    public Storage storage() {
      return Storage.S;
    }
  }

  /** A value as JSON text. */
  record Json(ValueType value) implements ValueType {
    @Override
    public TypeName javaType() {
      return value.javaType();
    }

    @Override
    public Operators operators() {
      return Operators.CODED_TEXT;
    }

    @Override
    public Storage storage() {
      return Storage.S;
    }
  }

  /** A value as gzip. It is stored as bytes, but is as unfit for a key or a set as a document. */
  record Compressed(ValueType value) implements Document {
    @Override
    public TypeName javaType() {
      return value.javaType();
    }

    @Override
    public Operators operators() {
      return Operators.COMPRESSED;
    }
  }

  /**
   * An enum, stored by {@code name()} or by {@code toString()}.
   *
   * @param standIn the constant that an unknown text reads as
   */
  record EnumOf(ClassName javaType, boolean byToString, @Nullable String standIn)
      implements ValueType {
    @Override
    public Operators operators() {
      return Operators.CODED_TEXT;
    }

    @Override
    public Storage storage() {
      return Storage.S;
    }
  }

  /**
   * A value that an {@code AttributeConverter} of exactly {@code javaType} stores.
   *
   * @param factoryMethod a static method of the converter, or null for its constructor
   * @param comparedComponents those of a record, to compare beside the value; null if only the
   *     stored form shows every change
   */
  record Converted(
      TypeName javaType,
      ClassName converter,
      @Nullable String factoryMethod,
      @Nullable List<String> comparedComponents)
      implements ValueType {
    @Override
    public Operators operators() {
      return Operators.CODED_TEXT;
    }

    @Override
    public Storage storage() {
      return Storage.UNKNOWN;
    }
  }

  /**
   * A record that is stored as its one component, which is a single value and no collection. It is
   * made by its constructor, and has its value's operators.
   *
   * @param component the type that the canonical constructor takes, which may be a primitive
   */
  record Wrapper(TypeName javaType, String accessor, TypeName component, ValueType value)
      implements ValueType {
    @Override
    public Operators operators() {
      return value.operators();
    }

    @Override
    public Storage storage() {
      return value.storage();
    }
  }

  /** An {@code Optional} as a list's element or a map's value. Properties have a presence. */
  record OptionalOf(TypeName javaType, ValueType value) implements ValueType {
    @Override
    public Operators operators() {
      return Operators.PLAIN;
    }

    @Override
    public Storage storage() {
      return value.storage();
    }
  }

  /** A type that holds other values. */
  sealed interface Document extends ValueType {
    @Override
    default Storage storage() {
      return Storage.DOCUMENT;
    }
  }

  /** An {@code Object} as a list's element or a map's value. */
  record Any(TypeName javaType, boolean inJson) implements Document {
    @Override
    public Operators operators() {
      return Operators.ANY;
    }
  }

  /** What is stored as L: a list, an array, or a set that is not stored as one. */
  record ListOf(TypeName javaType, Container container, ValueType element) implements Document {
    @Override
    public Operators operators() {
      return container.isSet() ? Operators.LISTED_SET : Operators.LIST;
    }
  }

  /** A set, whose elements are stored as S, N or B, or by a converter. */
  record SetOf(TypeName javaType, Container container, ValueType element) implements Document {
    @Override
    public Operators operators() {
      return Operators.SET;
    }
  }

  /** A map, whose keys are stored as S, N or BOOL, or by a converter. */
  record MapOf(TypeName javaType, Container container, ValueType key, ValueType value)
      implements Document {
    @Override
    public Operators operators() {
      return Operators.MAP;
    }
  }

  /**
   * A nested object, whose shape is in {@link EntityModel#nested} under {@code javaType}.
   *
   * @param ignoreNulls the Enhanced Client's {@code @DynamoDbIgnoreNulls}
   * @param preserveEmpty the Enhanced Client's {@code @DynamoDbPreserveEmptyObject}
   * @param inJson whether it is a part of JSON text, where an absent member is written as null
   */
  record ObjectRef(TypeName javaType, boolean ignoreNulls, boolean preserveEmpty, boolean inJson)
      implements Document {
    @Override
    public Operators operators() {
      return Operators.OBJECT;
    }
  }

  /** A sealed type, stored as one of its members with a tag that no member has as an attribute. */
  record SealedOf(TypeName javaType, String tagAttribute, List<Variant> variants)
      implements Document {
    @Override
    public Operators operators() {
      return Operators.SEALED;
    }
  }

  /** One concrete member of a sealed type. No variant is a subtype of another. */
  record Variant(String tag, ClassName rawType, ObjectRef object, boolean isStandIn) {}
}
