package dev.dynaloom.internal.wire;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.spi.codec.ItemDecoder;
import dev.dynaloom.spi.codec.ItemSource;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import software.amazon.awssdk.awscore.AwsRequest;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemRequest;
import software.amazon.awssdk.services.dynamodb.model.DeleteItemRequest;
import software.amazon.awssdk.services.dynamodb.model.Get;
import software.amazon.awssdk.services.dynamodb.model.KeysAndAttributes;
import software.amazon.awssdk.services.dynamodb.model.Put;
import software.amazon.awssdk.services.dynamodb.model.PutItemRequest;
import software.amazon.awssdk.services.dynamodb.model.TransactGetItem;
import software.amazon.awssdk.services.dynamodb.model.TransactGetItemsRequest;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItem;
import software.amazon.awssdk.services.dynamodb.model.TransactWriteItemsRequest;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemRequest;

/**
 * The streamed carrier. A request that holds items is written here, and the SDK gets a stand-in
 * with only the table, from which it picks the endpoint. A reply that may hold items is read here.
 * The small rest stays with the SDK, since swapping a body has a cost of its own.
 */
final class StreamedCarrier implements ItemCarrier {
  @Override
  public <T> Flow<Optional<T>> get(Exchange exchange, ItemGet get, ItemDecoder<T> decoder) {
    AwsRequest.Builder request =
        SdkRequests.get(get).returnConsumedCapacity(exchange.meter.returnCapacity());
    return exchange.stream(request, null, decoder, JsonReply::item);
  }

  @Override
  public <T> Flow<ItemPage<T>> read(Exchange exchange, PageRequest page, ItemDecoder<T> decoder) {
    String capacity = exchange.meter.returnCapacity();
    AwsRequest.Builder request =
        exchange.operation == Operation.SCAN
            ? SdkRequests.scan(page).returnConsumedCapacity(capacity)
            : SdkRequests.query(page).returnConsumedCapacity(capacity);
    return exchange.stream(request, null, decoder, JsonReply::page);
  }

  @Override
  public <T> Flow<Optional<T>> write(Exchange exchange, ItemWrite write, ItemDecoder<T> decoder) {
    PooledBytes bytes =
        bodyOf(
            exchange,
            body -> {
              members(body, write);
              body.text("ReturnValues", write.returnValues());
            });
    AwsRequest.Builder request = standIn(exchange.operation, write.table());
    return write.returns() == ItemWrite.Returns.NONE
        ? exchange.send(request, bytes, response -> SdkReplies.written(exchange, response, decoder))
        : exchange.stream(request, bytes, decoder, JsonReply::attributes);
  }

  private static PooledBytes bodyOf(Exchange exchange, JsonBody.Members members) {
    return JsonBody.request(new PooledBytes(0), exchange.meter, members);
  }

  @Override
  public Flow<Boolean> transactWrite(Exchange exchange, List<ItemWrite> writes, String token) {
    PooledBytes bytes =
        bodyOf(
            exchange,
            body -> {
              body.text("ClientRequestToken", token);
              body.json.writeArrayFieldStart("TransactItems");
              for (ItemWrite write : writes) {
                body.json.writeStartObject();
                body.json.writeObjectFieldStart(
                    switch (write.kind()) {
                      case PUT -> "Put";
                      case UPDATE -> "Update";
                      case DELETE -> "Delete";
                      case CHECK -> "ConditionCheck";
                    });
                members(body, write);
                body.json.writeEndObject();
                body.json.writeEndObject();
              }
            });
    Put firstTable = Put.builder().tableName(writes.get(0).table()).build();
    AwsRequest.Builder standIn =
        TransactWriteItemsRequest.builder()
            .clientRequestToken(token)
            .transactItems(TransactWriteItem.builder().put(firstTable).build());
    return exchange.send(standIn, bytes, response -> Transactions.written(exchange, response));
  }

  @Override
  public <T> Flow<List<Optional<T>>> transactGet(
      Exchange exchange, List<ItemGet> gets, List<ItemDecoder<T>> decoders) {
    PooledBytes bytes =
        bodyOf(
            exchange,
            body -> {
              body.json.writeArrayFieldStart("TransactItems");
              for (ItemGet get : gets) {
                body.json.writeStartObject();
                body.json.writeObjectFieldStart("Get");
                body.text("TableName", get.table());
                body.attributes("Key", get.key());
                body.json.writeEndObject();
                body.json.writeEndObject();
              }
            });
    Get firstTable = Get.builder().tableName(gets.get(0).table()).build();
    AwsRequest.Builder standIn =
        TransactGetItemsRequest.builder()
            .transactItems(TransactGetItem.builder().get(firstTable).build());
    return exchange.stream(standIn, bytes, decoders, JsonReply::byPosition);
  }

  /** What a write has both alone and in a transaction. */
  private static void members(JsonBody body, ItemWrite write) throws IOException {
    body.text("TableName", write.table());
    if (write.kind() == ItemWrite.Kind.PUT) {
      body.item(requireNonNull(write.item()));
    } else {
      body.attributes("Key", write.key());
    }
    body.text("UpdateExpression", write.update());
    body.text("ConditionExpression", write.condition());
    names(body, write.names());
    body.attributes("ExpressionAttributeValues", write.values());
    body.text("ReturnValuesOnConditionCheckFailure", write.returnValuesOnFailure());
  }

  private static void names(JsonBody body, Map<String, String> names) throws IOException {
    if (!names.isEmpty()) {
      body.json.writeObjectFieldStart("ExpressionAttributeNames");
      for (Map.Entry<String, String> name : names.entrySet()) {
        body.text(name.getKey(), name.getValue());
      }
      body.json.writeEndObject();
    }
  }

  private static AwsRequest.Builder standIn(Operation write, String table) {
    return switch (write) {
      case PUT_ITEM -> PutItemRequest.builder().tableName(table);
      case UPDATE_ITEM -> UpdateItemRequest.builder().tableName(table);
      default -> DeleteItemRequest.builder().tableName(table);
    };
  }

  @Override
  public <T> Flow<BatchPage<T>> batchGet(
      Exchange exchange,
      String table,
      List<? extends ItemSource> keys,
      boolean consistent,
      ItemDecoder<T> decoder) {
    PooledBytes bytes =
        bodyOf(
            exchange,
            body -> {
              body.json.writeObjectFieldStart("RequestItems");
              body.json.writeObjectFieldStart(table);
              if (consistent) {
                body.json.writeBooleanField("ConsistentRead", true);
              }
              body.json.writeArrayFieldStart("Keys");
              for (ItemSource key : keys) {
                body.attributes(key);
              }
            });
    AwsRequest.Builder standIn =
        BatchGetItemRequest.builder()
            .requestItems(Map.of(table, KeysAndAttributes.builder().build()));
    return exchange.stream(standIn, bytes, decoder, JsonReply::batch);
  }

  @Override
  public WriteBatch newBatch(String table) {
    return new StreamedBatch(table);
  }
}
