package dev.dynaloom.spi.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromB;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromBool;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromBs;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromL;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromM;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromNs;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromNul;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromSs;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.dynaloom.spi.codec.json.JsonReader;
import dev.dynaloom.spi.codec.json.JsonWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.net.URL;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Writes and reads the attribute "v" on both carriers, and fails if they disagree. */
final class Carriers {
  private static final ObjectMapper JSON =
      JsonMapper.builder().enable(JsonReadFeature.ALLOW_SINGLE_QUOTES).build();

  private Carriers() {}

  /** The stored value, or null if nothing is stored. */
  static <T> AttributeValue write(Codec<T> codec, T value) {
    ItemSource source = source(codec, value);
    Map<String, AttributeValue> item = Items.toMap(source);
    assertThat(attributesOf(tree(toJson(source)))).isEqualTo(item);
    return item.get("v");
  }

  static <T> T read(Codec<T> codec, AttributeValue stored) {
    Map<String, AttributeValue> item = stored == null ? Map.of() : Map.of("v", stored);
    T value = Items.fromMap(item, decoder(codec));
    assertSame(fromJson(item, decoder(codec)), value);
    return value;
  }

  static <T> T read(Codec<T> codec, String json) {
    return read(codec, stored(json));
  }

  static <T> CodecException refusedWrite(Codec<T> codec, T value) {
    ItemSource source = source(codec, value);
    return refused(() -> Items.toMap(source), () -> toJson(source));
  }

  static CodecException refusedRead(Codec<?> codec, String json) {
    Map<String, AttributeValue> item = Map.of("v", stored(json));
    return refused(() -> Items.fromMap(item, decoder(codec)), () -> fromJson(item, decoder(codec)));
  }

  /** Parses DynamoDB JSON, in which single quotes may stand for double ones. */
  static AttributeValue stored(String json) {
    return valueOf(tree(json));
  }

  /** Equality, also for the types that have none of their own. */
  static void assertSame(Object actual, Object expected) {
    assertThat(comparable(actual)).isEqualTo(comparable(expected));
  }

  static <T> ItemSource source(Codec<T> codec, T value) {
    return out -> writeAttribute(out, Property.of(0, "v", "v", codec), value);
  }

  private static Object comparable(Object value) {
    if (value instanceof BigDecimal number) {
      return number.stripTrailingZeros();
    }
    if (value instanceof Map<?, ?> map) {
      return List.of(comparable(List.copyOf(map.keySet())), comparable(map.values()));
    }
    if (value instanceof Collection<?> elements) {
      Stream<Object> each = elements.stream().map(Carriers::comparable);
      return value instanceof Set ? each.collect(Collectors.toSet()) : each.toList();
    }
    if (value instanceof byte[] bytes) {
      return ByteBuffer.wrap(bytes);
    }
    if (value instanceof char[] chars) {
      return List.of(char[].class, new String(chars));
    }
    boolean byText =
        value instanceof CharSequence
            || value instanceof AtomicInteger
            || value instanceof AtomicLong
            || value instanceof AtomicBoolean
            || value instanceof URL;
    return byText ? List.of(value.getClass(), value.toString()) : value;
  }

  private static CodecException refused(Runnable onMap, Runnable onJson) {
    CodecException first = catchThrowableOfType(CodecException.class, onMap::run);
    assertThat(first).as("the refusal").isNotNull();
    assertThatThrownBy(onJson::run).hasMessage(first.getMessage());
    return first;
  }

  private static <T> ItemDecoder<T> decoder(Codec<T> codec) {
    Property<T> property = Property.of(0, "v", "v", codec);
    return in -> new Layout(List.of(property)).read(in).get(property);
  }

  private static String toJson(ItemSource source) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JsonGenerator out = JSON.createGenerator(bytes)) {
      new JsonWriter(out).writeItem(source);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toString(StandardCharsets.UTF_8);
  }

  private static <T> T fromJson(Map<String, AttributeValue> item, ItemDecoder<T> decoder) {
    try (JsonParser parser = JSON.createParser(JSON.writeValueAsBytes(plain(item)))) {
      parser.nextToken();
      T value = new JsonReader(parser).readItem(decoder);
      assertThat(parser.nextToken()).as("what is left of the item").isNull();
      return value;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static JsonNode tree(String json) {
    try {
      return JSON.readTree(json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Map<String, Object> plain(Map<String, AttributeValue> attributes) {
    Map<String, Object> plain = new LinkedHashMap<>();
    attributes.forEach((name, value) -> plain.put(name, plain(value)));
    return plain;
  }

  private static Object plain(AttributeValue value) {
    return switch (value.type()) {
      case S -> Map.of("S", value.s());
      case N -> Map.of("N", value.n());
      case B -> Map.of("B", value.b().asByteArray());
      case BOOL -> Map.of("BOOL", value.bool());
      case L -> Map.of("L", value.l().stream().map(Carriers::plain).toList());
      case M -> Map.of("M", plain(value.m()));
      case SS -> Map.of("SS", value.ss());
      case NS -> Map.of("NS", value.ns());
      case BS -> Map.of("BS", value.bs().stream().map(SdkBytes::asByteArray).toList());
      default -> Map.of("NULL", true);
    };
  }

  private static Map<String, AttributeValue> attributesOf(JsonNode object) {
    Map<String, AttributeValue> attributes = new LinkedHashMap<>();
    object.properties().forEach(field -> attributes.put(field.getKey(), valueOf(field.getValue())));
    return attributes;
  }

  private static AttributeValue valueOf(JsonNode tagged) {
    String type = tagged.fieldNames().next();
    JsonNode content = tagged.get(type);
    return switch (type) {
      case "S" -> fromS(content.textValue());
      case "N" -> fromN(content.textValue());
      case "B" -> fromB(bytesOf(content));
      case "BOOL" -> fromBool(content.booleanValue());
      case "NULL" -> fromNul(content.booleanValue());
      case "L" -> fromL(content.valueStream().map(Carriers::valueOf).toList());
      case "M" -> fromM(attributesOf(content));
      case "SS" -> fromSs(content.valueStream().map(JsonNode::textValue).toList());
      case "NS" -> fromNs(content.valueStream().map(JsonNode::textValue).toList());
      case "BS" -> fromBs(content.valueStream().map(Carriers::bytesOf).toList());
      default -> throw new IllegalArgumentException(type);
    };
  }

  private static SdkBytes bytesOf(JsonNode base64) {
    return SdkBytes.fromByteArray(Base64.getDecoder().decode(base64.textValue()));
  }

  private static <T> void writeAttribute(ItemWriter out, Property<T> property, T value) {
    Layout layout = new Layout(List.of(property));
    Values values = layout.newValues();
    values.set(property, value);
    layout.write(out, values);
  }
}
