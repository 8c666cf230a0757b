package dev.dynaloom.it.write;

import static dev.dynaloom.it.write.BannerFields.BANNER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Ttl;
import dev.dynaloom.annotations.Versioned;
import dev.dynaloom.errors.ConditionFailedException;
import dev.dynaloom.errors.ItemNotFoundException;
import dev.dynaloom.it.support.Fault;
import dev.dynaloom.it.support.Reply;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Writes that give the entity as it was, or nothing. */
class RepliesTest extends OnBothFaces {
  @Table
  record Banner(@PartitionKey String id, String text, int views, @Ttl Instant until) {}

  @Table
  static class Placard {
    @PartitionKey public String id;
    public String text;
    @Versioned public long version;
  }

  private BannerRepository banners;

  @BeforeEach
  void createTable() {
    banners = open(BannerRepository.class);
  }

  @Test
  void aPutAndAnUpdateGiveWhatTheyReplaced() {
    Banner first = new Banner("a", "one", 0, null);
    Banner second = new Banner("a", "two", 0, null);

    assertThat(banners.getAndPut(first)).isEmpty();
    assertThat(banners.getAndPut(second, BANNER.text().eq("one"))).contains(first);
    assertThat(banners.getAndUpdate("a", BANNER.views().add(2))).contains(second);
    assertThat(banners.getAndUpdate("b", BANNER.views().add(2).upsert())).isEmpty();
    assertThat(banners.getAndUpdate("c", BANNER.text().remove().upsert())).isEmpty();
    assertThat(proxy.operations())
        .containsExactly("PutItem", "PutItem", "UpdateItem", "UpdateItem", "PutItem");
    assertThat(banners.getConsistent("a")).contains(new Banner("a", "two", 2, null));
  }

  @Test
  void anExpiredItemCountsAsNone() {
    banners.put(new Banner("a", "gone", 0, START.plusSeconds(1)));
    now = START.plusSeconds(2);

    assertThat(banners.getAndPut(new Banner("a", "new", 0, null))).isEmpty();
  }

  @Test
  void aMutableEntityGetsItsNewVersionAndNotTheOldOne() {
    PlacardRepository placards = open(PlacardRepository.class);
    Placard placard = new Placard();
    placard.id = "a";
    long first = placards.put(placard).version;

    assertThat(placards.getAndPut(placard).orElseThrow().version).isEqualTo(first);
    assertThat(placard.version).isEqualTo(first + 1);
  }

  @Test
  void afterALostReplyTheOldEntityIsNotGuessed() {
    proxy.script("PutItem", Fault.dropReply());

    assertUnknown(() -> banners.getAndPut(new Banner("a", "one", 0, null)));

    assertThat(proxy.operations()).containsExactly("PutItem");
  }

  @Test
  void anUpdateWithoutResultAsksForNoItemAndStillExplainsARefusal() {
    direct(BannerRepository.class).put(new Banner("a", "one", 0, null));

    banners.updateWithoutResult("a", BANNER.views().add(1));

    assertThatThrownBy(
            () ->
                banners.updateWithoutResult(
                    "a", BANNER.views().add(1).onlyIf(BANNER.views().eq(0))))
        .isInstanceOf(ConditionFailedException.class);
    assertThatThrownBy(() -> banners.updateWithoutResult("b", BANNER.views().add(1)))
        .isInstanceOf(ItemNotFoundException.class);
    assertThat(proxy.requests("UpdateItem"))
        .hasSize(3)
        .noneMatch(it -> it.body().contains("ReturnValues"));
    assertThat(raw(banners, "a")).containsEntry("views", number(1));
  }

  @Test
  void aRoleThatCannotReadIsNotToldThatTheItemIsAbsent() {
    banners.put(new Banner("a", "one", 1, null));
    proxy.always("GetItem", Fault.reply(Reply.error("AccessDeniedException")));

    assertThatThrownBy(
            () ->
                banners.updateWithoutResult(
                    "a", BANNER.views().add(1).onlyIf(BANNER.views().eq(0))))
        .isInstanceOf(ConditionFailedException.class)
        .hasMessageContaining("Allow GetItem");
  }
}
