package dev.dynaloom.spi.codec.nested;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Description;
import dev.dynaloom.spi.codec.Forms;
import dev.dynaloom.spi.codec.ItemReader;
import dev.dynaloom.spi.codec.ItemWriter;
import dev.dynaloom.spi.codec.RawCodec;
import dev.dynaloom.spi.codec.StoredType;
import dev.dynaloom.spi.codec.Unknowns;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** M, with each key's text as a name. */
public final class MapCodec<K, V, M extends Map<K, V>> extends Codec<M> {
  /** The class that is read into. */
  public enum Kind {
    LINKED_HASH_MAP,
    TREE_MAP,
    CONCURRENT_HASH_MAP,
    ENUM_MAP
  }

  private final Codec<K> key;
  private final Codec<V> element;
  private final Kind kind;
  private final @Nullable Supplier<M> newEnumMap;

  private MapCodec(Codec<K> key, Codec<V> element, Kind kind, @Nullable Supplier<M> newEnumMap) {
    super(StoredType.M);
    this.key = key;
    this.element = element;
    this.kind = kind;
    this.newEnumMap = newEnumMap;
  }

  /** Generated code pairs the declared type with a kind that is one. What is read is mutable. */
  public static <K, V, M extends Map<K, V>> Codec<M> of(Codec<K> key, Codec<V> element, Kind kind) {
    return new MapCodec<K, V, M>(key, element, kind, null);
  }

  /** An {@code EnumMap}. */
  public static <K extends Enum<K>, V> Codec<EnumMap<K, V>> enumMap(
      Codec<K> key, Codec<V> element, Class<K> type) {
    return new MapCodec<K, V, EnumMap<K, V>>(
        key, element, Kind.ENUM_MAP, () -> new EnumMap<>(type));
  }

  @Override
  public Codec<?> element() {
    return element;
  }

  @Override
  public Codec<?> mapKey() {
    return key;
  }

  @Override
  public M read(ItemReader in, StoredType type) {
    if (type != StoredType.M) {
      throw wrongType(type);
    }
    M map = create();
    ItemReader content = in.enter();
    for (String name = content.nextName(); name != null; name = content.nextName()) {
      try {
        K parsed = key.parseMapKey(name);
        if (key.isStandIn(parsed)) {
          // One stand-in could hold only one of several entries.
          RawCodec.INSTANCE.readElement(content);
          noteUnknown();
        } else {
          add(map, parsed, element.readElement(content));
        }
      } catch (CodecException e) {
        throw e.atKey();
      }
    }
    return map;
  }

  @Override
  public void write(ItemWriter out, M map) {
    Set<String> names = key.isExact() ? null : new HashSet<>();
    out.beginMap(map.size());
    for (Map.Entry<K, V> entry : map.entrySet()) {
      if (entry.getKey() == null) {
        throw new CodecException("The map has a null key, which DynamoDB cannot hold. Remove it.");
      }
      String name = key.formatMapKey(entry.getKey());
      if (names != null && !names.add(name)) {
        throw new CodecException(
            "Two keys of the map have the same text, so one entry would be lost. Remove one, or"
                + " give the keys a form that tells them apart.");
      }
      out.name(name);
      try {
        element.writeElement(out, entry.getValue());
      } catch (CodecException e) {
        throw e.atKey();
      }
    }
    out.endMap();
    if (map instanceof SortedMap<?, ?> sorted && sorted.comparator() != null) {
      checkDistinct(map);
    }
  }

  @Override
  public M reread(M map) {
    M copy = create();
    try {
      map.forEach(
          (name, value) ->
              add(
                  copy,
                  key.isExact() ? name : key.parseMapKey(key.formatMapKey(name)),
                  element.rereadElement(value)));
    } catch (CodecException e) {
      throw e.atKey();
    }
    return copy;
  }

  @Override
  public boolean holdsObjects() {
    return element.holdsObjects();
  }

  /** By the keys' text, since a map may have a comparator, and a key no {@code equals}. */
  @Override
  protected boolean sameContent(M one, M other) {
    Map<String, @Nullable V> others = new HashMap<>();
    other.forEach((name, value) -> others.put(name == null ? "" : key.formatMapKey(name), value));
    for (Map.Entry<K, V> entry : one.entrySet()) {
      String name = key.formatMapKey(entry.getKey());
      if (!others.containsKey(name) || !element.same(entry.getValue(), others.get(name))) {
        return false;
      }
    }
    return one.size() == other.size();
  }

  /** The comparator is not stored, so the map that is read must tell the keys apart without. */
  private void checkDistinct(M map) {
    M read = create();
    try {
      read.putAll(map);
    } catch (RuntimeException e) {
      throw CodecException.thrownBy("Adding to a " + read.getClass().getName(), e);
    }
    if (read.size() != map.size()) {
      throw new CodecException(
          "Two keys of the map differ only to its comparator, which is not stored, so one entry"
              + " would be lost. Remove one, or keep the entries in a list.");
    }
  }

  @Override
  public Codec<?> member(Map<String, AttributeValue> members, String name) {
    return element;
  }

  @Override
  protected Object form() {
    return List.of(StoredType.M, key, element);
  }

  private void add(M map, K parsedKey, @Nullable V value) {
    int before = map.size();
    try {
      map.put(parsedKey, value);
    } catch (RuntimeException e) {
      throw CodecException.thrownBy("Adding to a " + map.getClass().getName(), e);
    }
    if (map.size() == before) {
      throw new CodecException(
          "The stored key reads as an earlier one, so one entry would be lost. Correct the item, or"
              + " give the map String keys.");
    }
  }

  @SuppressWarnings("unchecked") // The kind is an M.
  private M create() {
    if (kind == Kind.LINKED_HASH_MAP) {
      return (M) new LinkedHashMap<K, V>();
    } else if (newEnumMap != null) {
      return newEnumMap.get();
    }
    return kind == Kind.TREE_MAP ? (M) new TreeMap<K, V>() : (M) new ConcurrentHashMap<K, V>();
  }

  @Override
  public Forms forms() {
    return Forms.ofMap(key);
  }

  @Override
  public List<Codec<?>> parts() {
    return List.of(key, element);
  }

  @Override
  protected AttributeValue keepUnknown(AttributeValue own, @Nullable AttributeValue stored) {
    Map<String, AttributeValue> entries = new LinkedHashMap<>(own.m());
    Map<String, AttributeValue> known = new HashMap<>();
    for (Map.Entry<String, AttributeValue> entry :
        (stored == null ? Map.<String, AttributeValue>of() : stored.m()).entrySet()) {
      try {
        K parsed = key.parseMapKey(entry.getKey());
        if (key.isStandIn(parsed)) {
          entries.put(entry.getKey(), entry.getValue());
        } else {
          known.put(key.formatMapKey(parsed), entry.getValue());
        }
      } catch (CodecException unreadable) {
        // The write replaces it, as it would any other value that cannot be read.
      }
    }
    try {
      own.m()
          .forEach(
              (name, value) -> entries.put(name, Unknowns.keptIn(element, value, known.get(name))));
    } catch (CodecException e) {
      throw e.atKey();
    }
    return AttributeValue.fromM(entries);
  }

  @Override
  public Description describe() {
    return Description.around(
        kind == Kind.CONCURRENT_HASH_MAP ? "concurrent-map" : "map", List.of(key, element));
  }
}
