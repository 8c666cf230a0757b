package dev.dynaloom.internal.admin;

import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.internal.table.Throttling;
import dev.dynaloom.table.Capacity;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.DynamoDbAsyncClient;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.BillingMode;
import software.amazon.awssdk.services.dynamodb.model.DescribeContinuousBackupsRequest;
import software.amazon.awssdk.services.dynamodb.model.DescribeTableRequest;
import software.amazon.awssdk.services.dynamodb.model.DescribeTimeToLiveRequest;
import software.amazon.awssdk.services.dynamodb.model.IndexStatus;
import software.amazon.awssdk.services.dynamodb.model.PointInTimeRecoveryStatus;
import software.amazon.awssdk.services.dynamodb.model.ProvisionedThroughputDescription;
import software.amazon.awssdk.services.dynamodb.model.ResourceNotFoundException;
import software.amazon.awssdk.services.dynamodb.model.TableDescription;
import software.amazon.awssdk.services.dynamodb.model.TableStatus;
import software.amazon.awssdk.services.dynamodb.model.TimeToLiveDescription;
import software.amazon.awssdk.services.dynamodb.model.TimeToLiveStatus;

/**
 * A table as DynamoDB describes it.
 *
 * @param ttl the attribute that TTL is on for; null also where it was not asked
 * @param recoverable whether point-in-time recovery is on; false also where it was not asked
 */
record LiveTable(TableDescription description, @Nullable String ttl, boolean recoverable) {
  /** Reads only. Each setting takes a permission of its own, so it asks for no more than needed. */
  static Flow<Optional<LiveTable>> read(String table, boolean askTtl, boolean askRecovery) {
    return Throttling.outlast(describe(table, askTtl, askRecovery))
        .map(Optional::of)
        .recover(
            e -> e instanceof ResourceNotFoundException ? Flow.of(Optional.empty()) : Flow.fail(e));
  }

  private static Flow<LiveTable> describe(String table, boolean askTtl, boolean askRecovery) {
    return Flow.call(
            DescribeTableRequest.builder().tableName(table).build(),
            DynamoDbClient::describeTable,
            DynamoDbAsyncClient::describeTable)
        .map(response -> new LiveTable(response.table(), null, false))
        .then(live -> askTtl && live.isUsable() ? live.withTtl(table) : Flow.of(live))
        .then(live -> askRecovery && live.isUsable() ? live.withRecovery(table) : Flow.of(live));
  }

  private Flow<LiveTable> withTtl(String table) {
    return Flow.call(
            DescribeTimeToLiveRequest.builder().tableName(table).build(),
            DynamoDbClient::describeTimeToLive,
            DynamoDbAsyncClient::describeTimeToLive)
        .map(
            response -> {
              TimeToLiveDescription setting = response.timeToLiveDescription();
              boolean on =
                  setting != null
                      && (setting.timeToLiveStatus() == TimeToLiveStatus.ENABLED
                          || setting.timeToLiveStatus() == TimeToLiveStatus.ENABLING);
              return on ? new LiveTable(description, setting.attributeName(), recoverable) : this;
            });
  }

  private Flow<LiveTable> withRecovery(String table) {
    return Flow.call(
            DescribeContinuousBackupsRequest.builder().tableName(table).build(),
            DynamoDbClient::describeContinuousBackups,
            DynamoDbAsyncClient::describeContinuousBackups)
        .map(
            response -> {
              var setting =
                  response.continuousBackupsDescription().pointInTimeRecoveryDescription();
              boolean on =
                  setting != null
                      && setting.pointInTimeRecoveryStatus() == PointInTimeRecoveryStatus.ENABLED;
              return new LiveTable(description, ttl, on);
            });
  }

  boolean isUsable() {
    return description.tableStatus() == TableStatus.ACTIVE
        || description.tableStatus() == TableStatus.UPDATING;
  }

  /** Whether DynamoDB would refuse another change of the table or its indexes for now. */
  boolean isChanging() {
    return description.tableStatus() != TableStatus.ACTIVE
        || description.globalSecondaryIndexes().stream()
            .anyMatch(
                index ->
                    index.indexStatus() == IndexStatus.CREATING
                        || index.indexStatus() == IndexStatus.DELETING);
  }

  /** Empty for on demand. A table that was always provisioned may have no billing summary. */
  Optional<Capacity> capacity() {
    ProvisionedThroughputDescription units = description.provisionedThroughput();
    boolean onDemand =
        description.billingModeSummary() != null
            && description.billingModeSummary().billingMode() == BillingMode.PAY_PER_REQUEST;
    return onDemand || units == null || units.readCapacityUnits() == 0
        ? Optional.empty()
        : Optional.of(new Capacity(units.readCapacityUnits(), units.writeCapacityUnits()));
  }
}
