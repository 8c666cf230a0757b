package dev.dynaloom.it.matrix;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Items as plain values, written as loose JSON. An object with the one member SS is a set. */
final class ItemText {
  private static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES, JsonReadFeature.ALLOW_SINGLE_QUOTES)
          .enable(DeserializationFeature.USE_LONG_FOR_INTS)
          .build();

  private ItemText() {}

  @SuppressWarnings("unchecked")
  static Map<String, Object> parse(String members) {
    try {
      return JSON.readValue("{" + members + "}", TreeMap.class);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Map<String, AttributeValue> stored(Map<?, ?> item) {
    Map<String, AttributeValue> stored = new HashMap<>();
    item.forEach((name, value) -> stored.put((String) name, storedValue(value)));
    return stored;
  }

  private static AttributeValue storedValue(Object value) {
    if (value instanceof Map<?, ?> members) {
      return members.get("SS") instanceof List<?> set
          ? AttributeValue.fromSs(set.stream().map(String.class::cast).toList())
          : AttributeValue.fromM(stored(members));
    } else if (value instanceof List<?> elements) {
      return AttributeValue.fromL(elements.stream().map(ItemText::storedValue).toList());
    }
    return value instanceof String text
        ? AttributeValue.fromS(text)
        : AttributeValue.fromN(value.toString());
  }

  /** Each text passes through {@code mask}, which hides what differs from run to run. */
  static Map<String, Object> plain(Map<String, AttributeValue> item, UnaryOperator<String> mask) {
    Map<String, Object> plain = new TreeMap<>();
    item.forEach((name, value) -> plain.put(name, plainValue(value, mask)));
    return plain;
  }

  private static Object plainValue(AttributeValue value, UnaryOperator<String> mask) {
    return switch (value.type()) {
      case S -> mask.apply(value.s());
      case N -> Long.valueOf(value.n());
      case SS -> Map.of("SS", value.ss().stream().sorted().toList());
      case L -> value.l().stream().map(element -> plainValue(element, mask)).toList();
      case M -> plain(value.m(), mask);
      default -> value;
    };
  }
}
