package dev.dynaloom.it.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.errors.MappingException;
import dev.dynaloom.errors.TableMismatchException;
import dev.dynaloom.it.support.CannedHttp;
import dev.dynaloom.it.write.Uniques.Keycard;
import dev.dynaloom.it.write.Uniques.Subscriber;
import dev.dynaloom.table.Difference;
import dev.dynaloom.table.MigrationPlan;
import dev.dynaloom.table.TableDefinition;
import dev.dynaloom.table.TableExport;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Sandbox;
import java.util.List;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbEnhancedClient;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbTable;
import software.amazon.awssdk.enhanced.dynamodb.Key;
import software.amazon.awssdk.services.dynamodb.model.StreamViewType;

/** The claims table goes wherever its table does. None of this needs a transaction. */
@DynaloomTest
class ClaimsTableTest {
  @Test
  void isCreatedComparedAndMigratedWithItsTable(Sandbox sandbox) {
    String name = sandbox.tablePrefix() + "Named";
    KeycardRepository keycards = new KeycardRepository(sandbox.dynaloom(), name);
    MigrationPlan both = keycards.planMigration();
    assertThat(both.steps())
        .extracting(Difference::subject)
        .containsExactly(name, name + ".unique");
    assertThat(both.needsBackfill()).isFalse();
    keycards.migrate(both);

    assertThat(keycards.drift().isEmpty()).isTrue();
    assertThat(keycards.getByCode("x")).isEmpty();
  }

  @Test
  void aForeignTableOfItsNameStopsTheCreationOfBoth(Sandbox sandbox) {
    String name = sandbox.tablePrefix() + "Named";
    new NoteRepository(sandbox.dynaloom(), name + ".unique").createTable();
    KeycardRepository keycards = new KeycardRepository(sandbox.dynaloom(), name);

    assertThatThrownBy(keycards::createTable)
        .isInstanceOf(TableMismatchException.class)
        .hasMessageContaining(".unique");
    assertThat(keycards.drift().differences())
        .extracting(Difference::kind)
        .containsExactly(Difference.Kind.TABLE_MISSING, Difference.Kind.CLAIMS_TABLE);
  }

  @Test
  void isExportedWithTheOptionsThatProtectIt() {
    TableDefinition keycards =
        TableDefinition.of(KeycardSchema.INSTANCE)
            .named("prod-Keycards")
            .withDeletionProtection()
            .withStream(StreamViewType.NEW_IMAGE);
    TableExport export = TableExport.of(keycards);

    assertThat(export.cloudFormation().split("prod-Keycards.unique")[1])
        .contains("\"claim\"", "DeletionProtectionEnabled")
        .doesNotContain("Stream");
    assertThat(export.terraform().split("\"prod-Keycards\\.unique\"")[1]).contains("\"claim\"");
  }

  @Test
  void followsAnArn() {
    String arn = "arn:aws:dynamodb:eu-west-1:111122223333:table/Keycards";
    try (CannedHttp http = new CannedHttp().reply("{}")) {
      KeycardRepository keycards = new KeycardRepository(http.dynaloom(), arn);
      keycards.insert(new Keycard("a", "x", null));

      assertThat(http.lastRequest().json().findValuesAsText("TableName"))
          .containsExactly(arn, arn + ".unique");
      assertThat(keycards.definition().claimsTable())
          .map(TableDefinition::name)
          .contains("Keycards.unique");
    }
  }

  @Test
  void theEnhancedClientMayOnlyRead(Sandbox sandbox, SubscriberRepository users) {
    DynamoDbTable<Subscriber> table =
        DynamoDbEnhancedClient.builder()
            .dynamoDbClient(sandbox.client())
            .build()
            .table(users.tableName(), SubscriberSchema.tableSchema());
    Subscriber stored = users.insert(Subscriber.of("a", null));
    Key key = Key.builder().partitionValue("a").build();

    assertThat(table.getItem(key)).isEqualTo(stored);
    List<Runnable> writes =
        List.of(
            () -> table.putItem(stored),
            () -> table.updateItem(stored),
            () -> table.deleteItem(key));
    for (Runnable write : writes) {
      assertThatThrownBy(write::run).hasMessageContaining("Subscriber.email is @Unique");
    }
  }

  @Test
  void aValueThatIsStoredDifferentlyEachTimeIsRefused() {
    try (CannedHttp http = new CannedHttp()) {
      assertThatThrownBy(
              () -> new SaltedRepository(http.dynaloom()).insert(new Uniques.Salted("a", "x")))
          .isInstanceOf(MappingException.class)
          .hasMessageContaining("differently each time");
    }
  }

  @Test
  void textThatCannotBeStoredIsNotLookedUpAsOtherText() {
    try (CannedHttp http = new CannedHttp()) {
      assertThatThrownBy(() -> new KeycardRepository(http.dynaloom()).getByCode("\ud800"))
          .isInstanceOf(MappingException.class);
    }
  }
}
