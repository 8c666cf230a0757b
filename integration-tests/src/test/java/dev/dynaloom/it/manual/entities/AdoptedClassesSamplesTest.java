package dev.dynaloom.it.manual.entities;

import static dev.dynaloom.it.manual.entities.ProfileFields.PROFILE;
import static org.assertj.core.api.Assertions.assertThat;

import com.amazonaws.services.dynamodbv2.datamodeling.DynamoDBHashKey;
import com.amazonaws.services.dynamodbv2.datamodeling.DynamoDBIndexHashKey;
import com.amazonaws.services.dynamodbv2.datamodeling.DynamoDBTable;
import dev.dynaloom.annotations.AttributeNames;
import dev.dynaloom.annotations.BooleanText;
import dev.dynaloom.annotations.Form;
import dev.dynaloom.annotations.Format;
import dev.dynaloom.annotations.Naming;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.StoredAs;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.testkit.DynaloomTest;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

@DynaloomTest
public class AdoptedClassesSamplesTest {
  @Table(value = "Pages", format = Format.MAPPER)
  @DynamoDBTable(tableName = "Pages")
  public static class WebPage {
    private String url;
    private boolean live;

    @DynamoDBHashKey
    public String getURL() {
      return url;
    }

    public void setURL(String url) {
      this.url = url;
    }

    @DynamoDBIndexHashKey(globalSecondaryIndexName = "byLive")
    public boolean isLive() {
      return live;
    }

    public void setLive(boolean live) {
      this.live = live;
    }
  }

  @Table("Profiles")
  @AttributeNames(Naming.SNAKE_CASE)
  record Profile(
      @PartitionKey @StoredAs(Form.UPPER_CASE) UUID userId,
      @BooleanText(whenTrue = "Y", whenFalse = "N") boolean optedIn,
      @StoredAs(Form.JSON) List<String> pastNames,
      Map<String, Object> settings) {}

  @Test
  void aClassOfTheOldMapper(WebPageRepository pages) {
    WebPage page = new WebPage();
    page.setURL("/");
    page.setLive(true);
    pages.insert(page);

    List<WebPage> live = pages.queryByLive(true).list();

    assertThat(live).extracting(WebPage::getURL).containsExactly("/");
  }

  @Test
  void namesAndDocuments(ProfileRepository profiles, DynamoDbClient client) {
    UUID id = new UUID(0, 10);
    profiles.insert(new Profile(id, true, List.of("Al"), Map.of("mail", Map.of())));

    profiles.update(id, PROFILE.settings().at("mail").at("perDay").set(3));

    assertThat(profiles.getConsistent(id).orElseThrow().settings())
        .isEqualTo(Map.of("mail", Map.of("perDay", BigDecimal.valueOf(3))));
    assertThat(client.scan(scan -> scan.tableName(profiles.tableName())).items().get(0))
        .containsOnlyKeys("user_id", "opted_in", "past_names", "settings");
  }
}
