package dev.dynaloom.it.write;

import static dev.dynaloom.it.write.SubscriberFields.SUBSCRIBER;
import static dev.dynaloom.table.Finding.Kind.DUPLICATE_VALUE;
import static dev.dynaloom.table.Finding.Kind.UNCLAIMED_VALUE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.errors.MappingException;
import dev.dynaloom.errors.TableNotFoundException;
import dev.dynaloom.errors.TableNotReadyException;
import dev.dynaloom.errors.UniqueViolationException;
import dev.dynaloom.it.support.Fault;
import dev.dynaloom.it.write.Uniques.Clerk;
import dev.dynaloom.it.write.Uniques.Subscriber;
import dev.dynaloom.table.AuditOptions;
import dev.dynaloom.table.BackfillOptions;
import dev.dynaloom.table.MigrationPlan;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Unique values in a table that was, or still is, written without claims. */
class UniqueRolloutTest extends WithClaims {
  @Test
  void aBackfillClaimsWhatIsStoredAndReportsDuplicates() {
    SubscriberRepository users = open(SubscriberRepository.class);
    sandbox.client().deleteTable(it -> it.tableName(users.tableName() + ".unique"));
    putRaw(users, Map.of("id", text("a"), "email", text("a"), "number", number(7)));
    putRaw(users, Map.of("id", text("b"), "email", text("b"), "number", text("7.0")));
    assertThatThrownBy(() -> users.insert(Subscriber.of("c", "c")))
        .isInstanceOf(TableNotFoundException.class)
        .hasMessageContaining(".unique");
    assertThat(audited(users))
        .containsExactly("UNCLAIMED_VALUE email 2", "UNCLAIMED_VALUE number 2");
    MigrationPlan plan = users.planMigration();
    assertThat(plan.needsBackfill()).isTrue();
    users.migrate(plan);

    Subscriber fresh = users.insert(Subscriber.of("c", "c"));
    assertThat(users.getByEmail("c")).contains(fresh);
    assertThat(users.backfill(BackfillOptions.defaults().dryRun()).updated()).isEqualTo(2);
    assertTaken("number", () -> users.backfill(BackfillOptions.defaults().withSegments(1)));
    assertThatThrownBy(() -> users.getByEmail("none"))
        .isInstanceOf(TableNotReadyException.class)
        .hasMessageContaining("backfill()");

    List<UniqueViolationException> found = new ArrayList<>();
    users.backfill(
        BackfillOptions.defaults().onFailure((key, e) -> found.add((UniqueViolationException) e)));
    assertThat(found).hasSize(1);
    String twin = found.get(0).key().get("id").s();
    String holder = found.get(0).holderKey().get("id").s();
    assertThat(List.of(twin, holder)).containsExactlyInAnyOrder("a", "b");
    assertThat(audited(users)).containsExactly("DUPLICATE_VALUE number 1");
    assertThat(users.getByEmail(twin)).isPresent();
    assertThat(users.getByEmail("none")).isEmpty();

    users.update(twin, SUBSCRIBER.number().set(BigDecimal.ONE));
    assertThat(users.getByNumber(BigDecimal.valueOf(7))).map(Subscriber::id).contains(holder);
    assertThat(users.backfill().updated()).isZero();
  }

  @Test
  void claimsThatAnotherWriterLeftBehindHoldNothing() {
    SubscriberRepository users = open(SubscriberRepository.class);
    users.saveAll(Stream.of("a", "b", "c", "d").map(id -> Subscriber.of(id, id)));
    sandbox.client().deleteItem(it -> it.tableName(users.tableName()).key(Map.of("id", text("a"))));
    putRaw(users, Map.of("id", text("b"), "email", text("moved")));
    putRaw(users, Map.of("id", text("c")));
    putRaw(users, Map.of("id", text("d"), "email", text("d"), "visits", text("unreadable")));

    assertThat(users.getByEmail("b")).isEmpty();
    face.transact(
        builder().conflictAttempts(1).build(),
        users.tx().checkAbsent("a"),
        users.tx().insert(Subscriber.of("e", "a")),
        users.tx().insert(Subscriber.of("f", "b")));
    assertTaken("email", () -> users.insert(Subscriber.of("g", "d")));
    assertThatThrownBy(() -> users.getByEmail("d")).isInstanceOf(MappingException.class);
    users.deleteAllByKey(List.of("d"));
    assertThat(owners(users)).containsExactlyInAnyOrder("c", "e", "f");

    assertThat(audited(users)).containsExactly("UNCLAIMED_VALUE email 1");
    users.backfill();
    assertThat(owners(users)).containsExactlyInAnyOrder("b", "e", "f");

    // An item that gives its value up once it is scanned lacks no claim.
    proxy.script(
        "Scan", Fault.NONE.followedBy(() -> direct(SubscriberRepository.class).deleteByKey("e")));
    assertThat(audited(users)).isEmpty();
  }

  @Test
  void aClaimStaysIfItsOwnerComesBackWhileItIsRemoved() {
    SubscriberRepository users = open(SubscriberRepository.class);
    users.insert(Subscriber.of("a", "x"));
    putRaw(users, Map.of("id", text("a")));
    proxy.script(
        "TransactWriteItems",
        Fault.NONE,
        Fault.NONE.precededBy(
            () -> direct(SubscriberRepository.class).update("a", SUBSCRIBER.email().set("x"))));

    assertTaken("email", () -> users.insert(Subscriber.of("b", "x")));
  }

  @Test
  void aBackfillStoresADerivedValueAndMovesItsClaim() {
    ClerkRepository clerks = open(ClerkRepository.class);
    clerks.insert(new Clerk("t", "1", "Old"));
    Map<String, AttributeValue> item =
        new HashMap<>(sandbox.client().scan(it -> it.tableName(clerks.tableName())).items().get(0));
    item.put("login", text("New"));
    putRaw(clerks, item);
    item.putAll(Map.of("sk", text("CLERK#2"), "id", text("2"), "login", text("Other")));
    item.remove("handle");
    putRaw(clerks, item);
    assertThat(clerks.getByHandle("t", "old")).isEmpty();

    assertThat(clerks.backfill().updated()).isEqualTo(2);

    assertThat(clerks.getByHandle("t", "new")).contains(new Clerk("t", "1", "New"));
    assertThat(owners(clerks)).containsExactlyInAnyOrder("CLERK#1", "CLERK#2");
  }

  private static List<String> audited(SubscriberRepository users) {
    return users.audit(AuditOptions.defaults().withSegments(1)).findings().stream()
        .filter(it -> it.kind() == DUPLICATE_VALUE || it.kind() == UNCLAIMED_VALUE)
        .map(it -> it.kind() + " " + it.path() + " " + it.count())
        .toList();
  }
}
