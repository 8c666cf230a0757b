package dev.dynaloom.internal.read;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.errors.InvalidCursorException;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Numbers;
import dev.dynaloom.spi.read.ReadOptions;
import dev.dynaloom.spi.read.Selection;
import dev.dynaloom.spi.schema.Digest;
import dev.dynaloom.spi.schema.KeyAttribute;
import dev.dynaloom.spi.schema.KeySet;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import javax.crypto.SecretKey;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A {@link Place} as URL-safe text: a format, the count of results, positions, a hash of the read
 * and a checksum; all of it sealed if there is a key. A query's partition is never taken from it.
 */
final class Cursor {
  /** What release 0.1.0 wrote: each lane's start, for several the last result, and one hash. */
  private static final int BY_LANE = 1;

  /** The direction, the last result, its shard, and perhaps each lane's start. */
  private static final int BY_RESULT = 2;

  private static final int HASH_BYTES = 9;
  private static final int CHECKSUM_BYTES = Integer.BYTES;
  private static final String FOREIGN =
      "is from another query: its table, index, direction or key condition differs";
  private static final int MAX_KEY_BYTES = 2048;
  private static final int MAX_OTHER_BYTES = 64;
  private static final int AT_START = 0;
  private static final int AT_KEY = 1;

  private final Source<?, ?> source;
  private final int lanes;
  private final List<SecretKey> secrets;
  private final List<KeyAttribute> carried;

  Cursor(Source<?, ?> source, int lanes) {
    this.source = source;
    this.lanes = lanes;
    secrets = source.plan.target().database().cursorKeys();
    Selection selection = source.plan.selection();
    carried = selection.member().keys().positionIn(selection.index());
    if (selection.given() != null) {
      carried.removeIf(key -> KeySet.hasAttribute(selection.index().partition(), key.attribute()));
    }
  }

  boolean isSealed() {
    return !secrets.isEmpty();
  }

  String write(Place place) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      out.writeByte(BY_RESULT);
      out.writeLong(place.returned());
      out.writeBoolean(place.backwards());
      writePosition(out, place.last());
      out.writeShort(place.shard());
      out.writeBoolean(place.repeatsLast());
      out.writeBoolean(!place.starts().isEmpty());
      for (Map<String, AttributeValue> start : place.starts()) {
        writePosition(out, start);
      }
      out.write(hashOfRead(bytes.toByteArray()));
      out.write(checksum(bytes.toByteArray()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    byte[] plain = bytes.toByteArray();
    return text(isSealed() ? CursorSeal.seal(secrets.get(0), plain) : plain);
  }

  private static String text(byte[] bytes) {
    return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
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

  Place read(String cursor) {
    long longest = MAX_OTHER_BYTES + (lanes + 2) * (1L + carried.size() * (2L + MAX_KEY_BYTES));
    if (cursor.length() > 2 * longest) {
      throw invalid("is longer than any that this read gives", null);
    }
    try (DataInputStream in =
        new DataInputStream(new ByteArrayInputStream(verified(opened(cursor))))) {
      Place place = readPlace(in);
      if (place.returned() < 0
          || in.available() > 0
          || (place.backwards() && source.keys == null)) {
        throw invalid("is damaged", null);
      }
      return place;
    } catch (IOException | IllegalArgumentException | CodecException e) {
      throw invalid("is damaged", e);
    }
  }

  private Place readPlace(DataInputStream in) throws IOException {
    int format = in.readByte();
    long returned = in.readLong();
    if (format == BY_LANE) {
      List<@Nullable Map<String, AttributeValue>> starts = readStarts(in);
      return new Place(
          false, returned, lanes > 1 ? readPosition(in) : null, Place.NO_SHARD, false, starts);
    } else if (format != BY_RESULT) {
      throw invalid("is damaged", null);
    }
    return new Place(
        in.readBoolean(),
        returned,
        readPosition(in),
        in.readShort(),
        in.readBoolean(),
        in.readBoolean() ? readStarts(in) : List.of());
  }

  private List<@Nullable Map<String, AttributeValue>> readStarts(DataInputStream in)
      throws IOException {
    List<@Nullable Map<String, AttributeValue>> starts = new ArrayList<>();
    while (starts.size() < lanes) {
      starts.add(readPosition(in));
    }
    return starts;
  }

  private byte[] opened(String cursor) {
    byte[] bytes = Base64.getUrlDecoder().decode(cursor);
    // The decoder overlooks padding, and the last character's spare bits.
    if (bytes.length == 0 || !text(bytes).equals(cursor)) {
      throw invalid("is damaged", null);
    } else if ((bytes[0] == CursorSeal.MARKER) != isSealed()) {
      throw invalid(
          isSealed()
              ? "is not sealed, and this Dynaloom has a cursorKey"
              : "is sealed, and this Dynaloom has no cursorKey",
          null);
    }
    byte[] plain = isSealed() ? CursorSeal.open(secrets, bytes) : bytes;
    if (plain == null) {
      throw invalid("was altered, or sealed with a cursorKey that this Dynaloom lacks", null);
    }
    return plain;
  }

  /** Gives the content, without its hash and checksum. */
  private byte[] verified(byte[] all) {
    if (all.length > 0 && all[0] == BY_LANE) {
      return before(all, HASH_BYTES, this::hashOfRead, "is damaged, or " + FOREIGN);
    }
    byte[] whole = before(all, CHECKSUM_BYTES, Cursor::checksum, "is damaged");
    return before(whole, HASH_BYTES, this::hashOfRead, FOREIGN);
  }

  private byte[] before(byte[] all, int length, UnaryOperator<byte[]> expected, String otherwise) {
    byte[] content = Arrays.copyOf(all, Math.max(0, all.length - length));
    if (!Arrays.equals(
        expected.apply(content), Arrays.copyOfRange(all, content.length, all.length))) {
      throw invalid(otherwise, null);
    }
    return content;
  }

  private static byte[] checksum(byte[] content) {
    Digest digest = new Digest();
    digest.add(content);
    return digest.first(CHECKSUM_BYTES);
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

  private byte[] hashOfRead(byte[] content) {
    Digest digest = new Digest();
    digest.add(source.plan.target().table());
    digest.add(source.plan.selection().index().name());
    digest.add(source.plan.options().has(ReadOptions.Flag.DESCENDING) ? 1 : 0);
    digest.add(content);
    if (source.keys != null) {
      source.keys.describe(digest);
    }
    return digest.first(HASH_BYTES);
  }

  private InvalidCursorException invalid(String problem, @Nullable Throwable cause) {
    return new InvalidCursorException(
        source.plan.target().table(),
        "the cursor "
            + problem
            + ". Pass a page's cursor unchanged to the same read, or null to start over.",
        cause);
  }
}
