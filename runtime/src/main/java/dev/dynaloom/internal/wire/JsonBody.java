package dev.dynaloom.internal.wire;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.dynaloom.spi.codec.CheckedItem;
import dev.dynaloom.spi.codec.ItemSource;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.json.JsonWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Writes JSON and items into pooled bytes. Closing it leaves the bytes as they are. */
final class JsonBody implements AutoCloseable {
  final JsonGenerator json;
  private final PooledBytes bytes;
  private final JsonWriter items;

  JsonBody(PooledBytes bytes) throws IOException {
    this.bytes = bytes;
    json = Json.FACTORY.createGenerator(bytes);
    items = new JsonWriter(json);
  }

  /** Writes a request's own members, and may leave its last arrays and objects open. */
  interface Members {
    void writeTo(JsonBody body) throws IOException;
  }

  /** Fills the bytes with a request, and gives them. */
  static PooledBytes request(PooledBytes bytes, Meter meter, Members members) {
    // Closing the body ends whatever is open.
    try (JsonBody body = new JsonBody(bytes)) {
      body.json.writeStartObject();
      body.text("ReturnConsumedCapacity", meter.returnCapacity());
      members.writeTo(body);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes;
  }

  /** Writes the member, unless its text is null. */
  void text(String name, @Nullable String text) throws IOException {
    if (text != null) {
      json.writeStringField(name, text);
    }
  }

  void attributes(ItemSource attributes) {
    items.writeItem(attributes);
  }

  /** Writes the member, unless the map is empty. */
  void attributes(String name, Map<String, AttributeValue> attributes) throws IOException {
    if (!attributes.isEmpty()) {
      json.writeFieldName(name);
      attributes(new CheckedItem(attributes));
    }
  }

  /** Writes the member Item, and refuses one that is too large for DynamoDB. */
  void item(ItemSource item) throws IOException {
    json.writeFieldName("Item");
    int start = written();
    items.writeItem(item);
    // JSON is never shorter than the stored size, so most items need not be measured.
    if (written() - start > Items.MAX_BYTES) {
      Items.toMap(item);
    }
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
