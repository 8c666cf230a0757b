package dev.dynaloom.it.query;

import static dev.dynaloom.it.query.PostFields.POST;
import static dev.dynaloom.it.query.Secrets.KEY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.Page;
import dev.dynaloom.annotations.Discriminator;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Ttl;
import dev.dynaloom.errors.InvalidCursorException;
import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.it.support.Fault;
import dev.dynaloom.it.support.Reply;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;

class SealedCursorTest extends Blogs {
  private static final SecretKey NEXT_KEY = Secrets.aes(16, 2);

  @Table
  record Pass(@PartitionKey String id, @Ttl Instant expiresAt) {}

  @Table
  @Discriminator("memo")
  record Memo(@PartitionKey String id) {}

  @Table
  @SortKey(name = "SK", template = "{city}#{street}")
  record Stop(@PartitionKey String line, String city, String street) {}

  @OnBothFaces
  void aBoundedPageThatCanStopAtAHiddenItemAsksForTheKey(Face face) {
    Dynaloom db = proxy.dynaloom();
    List<Reader<?, ?>> hiding =
        List.of(
            blog(face, "big").filter(POST.likes().eq(1)),
            face.read(posts.scan(), async.scan()).filter(POST.blog().eq("small")),
            face.read(posts.queryByTitle("big").hydrate(), async.queryByTitle("big").hydrate()),
            face.read(new PassRepository(db).scan(), new PassAsyncRepository(db).scan()),
            face.read(new MemoRepository(db).scan(), new MemoAsyncRepository(db).scan()),
            face.read(
                new StopRepository(db).query("1").whereCity().lt("York"),
                new StopAsyncRepository(db).query("1").whereCity().lt("York")));

    for (Reader<?, ?> read : hiding) {
      assertThatThrownBy(() -> read.page(5, null, 10))
          .isInstanceOf(InvalidRequestException.class)
          .hasMessageContaining("cursorKey");
    }
    assertThat(proxy.requests()).isEmpty();
  }

  @OnBothFaces
  void aBoundedPageThatHidesNothingNeedsNoKey(Face face) {
    Page<Post> first = blog(face, "small").page(10, null, 3);

    assertThat(first.items()).isEqualTo(SMALL.subList(0, 3));
    assertThat(blog(face, "small").page(10, first.nextCursor().orElseThrow(), 4).items())
        .isEqualTo(SMALL.subList(3, 7));
  }

  @OnBothFaces
  void withoutAKeyAnEmptyReplyDoesNotEndABoundedPage(Face face) {
    String empty =
        """
        {"Items": [], "LastEvaluatedKey": {"blog": {"S": "small"}, "number": {"N": "-1"}}}
        """;
    proxy.script("Query", Fault.reply(Reply.ok(empty)));

    assertThat(blog(face, "small").page(10, null, 1).items()).containsExactly(SMALL.get(0));
  }

  @OnBothFaces
  void aSealedCursorShowsNoKeyAndNeverRepeats(Face face) {
    Reader<Post, Post> sealed = byTitle(face, KEY);

    assertThat(Secrets.shownBy(cursorOf(byTitle(face)))).contains("title 981");
    assertThat(Secrets.shownBy(cursorOf(sealed))).doesNotContain("title");
    assertThat(cursorOf(sealed)).isNotEqualTo(cursorOf(sealed));
    assertThat(sealed.paged(7)).hasSize(20).isEqualTo(byTitle(face).list());
  }

  @OnBothFaces
  void theFirstKeySealsAndTheOthersStillOpen(Face face) {
    String old = cursorOf(byTitle(face, KEY));

    Page<Post> second = byTitle(face, NEXT_KEY, KEY).page(1, old);
    String fresh = second.nextCursor().orElseThrow();

    assertThat(second.items()).containsExactly(SMALL.get(17));
    assertThat(byTitle(face, NEXT_KEY).page(1, fresh).items()).containsExactly(SMALL.get(16));
    assertRefused(byTitle(face, NEXT_KEY), old, "a cursorKey that this Dynaloom lacks");
    assertRefused(byTitle(face, KEY), fresh, "a cursorKey that this Dynaloom lacks");
  }

  @OnBothFaces
  void aPlainAlteredOrForeignCursorIsRefused(Face face) {
    Reader<Post, Post> sealed = byTitle(face, KEY);
    String plain = cursorOf(byTitle(face));
    String cursor = cursorOf(sealed);
    proxy.forgetRequests();

    assertRefused(sealed, plain, "is not sealed");
    assertRefused(byTitle(face), cursor, "has no cursorKey");
    assertRefused(sealed.descending(), cursor, "is from another query");
    assertRefused(sealed, cursor + "=", "damaged");
    for (int i = 0; i < cursor.length(); i++) {
      String before = cursor.substring(0, i);
      char other = cursor.charAt(i) == 'A' ? 'B' : 'A';
      assertRefused(sealed, before, "cursor unchanged");
      assertRefused(sealed, before + other + cursor.substring(i + 1), "cursor unchanged");
    }
    assertThat(proxy.requests()).isEmpty();
  }

  @Test
  void aKeyThatAesDoesNotTakeIsRefusedAtOnce() {
    SecretKey forHmac = new SecretKeySpec(new byte[32], "HmacSHA256");

    assertThatThrownBy(() -> Dynaloom.builder().cursorKey(forHmac))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("AES key");
    assertThatThrownBy(() -> Dynaloom.builder().cursorKey(KEY, Secrets.aes(20, 1)))
        .isInstanceOf(IllegalArgumentException.class);
  }

  private static Reader<Post, Post> byTitle(Face face, SecretKey... keys) {
    Dynaloom.Builder builder = proxy.dynaloomBuilder();
    if (keys.length > 0) {
      builder.cursorKey(keys[0], Arrays.copyOfRange(keys, 1, keys.length));
    }
    Dynaloom db = builder.build();
    return face.read(
        new PostRepository(db).queryByTitle("small").hydrate(),
        new PostAsyncRepository(db).queryByTitle("small").hydrate());
  }

  private static String cursorOf(Reader<Post, Post> read) {
    return read.page(2, null).nextCursor().orElseThrow();
  }

  private static void assertRefused(Reader<Post, Post> read, String cursor, String reason) {
    assertThatThrownBy(() -> read.page(2, cursor))
        .isInstanceOf(InvalidCursorException.class)
        .hasMessageContaining(reason);
  }
}
