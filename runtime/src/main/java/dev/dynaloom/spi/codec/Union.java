package dev.dynaloom.spi.codec;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Reads items of several layouts, told apart by a text attribute or by their keys, at any position.
 * Thread-safe.
 */
public final class Union {
  private final Map<String, Known> attributes = new HashMap<>();
  private final Map<String, Kind> kinds = new HashMap<>();
  private final IdentityHashMap<Layout, Kind> byLayout = new IdentityHashMap<>();

  /** The tag, or the attributes of the key. They have the first numbers. */
  private final List<Property<String>> telling = new ArrayList<>(2);

  private final @Nullable Function<Map<String, AttributeValue>, @Nullable Layout> byKey;

  /** The tag whose layout also reads every unknown one. */
  private final @Nullable String standIn;

  /** Creates a union. A layout may hold the tag as a property. */
  public Union(String tagAttribute, Map<String, Layout> layoutsByTag, @Nullable String standIn) {
    byKey = null;
    this.standIn = standIn;
    number(List.of(tagAttribute), layoutsByTag.values());
    layoutsByTag.forEach((name, layout) -> kinds.put(name, requireNonNull(byLayout.get(layout))));
  }

  /** Creates a union without a tag. The function gives the layout for a key, if one is wanted. */
  public Union(
      List<String> keyAttributes,
      Collection<Layout> layouts,
      Function<Map<String, AttributeValue>, @Nullable Layout> byKey) {
    this.byKey = byKey;
    standIn = null;
    number(keyAttributes, layouts);
  }

  private void number(List<String> first, Collection<Layout> layouts) {
    for (String name : first) {
      Property<String> text = Property.of(0, name, name, StringCodec.INSTANCE);
      attributes.put(name, new Known(telling.size(), text, false));
      telling.add(text);
    }
    for (Layout layout : layouts) {
      for (Property<?> property : layout.stored) {
        attributes.putIfAbsent(
            property.attribute(),
            new Known(attributes.size(), property, isShared(property, layouts)));
      }
    }
    for (Layout layout : layouts) {
      byLayout.put(layout, new Kind(layout, attributes));
    }
  }

  /** Reads one item in one pass; {@link Values#layout} tells which kind it is. */
  public Values read(ItemReader in) {
    return requireNonNull(read(in, false));
  }

  /** The same, but gives null for an item of no known kind, unless it fails before that shows. */
  public @Nullable Values readIfKnown(ItemReader in) {
    return read(in, true);
  }

  private @Nullable Values read(ItemReader in, boolean mayBeUnknown) {
    Map<String, AttributeValue> held = in.attributes();
    if (held != null) {
      Kind kind = kindOf(held, mayBeUnknown);
      Values values = kind == null ? null : kind.layout.read(in);
      if (values != null) {
        values.unmapped -= telling.size();
      }
      return values;
    }
    Early early = null;
    int untold = telling.size();
    int skipped = 0;
    for (String name = in.nextName(); name != null; name = in.nextName()) {
      Known known = attributes.get(name);
      if (known == null) {
        skipped++;
        in.skip();
      } else if (known.shared()) {
        early = new Early(known.number(), known.property().read(in), true, early);
      } else {
        Object stored = readAsStored(in, known.property());
        early = new Early(known.number(), stored, false, early);
        if (known.number() < telling.size() && --untold == 0) {
          return readRest(
              in,
              byKey == null ? kindOfTag(stored, mayBeUnknown) : kindOf(keyIn(early), mayBeUnknown),
              early,
              skipped);
        }
      }
    }
    // Without what tells, it is of no kind, or fails here.
    kindOf(Map.of(), mayBeUnknown);
    return null;
  }

  private Map<String, AttributeValue> keyIn(Early last) {
    Map<String, AttributeValue> key = new HashMap<>(4);
    for (Early early = last; early != null; early = early.previous()) {
      if (early.number() < telling.size()) {
        key.put(telling.get(early.number()).attribute(), boxed(requireNonNull(early.value())));
      }
    }
    return key;
  }

  private @Nullable Kind kindOf(Map<String, AttributeValue> item, boolean mayBeUnknown) {
    if (byKey != null) {
      return byLayout.get(byKey.apply(item));
    }
    AttributeValue stored = item.getOrDefault(telling.get(0).attribute(), RawCodec.NULL);
    return kindOfTag(stored.s() != null ? stored.s() : stored, mayBeUnknown);
  }

  /** Gives the text of an S, which needs no wrapper, and any other value as an AttributeValue. */
  private static Object readAsStored(ItemReader in, Property<?> likely) {
    try {
      StoredType type = in.open(likely.codec().storedType());
      Codec<?> codec = type == StoredType.S ? StringCodec.INSTANCE : RawCodec.INSTANCE;
      return requireNonNull(codec.readOpen(in, type));
    } catch (CodecException e) {
      throw e.within(likely.attribute());
    }
  }

  private @Nullable Values readRest(ItemReader in, @Nullable Kind kind, Early last, int skipped) {
    if (kind == null) {
      while (in.nextName() != null) {
        in.skip();
      }
      return null;
    }
    Values values = kind.layout.newValues();
    values.unmapped = skipped;
    for (Early early = last; early != null; early = early.previous()) {
      Property<?> property = kind.byNumber[early.number()];
      if (property != null) {
        early.fill(property, values);
      } else if (early.number() >= telling.size()) {
        values.unmapped++;
      }
    }
    in.readInto(kind.layout, values);
    return values;
  }

  @SuppressWarnings("ReferenceEquality") // Equal codecs may read into different types.
  private static boolean isShared(Property<?> property, Iterable<Layout> layouts) {
    for (Layout layout : layouts) {
      Property<?> other = layout.storedAs(property.attribute());
      if (other == null || other.codec() != property.codec() || property.hasStandIn) {
        return false;
      }
    }
    return true;
  }

  private @Nullable Kind kindOfTag(Object stored, boolean mayBeUnknown) {
    String name =
        stored instanceof String text
            ? text
            : mayBeUnknown ? null : telling.get(0).read(readerOf(stored));
    Kind kind = kinds.get(name);
    if (kind == null && name != null) {
      kind = kinds.get(standIn);
    }
    if (kind == null && !mayBeUnknown) {
      throw unknownKind(name == null ? "missing" : "unknown");
    }
    return kind;
  }

  private static ItemReader readerOf(Object stored) {
    return MapReader.ofValue(boxed(stored));
  }

  private static AttributeValue boxed(Object stored) {
    return stored instanceof String text ? AttributeValues.text(text) : (AttributeValue) stored;
  }

  private CodecException unknownKind(String state) {
    return new CodecException(
            "The discriminator is "
                + state
                + "; it must be one of "
                + new TreeSet<>(kinds.keySet())
                + ". Correct the item, or add a type with that @Discriminator value, or one with"
                + " @UnknownValue.")
        .within(telling.get(0).attribute());
  }

  /** An attribute of some layout. If all read it alike, it can be decoded before the tag. */
  private record Known(int number, Property<?> property, boolean shared) {}

  /** One layout, with its property for each known attribute that it has. */
  private static final class Kind {
    final Layout layout;
    final @Nullable Property<?>[] byNumber;

    Kind(Layout layout, Map<String, Known> attributes) {
      this.layout = layout;
      byNumber = new Property<?>[attributes.size()];
      for (Property<?> property : layout.stored) {
        byNumber[requireNonNull(attributes.get(property.attribute())).number()] = property;
      }
    }
  }

  /** An attribute that came before the kind was known: decoded, or as it is stored. */
  private record Early(
      int number, @Nullable Object value, boolean decoded, @Nullable Early previous) {
    @SuppressWarnings("ReferenceEquality") // Only this very codec leaves a text as it is.
    void fill(Property<?> property, Values values) {
      if (decoded || (value instanceof String && property.codec() == StringCodec.INSTANCE)) {
        values.setSlot(property.slot(), value);
      } else {
        property.read(readerOf(requireNonNull(value)), values);
      }
    }
  }
}
