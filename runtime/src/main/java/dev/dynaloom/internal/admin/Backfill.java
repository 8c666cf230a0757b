package dev.dynaloom.internal.admin;

import static java.util.Objects.requireNonNull;

import dev.dynaloom.errors.DynaloomException;
import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.errors.MappingException;
import dev.dynaloom.errors.TableMismatchException;
import dev.dynaloom.internal.bulk.Rejections;
import dev.dynaloom.internal.flow.Flow;
import dev.dynaloom.internal.plan.Draft;
import dev.dynaloom.internal.plan.Intents;
import dev.dynaloom.internal.table.InFlight;
import dev.dynaloom.internal.table.Target;
import dev.dynaloom.internal.table.Throttling;
import dev.dynaloom.internal.wire.ItemPage;
import dev.dynaloom.internal.wire.PageRequest;
import dev.dynaloom.internal.write.Step;
import dev.dynaloom.internal.write.WriteExecutor;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.Weight;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.KeyAttribute;
import dev.dynaloom.spi.schema.KeyTemplate;
import dev.dynaloom.table.BackfillOptions;
import dev.dynaloom.table.BackfillProgress;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;

/**
 * One run of the parallel scan that backfills a table. Pages are worked on concurrently; what they
 * report is taken in one at a time.
 */
public final class Backfill {
  /** What a page counts for until it has come: DynamoDB's limit. */
  private static final long UNREAD_PAGE_BYTES = 1 << 20;

  private static final long MAX_HELD_BYTES = 12 * UNREAD_PAGE_BYTES;

  private final Target<?> target;
  private final BackfillOptions options;
  private final List<EntitySchema<?, ?>> kinds = new ArrayList<>();
  private final Checkpoint checkpoint;
  private final Queue<Flow<Page>> toRead = new ArrayDeque<>();
  private final Queue<Page> toMend = new ArrayDeque<>();
  private BackfillProgress progress;
  private long heldBytes;

  private record Failure(Map<String, AttributeValue> key, DynaloomException cause) {}

  private static final class Page {
    final int segment;
    final ItemPage<Map<String, AttributeValue>> read;
    final List<Failure> failures = new ArrayList<>();
    final long bytes;
    int updated;
    boolean mended;

    Page(int segment, ItemPage<Map<String, AttributeValue>> read) {
      this.segment = segment;
      this.read = read;
      bytes = read.items().stream().mapToLong(Weight::of).sum();
    }
  }

  private Backfill(Target<?> target, BackfillOptions options) {
    this.target = target;
    this.options = options;
    kinds.addAll(target.schema().members());
    kinds.removeIf(
        kind ->
            kind.graph().computedForIndexes().isEmpty() && kind.roles().discriminator() == null);
    String scope = target.table() + kinds.stream().map(Backfill::recipe).toList();
    String saved = options.checkpoint();
    checkpoint =
        saved == null
            ? Checkpoint.start(scope, options.segments())
            : Checkpoint.parse(target.table(), scope, saved);
    progress = new BackfillProgress(0, 0, 0, checkpoint.text());
  }

  public static Flow<BackfillProgress> run(Target<?> target, BackfillOptions options) {
    return target.attempt(() -> new Backfill(target, options).scan());
  }

  /** Differs for a key that keeps its name and is composed another way. */
  private static String recipe(EntitySchema<?, ?> kind) {
    StringBuilder text = new StringBuilder(kind.typeName() + kind.graph().computedForIndexes());
    for (KeyAttribute key : kind.keys().composed()) {
      KeyTemplate template = requireNonNull(key.template());
      text.append(template).append(template.sources());
      template.parts().forEach(part -> text.append(',').append(part.padding()));
    }
    return text.toString();
  }

  private Flow<BackfillProgress> scan() {
    if (!kinds.isEmpty()) {
      checkpoint.open().forEach(this::schedule);
    }
    Iterator<Flow<Page>> pages =
        new Iterator<>() {
          @Override
          public boolean hasNext() {
            return !toMend.isEmpty() || (!toRead.isEmpty() && heldBytes < MAX_HELD_BYTES);
          }

          @Override
          public Flow<Page> next() {
            Page page = toMend.poll();
            if (page != null) {
              return Flow.defer(() -> work(page, page.read.items().iterator()));
            }
            heldBytes += UNREAD_PAGE_BYTES;
            return toRead.remove();
          }
        };
    return InFlight.forEachDue(pages, options.segments(), this::arrived).map(done -> progress);
  }

  private void schedule(int segment, Map<String, AttributeValue> after) {
    // A stale read could show an item as done, or miss one that was just written.
    PageRequest request =
        new PageRequest(
            target.table(),
            null,
            null,
            null,
            null,
            Map.of(),
            Map.of(),
            true,
            false,
            null,
            options.pageSize(),
            segment,
            checkpoint.segments(),
            after.isEmpty() ? null : after);
    toRead.add(
        Throttling.outlast(target.wire().read(request, Items::readMap))
            .map(read -> new Page(segment, read)));
  }

  private Flow<Page> work(Page page, Iterator<Map<String, AttributeValue>> rest) {
    if (!rest.hasNext()) {
      page.mended = true;
      return Flow.of(page);
    }
    Map<String, AttributeValue> item = rest.next();
    return target
        .translate(Flow.defer(() -> mend(item)).recover(failure -> hint(item, failure)))
        .recover(failure -> skip(page, item, failure))
        .then(
            changed -> {
              page.updated += changed ? 1 : 0;
              return work(page, rest);
            });
  }

  /** Gives whether the item was changed. */
  private Flow<Boolean> mend(Map<String, AttributeValue> item) {
    Map<String, AttributeValue> key = keyOf(item);
    EntitySchema<?, ?> kind = target.schema().ownerOf(item);
    if (kind == null || !kinds.contains(kind)) {
      return Flow.of(false);
    }
    Step<?> step = new Step<>(Draft.of(Intents.of(target, kind).backfill(key), null), item);
    return Throttling.outlast(WriteExecutor.run(step, Throttling.ATTEMPTS))
        .map(none -> !step.writes().isEmpty());
  }

  private Flow<Boolean> hint(Map<String, AttributeValue> item, RuntimeException failure) {
    return Flow.fail(
        failure instanceof CodecException e
            ? e.inStoredItem(true)
                .inItem(keyOf(item))
                .withHint("BackfillOptions.onFailure goes on past each such item.")
            : failure);
  }

  private Map<String, AttributeValue> keyOf(Map<String, AttributeValue> item) {
    Map<String, AttributeValue> key = new LinkedHashMap<>();
    for (KeyAttribute part : kinds.get(0).keys().tableKey()) {
      AttributeValue value = item.get(part.attribute());
      if (value == null) {
        throw new TableMismatchException(
            target.table(),
            "Its items have no key attribute " + part.attribute() + ". See drift().");
      }
      key.put(part.attribute(), value);
    }
    return key;
  }

  /** Skips only for what is wrong with one item; an outage must stop the run. */
  private Flow<Boolean> skip(
      Page page, Map<String, AttributeValue> item, RuntimeException failure) {
    boolean ofItem =
        failure instanceof MappingException
            || failure instanceof InvalidRequestException
            || Rejections.mayBeOfItem(failure)
            || failure.getCause() instanceof ConditionalCheckFailedException;
    if (!ofItem || options.failures() == null) {
      return Flow.fail(failure);
    }
    page.failures.add(new Failure(keyOf(item), (DynaloomException) failure));
    return Flow.of(false);
  }

  /** A page comes back twice, so that small ones make room for more while they are mended. */
  private void arrived(Page page) {
    if (page.mended) {
      heldBytes -= page.bytes;
      finish(page);
    } else {
      heldBytes += page.bytes - UNREAD_PAGE_BYTES;
      toMend.add(page);
    }
  }

  private void finish(Page page) {
    for (Failure failure : page.failures) {
      requireNonNull(options.failures()).accept(failure.key(), failure.cause());
    }
    Map<String, AttributeValue> lastKey = page.read.lastKey();
    checkpoint.advance(page.segment, lastKey);
    progress =
        new BackfillProgress(
            progress.scanned() + page.read.scanned(),
            progress.updated() + page.updated,
            progress.skipped() + page.failures.size(),
            checkpoint.text());
    options.progress().accept(progress);
    if (lastKey != null) {
      schedule(page.segment, lastKey);
    }
  }
}
