package dev.dynaloom.internal.read;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.internal.expression.Evaluation;
import dev.dynaloom.internal.expression.ExpressionWriter;
import dev.dynaloom.internal.expression.Node;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.internal.expression.Operand;
import dev.dynaloom.spi.codec.AttributeValues;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.Unknowns;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.read.Selection;
import dev.dynaloom.spi.read.SortRange;
import dev.dynaloom.spi.schema.AttributePath;
import dev.dynaloom.spi.schema.Digest;
import dev.dynaloom.spi.schema.IndexSchema;
import dev.dynaloom.spi.schema.KeyAttribute;
import dev.dynaloom.spi.schema.KeyPart;
import dev.dynaloom.spi.schema.KeySpan;
import dev.dynaloom.spi.schema.KeyTemplate;
import dev.dynaloom.spi.schema.Slots;
import dev.dynaloom.spi.schema.StoredOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * A query's keys as DynamoDB takes them, and what is left to check on each item that comes back.
 */
final class KeyCondition {
  private final IndexSchema index;
  private final Values given;
  private final @Nullable SortRange range;

  /** One for each shard. */
  private final List<Map<String, AttributeValue>> partitions = new ArrayList<>(1);

  private Node sort = Nodes.TRUE;
  private final List<String> leadingParts = new ArrayList<>(0);

  /** The next part lies in one of these, if there are any. */
  private List<SortRange> partRanges = List.of();

  private @Nullable KeyAttribute inexact;

  /**
   * A family's members may differ in how they sort and shard, so one member's way does not apply.
   */
  KeyCondition(Selection selection, boolean ofFamily) {
    index = selection.index();
    given = requireNonNull(selection.given());
    range = selection.range();
    resolvePartitions(ofFamily);
    if (!ofFamily || sortsByOwnAttributes()) {
      resolveSort();
    } else if (range != null) {
      sort = bounds(index.sort().get(0), range);
    }
  }

  List<Map<String, AttributeValue>> partitions() {
    return partitions;
  }

  /** The condition for one of the partitions. */
  Node within(Map<String, AttributeValue> partition) {
    Node all = Nodes.TRUE;
    for (KeyAttribute key : index.partition()) {
      all =
          Nodes.and(
              all,
              Nodes.equal(
                  AttributePath.of(key.stored()), requireNonNull(partition.get(key.attribute()))));
    }
    return Nodes.and(all, sort);
  }

  /** Whether DynamoDB takes a position as the place for this query to go on from. */
  boolean covers(Map<String, AttributeValue> position) {
    return Evaluation.holds(sort, position);
  }

  /** Whether an item with these index keys is one that DynamoDB would return. */
  boolean selects(Map<String, AttributeValue> position) {
    return covers(position)
        && partitions.stream()
            .anyMatch(
                partition ->
                    partition.keySet().stream()
                        .allMatch(name -> Items.same(partition.get(name), position.get(name))));
  }

  boolean matchesNothing() {
    return sort instanceof Node.Constant constant && !constant.value();
  }

  /** Whether DynamoDB returns only items that match. */
  boolean isExact() {
    return inexact == null;
  }

  /** A text range can cover a few keys whose parts lie outside it. */
  boolean matches(Values item) {
    if (inexact == null) {
      return true;
    }
    String[] parts =
        requireNonNull(inexact.template())
            .split(requireNonNull(Slots.text(inexact.stored(), item)));
    int next = leadingParts.size();
    if (parts.length < next + (partRanges.isEmpty() ? 0 : 1)) {
      return false;
    }
    for (int i = 0; i < next; i++) {
      if (!parts[i].equals(leadingParts.get(i))) {
        return false;
      }
    }
    for (SortRange partRange : partRanges) {
      if (partRange.contains(parts[next])) {
        return true;
      }
    }
    return partRanges.isEmpty();
  }

  /** What tells this condition from any other on the same index. */
  void describe(Digest digest) {
    digest.add(partitions.size());
    index.partition().forEach(key -> digest.add(partitions.get(0).get(key.attribute())));
    ExpressionWriter text = new ExpressionWriter("");
    digest.add(matchesNothing() ? "nothing" : String.valueOf(text.condition(sort)));
    new TreeMap<>(text.values()).values().forEach(digest::add);
    leadingParts.forEach(digest::add);
    for (SortRange partRange : partRanges) {
      digest.add(partRange.kind().name());
      digest.add(partRange.low());
      digest.add(partRange.high());
    }
  }

  /** Whether nothing but the caller's conditions says what the sort key is. */
  private boolean sortsByOwnAttributes() {
    for (KeyAttribute key : index.sort()) {
      if (key.template() != null
          || index.partition().stream()
              .anyMatch(partition -> partition.parts().contains(key.stored()))) {
        return false;
      }
    }
    return true;
  }

  private void resolvePartitions(boolean ofFamily) {
    KeyAttribute first = index.partition().get(0);
    KeyTemplate template = first.template();
    if (template == null) {
      Map<String, AttributeValue> partition = new HashMap<>(4);
      for (KeyAttribute key : index.partition()) {
        partition.put(key.attribute(), checked(key, stored(key)));
      }
      index.check(index.partition(), key -> partition.get(key.attribute()));
      partitions.add(partition);
      return;
    }
    String text = present(first, template.prefix(given, template.parts().size()));
    // Where the sort key's parts settle the shard, the others hold nothing that matches.
    String only = template.shards() == 0 ? text : ofFamily ? null : template.compose(given);
    for (int shard = 0; shard < (only == null ? template.shards() : 1); shard++) {
      String key = only == null ? KeyTemplate.inShard(text, shard) : only;
      partitions.add(Map.of(first.attribute(), checked(first, AttributeValues.text(key))));
    }
  }

  private void resolveSort() {
    for (KeyAttribute key : index.sort()) {
      if (key.template() != null) {
        sort = composed(key, key.template());
      } else if (given.has(key.stored())) {
        sort =
            Nodes.and(sort, Nodes.equal(AttributePath.of(key.stored()), checked(key, stored(key))));
      } else {
        sort = range == null ? sort : Nodes.and(sort, bounds(key, range));
        return;
      }
    }
  }

  private Node composed(KeyAttribute key, KeyTemplate template) {
    List<KeyPart> parts = template.parts();
    int known = 0;
    while (known < parts.size() && given.has(parts.get(known).property())) {
      known++;
    }
    String prefix = present(key, template.prefix(given, known));
    if (known == parts.size()) {
      return Nodes.equal(
          AttributePath.of(key.stored()), checked(key, AttributeValues.text(prefix)));
    }
    for (int i = 0; i < known; i++) {
      leadingParts.add(requireNonNull(template.textOf(i, given)));
    }
    inexact = known > 0 || range != null ? key : null;
    if (range == null) {
      return textBounds(key, SortRange.Kind.BEGINS_WITH, prefix, null);
    }
    if (range.kind() == SortRange.Kind.BEGINS_WITH) {
      List<String> starts = template.beginnings(known, requireNonNull(range.low()).s());
      partRanges = starts.stream().map(it -> new SortRange(range.kind(), text(it), null)).toList();
      return textBounds(key, range.kind(), KeySpan.start(template, known, prefix, starts), null);
    }
    String from = spell(template, known, range.low());
    String to = spell(template, known, range.high());
    partRanges = List.of(new SortRange(range.kind(), text(from), text(to)));
    KeySpan span = KeySpan.covering(template, known, prefix, from, to);
    return span.isEmpty()
        ? Nodes.FALSE
        : textBounds(key, SortRange.Kind.BETWEEN, span.low(), span.high());
  }

  private Node textBounds(
      KeyAttribute key, SortRange.Kind kind, @Nullable String low, @Nullable String high) {
    return bounds(key, new SortRange(kind, text(low), text(high)));
  }

  /** No key is empty, and DynamoDB takes no empty operand: it is below everything. */
  private Node bounds(KeyAttribute key, SortRange bounds) {
    AttributePath<?> path = AttributePath.of(key.stored());
    AttributeValue low =
        bounds.low() == null || isEmpty(bounds.low()) ? null : checked(key, bounds.low());
    AttributeValue high = bounds.high();
    SortRange.Kind kind = bounds.kind();
    if (high == null) {
      if (low == null) {
        return Nodes.TRUE;
      }
      return kind == SortRange.Kind.BEGINS_WITH
          ? new Node.Call(Node.Test.BEGINS_WITH, path, low)
          : Nodes.compare(
              path, kind == SortRange.Kind.GT ? Node.Relation.GT : Node.Relation.GE, low);
    } else if (isEmpty(high) || (low != null && StoredOrder.compare(low, high) > 0)) {
      return Nodes.FALSE;
    }
    index.check(key, high);
    return low == null
        ? Nodes.compare(path, kind == SortRange.Kind.LT ? Node.Relation.LT : Node.Relation.LE, high)
        : new Node.Between(new Operand.Attribute(path), low, high);
  }

  private AttributeValue stored(KeyAttribute key) {
    if (given.holdsStandIn(key.stored())) {
      throw Unknowns.standIn().within(key.stored().name());
    }
    return present(key, Slots.attribute(key.stored(), given));
  }

  private AttributeValue checked(KeyAttribute key, AttributeValue value) {
    index.check(key, value);
    return value;
  }

  private static <T> T present(KeyAttribute key, @Nullable T value) {
    if (value == null) {
      throw new CodecException("is a key, and the value given for it is stored as nothing.")
          .within(key.stored().name());
    }
    return value;
  }

  private static @Nullable String spell(
      KeyTemplate template, int part, @Nullable AttributeValue bound) {
    return bound == null ? null : template.bound(part, bound.s() != null ? bound.s() : bound.n());
  }

  private static @Nullable AttributeValue text(@Nullable String text) {
    return text == null ? null : AttributeValues.text(text);
  }

  private static boolean isEmpty(AttributeValue value) {
    return "".equals(value.s()) || (value.b() != null && value.b().asByteArrayUnsafe().length == 0);
  }
}
