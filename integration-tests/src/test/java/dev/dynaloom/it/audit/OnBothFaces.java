package dev.dynaloom.it.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.AsyncTable;
import dev.dynaloom.BlockingTable;
import dev.dynaloom.Dynaloom;
import dev.dynaloom.it.query.Face;
import dev.dynaloom.table.Audit;
import dev.dynaloom.table.AuditOptions;
import dev.dynaloom.table.Finding;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Sandbox;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Runs a subclass's audits once on each face. */
@DynaloomTest
@ParameterizedClass
@EnumSource(Face.class)
abstract class OnBothFaces {
  /** Part of every key and value that must stay out of an audit's text. */
  static final String SECRET = "s3cret";

  @Parameter Face face;
  Sandbox sandbox;
  Dynaloom db;

  @BeforeEach
  final void connect(Sandbox fresh) {
    sandbox = fresh;
    db = fresh.dynaloom();
  }

  /** Creates the test's one table, as a repository defines it. */
  final <R extends BlockingTable<?>> R create(Class<R> type) {
    R repository = open(type);
    repository.createTable();
    return repository;
  }

  /** A repository of that table, so that each entity of a test is another release of one class. */
  final <R extends BlockingTable<?>> R open(Class<R> type) {
    return type.cast(repository(type.getName(), sandbox.tablePrefix() + "Audited"));
  }

  /** Audits on the face under test. */
  final Audit audit(BlockingTable<?> table) {
    return face.call(table::audit, asyncTwinOf(table)::audit);
  }

  final Audit audit(BlockingTable<?> table, AuditOptions options) {
    return face.call(() -> table.audit(options), () -> asyncTwinOf(table).audit(options));
  }

  private AsyncTable<?> asyncTwinOf(BlockingTable<?> table) {
    return (AsyncTable<?>)
        repository(
            table.getClass().getName().replace("Repository", "AsyncRepository"), table.tableName());
  }

  private Object repository(String type, String table) {
    try {
      return Class.forName(type)
          .getConstructor(Dynaloom.class, String.class)
          .newInstance(db, table);
    } catch (ReflectiveOperationException e) {
      throw new AssertionError(e);
    }
  }

  final void store(BlockingTable<?> table, Map<String, AttributeValue> item) {
    sandbox.client().putItem(put -> put.tableName(table.tableName()).item(item));
  }

  /** Asserts each finding's kind, place and count, and that no text of the audit has a secret. */
  final List<Finding> assertFinds(BlockingTable<?> table, String... expected) {
    Audit audit = audit(table);
    assertThat(audit.findings())
        .map(it -> it.kind() + " " + it.entity() + "." + it.path() + " " + it.count())
        .containsExactly(expected);
    assertThat(audit.isClean()).isEqualTo(expected.length == 0);
    assertThat(audit + " " + audit.findings().stream().map(Finding::examples).toList())
        .doesNotContainIgnoringCase(SECRET);
    return audit.findings();
  }

  final void assertClean(BlockingTable<?> table) {
    assertFinds(table);
  }
}
