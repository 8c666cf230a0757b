package dev.dynaloom.spi.codec.nested;

import dev.dynaloom.spi.codec.Codec;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Description;
import dev.dynaloom.spi.codec.Elements;
import dev.dynaloom.spi.codec.Forms;
import dev.dynaloom.spi.codec.ItemReader;
import dev.dynaloom.spi.codec.ItemWriter;
import dev.dynaloom.spi.codec.StoredType;
import dev.dynaloom.spi.codec.value.Codecs;
import dev.dynaloom.spi.codec.value.ValueCodecs;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;

/**
 * A value that is declared as {@code Object}. Only its stored type tells what it reads as, so a
 * value that would come back as something else, as an enum would as text, is refused.
 */
public final class DocumentCodec extends Codec<Object> {
  /** For a document within an item. */
  public static final Codec<Object> INSTANCE =
      new DocumentCodec(Codecs.BIG_DECIMAL, Codecs.DOUBLE, Codecs.FLOAT);

  /** For one within JSON text, whose other readers tell 1.0 from 1. */
  public static final Codec<Object> IN_JSON =
      new DocumentCodec(
          ValueCodecs.scaledDecimal(), ValueCodecs.enhancedDouble(), ValueCodecs.enhancedFloat());

  private final Codec<BigDecimal> decimals;
  private final Codec<Double> doubles;
  private final Codec<Float> floats;
  private final Codec<List<Object>> lists;
  private final Codec<Map<String, Object>> maps;

  private DocumentCodec(Codec<BigDecimal> decimals, Codec<Double> doubles, Codec<Float> floats) {
    super(StoredType.NULL);
    this.decimals = decimals;
    this.doubles = doubles;
    this.floats = floats;
    this.lists = CollectionCodec.of(this, CollectionCodec.Kind.ARRAY_LIST);
    this.maps = MapCodec.of(Codecs.STRING, this, MapCodec.Kind.LINKED_HASH_MAP);
  }

  @Override
  public Codec<?> element() {
    return this;
  }

  @Override
  public Codec<?> mapKey() {
    return Codecs.STRING;
  }

  @Override
  public @Nullable Object read(ItemReader in, StoredType type) {
    return switch (type) {
      case S -> in.text();
      case N -> decimals.read(in, type);
      case B -> SdkBytes.fromByteArrayUnsafe(in.bytes());
      case BOOL -> in.bool();
      case NULL -> null;
      case L -> lists.read(in, type);
      case M -> maps.read(in, type);
      case SS, NS, BS -> Elements.read(in, type, this, new LinkedHashSet<>());
    };
  }

  @Override
  @SuppressWarnings("unchecked") // The collections are only read, and a map's keys are checked.
  public void write(ItemWriter out, Object value) {
    if (value instanceof String text) {
      out.text(text);
    } else if (value instanceof Boolean flag) {
      out.bool(flag);
    } else if (isNumber(value)) {
      out.putText(StoredType.N, digitsOf(value));
    } else if (value instanceof SdkBytes bytes) {
      out.bytes(bytes.asByteArrayUnsafe());
    } else if (value instanceof byte[] bytes) {
      out.bytes(bytes);
    } else if (value instanceof List<?> list) {
      lists.write(out, (List<Object>) list);
    } else if (value instanceof Map<?, ?> map) {
      checkKeys(map);
      maps.write(out, (Map<String, Object>) map);
    } else if (value instanceof Set<?> set) {
      Elements.writeSet(out, typeOf(set), this, (Set<Object>) set);
    } else {
      throw new CodecException(
          "A "
              + value.getClass().getName()
              + " would not read back from a document, which holds text, numbers, booleans, bytes,"
              + " null, lists, sets and maps. Convert it, or declare its type.");
    }
  }

  private static boolean isNumber(Object value) {
    return value instanceof Integer
        || value instanceof Long
        || value instanceof BigDecimal
        || value instanceof Double
        || value instanceof Float
        || value instanceof Short
        || value instanceof Byte
        || value instanceof BigInteger;
  }

  private String digitsOf(Object number) {
    if (number instanceof BigDecimal decimal) {
      return decimals.format(decimal);
    } else if (number instanceof BigInteger whole) {
      return Codecs.BIG_INTEGER.format(whole);
    } else if (number instanceof Double real) {
      return doubles.format(real);
    }
    return number instanceof Float real ? floats.format(real) : number.toString();
  }

  private static void checkKeys(Map<?, ?> map) {
    for (Object key : map.keySet()) {
      if (key != null && !(key instanceof String)) {
        throw new CodecException(
            "A key of the map is a "
                + key.getClass().getName()
                + ", and would read back as text. Use String keys.");
      }
    }
  }

  /** A mixed or empty set is refused as it is written. */
  private static StoredType typeOf(Set<?> set) {
    StoredType type = StoredType.SS;
    for (Object member : set) {
      if (isNumber(member)) {
        type = StoredType.NS;
      } else if (member instanceof SdkBytes || member instanceof byte[]) {
        type = StoredType.BS;
      } else if (!(member instanceof String)) {
        throw new CodecException(
            "A set in a document holds only text, only numbers or only bytes. Use a list.");
      }
    }
    return type;
  }

  @Override
  public Forms forms() {
    return Forms.ONE;
  }

  @Override
  public Description describe() {
    return Description.of("document");
  }
}
