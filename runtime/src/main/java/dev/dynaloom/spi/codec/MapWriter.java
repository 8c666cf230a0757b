package dev.dynaloom.spi.codec;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Builds {@code AttributeValue} trees. */
final class MapWriter extends ItemWriter {
  private static final AttributeValue TRUE = AttributeValue.fromBool(true);
  private static final AttributeValue FALSE = AttributeValue.fromBool(false);
  private static final int MAX_BYTES_PER_CHAR = 3;

  /** Covers a value's overhead, and all of a whole number. */
  private static final int MAX_BYTES_PER_VALUE = 16;

  private Container open;
  private long sizeBound;

  /** Writes an item's attributes into a map. */
  MapWriter(Map<String, AttributeValue> item) {
    open = new Container(null, StoredType.M);
    open.attributes = item;
  }

  private MapWriter() {
    open = new Container(null, StoredType.NULL);
  }

  static <T> AttributeValue valueOf(Codec<T> codec, @Nullable T value, boolean exact) {
    MapWriter out = new MapWriter();
    out.exact = exact;
    codec.writeElement(out, value);
    return out.open.single;
  }

  /** At least the size of what was written, so that few items need measuring. */
  long sizeBound() {
    return sizeBound;
  }

  @Override
  protected void putName(Property<?> property) {
    putName(property.attribute());
  }

  @Override
  protected void putName(String name) {
    sizeBound += (long) MAX_BYTES_PER_CHAR * name.length();
    open.name = name;
  }

  @Override
  public void putText(StoredType type, String text) {
    sizeBound += (long) MAX_BYTES_PER_CHAR * text.length();
    if (open.type == StoredType.SS || open.type == StoredType.NS) {
      open.texts.add(text);
    } else {
      add(type == StoredType.S ? AttributeValues.text(text) : AttributeValues.number(text));
    }
  }

  @Override
  public void ascii(StoredType type, int length) {
    putText(type, new String(scratch, 0, length, StandardCharsets.ISO_8859_1));
  }

  @Override
  public void whole(long number) {
    putText(StoredType.N, Long.toString(number));
  }

  @Override
  protected void putBytes(byte[] bytes) {
    sizeBound += bytes.length;
    SdkBytes copy = SdkBytes.fromByteArray(bytes);
    if (open.type == StoredType.BS) {
      open.binaries.add(copy);
    } else {
      add(AttributeValues.binary(copy));
    }
  }

  @Override
  public void bool(boolean value) {
    add(value ? TRUE : FALSE);
  }

  @Override
  protected void nul() {
    add(RawCodec.NULL);
  }

  @Override
  protected void begin(StoredType type, int size) {
    open = new Container(open, type);
    if (type == StoredType.M) {
      open.attributes = new LinkedHashMap<>(size * 4 / 3 + 1);
    } else if (type == StoredType.L) {
      open.elements = new ArrayList<>(size);
    } else if (type == StoredType.BS) {
      open.binaries = new ArrayList<>(size);
    } else {
      open.texts = new ArrayList<>(size);
    }
  }

  @Override
  protected void end(StoredType type) {
    Container done = open;
    open = Objects.requireNonNull(done.parent);
    add(
        switch (type) {
          case M -> AttributeValues.map(done.attributes);
          case L -> AttributeValues.list(done.elements);
          case SS -> AttributeValue.fromSs(done.texts);
          case NS -> AttributeValue.fromNs(done.texts);
          default -> AttributeValue.fromBs(done.binaries);
        });
  }

  private void add(AttributeValue value) {
    sizeBound += MAX_BYTES_PER_VALUE;
    if (open.type == StoredType.M) {
      open.attributes.put(open.name, value);
    } else if (open.type == StoredType.L) {
      open.elements.add(value);
    } else {
      open.single = value;
    }
  }

  /** A container under construction; its type says which field is in use. */
  private static final class Container {
    final @Nullable Container parent;
    final StoredType type;
    String name = "";
    Map<String, AttributeValue> attributes = Map.of();
    List<AttributeValue> elements = List.of();
    List<String> texts = List.of();
    List<SdkBytes> binaries = List.of();
    AttributeValue single = RawCodec.NULL;

    Container(@Nullable Container parent, StoredType type) {
      this.parent = parent;
      this.type = type;
    }
  }
}
