package dev.dynaloom.internal.wire;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.dynaloom.spi.codec.ItemSource;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.json.JsonWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes JSON and items into pooled bytes. Closing it leaves the bytes as they are. */
final class JsonBody implements ItemWrite.Members<IOException>, AutoCloseable {
  final JsonGenerator json;
  private final PooledBytes bytes;
  private final JsonWriter items;

  JsonBody(PooledBytes bytes) throws IOException {
    this.bytes = bytes;
    json = Json.FACTORY.createGenerator(bytes);
    items = new JsonWriter(json);
  }

  /** Writes a request's own members, and may leave its last arrays and objects open. */
  interface Content {
    void writeTo(JsonBody body) throws IOException;
  }

  /** Fills the bytes with a request, and gives them. */
  static PooledBytes request(PooledBytes bytes, Meter meter, Content content) {
    // Closing the body ends whatever is open.
    try (JsonBody body = new JsonBody(bytes)) {
      body.json.writeStartObject();
      body.set("ReturnConsumedCapacity", meter.returnCapacity());
      content.writeTo(body);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes;
  }

  @Override
  public void set(String name, @Nullable Object value) throws IOException {
    if (value instanceof String text) {
      json.writeStringField(name, text);
    } else if (value instanceof Map<?, ?> texts) {
      json.writeObjectFieldStart(name);
      for (Map.Entry<?, ?> text : texts.entrySet()) {
        set((String) text.getKey(), text.getValue());
      }
      json.writeEndObject();
    } else if (value instanceof ItemSource attributes) {
      json.writeFieldName(name);
      int start = written();
      items.writeItem(attributes);
      // JSON is never shorter than the stored size, so few items are measured, to refuse them.
      if (written() - start > Items.MAX_BYTES) {
        Items.toMap(attributes);
      }
    }
  }

  void attributes(ItemSource attributes) {
    items.writeItem(attributes);
  }

  /** The bytes so far, with those that the generator still holds. */
  int written() {
    return bytes.size() + json.getOutputBuffered();
  }

  @Override
  public void close() throws IOException {
    json.close();
  }
}
