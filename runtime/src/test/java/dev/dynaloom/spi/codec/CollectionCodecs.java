package dev.dynaloom.spi.codec;

import dev.dynaloom.spi.codec.nested.CollectionCodec;
import dev.dynaloom.spi.codec.nested.MapCodec;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentMap;

/** Collections' codecs with their declared types, as generated constants have them. */
final class CollectionCodecs {
  private CollectionCodecs() {}

  static <E> Codec<List<E>> list(Codec<E> element) {
    return CollectionCodec.of(element, CollectionCodec.Kind.ARRAY_LIST);
  }

  static <E> Codec<Deque<E>> deque(Codec<E> element) {
    return CollectionCodec.of(element, CollectionCodec.Kind.LINKED_LIST);
  }

  static <E> Codec<Set<E>> set(Codec<E> element) {
    return CollectionCodec.of(element, CollectionCodec.Kind.LINKED_HASH_SET);
  }

  static <E> Codec<Collection<E>> collectionAsSet(Codec<E> element) {
    return CollectionCodec.of(element, CollectionCodec.Kind.LINKED_HASH_SET);
  }

  static <K, V> Codec<Map<K, V>> map(Codec<K> key, Codec<V> value) {
    return MapCodec.of(key, value, MapCodec.Kind.LINKED_HASH_MAP);
  }

  static <K, V> Codec<ConcurrentMap<K, V>> concurrentMap(Codec<K> key, Codec<V> value) {
    return MapCodec.of(key, value, MapCodec.Kind.CONCURRENT_HASH_MAP);
  }
}
