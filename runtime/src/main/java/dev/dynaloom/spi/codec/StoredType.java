package dev.dynaloom.spi.codec;

import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** DynamoDB's attribute types, named as on the wire. */
public enum StoredType {
  S,
  N,
  B,
  BOOL,
  NULL,
  L,
  M,
  SS,
  NS,
  BS;

  /** The type of a set of this type's values; a list where DynamoDB has no such set. */
  public StoredType setType() {
    return this == S ? SS : this == N ? NS : this == B ? BS : L;
  }

  /** The type of this set's members, or null if this is no set. */
  public @Nullable StoredType memberType() {
    return this == SS ? S : this == NS ? N : this == BS ? B : null;
  }

  /** The type of a value. */
  public static StoredType of(AttributeValue value) {
    AttributeValue.Type type = value.type();
    if (type == null) {
      throw unknown();
    }
    return switch (type) {
      case S -> S;
      case N -> N;
      case B -> B;
      case BOOL -> BOOL;
      case NUL -> NULL;
      case L -> L;
      case M -> M;
      case SS -> SS;
      case NS -> NS;
      case BS -> BS;
      case UNKNOWN_TO_SDK_VERSION -> throw unknown();
    };
  }

  /** For a value of no known type. */
  public static CodecException unknown() {
    return new CodecException(
        "The value has no known DynamoDB type. Give it exactly one of S, N, B, BOOL, NULL, L, M,"
            + " SS, NS and BS.");
  }
}
