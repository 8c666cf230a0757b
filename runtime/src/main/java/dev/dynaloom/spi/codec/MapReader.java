package dev.dynaloom.spi.codec;

import com.fasterxml.jackson.core.io.NumberInput;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Reads {@code AttributeValue} trees. Each container has a cursor of its own. */
final class MapReader extends ItemReader {
  private final ValuesPool pool;
  private final Map<String, AttributeValue> attributes;
  private final List<?> elements;
  private @Nullable Iterator<Map.Entry<String, AttributeValue>> entries;
  private int position;

  /** An AttributeValue, or a set's String or SdkBytes. */
  private Object current = RawCodec.NULL;

  private MapReader(ValuesPool pool, Map<String, AttributeValue> attributes, List<?> elements) {
    this.pool = pool;
    this.attributes = attributes;
    this.elements = elements;
  }

  static MapReader ofItem(Map<String, AttributeValue> item) {
    return new MapReader(new ValuesPool(), item, List.of());
  }

  static MapReader ofValue(AttributeValue value) {
    MapReader reader = ofItem(Map.of());
    reader.current = value;
    return reader;
  }

  @Override
  protected void readInto(Layout layout, Values values) {
    values.unmapped = attributes.size();
    for (Property<?> property : layout.stored) {
      AttributeValue value = attributes.get(property.attribute());
      if (value != null) {
        values.unmapped--;
        current = value;
        property.read(this, values);
      }
    }
  }

  @Override
  protected Map<String, AttributeValue> attributes() {
    return attributes;
  }

  @Override
  public Map<String, AttributeValue> stored() {
    return attributes;
  }

  @Override
  public @Nullable String nextName() {
    if (entries == null) {
      entries = attributes.entrySet().iterator();
    }
    if (!entries.hasNext()) {
      return null;
    }
    Map.Entry<String, AttributeValue> entry = entries.next();
    current = Objects.requireNonNullElse(entry.getValue(), RawCodec.NULL);
    return entry.getKey();
  }

  @Override
  protected boolean nextElement() {
    if (position == elements.size()) {
      return false;
    }
    current = Objects.requireNonNullElse(elements.get(position++), RawCodec.NULL);
    return true;
  }

  @Override
  protected void skip() {}

  @Override
  protected StoredType open(StoredType likely) {
    return StoredType.of(value());
  }

  @Override
  protected void close() {}

  @Override
  public ItemReader enter() {
    AttributeValue value = value();
    if (value.hasM()) {
      return new MapReader(pool, value.m(), List.of());
    }
    List<?> content =
        value.hasL()
            ? value.l()
            : value.hasSs() ? value.ss() : value.hasNs() ? value.ns() : value.bs();
    return new MapReader(pool, Map.of(), content);
  }

  @Override
  public String text() {
    if (current instanceof AttributeValue value) {
      return value.s() != null ? value.s() : value.n();
    }
    return (String) current;
  }

  @Override
  public CharSequence chars() {
    return text();
  }

  @Override
  public double doubleValue() {
    return NumberInput.parseDouble(text(), true);
  }

  @Override
  public boolean bool() {
    return value().bool();
  }

  @Override
  public byte[] bytes() {
    return (current instanceof SdkBytes member ? member : value().b()).asByteArray();
  }

  @Override
  protected ValuesPool pool() {
    return pool;
  }

  private AttributeValue value() {
    return (AttributeValue) current;
  }
}
