package dev.dynaloom.it.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.errors.TableNotFoundException;
import dev.dynaloom.it.support.FaultProxy;
import dev.dynaloom.table.Audit;
import dev.dynaloom.table.AuditOptions;
import dev.dynaloom.table.Finding;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AuditScanTest extends OnBothFaces {
  @Table
  record Memo(@PartitionKey int id, String text) {}

  @Table
  record Bare(@PartitionKey int id) {}

  private FaultProxy proxy;
  private BareRepository bare;

  @BeforeEach
  void fill() {
    create(MemoRepository.class)
        .putAll(IntStream.range(0, 40).mapToObj(id -> new Memo(id, id < 30 ? SECRET : null)));
    proxy = new FaultProxy(sandbox);
    db = proxy.dynaloom();
    bare = open(BareRepository.class);
  }

  @AfterEach
  void disconnect() {
    proxy.close();
  }

  @Test
  void theDefaultReadsEverythingAndWritesNothing() {
    Audit audit = audit(bare);

    assertThat(audit.toString())
        .startsWith(
            "Table "
                + bare.tableName()
                + " has 1 finding: 40 items read, which is the whole table.\n"
                + "- ERASED_BY_PUT Bare.text, 30 items. No property");
    assertThat(audit.findings(Finding.Kind.ERASED_BY_PUT).get(0).keys()).hasSize(5);
    assertThat(audit.findings(Finding.Kind.UNREADABLE)).isEmpty();
    assertThat(proxy.operations()).containsOnly("Scan");
    assertThat(proxy.requests()).allMatch(it -> it.json().get("ConsistentRead").asBoolean());
  }

  @Test
  void aSampleSaysThatItIsOne() {
    List<Long> progress = new CopyOnWriteArrayList<>();
    MemoRepository memos = open(MemoRepository.class);

    Audit audit = audit(memos, AuditOptions.defaults().withSample(7).onProgress(progress::add));

    assertThat(audit).isEqualTo(new Audit(memos.tableName(), 7, 7, false, List.of()));
    assertThat(audit.toString())
        .startsWith("A sample of")
        .endsWith("7 items read, and the rest not.");
    assertThat(progress).isSorted().endsWith(7L);
    assertThat(audit(memos, AuditOptions.defaults().withSample(1000)).isWholeTable()).isTrue();
  }

  @Test
  void segmentsAndACapacityLimitReachTheRequests() {
    Audit audit = audit(bare, AuditOptions.defaults().withSegments(2).withCapacityLimit(10_000));

    assertThat(audit.scanned()).isEqualTo(40);
    assertThat(proxy.requests())
        .allMatch(it -> it.json().get("TotalSegments").asInt() == 2)
        .allMatch(it -> it.json().has("ReturnConsumedCapacity"));
  }

  @Test
  void aFailedScanGivesNoAudit() {
    assertThatThrownBy(() -> audit(new BareRepository(db, "Missing")))
        .isInstanceOf(TableNotFoundException.class);
  }

  @Test
  void optionsOutOfRangeAreRefused() {
    AuditOptions options = AuditOptions.defaults();

    assertThatIllegalArgumentException().isThrownBy(() -> options.withSample(0));
    assertThatIllegalArgumentException().isThrownBy(() -> options.withSegments(257));
    assertThatIllegalArgumentException().isThrownBy(() -> options.withCapacityLimit(Double.NaN));
  }
}
