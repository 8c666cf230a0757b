package dev.dynaloom.it.matrix;

import static dev.dynaloom.it.matrix.Row.KEY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.BlockingTable;
import dev.dynaloom.Dynaloom;
import dev.dynaloom.EntityRepository;
import dev.dynaloom.UnversionedRepository;
import dev.dynaloom.errors.BulkWriteException;
import dev.dynaloom.errors.TransactionFailedException;
import dev.dynaloom.it.matrix.Entities.Kin;
import dev.dynaloom.it.write.Face;
import dev.dynaloom.table.BackfillOptions;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Feature;
import dev.dynaloom.testkit.Requires;
import dev.dynaloom.testkit.Sandbox;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbEnhancedAsyncClient;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbEnhancedClient;
import software.amazon.awssdk.enhanced.dynamodb.TableSchema;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Every write path with every entity feature, on both faces and both carriers. */
@DynaloomTest
@ParameterizedClass
@CsvSource({"BLOCKING, false", "BLOCKING, true", "ASYNC, false", "ASYNC, true"})
class WriteMatrixTest {
  private static final Pattern TIME = Pattern.compile("\\d{4}-\\d\\d-\\d\\dT[\\d:.]+Z");

  @Parameter(0)
  Face face;

  @Parameter(1)
  boolean mapCarrier;

  private final Instant began = Instant.now();
  private Sandbox sandbox;
  private Dynaloom db;

  @BeforeEach
  void connect(Sandbox fresh) {
    sandbox = fresh;
    db = (mapCarrier ? fresh.dynaloomBuilder().forceMapCarrier() : fresh.dynaloomBuilder()).build();
  }

  @ParameterizedTest
  @MethodSource("dev.dynaloom.it.matrix.Rows#all")
  void eachPathStoresTheItemOrRefusesIt(Row<?> row) {
    check(row, false);
  }

  @ParameterizedTest
  @MethodSource("dev.dynaloom.it.matrix.Rows#all")
  @Requires(Feature.TRANSACTIONS)
  void soDoesEachInATransaction(Row<?> row) {
    check(row, true);
  }

  private void check(Row<?> row, boolean transactional) {
    BlockingTable<?> own = Face.BLOCKING.repository(row.repository, db);
    BlockingTable<?> twin = Face.BLOCKING.repository(row.modify.repository(), db);
    own.createTable();
    twin.createTable();
    List<String> wrong = new ArrayList<>();
    for (WritePath path : WritePath.values()) {
      if (path.isTransactional() == transactional && row.offers(path)) {
        for (Row.Start start : Row.Start.values()) {
          Cell expected = row.expected(path, start);
          Cell actual = cell(row, path, start, path == WritePath.MODIFY ? twin : own);
          if (!actual.equals(expected)) {
            wrong.add("%s on %s gave %s, not %s".formatted(path, start, actual, expected));
          }
        }
      }
    }
    assertThat(wrong).as("%s", row).isEmpty();
  }

  /** Leaves the table empty. */
  private Cell cell(Row<?> row, WritePath path, Row.Start start, BlockingTable<?> table) {
    String name = table.tableName();
    Map<String, AttributeValue> before = ItemText.stored(row.before(path, start));
    if (!before.isEmpty()) {
      sandbox.client().putItem(put -> put.tableName(name).item(before));
    }
    Throwable refusal = null;
    try {
      write(row, path, start);
    } catch (BulkWriteException e) {
      refusal = e.failures().get(0).reason();
    } catch (TransactionFailedException e) {
      refusal = e.failures().get(0);
    } catch (CompletionException e) {
      refusal = e.getCause();
    } catch (RuntimeException e) {
      refusal = e;
    }
    String keyName = table.definition().key().partition().get(0);
    List<Map<String, AttributeValue>> items =
        sandbox.client().scan(scan -> scan.tableName(name).consistentRead(true)).items();
    assertThat(items).hasSizeLessThan(2);
    Map<String, AttributeValue> stored = items.isEmpty() ? Map.of() : items.get(0);
    if (!stored.isEmpty()) {
      sandbox
          .client()
          .deleteItem(it -> it.tableName(name).key(Map.of(keyName, stored.get(keyName))));
    }
    Map<String, Object> item = ItemText.plain(stored, this::masked);
    item.computeIfPresent("version", (same, it) -> it.toString().length() == 9 ? "RANDOM" : it);
    return new Cell(refusal == null ? null : refusal.getClass(), item);
  }

  private <E> void write(Row<E> row, WritePath path, Row.Start start) {
    EntityRepository<E, String> repository = face.repository(row.repository, db);
    E entity = row.entity(start);
    List<E> all = List.of(entity);
    switch (path) {
      case INSERT -> repository.insert(entity);
      case PUT -> repository.put(entity);
      case SAVE -> repository.save(entity);
      case PUT_ALL -> ((UnversionedRepository<E, String>) repository).putAll(all);
      case PUT_ALL_UNCHECKED -> repository.putAllUnchecked(all);
      case SAVE_ALL -> repository.saveAll(all);
      case FAMILY_PUT -> family().put((Kin) entity);
      case FAMILY_SAVE -> family().save((Kin) entity);
      case FAMILY_SAVE_ALL -> family().saveAll(List.of((Kin) entity));
      case UPSERT -> repository.update(KEY, row.update.get().upsert());
      case UPDATE -> repository.update(KEY, row.update.get());
      case MODIFY -> modify(row.modify);
      case BACKFILL -> repository.backfill(BackfillOptions.defaults().withSegments(1));
      case DELETE -> repository.delete(entity);
      case DELETE_BY_KEY -> repository.deleteByKey(KEY);
      case DELETE_ALL_BY_KEY -> repository.deleteAllByKey(List.of(KEY));
      case ENHANCED_PUT, ENHANCED_UPDATE ->
          enhanced(repository.tableName(), row.tableSchema, entity, path == WritePath.ENHANCED_PUT);
      case TX_INSERT -> face.transact(db, repository.tx().insert(entity));
      case TX_PUT -> face.transact(db, repository.tx().put(entity));
      case TX_SAVE -> face.transact(db, repository.tx().save(entity));
      case TX_UPSERT -> face.transact(db, repository.tx().update(KEY, row.update.get().upsert()));
      case TX_UPDATE -> face.transact(db, repository.tx().update(KEY, row.update.get()));
      case TX_DELETE -> face.transact(db, repository.tx().delete(entity));
      case TX_DELETE_BY_KEY -> face.transact(db, repository.tx().deleteByKey(KEY));
    }
  }

  private KinRepository family() {
    return face.repository(KinRepository.class, db);
  }

  private <V> void modify(Row.Modify<V> modify) {
    face.repository(modify.repository(), db).modify(KEY, modify.change());
  }

  private <E> void enhanced(String name, TableSchema<E> schema, E entity, boolean puts) {
    if (face == Face.BLOCKING) {
      var table =
          DynamoDbEnhancedClient.builder()
              .dynamoDbClient(sandbox.client())
              .build()
              .table(name, schema);
      Consumer<E> write = puts ? table::putItem : table::updateItem;
      write.accept(entity);
    } else {
      var table =
          DynamoDbEnhancedAsyncClient.builder()
              .dynamoDbClient(sandbox.asyncClient())
              .build()
              .table(name, schema);
      (puts ? table.putItem(entity) : table.updateItem(entity)).join();
    }
  }

  private String masked(String text) {
    return TIME.matcher(text)
        .replaceAll(time -> Instant.parse(time.group()).isBefore(began) ? "$0" : "NOW")
        .replaceAll("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}", "UUID");
  }
}
