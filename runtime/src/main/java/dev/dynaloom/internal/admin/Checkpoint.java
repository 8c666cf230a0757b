package dev.dynaloom.internal.admin;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import dev.dynaloom.errors.InvalidCursorException;
import dev.dynaloom.internal.read.SealedText;
import dev.dynaloom.internal.table.Target;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.json.JsonReader;
import dev.dynaloom.spi.codec.json.JsonWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** How far each segment of a scan has come. */
final class Checkpoint {
  private static final int CHECKSUM_CHARS = 8;
  private static final JsonFactory JSON = new JsonFactory();

  private final Target<?> target;
  private final String scope;
  private final int segments;

  /** The key to start after, for each segment that has not ended; empty at its beginning. */
  private final Map<Integer, Map<String, AttributeValue>> open = new TreeMap<>();

  private Checkpoint(Target<?> target, String scope, int segments) {
    this.target = target;
    this.scope = scope;
    this.segments = segments;
  }

  /** The scope names the work, so that a checkpoint fits no other. */
  static Checkpoint start(Target<?> target, String scope, int segments) {
    Checkpoint checkpoint = new Checkpoint(target, scope, segments);
    for (int segment = 0; segment < segments; segment++) {
      checkpoint.open.put(segment, Map.of());
    }
    return checkpoint;
  }

  static Checkpoint parse(Target<?> target, String scope, String sealed) {
    String text = requireNonNullElse(SealedText.open(target.database().cursorKeys(), sealed), "");
    String body = text.substring(Math.min(text.length(), CHECKSUM_CHARS));
    if (!text.startsWith(checksum(target, scope, body))) {
      throw new InvalidCursorException(
          target.table(),
          "The checkpoint is damaged, or from other work: another table, entity or cursorKey, or a"
              + " dry run. Start without one: items that need nothing are not written again.",
          null);
    }
    try (JsonParser in = JSON.createParser(Base64.getUrlDecoder().decode(body))) {
      in.nextToken();
      Checkpoint checkpoint = new Checkpoint(target, scope, in.getIntValue());
      JsonReader keys = new JsonReader(in);
      while (in.nextToken() != null) {
        int segment = in.getIntValue();
        in.nextToken();
        checkpoint.open.put(segment, keys.readItem(Items::readMap));
      }
      return checkpoint;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  int segments() {
    return segments;
  }

  Map<Integer, Map<String, AttributeValue>> open() {
    return open;
  }

  /** Moves a segment on; no key ends it. */
  void advance(int segment, @Nullable Map<String, AttributeValue> lastKey) {
    open.compute(segment, (number, earlier) -> lastKey);
  }

  String text() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JsonGenerator out = JSON.createGenerator(bytes)) {
      out.writeNumber(segments);
      JsonWriter keys = new JsonWriter(out);
      for (Map.Entry<Integer, Map<String, AttributeValue>> segment : open.entrySet()) {
        out.writeNumber(segment.getKey());
        keys.writeItem(Items.sourceOf(segment.getValue()));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    String body = Base64.getUrlEncoder().withoutPadding().encodeToString(bytes.toByteArray());
    return SealedText.seal(target.database().cursorKeys(), checksum(target, scope, body) + body);
  }

  private static String checksum(Target<?> target, String scope, String body) {
    CRC32 checksum = new CRC32();
    checksum.update((target.table() + scope + "\n" + body).getBytes(StandardCharsets.UTF_8));
    return String.format("%08x", checksum.getValue());
  }
}
