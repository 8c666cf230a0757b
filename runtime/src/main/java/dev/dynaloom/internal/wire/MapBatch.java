package dev.dynaloom.internal.wire;

import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.spi.codec.ItemSource;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.Weight;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.BatchWriteItemRequest;
import software.amazon.awssdk.services.dynamodb.model.BatchWriteItemResponse;
import software.amazon.awssdk.services.dynamodb.model.DeleteRequest;
import software.amazon.awssdk.services.dynamodb.model.PutRequest;
import software.amazon.awssdk.services.dynamodb.model.WriteRequest;

/** A batch held as the SDK's write requests. */
final class MapBatch extends WriteBatch {
  private final List<WriteRequest> writes = new ArrayList<>();
  private long bytes;

  MapBatch(String table) {
    super(table);
  }

  @Override
  public int put(ItemSource source) {
    Map<String, AttributeValue> item = Items.toMap(source);
    return add(item, WriteRequest.builder().putRequest(PutRequest.builder().item(item).build()));
  }

  @Override
  public int delete(ItemSource source) {
    Map<String, AttributeValue> key = Items.toMap(source);
    return add(key, WriteRequest.builder().deleteRequest(DeleteRequest.builder().key(key).build()));
  }

  private int add(Map<String, AttributeValue> attributes, WriteRequest.Builder write) {
    bytes += Weight.of(attributes);
    writes.add(write.build());
    return writes.size() - 1;
  }

  @Override
  public long bytes() {
    return bytes;
  }

  @Override
  public void release() {
    writes.clear();
  }

  @Override
  Flow<List<Map<String, AttributeValue>>> send(Exchange exchange, BitSet entries) {
    List<WriteRequest> chosen = entries.stream().mapToObj(writes::get).toList();
    return exchange.send(
        BatchWriteItemRequest.builder().requestItems(Map.of(table, chosen)),
        response -> unprocessed((BatchWriteItemResponse) response));
  }

  private static List<Map<String, AttributeValue>> unprocessed(BatchWriteItemResponse reply) {
    List<Map<String, AttributeValue>> left = new ArrayList<>();
    for (List<WriteRequest> ofTable : reply.unprocessedItems().values()) {
      for (WriteRequest write : ofTable) {
        left.add(
            write.putRequest() != null ? write.putRequest().item() : write.deleteRequest().key());
      }
    }
    return left;
  }
}
