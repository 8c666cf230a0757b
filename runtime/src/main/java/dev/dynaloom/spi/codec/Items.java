package dev.dynaloom.spi.codec;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Items as {@code AttributeValue} maps. */
public final class Items {
  /** DynamoDB's limit on the size of an item, in bytes. */
  public static final int MAX_BYTES = 409_600;

  private static final int CONTAINER_BYTES = 3;

  private Items() {}

  /** Builds a mutable item; refuses one that is too deep or too large for DynamoDB. */
  public static Map<String, AttributeValue> toMap(ItemSource source) {
    if (source instanceof CheckedItem checked) {
      return new LinkedHashMap<>(checked.attributes());
    }
    Map<String, AttributeValue> item = new LinkedHashMap<>();
    MapWriter out = new MapWriter(item);
    source.writeTo(out);
    if (out.sizeBound() > MAX_BYTES) {
      checkSize(item);
    }
    return item;
  }

  /** Decodes an item. */
  public static <T> T fromMap(Map<String, AttributeValue> item, ItemDecoder<T> decoder) {
    return decoder.decode(MapReader.ofItem(item));
  }

  /** Reads an item as it is stored, into a new mutable map. */
  public static Map<String, AttributeValue> readMap(ItemReader in) {
    Map<String, AttributeValue> held = in.attributes();
    return held != null ? new LinkedHashMap<>(held) : RawCodec.readAttributes(in, false);
  }

  /** Returns a source that writes the given attributes. */
  public static ItemSource sourceOf(Map<String, AttributeValue> item) {
    return out -> RawCodec.writeAttributes(out, item, false);
  }

  /** Whether two values are there, and equal to DynamoDB: numbers by value, sets in any order. */
  public static boolean same(@Nullable AttributeValue left, @Nullable AttributeValue right) {
    if (left == null || right == null || left.type() != right.type()) {
      return false;
    }
    return switch (left.type()) {
      case L ->
          left.l().size() == right.l().size()
              && IntStream.range(0, left.l().size())
                  .allMatch(i -> same(left.l().get(i), right.l().get(i)));
      case M ->
          left.m().size() == right.m().size()
              && left.m().keySet().stream()
                  .allMatch(name -> same(left.m().get(name), right.m().get(name)));
      case SS, NS, BS -> members(left).equals(members(right));
      default -> left.equals(right) || canonical(left).equals(canonical(right));
    };
  }

  /** The members of a set, or the elements of a list. */
  public static Stream<AttributeValue> elements(AttributeValue value) {
    return switch (value.type()) {
      case SS -> value.ss().stream().map(AttributeValue::fromS);
      case NS -> value.ns().stream().map(AttributeValue::fromN);
      case BS -> value.bs().stream().map(AttributeValue::fromB);
      default -> value.l().stream();
    };
  }

  /** The inverse of {@link #elements} for an SS, an NS or a BS. Equal members count once. */
  public static AttributeValue setOf(StoredType type, List<AttributeValue> members) {
    return switch (type) {
      case SS -> AttributeValue.fromSs(members.stream().map(AttributeValue::s).distinct().toList());
      case NS ->
          AttributeValue.fromNs(
              members.stream().map(it -> Numbers.canonical(it.n())).distinct().toList());
      default -> AttributeValue.fromBs(members.stream().map(AttributeValue::b).distinct().toList());
    };
  }

  /** The members of a set, in a form that is equal where DynamoDB takes them to be. */
  public static Set<Object> members(AttributeValue set) {
    return elements(set).map(Items::canonical).collect(Collectors.toSet());
  }

  /** A set's member, in a form that is equal where DynamoDB takes it to be. */
  public static Object canonical(AttributeValue scalar) {
    return scalar.n() == null ? scalar : Numbers.canonical(scalar.n());
  }

  /** The bytes that DynamoDB counts for an item. */
  public static long sizeOf(Map<String, AttributeValue> item) {
    long size = 0;
    for (Map.Entry<String, AttributeValue> attribute : item.entrySet()) {
      size += sizeOf(attribute);
    }
    return size;
  }

  /** The bytes that DynamoDB counts for a value, without its name. */
  public static long sizeOf(AttributeValue value) {
    return switch (StoredType.of(value)) {
      case S -> utf8Length(value.s());
      case N -> Numbers.storedSize(value.n());
      case B -> value.b().asByteArrayUnsafe().length;
      case BOOL, NULL -> 1;
      case L -> CONTAINER_BYTES + value.l().size() + sum(value.l(), Items::sizeOf);
      case M -> CONTAINER_BYTES + value.m().size() + sizeOf(value.m());
      case SS -> sum(value.ss(), Items::utf8Length);
      case NS -> sum(value.ns(), Numbers::storedSize);
      case BS -> sum(value.bs(), member -> member.asByteArrayUnsafe().length);
    };
  }

  private static <T> long sum(List<T> elements, ToLongFunction<T> sizeOf) {
    long size = 0;
    for (int i = 0; i < elements.size(); i++) {
      size += sizeOf.applyAsLong(elements.get(i));
    }
    return size;
  }

  private static long sizeOf(Map.Entry<String, AttributeValue> attribute) {
    return utf8Length(attribute.getKey()) + sizeOf(attribute.getValue());
  }

  /** The length of the text in UTF-8, without encoding it. */
  public static int utf8Length(String text) {
    int bytes = text.length();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      // Signs in place of branches, which text in mixed scripts would keep mispredicting.
      bytes += ((0x7F - c) >>> 31) + ((0x7FF - c) >>> 31) - (Character.isSurrogate(c) ? 1 : 0);
    }
    return bytes;
  }

  /** Refuses an item that is too large for DynamoDB. */
  public static void checkSize(Map<String, AttributeValue> item) {
    long total = 0;
    long largest = 0;
    String largestName = "";
    for (Map.Entry<String, AttributeValue> attribute : item.entrySet()) {
      long size = sizeOf(attribute);
      total += size;
      if (size > largest) {
        largest = size;
        largestName = attribute.getKey();
      }
    }
    if (total > MAX_BYTES) {
      throw new CodecException(
              "The item has "
                  + total
                  + " bytes, over DynamoDB's limit of 400 KB (409600 bytes). This is its largest"
                  + " attribute, with "
                  + largest
                  + " bytes. Split the item, or keep the data elsewhere and store a reference.")
          .tooLarge()
          .within(largestName);
    }
  }
}
