package dev.dynaloom.spi.codec;

import com.fasterxml.jackson.core.io.SerializedString;

/** A name, encoded once. The final field publishes the encoded bytes safely to other threads. */
@SuppressWarnings("EnumOrdinal") // An index into values(); it is never stored.
public final class JsonName {
  private static final StoredType[] TYPES = StoredType.values();
  private static final SerializedString[] TAGS = new SerializedString[TYPES.length];

  static {
    for (StoredType type : TYPES) {
      TAGS[type.ordinal()] = new JsonName(type.name()).encoded;
    }
  }

  public final SerializedString encoded;

  JsonName(String name) {
    encoded = new SerializedString(name);
    encoded.asQuotedUTF8();
  }

  /** The name that marks a value of a type. */
  public static SerializedString tagOf(StoredType type) {
    return TAGS[type.ordinal()];
  }

  /** The inverse of {@link #tagOf}. */
  public static StoredType typeOf(String tag) {
    for (StoredType type : TYPES) {
      if (type.name().equals(tag)) {
        return type;
      }
    }
    throw StoredType.unknown();
  }
}
