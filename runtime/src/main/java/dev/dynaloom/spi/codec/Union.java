package dev.dynaloom.spi.codec;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Reads items of several layouts, told apart by a text attribute at any position. Thread-safe. */
public final class Union {
  private static final int TAG = 0;

  private final Property<String> tag;
  private final Map<String, Known> attributes = new HashMap<>();
  private final Map<String, Kind> kinds = new HashMap<>();

  /** Creates a union. A layout may hold the tag as a property. */
  public Union(String tagAttribute, Map<String, Layout> layoutsByTag) {
    this.tag = Property.of(0, tagAttribute, tagAttribute, StringCodec.INSTANCE);
    attributes.put(tagAttribute, new Known(TAG, tag, false));
    for (Layout layout : layoutsByTag.values()) {
      for (Property<?> property : layout.stored) {
        attributes.putIfAbsent(
            property.attribute(),
            new Known(attributes.size(), property, isShared(property, layoutsByTag.values())));
      }
    }
    for (Map.Entry<String, Layout> kind : layoutsByTag.entrySet()) {
      kinds.put(kind.getKey(), new Kind(kind.getValue(), attributes));
    }
  }

  /** Reads one item in one pass; {@link Values#layout} tells which kind it is. */
  public Values read(ItemReader in) {
    return requireNonNull(read(in, false));
  }

  /** The same, but gives null for an item of no known kind, whatever its other attributes hold. */
  public @Nullable Values readIfKnown(ItemReader in) {
    return read(in, true);
  }

  private @Nullable Values read(ItemReader in, boolean mayBeUnknown) {
    Map<String, AttributeValue> held = in.attributes();
    if (held != null) {
      AttributeValue stored = held.getOrDefault(tag.attribute(), RawCodec.NULL);
      Kind kind = kindOf(stored.s() != null ? stored.s() : stored, mayBeUnknown);
      return kind == null ? null : kind.layout.read(in);
    }
    Early early = null;
    for (String name = in.nextName(); name != null; name = in.nextName()) {
      Known known = attributes.get(name);
      if (known == null) {
        in.skip();
      } else if (known.shared() && !mayBeUnknown) {
        early = new Early(known.number(), known.property().read(in), true, early);
      } else {
        Object stored = readAsStored(in, known.property());
        early = new Early(known.number(), stored, false, early);
        if (known.number() == TAG) {
          return readRest(in, kindOf(stored, mayBeUnknown), early);
        }
      }
    }
    if (mayBeUnknown) {
      return null;
    }
    throw unknownKind("missing");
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

  private static @Nullable Values readRest(ItemReader in, @Nullable Kind kind, Early last) {
    if (kind == null) {
      while (in.nextName() != null) {
        in.skip();
      }
      return null;
    }
    Values values = kind.layout.newValues();
    for (Early early = last; early != null; early = early.previous()) {
      Property<?> property = kind.byNumber[early.number()];
      if (property != null) {
        early.fill(property, values);
      }
    }
    in.readInto(kind.layout, values);
    return values;
  }

  @SuppressWarnings("ReferenceEquality") // Equal codecs may read into different types.
  private static boolean isShared(Property<?> property, Iterable<Layout> layouts) {
    for (Layout layout : layouts) {
      Property<?> other = layout.storedAs(property.attribute());
      if (other == null || other.codec() != property.codec()) {
        return false;
      }
    }
    return true;
  }

  private @Nullable Kind kindOf(Object stored, boolean mayBeUnknown) {
    String name =
        stored instanceof String text ? text : mayBeUnknown ? null : tag.read(readerOf(stored));
    Kind kind = kinds.get(name);
    if (kind == null && !mayBeUnknown) {
      throw unknownKind(name == null ? "missing" : "unknown");
    }
    return kind;
  }

  private static ItemReader readerOf(Object stored) {
    return MapReader.ofValue(
        stored instanceof String text ? AttributeValues.text(text) : (AttributeValue) stored);
  }

  private CodecException unknownKind(String state) {
    return new CodecException(
            "The discriminator is "
                + state
                + "; it must be one of "
                + new TreeSet<>(kinds.keySet())
                + ". Correct the item, or add a type with that @Discriminator value.")
        .within(tag.attribute());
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

  /** The tag, or an attribute that came before it: decoded, or as it is stored. */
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
