package dev.dynaloom.it.write;

import static dev.dynaloom.it.write.ArticleFields.ARTICLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.annotations.Derived;
import dev.dynaloom.annotations.Format;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Versioned;
import dev.dynaloom.it.support.Fault;
import dev.dynaloom.testkit.Feature;
import dev.dynaloom.testkit.Requires;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbEnhancedClient;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbTable;
import software.amazon.awssdk.enhanced.dynamodb.TableSchema;
import software.amazon.awssdk.enhanced.dynamodb.extensions.annotations.DynamoDbAtomicCounter;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbBean;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbPartitionKey;

/** The Enhanced Client's counter starts at its start value, and each change adds its delta. */
public class AtomicCounterTest extends OnBothFaces {
  @DynamoDbBean
  @Table(format = Format.ENHANCED)
  public static class Article {
    private String id;
    private String title;
    private Long views;

    @DynamoDbPartitionKey
    public String getId() {
      return id;
    }

    public void setId(String id) {
      this.id = id;
    }

    public String getTitle() {
      return title;
    }

    public void setTitle(String title) {
      this.title = title;
    }

    @DynamoDbAtomicCounter(startValue = 10, delta = 5)
    public Long getViews() {
      return views;
    }

    public void setViews(Long views) {
      this.views = views;
    }
  }

  @Table(format = Format.ENHANCED)
  record Edition(
      @PartitionKey String id,
      String title,
      @DynamoDbAtomicCounter int edits,
      @Versioned Long version) {
    @Derived(from = "edits")
    String label() {
      return "edit " + edits;
    }
  }

  private ArticleRepository pages;

  @BeforeEach
  void openTable() {
    pages = open(ArticleRepository.class);
  }

  @Test
  void countsAsTheEnhancedClientDoes() {
    DynamoDbEnhancedClient client =
        DynamoDbEnhancedClient.builder().dynamoDbClient(sandbox.client()).build();
    Map<String, DynamoDbTable<Article>> others =
        Map.of(
            "bean", client.table(pages.tableName(), TableSchema.fromBean(Article.class)),
            "schema", client.table(pages.tableName(), ArticleSchema.tableSchema()));
    others.forEach(
        (id, table) -> {
          table.putItem(page(id));
          assertThat(table.updateItem(page(id)).getViews()).isEqualTo(15);
          assertThat(table.updateItem(page(id + " new")).getViews()).isEqualTo(10);
        });

    assertThat(pages.put(page("ours")).getViews()).isEqualTo(10);
    Article stale = page("ours");
    proxy.forgetRequests();
    assertThat(pages.save(stale).getViews()).isEqualTo(stale.getViews()).isEqualTo(15);
    assertThat(proxy.operations()).containsExactly("UpdateItem");
    assertThat(pages.save(page("ours new")).getViews()).isEqualTo(10);
    assertThat(pages.update("bean", ARTICLE.title().set("t")).getViews()).isEqualTo(20);
    assertThat(pages.update("up", ARTICLE.title().set("t").upsert()).getViews()).isEqualTo(10);
  }

  @Test
  void aPutKeepsTheCountThatItsEntityHas() {
    pages.putAll(List.of(page("p")));
    pages.put(pages.save(page("p")));

    assertThat(raw(pages, "p")).containsEntry("views", number(15));
  }

  @Test
  void aCountIsNotSentAgainAfterALostReply() {
    pages.put(page("p"));
    proxy.script("UpdateItem", Fault.dropReply(), Fault.dropReply());

    assertUnknown(() -> pages.save(page("p")));
    assertUnknown(() -> pages.update("p", ARTICLE.title().set("t")));

    assertThat(raw(pages, "p")).containsEntry("views", number(20));
  }

  @Test
  @Requires(Feature.TRANSACTIONS)
  void aTransactionKnowsTheCountThatItStored() {
    pages.put(page("p"));
    Article stale = page("p");

    face.transact(db, pages.tx().save(stale));

    assertThat(stale.getViews()).isEqualTo(15);
    assertThat(raw(pages, "p")).containsEntry("views", number(15));
  }

  @Test
  void whatIsDerivedFromACountFollowsIt() {
    EditionRepository editions = open(EditionRepository.class);
    Edition first = editions.save(new Edition("e", "a", 0, null));
    Edition second = editions.save(first);
    Edition third = editions.modify("e", it -> new Edition("e", "b", 77, it.version()));

    assertThat(List.of(first, second, third)).extracting(Edition::edits).containsExactly(0, 1, 2);
    assertThat(raw(editions, "e")).containsEntry("label", text("edit 2"));
  }

  private static Article page(String id) {
    Article page = new Article();
    page.setId(id);
    return page;
  }
}
