package dev.dynaloom.it.generated;

import static dev.dynaloom.it.generated.WideFields.WIDE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.RETURNS_DEEP_STUBS;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.Snapshot;
import dev.dynaloom.TransactionResult;
import dev.dynaloom.TxEntityWrite;
import dev.dynaloom.TxRead;
import dev.dynaloom.TxWrite;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.ScanRequest;
import software.amazon.awssdk.services.dynamodb.model.ScanResponse;

class MockingTest {
  private final Wide wide = new Wide();

  @Test
  void aRepositoryCanBeStubbedAndVerifiedByEqualArguments() {
    WideRepository repository = mock();
    when(repository.get("w", 1)).thenReturn(Optional.of(wide));

    repository.update(new WideKey("w", 1), WIDE.number1().add(1).onlyIf(WIDE.flag1().eq(true)));

    assertThat(repository.get("w", 1)).containsSame(wide);
    verify(repository)
        .update(new WideKey("w", 1), WIDE.number1().add(1).onlyIf(WIDE.flag1().eq(true)));
  }

  @Test
  void theResultsOfTransactionsCanBeBuilt() {
    WideRepository unconnected = new WideRepository(Dynaloom.create(mock(DynamoDbClient.class)));
    TxEntityWrite<Wide> insert = unconnected.tx().insert(new Wide());
    TxRead<Wide> present = unconnected.tx().get(new WideKey("w", 1));
    TxRead<Wide> absent = unconnected.tx().get(new WideKey("w", 2));

    TransactionResult result = TransactionResult.of(List.of(insert)).with(insert, wide);
    Snapshot snapshot = Snapshot.of(List.of(present, absent)).with(present, wide);

    assertThat(result.stored(insert)).isSameAs(wide);
    assertThat(snapshot.get(present)).containsSame(wide);
    assertThat(snapshot.get(absent)).isEmpty();
  }

  @Test
  void writesAreEqualIfTheyWouldDoTheSame() {
    Supplier<List<TxWrite>> distinct =
        () -> {
          WideRepository repository = new WideRepository(mock(Dynaloom.class));
          var tx = repository.tx();
          WideKey key = new WideKey("w", 1);
          return List.of(
              tx.insert(wide(1)),
              tx.insert(wide(2)),
              tx.put(wide(1)),
              tx.save(wide(1)),
              tx.save(wide(1), WIDE.flag1().eq(true)),
              tx.delete(wide(1)),
              tx.update(key, WIDE.number1().add(1)),
              tx.update(key, WIDE.number1().add(2)),
              tx.update(key, WIDE.number1().add(1).upsert()),
              tx.update(new WideKey("w", 2), WIDE.number1().add(1)),
              tx.deleteByKey(key),
              tx.check(key),
              tx.checkAbsent(key),
              new WideRepository(mock(Dynaloom.class), "Other").tx().check(key));
        };

    List<TxWrite> writes = distinct.get();

    assertThat(writes)
        .doesNotHaveDuplicates()
        .isEqualTo(distinct.get())
        .hasSameHashCodeAs(distinct.get());
    assertThat(new HashSet<>(writes)).hasSameSizeAs(writes);
  }

  @Test
  void aWriteKeepsItsHashWhenItsEntityIsStampedAndSpreadsByKey() {
    var tx = new WideRepository(mock(Dynaloom.class)).tx();
    Wide entity = wide(1);
    Set<TxWrite> known = new HashSet<>(Set.of(tx.save(entity)));

    entity.version++;

    assertThat(known.contains(tx.save(entity))).isTrue();
    assertThat(IntStream.range(0, 50).map(i -> tx.save(wide(i)).hashCode()).distinct()).hasSize(50);
  }

  @Test
  void aWriteThatCannotBeStoredCanStillBeComparedAndLogged() {
    var tx = new WideRepository(mock(Dynaloom.class)).tx();
    Wide subclass = new Wide() {};

    assertThat(tx.save(subclass))
        .isEqualTo(tx.save(subclass))
        .isNotEqualTo(tx.save(wide(1)))
        .hasSameHashCodeAs(tx.save(subclass));
    assertThat(tx.save(subclass).toString()).contains("save Wide", "would be lost");
    assertThat(tx.get(new WideKey("w", 1))).isNotEqualTo(mock(TxRead.class));
  }

  @Test
  void theSdksRepliesCanBeMocks() {
    DynamoDbClient client = mock();
    ScanResponse reply = mock();
    when(reply.items()).thenReturn(List.of(WideSchema.tableSchema().itemToMap(wide(3), true)));
    when(client.scan(any(ScanRequest.class))).thenReturn(reply);

    assertThat(new WideRepository(Dynaloom.create(client)).scan().list())
        .singleElement()
        .extracting(it -> it.position)
        .isEqualTo(3);
  }

  @Test
  void soAreReads() {
    var tx = new WideAsyncRepository(mock(Dynaloom.class)).tx();

    assertThat(tx.get(new WideKey("w", 1)))
        .isEqualTo(tx.get(new WideKey("w", 1)))
        .hasSameHashCodeAs(tx.get(new WideKey("w", 1)))
        .isNotEqualTo(tx.get(new WideKey("w", 2)));
  }

  @Test
  void aRepositoryOnAMockedDynaloomSendsNothing() {
    WideRepository repository = new WideRepository(mock(Dynaloom.class));

    assertThatThrownBy(() -> repository.get("w", 1)).hasMessageContaining("mocked Dynaloom");
    assertThatThrownBy(() -> repository.put(wide(1))).hasMessageContaining("mocked Dynaloom");
  }

  private static Wide wide(int position) {
    Wide wide = new Wide();
    wide.id = "w";
    wide.position = position;
    return wide;
  }

  @Test
  void aWholeQueryChainCanBeStubbed() {
    WideRepository repository = mock(RETURNS_DEEP_STUBS);
    when(repository.query("w").wherePosition().gt(1).descending().limit(5).list())
        .thenReturn(List.of(wide));

    assertThat(repository.query("w").wherePosition().gt(1).descending().limit(5).list())
        .containsExactly(wide);
  }

  @Test
  void anAsynchronousQueryCanBeStubbed() {
    WideAsyncRepository repository = mock(RETURNS_DEEP_STUBS);
    when(repository.query("w").filter(WIDE.flag1().exists()).count())
        .thenReturn(CompletableFuture.completedFuture(3L));

    assertThat(repository.query("w").filter(WIDE.flag1().exists()).count())
        .isCompletedWithValue(3L);
  }
}
