package dev.dynaloom.it.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.Page;
import dev.dynaloom.errors.InvalidCursorException;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CursorTest extends Blogs {
  private static final int HASH_BYTES = 9;

  @OnBothFaces
  void aCursorResumesOnEitherFaceWithAnySize(Face face) {
    String cursor = cursorOf(posts.query("small").page(3, null));

    assertThat(blog(face, "small").page(5, cursor).items()).isEqualTo(SMALL.subList(3, 8));
  }

  @OnBothFaces
  void aCursorOfAnotherReadIsRefused(Face face, Dynaloom otherTables) {
    List<String> foreign =
        Stream.of(
                posts.query("big"),
                posts.query("small").descending(),
                posts.query("small").whereNumber().ge(0),
                posts.queryByScore("small"),
                posts.queryByTopic("topic of small"),
                posts.scan())
            .map(read -> cursorOf(read.page(2, null)))
            .toList();
    String own = cursorOf(posts.query("small").page(2, null));
    proxy.forgetRequests();

    for (String cursor : foreign) {
      assertThatThrownBy(() -> blog(face, "small").page(2, cursor))
          .isInstanceOf(InvalidCursorException.class)
          .hasMessageContaining("is from another query")
          .hasMessageNotContaining("damaged");
    }
    assertRefused(
        face.read(
            posts.query("small").whereNumber().gt(0), async.query("small").whereNumber().gt(0)),
        foreign.get(2));
    assertRefused(
        face.read(
            posts.query("small").whereNumber().ge(1), async.query("small").whereNumber().ge(1)),
        foreign.get(2));
    assertRefused(
        face.read(
            new PostRepository(otherTables).query("small"),
            new PostAsyncRepository(otherTables).query("small")),
        own);
    assertThat(proxy.requests()).isEmpty();
  }

  @OnBothFaces
  void aDamagedOrOversizedCursorIsRefused(Face face) {
    String cursor = cursorOf(posts.query("small").page(2, null));
    proxy.forgetRequests();
    List<String> damaged =
        new ArrayList<>(List.of("not a cursor!", "\u00e9", cursor + "AAAA", "A".repeat(5_000_000)));
    byte[] bytes = Base64.getUrlDecoder().decode(cursor);
    for (int i = 0; i < bytes.length; i++) {
      byte[] flipped = bytes.clone();
      flipped[i] ^= 1;
      damaged.add(encode(flipped));
      damaged.add(cursor.substring(0, i));
    }

    damaged.forEach(text -> assertRefused(blog(face, "small"), text));
    assertThat(proxy.requests()).isEmpty();
  }

  @Test
  void aCursorWithAMendedChecksumStaysInItsPartition() throws Exception {
    var query = posts.queryByTopic("topic of small").whereScore().ge(50);
    byte[] whole = Base64.getUrlDecoder().decode(cursorOf(query.page(2, null)));
    byte[] content = Arrays.copyOf(whole, whole.length - HASH_BYTES - Integer.BYTES);
    assertThat(signed(content)).as("the checksum is known").isEqualTo(encode(whole));

    // A place that names an item of another blog and topic.
    assertThat(query.page(50, signed(position("74", "big", "2"))).items())
        .isNotEmpty()
        .isSubsetOf(SMALL);
    for (String score : List.of("49", "1E+999999999", "NaN", "")) {
      String forged = signed(position(score, "small", "2"));
      assertThatThrownBy(() -> query.page(50, forged))
          .as(score)
          .isInstanceOf(InvalidCursorException.class);
    }
    Dice dice = new Dice(11);
    for (int round = 0; round < 120; round++) {
      byte[] altered =
          Arrays.copyOf(content, content.length + (round % 4 == 0 ? dice.roll(-3, 3) : 0));
      altered[dice.roll(0, altered.length - 1)] =
          (byte) (dice.flip() ? dice.roll('0', '9') : dice.roll(0, 255));
      String forged = signed(altered);
      Throwable thrown =
          catchThrowable(() -> assertThat(query.page(2, forged).items()).isSubsetOf(SMALL));
      if (thrown != null) {
        assertThat(thrown).isInstanceOf(InvalidCursorException.class);
      }
    }
    assertThat(proxy.requests())
        .hasSizeGreaterThan(20)
        .filteredOn(request -> request.json().has("ExclusiveStartKey"))
        .extracting(request -> request.json().at("/ExclusiveStartKey/topic/S").asText())
        .containsOnly("topic of small");
  }

  /**
   * The content of a cursor of format 1 with one lane: the index's sort key, then the table's key.
   */
  private static byte[] position(String... keys) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeByte(1);
    out.writeLong(0);
    out.writeByte(1);
    for (String key : keys) {
      out.writeUTF(key);
    }
    return bytes.toByteArray();
  }

  /** The checksum has no secret, so anyone who knows the query can compute it. */
  private static String signed(byte[] content) throws IOException, NoSuchAlgorithmException {
    ByteArrayOutputStream described = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(described);
    for (Object part :
        List.of(posts.tableName(), "byTopic", 0, content, 1, "topic of small", "#a >= :a", "50")) {
      if (part instanceof Integer number) {
        out.writeInt(number);
      } else {
        byte[] bytes =
            part instanceof String text ? text.getBytes(StandardCharsets.UTF_8) : content;
        out.writeInt(bytes.length);
        out.write(bytes);
      }
    }
    byte[] hashed = followedBy(content, described.toByteArray(), HASH_BYTES);
    byte[] framed =
        ByteBuffer.allocate(Integer.BYTES + hashed.length)
            .putInt(hashed.length)
            .put(hashed)
            .array();
    return encode(content[0] == 1 ? hashed : followedBy(hashed, framed, Integer.BYTES));
  }

  private static byte[] followedBy(byte[] content, byte[] toHash, int length)
      throws NoSuchAlgorithmException {
    byte[] hash = MessageDigest.getInstance("SHA-256").digest(toHash);
    return ByteBuffer.allocate(content.length + length).put(content).put(hash, 0, length).array();
  }

  private static void assertRefused(Reader<Post, Post> read, String cursor) {
    assertThatThrownBy(() -> read.page(2, cursor))
        .isInstanceOf(InvalidCursorException.class)
        .hasMessageContaining("cursor unchanged");
  }

  private static String cursorOf(Page<?> page) {
    return page.nextCursor().orElseThrow();
  }

  private static String encode(byte[] bytes) {
    return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
  }
}
