package dev.dynaloom.internal.read;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.errors.InvalidCursorException;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Numbers;
import dev.dynaloom.spi.read.ReadOptions;
import dev.dynaloom.spi.read.Selection;
import dev.dynaloom.spi.schema.KeyAttribute;
import dev.dynaloom.spi.schema.KeySet;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A place in a read, as URL-safe text: the count of results so far, each lane's position, for
 * several lanes that of the last result too, and a checksum over those and the read itself. A
 * query's partition is never taken from it.
 */
final class Cursor {
  private static final int FORMAT = 1;
  private static final int CHECKSUM_BYTES = 9;
  private static final int MAX_KEY_BYTES = 2048;
  private static final int AT_START = 0;
  private static final int AT_KEY = 1;

  private final Source<?, ?> source;
  private final List<KeyAttribute> carried;

  /** The position of the last result before the cursor that was restored. */
  private @Nullable Map<String, AttributeValue> reachedBefore;

  Cursor(Source<?, ?> source) {
    this.source = source;
    Selection selection = source.plan.selection();
    carried = selection.member().keys().positionIn(selection.index());
    if (selection.given() != null) {
      carried.removeIf(key -> KeySet.hasAttribute(selection.index().partition(), key.attribute()));
    }
  }

  /**
   * A null position is the start of a lane. None is at its end, since a shard may gain items.
   *
   * @param reached the position of the page's last result, if it has one
   */
  String write(
      long returned,
      List<@Nullable Map<String, AttributeValue>> positions,
      @Nullable Map<String, AttributeValue> reached) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      out.writeByte(FORMAT);
      out.writeLong(returned);
      for (Map<String, AttributeValue> position : positions) {
        writePosition(out, position);
      }
      if (positions.size() > 1) {
        writePosition(out, reached != null ? reached : reachedBefore);
      }
      out.write(checksum(bytes.toByteArray()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes.toByteArray());
  }

  private void writePosition(DataOutputStream out, @Nullable Map<String, AttributeValue> position)
      throws IOException {
    out.writeByte(position == null ? AT_START : AT_KEY);
    if (position != null) {
      for (KeyAttribute key : carried) {
        byte[] value = Digest.bytesOf(requireNonNull(position.get(key.attribute())));
        out.writeShort(value.length);
        out.write(value);
      }
    }
  }

  /** Moves the lanes to a cursor's place, and gives the count of results before it. */
  long restore(String cursor, List<Lane> lanes) {
    int positions = lanes.size() > 1 ? lanes.size() + 1 : 1;
    if (cursor.length() > 2L * (32 + positions * (1L + carried.size() * (2L + MAX_KEY_BYTES)))) {
      throw invalid("is longer than any that this read gives", null);
    }
    try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(verified(cursor)))) {
      boolean known = in.readByte() == FORMAT;
      long returned = in.readLong();
      for (Lane lane : lanes) {
        Map<String, AttributeValue> position = readPosition(in);
        if (position != null) {
          lane.resumeAfter(position);
        }
      }
      reachedBefore = lanes.size() > 1 ? readPosition(in) : null;
      if (reachedBefore != null) {
        source.resumeAt(reachedBefore);
      }
      if (!known || returned < 0 || in.available() > 0) {
        throw invalid("is damaged", null);
      }
      return returned;
    } catch (IOException | IllegalArgumentException | CodecException e) {
      throw invalid("is damaged", e);
    }
  }

  private byte[] verified(String cursor) {
    byte[] all = Base64.getUrlDecoder().decode(cursor);
    byte[] content = Arrays.copyOf(all, Math.max(0, all.length - CHECKSUM_BYTES));
    if (!Arrays.equals(checksum(content), Arrays.copyOfRange(all, content.length, all.length))) {
      throw invalid(
          "is damaged, or is from another table, index, direction or key condition", null);
    }
    return content;
  }

  private @Nullable Map<String, AttributeValue> readPosition(DataInputStream in)
      throws IOException {
    int state = in.readByte();
    if (state == AT_START) {
      return null;
    } else if (state != AT_KEY) {
      throw invalid("is damaged", null);
    }
    Map<String, AttributeValue> position = new HashMap<>();
    for (KeyAttribute key : carried) {
      byte[] bytes = new byte[in.readUnsignedShort()];
      in.readFully(bytes);
      String text = new String(bytes, StandardCharsets.UTF_8);
      AttributeValue value =
          switch (key.type()) {
            case S -> AttributeValue.fromS(text);
            case N -> AttributeValue.fromN(Numbers.canonical(text));
            default -> AttributeValue.fromB(SdkBytes.fromByteArrayUnsafe(bytes));
          };
      source.plan.selection().index().check(key, value);
      position.put(key.attribute(), value);
    }
    if (source.keys != null && !source.keys.covers(position)) {
      throw invalid("points outside the key condition", null);
    }
    return position;
  }

  private byte[] checksum(byte[] content) {
    Digest digest = new Digest();
    digest.add(source.plan.target().table());
    digest.add(source.plan.selection().index().name());
    digest.add(source.plan.options().has(ReadOptions.Flag.DESCENDING) ? 1 : 0);
    digest.add(content);
    if (source.keys != null) {
      source.keys.describe(digest);
    }
    return digest.first(CHECKSUM_BYTES);
  }

  private InvalidCursorException invalid(String problem, @Nullable Throwable cause) {
    return new InvalidCursorException(
        source.plan.target().table(),
        "the cursor "
            + problem
            + ". Pass nextCursor() unchanged to the same read, or null to start over.",
        cause);
  }
}
