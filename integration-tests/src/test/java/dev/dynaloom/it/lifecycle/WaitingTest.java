package dev.dynaloom.it.lifecycle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Ttl;
import dev.dynaloom.errors.RequestFailedException;
import dev.dynaloom.errors.TableMismatchException;
import dev.dynaloom.errors.TableNotReadyException;
import dev.dynaloom.it.support.CannedHttp;
import dev.dynaloom.it.support.Reply;
import dev.dynaloom.table.Difference;
import dev.dynaloom.table.MigrationOptions;
import dev.dynaloom.table.MigrationPlan;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The engines finish every change at once, so DynamoDB's slow states are canned. */
class WaitingTest {
  @Table(value = "Users", typeName = "User")
  @Gsi(name = "byA", partitionKey = "a")
  @Gsi(name = "byB", partitionKey = "b")
  record User(@PartitionKey String id, String a, String b) {}

  @Table(value = "Passes", typeName = "Pass")
  record Pass(@PartitionKey String id, @Ttl Instant end) {}

  private static final Reply MISSING = Reply.error("ResourceNotFoundException");
  private static final Reply DONE = Reply.ok("{}");

  @AutoClose private final CannedHttp http = new CannedHttp();
  private final UserRepository users = new UserRepository(http.dynaloom());
  private final PassRepository passes = new PassRepository(http.dynaloom());

  @Test
  void creationWaitsForTheTableAndItsIndexes() {
    http.reply(
        MISSING,
        DONE,
        MISSING,
        table("CREATING", "CREATING", "CREATING"),
        table("ACTIVE", "ACTIVE", "CREATING"),
        table("ACTIVE", "ACTIVE", "ACTIVE"));

    users.createTable();

    assertThat(http.requests("CreateTable")).hasSize(1);
    assertThat(http.requests("DescribeTable")).hasSize(5);
  }

  @Test
  void aTableIsAskedForByItsArnAndDefinedByItsName() {
    String arn = "arn:aws:dynamodb:eu-north-1:123456789012:table/prod-Users";
    var byArn = new UserRepository(http.dynaloom(), arn);
    http.reply(table("ACTIVE", "ACTIVE", "ACTIVE"), DONE);

    assertThat(byArn.drift().differences()).isEmpty();
    assertThat(http.lastRequest().json().get("TableName").asText()).isEqualTo(arn);
    assertThat(byArn.definition().name()).isEqualTo("prod-Users");
  }

  @Test
  void aTableThatIsBeingDeletedIsRefusedAtOnce() {
    http.reply(table("DELETING", "ACTIVE", "ACTIVE"));

    assertThatThrownBy(users::createTable)
        .isInstanceOf(TableMismatchException.class)
        .hasMessageContaining("status DELETING");
  }

  @Test
  void theNextIndexIsAddedOnlyWhenTheLastIsActive() {
    MigrationPlan plan = planOn(table("ACTIVE"));
    http.reply(
        table("ACTIVE"),
        DONE,
        table("ACTIVE"),
        table("UPDATING", "CREATING"),
        table("UPDATING", "ACTIVE"),
        table("ACTIVE", "ACTIVE"),
        DONE,
        table("ACTIVE", "ACTIVE", "CREATING"),
        table("ACTIVE", "ACTIVE", "ACTIVE"));
    List<String> progress = new ArrayList<>();

    users.migrate(
        plan,
        MigrationOptions.defaults()
            .onProgress(at -> progress.add(at.step().subject() + at.stepsLeft())));

    assertThat(progress).containsExactly("byA2", "byA2", "byA2", "byB1", "byB1", "byB1");
    assertThat(http.requests("UpdateTable"))
        .extracting(request -> request.json().at("/GlobalSecondaryIndexUpdates/0/Create"))
        .extracting(index -> index.get("IndexName").asText() + index.get("ProvisionedThroughput"))
        .containsExactly(
            "byA{\"ReadCapacityUnits\":9,\"WriteCapacityUnits\":4}",
            "byB{\"ReadCapacityUnits\":9,\"WriteCapacityUnits\":4}");
  }

  @Test
  void theTimeLimitEndsTheWait() {
    MigrationPlan plan = planOn(table("ACTIVE", "CREATING"));
    http.otherwise(request -> table("ACTIVE", "CREATING"));

    assertThat(plan.steps())
        .extracting(Difference::kind)
        .containsExactly(Difference.Kind.INDEX_NOT_READY, Difference.Kind.INDEX_MISSING);
    assertThatThrownBy(
            () ->
                users.migrate(
                    plan, MigrationOptions.defaults().withTimeLimit(Duration.ofMillis(100))))
        .isInstanceOf(TableNotReadyException.class)
        .hasMessageContainingAll("Index byA is still being built", "call again");
    assertThat(http.requests("UpdateTable")).isEmpty();
  }

  @Test
  void waitsForItsTurnWhenDynamoDbIsBusyOrThrottles() {
    MigrationPlan plan = planOn(table("ACTIVE", "ACTIVE"));
    Reply busy =
        rejection(
            "LimitExceededException",
            "Only 1 online index can be created or deleted simultaneously per table");
    Reply throttled = Reply.error("ThrottlingException");
    Reply before = table("ACTIVE", "ACTIVE");
    http.reply(everyAttempt(throttled)).reply(before).reply(everyAttempt(busy));
    http.reply(before).reply(everyAttempt(throttled));
    http.reply(before, DONE, table("ACTIVE", "ACTIVE", "ACTIVE"));

    users.migrate(plan);

    assertThat(http.requests("UpdateTable")).hasSize(9);
  }

  @Test
  void aQuotaIsNotWaitedFor() {
    http.reply(MISSING)
        .reply(everyAttempt(rejection("LimitExceededException", "There is a limit of 2500 tables")))
        .reply(MISSING);

    assertThatThrownBy(users::createTable)
        .isInstanceOf(RequestFailedException.class)
        .hasMessageContaining("a limit of 2500 tables");
  }

  @Test
  void aRivalsChangeMayShowLate() {
    Reply active = table("ACTIVE");
    http.reply(active, DONE, rejection("ValidationException", "TimeToLive is already enabled"));
    http.reply(active, DONE, active, ttl("ENABLING"));

    passes.createTable();

    assertThat(http.requests("UpdateTimeToLive")).hasSize(1);
  }

  @Test
  void ttlThatWasJustTurnedOffSaysHowLongToWait() {
    http.otherwise(
        request ->
            switch (request.operation()) {
              case "DescribeTable" -> table("ACTIVE");
              case "DescribeTimeToLive" -> ttl("DISABLING");
              default ->
                  rejection(
                      "ValidationException",
                      "Time to live has been modified multiple times within a fixed interval");
            });

    assertThatThrownBy(passes::createTable)
        .isInstanceOf(TableNotReadyException.class)
        .hasMessageContaining("once an hour");
    assertThat(http.requests("UpdateTimeToLive")).hasSize(1);
  }

  /** A table that is being restored is "being created" too, but has items, and its TTL is off. */
  @Test
  void thePlanForAnUnfinishedTableShowsThatTtlWillBeTurnedOn() {
    http.reply(table("CREATING"), table("ACTIVE"), DONE, DONE, table("ACTIVE"), ttl("ENABLED"));
    MigrationPlan plan = passes.planMigration();

    passes.migrate(plan);

    assertThat(http.requests("UpdateTimeToLive")).hasSize(1);
    assertThat(plan.toString()).contains("TTL", "expired by end").doesNotContain("recovery");
  }

  @Test
  void thePlanForAnUnfinishedTableShowsThatRecoveryWillBeTurnedOn() {
    http.reply(table("CREATING"));

    assertThat(passes.planMigration(passes.definition().withPointInTimeRecovery()).toString())
        .contains("point-in-time recovery");
  }

  private static Reply[] everyAttempt(Reply reply) {
    return new Reply[] {reply, reply, reply, reply};
  }

  private static Reply rejection(String type, String message) {
    return Reply.error(type, "{\"message\": \"" + message + "\"}");
  }

  private static Reply ttl(String status) {
    return Reply.ok(
        """
        {"TimeToLiveDescription": {"TimeToLiveStatus": "%s", "AttributeName": "end"}}
        """
            .formatted(status));
  }

  private MigrationPlan planOn(Reply table) {
    http.reply(table, DONE);
    return users.planMigration();
  }

  /** A provisioned table, with as many of the two indexes as there are statuses. */
  private static Reply table(String status, String... indexStatuses) {
    List<String> indexes = new ArrayList<>();
    for (int i = 0; i < indexStatuses.length; i++) {
      indexes.add(
          """
          {"IndexName": "by%c", "IndexStatus": "%s", "Projection": {"ProjectionType": "ALL"},
           "KeySchema": [{"AttributeName": "%c", "KeyType": "HASH"}]}\
          """
              .formatted('A' + i, indexStatuses[i], 'a' + i));
    }
    return Reply.ok(
        """
        {"Table": {"TableStatus": "%s", "GlobalSecondaryIndexes": %s,
          "KeySchema": [{"AttributeName": "id", "KeyType": "HASH"}],
          "ProvisionedThroughput": {"ReadCapacityUnits": 9, "WriteCapacityUnits": 4}}}\
        """
            .formatted(status, indexes));
  }
}
