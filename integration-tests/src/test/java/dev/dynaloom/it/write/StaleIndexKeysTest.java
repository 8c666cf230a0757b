package dev.dynaloom.it.write;

import static dev.dynaloom.it.write.MemberFields.MEMBER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.Page;
import dev.dynaloom.annotations.Derived;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Projection;
import dev.dynaloom.annotations.ProjectionOf;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Versioned;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** An old release changes what index keys are made from, and knows nothing of the keys. */
class StaleIndexKeysTest extends OnBothFaces {
  @Table
  record Member(
      @PartitionKey String id, String email, String city, Integer age, @Versioned long version) {}

  @Table
  @Gsi(name = "byEmail", composedPartitionKey = @PartitionKey(name = "ek", template = "E#{email}"))
  @Gsi(
      name = "byCity",
      projection = Projection.KEYS_ONLY,
      composedPartitionKey =
          @PartitionKey(name = "ck", template = "C#{city}", shards = 2, shardBy = "id"),
      composedSortKey = @SortKey(name = "ak", template = "{age:3}#{id}"))
  @Gsi(name = "byDomain", partitionKey = "domain")
  record Listed(
      @PartitionKey String id, String email, String city, Integer age, @Versioned long version) {
    @Derived(from = "email")
    String domain() {
      return email == null ? null : email.substring(email.indexOf('@') + 1);
    }

    Listed with(String otherEmail, Integer otherAge) {
      return new Listed(id, otherEmail, city, otherAge, version);
    }
  }

  @ProjectionOf(Listed.class)
  record Contact(String id, String email) {}

  private ListedRepository newer;
  private ListedRepository reader;
  private MemberRepository older;

  @BeforeEach
  void shareATable() {
    newer = open(ListedRepository.class);
    reader = direct(ListedRepository.class);
    older = new MemberRepository(sandbox.dynaloom(), newer.tableName());
    newer.insert(new Listed("a", "a@old", "Oslo", 30, 0));
  }

  @Test
  void anIndexGivesOnlyEntitiesThatMeetTheKeyCondition() {
    Random random = new Random(16);
    List<String> emails = Arrays.asList("a@old", "a@new", null);
    List<String> cities = Arrays.asList("Oslo", "Bodo", null);
    List<Listed> untouched = new ArrayList<>(List.of(reader.getConsistent("a").orElseThrow()));
    for (int i = 0; i < 24; i++) {
      Listed first = reader.insert(new Listed("m" + i, "a@old", "Oslo", 30, 0));
      if (i % 4 == 0) {
        untouched.add(first);
      } else {
        older.save(
            new Member(
                first.id(),
                emails.get(random.nextInt(3)),
                cities.get(random.nextInt(3)),
                random.nextInt(5) == 0 ? null : 20 + 10 * random.nextInt(3),
                first.version()));
      }
    }
    List<Listed> all = reader.scan().consistent().list();
    List<Listed> atOld = all.stream().filter(it -> "a@old".equals(it.email())).toList();
    List<Listed> grown =
        all.stream()
            .filter(it -> "Oslo".equals(it.city()) && it.age() != null && it.age() >= 30)
            .toList();

    assertThat(atOld).containsAll(untouched).hasSizeLessThan(all.size());
    assertThat(reader.queryByEmail("a@old").list()).containsExactlyInAnyOrderElementsOf(atOld);
    assertThat(reader.queryByDomain("old").list()).containsExactlyInAnyOrderElementsOf(atOld);
    assertThat(reader.queryByEmail("a@old").count()).isEqualTo(atOld.size());
    assertThat(reader.queryByDomain("old").count()).isEqualTo(atOld.size());
    assertThat(reader.queryByEmail("a@old").select(ContactProjection.CONTACT).list())
        .containsExactlyInAnyOrderElementsOf(
            atOld.stream().map(it -> new Contact(it.id(), it.email())).toList());
    assertThat(reader.queryByCity("Oslo").whereAge().ge(30).hydrate().list())
        .containsExactlyInAnyOrderElementsOf(grown);
    assertThat(reader.queryByCity("Oslo").whereAge().ge(30).hydrate().count())
        .isEqualTo(grown.size());
    assertThat(reader.scanByEmail().list()).allMatch(it -> it.email() != null);
    List<Listed> paged = new ArrayList<>();
    String cursor = null;
    do {
      Page<Listed> page = reader.queryByEmail("a@old").page(2, cursor, 2);
      paged.addAll(page.items());
      cursor = page.nextCursor().orElse(null);
    } while (cursor != null);
    assertThat(paged).containsExactlyInAnyOrderElementsOf(atOld);
  }

  @Test
  void aKeyOfAnOlderTemplateBlocksNoReadAndASaveMendsIt() {
    Map<String, AttributeValue> item = new HashMap<>(raw(newer, "a"));
    item.put("ek", text("MAIL/a@old"));
    item.put("ak", text("30"));
    putRaw(newer, item);

    assertThat(reader.scanByEmail().list()).extracting(Listed::email).containsExactly("a@old");
    newer.save(newer.getConsistent("a").orElseThrow());

    assertThat(raw(newer, "a"))
        .containsEntry("ek", text("E#a@old"))
        .containsEntry("ak", text("030#a"));
  }

  @Test
  void aKeyWhosePartIsGoneBlocksNoWriteAndStaysUntilOneGivesThePart() {
    older.update("a", MEMBER.email().remove());

    newer.save(newer.getConsistent("a").orElseThrow());
    newer.modify("a", it -> it.with(null, 31));

    assertThat(raw(newer, "a"))
        .containsEntry("ek", text("E#a@old"))
        .containsEntry("ak", text("031#a"));
    assertThat(reader.queryByEmail("a@old").list()).isEmpty();

    Listed mended = newer.save(newer.getConsistent("a").orElseThrow().with("a@new", 31));

    assertThat(reader.queryByEmail("a@new").list()).containsExactly(mended);
  }
}
