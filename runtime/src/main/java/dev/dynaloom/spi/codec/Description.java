package dev.dynaloom.spi.codec;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a codec stores, as a schema lock records it. Users' locks hold these names and texts, so
 * they must never change.
 */
public sealed interface Description {
  /** A form such as {@code uuid(upper-case)}. */
  static Description of(String name, String... texts) {
    return new Named(name, List.of(), List.of(texts));
  }

  /** A form that is made of others, such as {@code list(text)}. */
  static Description around(String name, List<Codec<?>> parts) {
    return new Named(name, parts, List.of());
  }

  /** See {@link OfObject}. */
  static Description ofObject(Shape<?> shape, boolean writesNulls, boolean emptyIsNull) {
    return new OfObject(shape, writesNulls, emptyIsNull);
  }

  /** See {@link OfEnum}. */
  static Description ofEnum(Class<?> type, Map<String, String> texts, @Nullable String standIn) {
    return new OfEnum(type, texts, standIn);
  }

  /** See {@link OfSealed}. */
  static Description ofSealed(
      String tagAttribute, Map<String, Shape<?>> members, @Nullable Shape<?> standIn) {
    return new OfSealed(tagAttribute, members, standIn);
  }

  /** One of the built-in forms. */
  record Named(String name, List<Codec<?>> parts, List<String> texts) implements Description {}

  /** A nested object. */
  record OfObject(Shape<?> shape, boolean writesNulls, boolean emptyIsNull)
      implements Description {}

  /** An enum, with the text of each constant that is stored, by its name. */
  record OfEnum(Class<?> type, Map<String, String> texts, @Nullable String standIn)
      implements Description {}

  /** A sealed type, with each member that is stored, by its tag. */
  record OfSealed(String tagAttribute, Map<String, Shape<?>> members, @Nullable Shape<?> standIn)
      implements Description {}
}
