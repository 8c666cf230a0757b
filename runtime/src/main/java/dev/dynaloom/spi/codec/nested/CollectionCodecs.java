package dev.dynaloom.spi.codec.nested;

import dev.dynaloom.spi.codec.Codec;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentMap;

/**
 * Codecs of collections, named after the declared type. What they read is mutable.
 *
 * <p>A list is L. A set is SS, NS or BS, and absent when empty. A map is M. A null element or map
 * value is NULL.
 */
// Each method gives the type that a user's member is declared with.
@SuppressWarnings({"NonApiType", "JdkObsolete"})
public final class CollectionCodecs {
  private CollectionCodecs() {}

  /** A list, read into an ArrayList. */
  public static <E> Codec<Collection<E>> collection(Codec<E> element) {
    return CollectionCodec.of(element, CollectionCodec.Kind.ARRAY_LIST);
  }

  /** A list, read into an ArrayList. */
  public static <E> Codec<List<E>> list(Codec<E> element) {
    return CollectionCodec.of(element, CollectionCodec.Kind.ARRAY_LIST);
  }

  /** A list. */
  public static <E> Codec<ArrayList<E>> arrayList(Codec<E> element) {
    return CollectionCodec.of(element, CollectionCodec.Kind.ARRAY_LIST);
  }

  /** A list. */
  public static <E> Codec<LinkedList<E>> linkedList(Codec<E> element) {
    return CollectionCodec.of(element, CollectionCodec.Kind.LINKED_LIST);
  }

  /** A list, read into a LinkedList. */
  public static <E> Codec<Deque<E>> deque(Codec<E> element) {
    return CollectionCodec.of(element, CollectionCodec.Kind.LINKED_LIST);
  }

  /** A set, as the Enhanced Client stores a Collection. */
  public static <E> Codec<Collection<E>> collectionAsSet(Codec<E> element) {
    return CollectionCodec.of(element, CollectionCodec.Kind.LINKED_HASH_SET);
  }

  /** A set, read into a LinkedHashSet. */
  public static <E> Codec<Set<E>> set(Codec<E> element) {
    return CollectionCodec.of(element, CollectionCodec.Kind.LINKED_HASH_SET);
  }

  /** A set, read into a LinkedHashSet. */
  public static <E> Codec<HashSet<E>> hashSet(Codec<E> element) {
    return CollectionCodec.of(element, CollectionCodec.Kind.LINKED_HASH_SET);
  }

  /** A set. */
  public static <E> Codec<LinkedHashSet<E>> linkedHashSet(Codec<E> element) {
    return CollectionCodec.of(element, CollectionCodec.Kind.LINKED_HASH_SET);
  }

  /** A set, read into a TreeSet. */
  public static <E> Codec<SortedSet<E>> sortedSet(Codec<E> element) {
    return CollectionCodec.of(element, CollectionCodec.Kind.TREE_SET);
  }

  /** A set, read into a TreeSet. */
  public static <E> Codec<NavigableSet<E>> navigableSet(Codec<E> element) {
    return CollectionCodec.of(element, CollectionCodec.Kind.TREE_SET);
  }

  /** A set. */
  public static <E> Codec<TreeSet<E>> treeSet(Codec<E> element) {
    return CollectionCodec.of(element, CollectionCodec.Kind.TREE_SET);
  }

  /** A map, read into a LinkedHashMap. */
  public static <K, V> Codec<Map<K, V>> map(Codec<K> key, Codec<V> value) {
    return MapCodec.of(key, value, MapCodec.Kind.LINKED_HASH_MAP);
  }

  /** A map, read into a LinkedHashMap. */
  public static <K, V> Codec<HashMap<K, V>> hashMap(Codec<K> key, Codec<V> value) {
    return MapCodec.of(key, value, MapCodec.Kind.LINKED_HASH_MAP);
  }

  /** A map. */
  public static <K, V> Codec<LinkedHashMap<K, V>> linkedHashMap(Codec<K> key, Codec<V> value) {
    return MapCodec.of(key, value, MapCodec.Kind.LINKED_HASH_MAP);
  }

  /** A map, read into a TreeMap. */
  public static <K, V> Codec<SortedMap<K, V>> sortedMap(Codec<K> key, Codec<V> value) {
    return MapCodec.of(key, value, MapCodec.Kind.TREE_MAP);
  }

  /** A map, read into a TreeMap. */
  public static <K, V> Codec<NavigableMap<K, V>> navigableMap(Codec<K> key, Codec<V> value) {
    return MapCodec.of(key, value, MapCodec.Kind.TREE_MAP);
  }

  /** A map. */
  public static <K, V> Codec<TreeMap<K, V>> treeMap(Codec<K> key, Codec<V> value) {
    return MapCodec.of(key, value, MapCodec.Kind.TREE_MAP);
  }

  /** A map, read into a ConcurrentHashMap. */
  public static <K, V> Codec<ConcurrentMap<K, V>> concurrentMap(Codec<K> key, Codec<V> value) {
    return MapCodec.of(key, value, MapCodec.Kind.CONCURRENT_HASH_MAP);
  }
}
