package dev.dynaloom.internal.read;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.read.ReadOptions;
import dev.dynaloom.spi.read.ReadPlan;
import dev.dynaloom.spi.schema.IndexSchema;
import dev.dynaloom.spi.schema.KeyAttribute;
import dev.dynaloom.spi.schema.KeySet;
import dev.dynaloom.spi.schema.Kinds;
import dev.dynaloom.spi.schema.Slots;
import dev.dynaloom.spi.schema.StoredOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Where items stand in the table or index that is read, in the direction of the read. */
final class IndexOrder {
  private final Kinds<?> schema;
  private final IndexSchema index;
  private final List<KeyAttribute> position;
  private final boolean descending;

  IndexOrder(ReadPlan<?, ?> plan) {
    schema = plan.target().schema();
    index = plan.selection().index();
    position = plan.selection().member().keys().positionIn(index);
    descending = plan.options().has(ReadOptions.Flag.DESCENDING);
  }

  /** A point in the merged order of shards. Of items with one sort key, the lower rank is first. */
  record Mark(List<AttributeValue> sortKey, int rank) {}

  /** The key that DynamoDB would go on from, after this item. */
  Map<String, AttributeValue> positionOf(Row row) {
    if (row instanceof Row.Unreadable bad) {
      Map<String, AttributeValue> at = new HashMap<>(bad.keys());
      at.keySet().removeIf(name -> !KeySet.hasAttribute(position, name));
      return at;
    }
    Values item = ((Row.Read) row).values();
    KeySet keys = schema.memberOf(item).keys();
    return KeySet.attributes(keys.positionIn(keys.index(index.name())), item);
  }

  List<AttributeValue> sortKeyOf(Row row) {
    if (row instanceof Row.Unreadable bad) {
      return sortKeyAt(bad.keys());
    }
    Values item = ((Row.Read) row).values();
    List<AttributeValue> sortKey = new ArrayList<>(1);
    for (KeyAttribute key : schema.memberOf(item).keys().index(index.name()).sort()) {
      sortKey.add(requireNonNull(Slots.attribute(key.stored(), item)));
    }
    return sortKey;
  }

  List<AttributeValue> sortKeyAt(Map<String, AttributeValue> position) {
    return index.sort().stream().map(key -> requireNonNull(position.get(key.attribute()))).toList();
  }

  /** A position shortly before all the items with another's sort key; null for the start. */
  @Nullable Map<String, AttributeValue> justBefore(Map<String, AttributeValue> at) {
    Map<String, AttributeValue> before = new HashMap<>(at);
    // Of several attributes, the last that has room beside its value moves.
    for (int i = index.sort().size() - 1; i >= 0; i--) {
      KeyAttribute key = index.sort().get(i);
      AttributeValue value = requireNonNull(at.get(key.attribute()));
      try {
        before.put(key.attribute(), Neighbours.of(value, descending));
        index.check(index.sort(), each -> before.get(each.attribute()));
        return before;
      } catch (CodecException noRoom) {
        before.put(key.attribute(), value);
      }
    }
    return null;
  }

  int rankOf(int shard) {
    return descending ? -shard : shard;
  }

  /** Whether no two items of a query have one sort key, even in different shards. */
  boolean isStrict() {
    return index.kind() == IndexSchema.Kind.TABLE;
  }

  int compare(List<AttributeValue> left, List<AttributeValue> right) {
    int order = 0;
    for (int i = 0; order == 0 && i < left.size(); i++) {
      order = StoredOrder.compare(left.get(i), right.get(i));
    }
    return descending ? -order : order;
  }

  /** Null is the start. */
  int compare(@Nullable Mark left, @Nullable Mark right) {
    if (left == null || right == null) {
      return Boolean.compare(left != null, right != null);
    }
    int order = compare(left.sortKey(), right.sortKey());
    return order != 0 ? order : Integer.compare(left.rank(), right.rank());
  }
}
