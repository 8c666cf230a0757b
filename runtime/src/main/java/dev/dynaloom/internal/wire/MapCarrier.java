package dev.dynaloom.internal.wire;

import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.spi.codec.ItemDecoder;
import dev.dynaloom.spi.codec.ItemSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import software.amazon.awssdk.awscore.AwsRequest;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.BatchGetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.GetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.KeysAndAttributes;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;
import software.amazon.awssdk.services.dynamodb.model.ScanResponse;

/** The map carrier: the client and its interceptors see every item as attribute values. */
final class MapCarrier implements ItemCarrier {
  @Override
  public <T> Flow<Optional<T>> get(Exchange exchange, ItemGet get, ItemDecoder<T> decoder) {
    return exchange.send(
        SdkRequests.get(get).returnConsumedCapacity(exchange.meter.returnCapacity()),
        response -> {
          GetItemResponse reply = (GetItemResponse) response;
          int found = reply.item().isEmpty() ? 0 : 1;
          exchange.meter.counted(found, found);
          SdkReplies.consumed(exchange, reply.consumedCapacity());
          return SdkReplies.item(reply.item(), decoder);
        });
  }

  @Override
  public <T> Flow<Optional<T>> write(Exchange exchange, ItemWrite write, ItemDecoder<T> decoder) {
    String capacity = exchange.meter.returnCapacity();
    AwsRequest.Builder request =
        switch (exchange.operation) {
          case PUT_ITEM -> SdkRequests.put(write).returnConsumedCapacity(capacity);
          case UPDATE_ITEM -> SdkRequests.update(write).returnConsumedCapacity(capacity);
          default -> SdkRequests.delete(write).returnConsumedCapacity(capacity);
        };
    return exchange.send(request, response -> SdkReplies.written(exchange, response, decoder));
  }

  @Override
  public <T> Flow<ItemPage<T>> read(Exchange exchange, PageRequest page, ItemDecoder<T> decoder) {
    if (exchange.operation == Operation.SCAN) {
      return exchange.send(
          SdkRequests.scan(page).returnConsumedCapacity(exchange.meter.returnCapacity()),
          response -> {
            ScanResponse reply = (ScanResponse) response;
            SdkReplies.consumed(exchange, reply.consumedCapacity());
            List<T> items = SdkReplies.items(reply.items(), decoder);
            return ItemPage.metered(
                exchange.meter,
                items,
                reply.count(),
                reply.scannedCount(),
                reply.lastEvaluatedKey());
          });
    }
    return exchange.send(
        SdkRequests.query(page).returnConsumedCapacity(exchange.meter.returnCapacity()),
        response -> {
          QueryResponse reply = (QueryResponse) response;
          SdkReplies.consumed(exchange, reply.consumedCapacity());
          List<T> items = SdkReplies.items(reply.items(), decoder);
          return ItemPage.metered(
              exchange.meter, items, reply.count(), reply.scannedCount(), reply.lastEvaluatedKey());
        });
  }

  @Override
  public <T> Flow<BatchPage<T>> batchGet(
      Exchange exchange,
      String table,
      List<? extends ItemSource> keys,
      boolean consistent,
      ItemDecoder<T> decoder) {
    return exchange.send(
        SdkRequests.batchGet(table, keys, consistent)
            .returnConsumedCapacity(exchange.meter.returnCapacity()),
        response -> {
          BatchGetItemResponse reply = (BatchGetItemResponse) response;
          SdkReplies.consumed(exchange, reply.consumedCapacity());
          // One table was asked for; the reply may call it by its name or its ARN.
          BatchPage<T> page = new BatchPage<>(new ArrayList<>(), new ArrayList<>());
          for (List<Map<String, AttributeValue>> items : reply.responses().values()) {
            page.items().addAll(SdkReplies.items(items, decoder));
          }
          for (KeysAndAttributes left : reply.unprocessedKeys().values()) {
            page.unprocessedKeys().addAll(left.keys());
          }
          exchange.meter.counted(page.items().size(), page.items().size());
          return page;
        });
  }

  @Override
  public WriteBatch newBatch(String table) {
    return new MapBatch(table);
  }

  @Override
  public Flow<Boolean> transactWrite(Exchange exchange, List<ItemWrite> writes, String token) {
    return exchange.send(
        Transactions.request(exchange, writes, token),
        response -> Transactions.written(exchange, response));
  }

  @Override
  public <T> Flow<List<Optional<T>>> transactGet(
      Exchange exchange, List<ItemGet> gets, List<ItemDecoder<T>> decoders) {
    return exchange.send(
        Transactions.gets(gets).returnConsumedCapacity(exchange.meter.returnCapacity()),
        response -> Transactions.found(exchange, response, decoders));
  }
}
