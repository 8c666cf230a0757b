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
import dev.dynaloom.internal.table.Target;
import dev.dynaloom.internal.table.Throttling;
import dev.dynaloom.internal.write.Step;
import dev.dynaloom.internal.write.WriteExecutor;
import dev.dynaloom.spi.codec.CodecException;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.KeyAttribute;
import dev.dynaloom.spi.schema.KeyTemplate;
import dev.dynaloom.table.BackfillOptions;
import dev.dynaloom.table.BackfillProgress;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;

/** One run that backfills each item of a table. */
public final class Backfill {
  private final TableScan scan;
  private final Target<?> target;
  private final BackfillOptions options;
  private final List<EntitySchema<?, ?>> kinds = new ArrayList<>();
  private BackfillProgress progress;

  private record Failure(Map<String, AttributeValue> key, DynaloomException cause) {}

  /** What came of a page's items. */
  private static final class Page {
    final List<Failure> failures = new ArrayList<>();
    int updated;
  }

  private Backfill(Target<?> table, BackfillOptions options) {
    this.options = options;
    kinds.addAll(table.schema().members());
    kinds.removeIf(
        kind ->
            kind.graph().computedForIndexes().isEmpty() && kind.roles().discriminator() == null);
    scan =
        new TableScan(
            table,
            kinds.stream().map(Backfill::recipe).toList().toString(),
            new TableScan.Settings(
                options.segments(),
                options.pageSize(),
                options.checkpoint(),
                Double.POSITIVE_INFINITY,
                Long.MAX_VALUE));
    target = scan.target();
    progress = new BackfillProgress(0, 0, 0, scan.checkpoint());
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
    return kinds.isEmpty()
        ? Flow.of(progress)
        : scan.run(items -> work(new Page(), items.iterator()), this::finish).map(done -> progress);
  }

  private Flow<Page> work(Page page, Iterator<Map<String, AttributeValue>> rest) {
    if (!rest.hasNext()) {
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

  private void finish(Page page) {
    for (Failure failure : page.failures) {
      requireNonNull(options.failures()).accept(failure.key(), failure.cause());
    }
    progress =
        new BackfillProgress(
            scan.scanned(),
            progress.updated() + page.updated,
            progress.skipped() + page.failures.size(),
            scan.checkpoint());
    options.progress().accept(progress);
  }
}
