package dev.dynaloom.it.support;

import dev.dynaloom.testkit.Sandbox;
import java.util.List;
import software.amazon.awssdk.services.dynamodb.model.Record;
import software.amazon.awssdk.services.dynamodb.model.ShardIteratorType;
import software.amazon.awssdk.services.dynamodb.streams.DynamoDbStreamsClient;

/** Reads the stream of a table in a sandbox. */
public final class StreamRecords {
  private StreamRecords() {}

  /** All that it holds so far. */
  public static List<Record> of(Sandbox sandbox, String table) {
    String arn = sandbox.client().describeTable(r -> r.tableName(table)).table().latestStreamArn();
    var settings = sandbox.client().serviceClientConfiguration();
    try (var streams =
        DynamoDbStreamsClient.builder()
            .endpointOverride(sandbox.endpoint())
            .region(settings.region())
            .credentialsProvider(settings.credentialsProvider())
            .build()) {
      String shard =
          streams
              .describeStream(r -> r.streamArn(arn))
              .streamDescription()
              .shards()
              .get(0)
              .shardId();
      String start =
          streams
              .getShardIterator(
                  r ->
                      r.streamArn(arn)
                          .shardId(shard)
                          .shardIteratorType(ShardIteratorType.TRIM_HORIZON))
              .shardIterator();
      return streams.getRecords(r -> r.shardIterator(start)).records();
    }
  }
}
