package dev.dynaloom.it.manual.rewriting;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The manual's recipe for a table with a new key. */
record TableCopy(DynamoDbClient client, String from, String to) {
  private static final List<String> KEY = List.of("PK", "SK");

  void copyAll() {
    client
        .scanPaginator(scan -> scan.tableName(from).consistentRead(true))
        .items()
        .forEach(this::mirror);
  }

  /** Makes the new table agree with the old one on an item, given any state that it has had. */
  void mirror(Map<String, AttributeValue> item) {
    OldInvoice old = OldInvoiceSchema.tableSchema().mapToItem(item);
    Invoice next = new Invoice(old.shop(), old.number(), old.cents(), old.version());
    Map<String, AttributeValue> oldKey = OldInvoiceSchema.tableSchema().itemToMap(old, KEY);
    Map<String, AttributeValue> newKey = InvoiceSchema.tableSchema().itemToMap(next, KEY);

    Map<String, AttributeValue> current = item;
    Map<String, AttributeValue> copied;
    do {
      copied = current;
      if (copied.isEmpty()) {
        client.deleteItem(delete -> delete.tableName(to).key(newKey));
      } else {
        Map<String, AttributeValue> moved = new HashMap<>(copied);
        moved.putAll(newKey);
        client.putItem(put -> put.tableName(to).item(moved));
      }
      current = client.getItem(get -> get.tableName(from).key(oldKey).consistentRead(true)).item();
    } while (!current.equals(copied));
  }
}
