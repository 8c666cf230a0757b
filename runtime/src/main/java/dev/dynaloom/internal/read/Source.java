package dev.dynaloom.internal.read;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.bulk.BulkOptions;
import dev.dynaloom.internal.expression.ExpressionWriter;
import dev.dynaloom.internal.expression.Node;
import dev.dynaloom.internal.expression.Nodes;
import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.internal.wire.ItemPage;
import dev.dynaloom.internal.wire.PageRequest;
import dev.dynaloom.spi.codec.AttributeValues;
import dev.dynaloom.spi.codec.Property;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.read.ReadOptions;
import dev.dynaloom.spi.read.ReadPlan;
import dev.dynaloom.spi.read.RecordView;
import dev.dynaloom.spi.read.Selection;
import dev.dynaloom.spi.schema.AttributePath;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.FamilySchema;
import dev.dynaloom.spi.schema.IndexSchema;
import dev.dynaloom.spi.schema.KeyAttribute;
import dev.dynaloom.spi.schema.KeySet;
import dev.dynaloom.spi.schema.Kinds;
import dev.dynaloom.spi.schema.Slots;
import dev.dynaloom.spi.schema.StoredOrder;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.Select;

/** One run of a query or a scan: its requests, and which of the items that come back count. */
final class Source<E, R> {
  final ReadPlan<E, R> plan;
  final @Nullable KeyCondition keys;

  /** Whether DynamoDB does the counting, so that no items come back. */
  final boolean countOnly;

  private final Kinds<E> schema;
  private final IndexSchema index;
  private final Node filter;
  private final @Nullable Set<String> projection;

  /** Null if expiry does not matter. */
  private final @Nullable Instant now;

  /** The sort key that earlier pages of a sharded query came to. */
  private @Nullable List<AttributeValue> reached;

  private volatile boolean closed;

  Source(ReadPlan<E, R> plan, boolean counting) {
    this.plan = plan;
    schema = plan.target().schema();
    Selection selection = plan.selection();
    ReadOptions options = plan.options();
    index = selection.index();
    boolean ofFamily = schema instanceof FamilySchema;
    keys = selection.given() == null ? null : new KeyCondition(selection, ofFamily);
    boolean expires = false;
    for (EntitySchema<?, ?> member : schema.members()) {
      expires |= member.roles().ttl() != null;
    }
    now = expires && !options.has(ReadOptions.Flag.INCLUDE_EXPIRED) ? plan.target().now() : null;
    countOnly = counting && now == null && (keys == null || keys.isExact());
    if (!(options.filter() instanceof Node.Constant)) {
      attributes().requireFilterable(options.filter(), keys != null);
    }
    filter = Nodes.and(options.filter(), ofOurKinds());
    RecordView<E, R> view = plan.view();
    if (countOnly || ofFamily) {
      projection = null;
    } else if (counting || options.has(ReadOptions.Flag.HYDRATE)) {
      projection = attributes().toRead(List.of());
    } else {
      projection = view == null ? null : attributes().toRead(view.properties());
    }
  }

  /** One lane for each shard of a query, or each segment of a scan. */
  List<Lane> lanes(int segments) {
    List<Lane> lanes = new ArrayList<>();
    if (keys == null) {
      for (int segment = 0; segment < segments; segment++) {
        lanes.add(new Lane(this, Map.of(), segment, segments == 1 ? 0 : segments));
      }
    } else {
      keys.partitions().forEach(partition -> lanes.add(new Lane(this, partition, 0, 0)));
    }
    if ((filter instanceof Node.Constant constant && !constant.value())
        || (keys != null && keys.matchesNothing())) {
      lanes.forEach(Lane::finish);
    }
    return lanes;
  }

  Flow<ItemPage<Values>> fetch(
      Map<String, AttributeValue> partition,
      int segment,
      int segments,
      int limit,
      @Nullable Map<String, AttributeValue> after) {
    if (closed) {
      return Flow.fail(new CancellationException("The read was closed before its end."));
    }
    ExpressionWriter text = new ExpressionWriter(plan.target().table());
    PageRequest request =
        new PageRequest(
            plan.target().table(),
            index.kind() == IndexSchema.Kind.TABLE ? null : index.name(),
            keys == null ? null : text.condition(keys.within(partition)),
            text.condition(filter),
            projection == null ? null : text.projection(projection),
            text.names(),
            text.values(),
            plan.options().has(ReadOptions.Flag.CONSISTENT),
            plan.options().has(ReadOptions.Flag.DESCENDING),
            select(),
            limit,
            segment,
            segments,
            after);
    boolean partial = !readsWhole();
    return plan.target().wire().read(request, in -> schema.read(in, partial));
  }

  private boolean readsWhole() {
    return projection == null && index.included() == null;
  }

  /**
   * A live index may hold less than the entity declares. Its items would then pass for whole ones,
   * and saving them would remove the rest; asked for everything, DynamoDB fetches it or refuses.
   */
  private @Nullable Select select() {
    if (countOnly) {
      return Select.COUNT;
    }
    return index.kind() != IndexSchema.Kind.TABLE && readsWhole() ? Select.ALL_ATTRIBUTES : null;
  }

  /** Ends a search for matches that another thread is in, before its next request. */
  void close() {
    closed = true;
  }

  boolean hasCallersFilter() {
    return !(plan.options().filter() instanceof Node.Constant);
  }

  /** Drops the items that sort before a position, which a shard may have gained since. */
  void resumeAt(Map<String, AttributeValue> position) {
    reached = sortKeyAt(position);
  }

  /** The items of a page that are results. */
  List<Values> matching(List<Values> items) {
    if (now == null && reached == null && (keys == null || keys.isExact())) {
      return items;
    }
    List<Values> matching = new ArrayList<>(items.size());
    for (Values item : items) {
      if (isAlive(item)
          && (keys == null || keys.matches(item))
          && (reached == null || compare(sortKeyOf(item), reached) >= 0)) {
        matching.add(item);
      }
    }
    return matching;
  }

  /** The key that DynamoDB would go on from, after this item. */
  Map<String, AttributeValue> positionOf(Values item) {
    KeySet memberKeys = schema.memberOf(item).keys();
    return KeySet.attributes(memberKeys.positionIn(memberKeys.index(index.name())), item);
  }

  List<AttributeValue> sortKeyOf(Values item) {
    List<AttributeValue> sortKey = new ArrayList<>(1);
    for (KeyAttribute key : schema.memberOf(item).keys().index(index.name()).sort()) {
      sortKey.add(requireNonNull(Slots.attribute(key.stored(), item)));
    }
    return sortKey;
  }

  List<AttributeValue> sortKeyAt(Map<String, AttributeValue> position) {
    return index.sort().stream().map(key -> requireNonNull(position.get(key.attribute()))).toList();
  }

  /** Compares sort keys in the direction of the read. */
  int compare(List<AttributeValue> left, List<AttributeValue> right) {
    int order = 0;
    for (int i = 0; order == 0 && i < left.size(); i++) {
      order = StoredOrder.compare(left.get(i), right.get(i));
    }
    return plan.options().has(ReadOptions.Flag.DESCENDING) ? -order : order;
  }

  /** The results for some items. Hydrating leaves out those that were deleted meanwhile. */
  Flow<List<R>> results(List<Values> items) {
    if (!plan.options().has(ReadOptions.Flag.HYDRATE)) {
      return Flow.of(convert(items));
    }
    BulkOptions options = BulkOptions.defaults();
    BatchGet<E> whole =
        new BatchGet<>(
            plan.target(),
            plan.options().has(ReadOptions.Flag.CONSISTENT)
                ? options.withConsistentReads()
                : options,
            now);
    for (Values item : items) {
      whole.add(schema.memberOf(item), item);
    }
    return whole.fetch().map(this::convert);
  }

  private List<R> convert(List<Values> items) {
    List<R> results = new ArrayList<>(items.size());
    for (Values item : items) {
      results.add(plan.result(item));
    }
    return results;
  }

  private boolean isAlive(Values item) {
    return now == null || !schema.memberOf(item).roles().isExpired(item, now);
  }

  private Attributes attributes() {
    return new Attributes(plan.target().table(), plan.selection().member(), index);
  }

  private Node ofOurKinds() {
    Property<String> discriminator = plan.selection().member().roles().discriminator();
    if (discriminator == null) {
      return Nodes.TRUE;
    }
    List<AttributeValue> kinds = new ArrayList<>();
    for (EntitySchema<?, ?> member : schema.members()) {
      if (member.keys().hasIndex(index.name())) {
        kinds.add(AttributeValues.text(member.roles().kind()));
      }
    }
    return Nodes.in(AttributePath.of(discriminator), kinds);
  }
}
