package dev.dynaloom.it.rewrite;

import dev.dynaloom.BlockingTable;
import dev.dynaloom.testkit.Sandbox;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A repository's table as another tool sees it. Its key is the text {@code id}. */
record RawTable(Sandbox sandbox, BlockingTable<?> repository) {
  void put(Map<String, AttributeValue> item) {
    sandbox.client().putItem(put -> put.tableName(repository.tableName()).item(item));
  }

  Map<String, AttributeValue> get(String id) {
    return sandbox
        .client()
        .getItem(
            get ->
                get.tableName(repository.tableName())
                    .key(Map.of("id", AttributeValue.fromS(id)))
                    .consistentRead(true))
        .item();
  }
}
