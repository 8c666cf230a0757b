package dev.dynaloom.internal.plan;

import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.schema.IndexSchema;
import dev.dynaloom.spi.schema.KeySet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** DynamoDB counts an item's entries in local indexes towards the item's own 400 KB. */
final class LocalIndexes {
  private LocalIndexes() {}

  /** Whether an item of at most this size needs {@link #checkSize}. */
  static boolean mayExceed(KeySet keys, long bytes) {
    int copies = 1;
    for (IndexSchema index : keys.indexes()) {
      copies += index.kind() == IndexSchema.Kind.LOCAL ? 1 : 0;
    }
    return copies > 1 && bytes * copies > Items.MAX_BYTES;
  }

  static void checkSize(KeySet keys, Map<String, AttributeValue> item) {
    long entries = 0;
    List<String> names = new ArrayList<>(0);
    for (IndexSchema index : keys.indexes()) {
      if (index.kind() == IndexSchema.Kind.LOCAL
          && item.containsKey(index.sort().get(0).attribute())) {
        entries += Items.sizeOf(entryOf(keys, index, item));
        names.add(index.name());
      }
    }
    long total = entries == 0 ? 0 : entries + Items.sizeOf(item);
    if (total > Items.MAX_BYTES) {
      throw new CodecException(
              "The item and its entries in the local indexes "
                  + names
                  + " have "
                  + total
                  + " bytes together, over DynamoDB's limit of 400 KB (409600 bytes). Split the"
                  + " item, or project less, and declare what is projected in an @Lsi.")
          .tooLarge();
    }
  }

  private static Map<String, AttributeValue> entryOf(
      KeySet keys, IndexSchema index, Map<String, AttributeValue> item) {
    if (index.included() == null) {
      return item;
    }
    Set<String> projected = new HashSet<>();
    index.included().forEach(property -> projected.add(property.attribute()));
    keys.positionIn(index).forEach(key -> projected.add(key.attribute()));
    Map<String, AttributeValue> entry = new HashMap<>(item);
    entry.keySet().retainAll(projected);
    return entry;
  }
}
