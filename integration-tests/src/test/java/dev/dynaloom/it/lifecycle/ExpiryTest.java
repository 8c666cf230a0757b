package dev.dynaloom.it.lifecycle;

import static dev.dynaloom.it.lifecycle.SessionFields.SESSION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.annotations.Form;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.StoredAs;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Ttl;
import dev.dynaloom.errors.DynaloomException;
import dev.dynaloom.errors.ItemExistsException;
import dev.dynaloom.errors.ItemNotFoundException;
import dev.dynaloom.errors.MappingException;
import dev.dynaloom.errors.TransactionFailedException;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Feature;
import dev.dynaloom.testkit.Requires;
import dev.dynaloom.testkit.Sandbox;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbEnhancedClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

@DynaloomTest
class ExpiryTest {
  private static final Instant NOW = Instant.parse("2030-06-01T12:00:00.400Z");
  private static final Instant THIS_SECOND = Instant.parse("2030-06-01T12:00:00Z");
  private static final Instant NEXT_SECOND = THIS_SECOND.plusSeconds(1);
  private static final SessionKey EXPIRED = new SessionKey("u", "a-expired");

  private final Sandbox sandbox;
  private final Dynaloom db;
  private final SessionRepository sessions;
  private final Session expired;
  private final Session live;
  private final Session lasting;

  /** The Enhanced Client makes the table without TTL, so that no engine deletes the items. */
  ExpiryTest(Sandbox sandbox) {
    this.sandbox = sandbox;
    db = at(NOW);
    sessions = new SessionRepository(db);
    DynamoDbEnhancedClient.builder()
        .dynamoDbClient(sandbox.client())
        .build()
        .table(sessions.tableName(), SessionSchema.tableSchema())
        .createTable();
    Tables.awaitActive(sandbox, sessions.tableName());
    var earlier = new SessionRepository(at(NOW.minusSeconds(60)));
    expired = earlier.insert(session(EXPIRED.id(), THIS_SECOND).withHits(7));
    live = earlier.insert(session("b-live", NEXT_SECOND));
    lasting = earlier.insert(session("c-lasting", null));
  }

  @Test
  void isStoredAsEpochSeconds() {
    assertThat(stored()).containsEntry("expiresAt", AttributeValue.fromN("1906545600"));
  }

  @Test
  void getsPassOverIt() {
    List<SessionKey> keys =
        List.of(EXPIRED, new SessionKey("u", live.id()), new SessionKey("u", lasting.id()));
    var async = new SessionAsyncRepository(db);

    assertThat(sessions.get(EXPIRED)).isEmpty();
    assertThat(sessions.getConsistent(EXPIRED)).isEmpty();
    assertThat(sessions.getAll(keys)).containsExactly(live, lasting);
    assertThat(async.get(EXPIRED).join()).isEmpty();
    assertThat(async.getAll(keys).join()).containsExactly(live, lasting);
  }

  @Test
  void queriesAndScansPassOverIt() {
    assertThat(sessions.query("u").list()).containsExactly(live, lasting);
    assertThat(sessions.query("u").first()).contains(live);
    assertThat(sessions.query("u").limit(2).pageSize(1).list()).containsExactly(live, lasting);
    assertThat(sessions.query("u").page(1, null).items()).containsExactly(live);
    assertThat(sessions.query("u").filter(SESSION.hits().eq(7)).list()).isEmpty();
    assertThat(sessions.scan().list()).containsExactlyInAnyOrder(live, lasting);
    assertThat(sessions.queryByDevice("phone").list()).containsExactlyInAnyOrder(live, lasting);
    assertThat(sessions.queryByToken("t").list()).hasSize(2);
    assertThat(sessions.queryByToken("t").hydrate().list())
        .containsExactlyInAnyOrder(live, lasting);
  }

  @Test
  void countsLeaveItOut() {
    assertThat(sessions.query("u").count()).isEqualTo(2);
    assertThat(sessions.scan().count()).isEqualTo(2);
    assertThat(sessions.queryByToken("t").count()).isEqualTo(2);
  }

  @Test
  void aCallerCanAskForIt() {
    assertThat(sessions.getIncludingExpired(EXPIRED)).contains(expired);
    assertThat(sessions.query("u").includeExpired().list()).containsExactly(expired, live, lasting);
    assertThat(sessions.scan().includeExpired().count()).isEqualTo(3);
    assertThat(sessions.queryByToken("t").includeExpired().hydrate().list()).contains(expired);
  }

  @Test
  void updateAndModifyDoNotFindIt() {
    Map<String, AttributeValue> before = stored();

    assertThatThrownBy(() -> sessions.update(EXPIRED, SESSION.hits().add(1)))
        .isInstanceOf(ItemNotFoundException.class);
    assertThatThrownBy(() -> sessions.update(EXPIRED, SESSION.hits().set(1).expectVersion(1)))
        .isInstanceOf(ItemNotFoundException.class);
    assertThatThrownBy(() -> sessions.modify(EXPIRED, found -> found.withHits(1)))
        .isInstanceOf(ItemNotFoundException.class);
    assertThat(stored()).isEqualTo(before);
    assertThat(sessions.update(new SessionKey("u", live.id()), SESSION.hits().add(1)).hits())
        .isEqualTo(1);
    assertThat(
            sessions.modify(new SessionKey("u", lasting.id()), found -> found.withHits(2)).hits())
        .isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"insert", "save", "put", "saveAll"})
  void itBlocksNoFirstWriteAndLeavesNothingBehind(String call) {
    set("leftOver", AttributeValue.fromS("x"));
    UnaryOperator<Session> write =
        switch (call) {
          case "insert" -> sessions::insert;
          case "save" -> sessions::save;
          case "put" -> sessions::put;
          default -> session -> sessions.saveAll(List.of(session)).get(0);
        };

    Session fresh = write.apply(session(EXPIRED.id(), null));

    assertThat(fresh)
        .isEqualTo(new Session("u", EXPIRED.id(), "phone", "t", 0, null, NOW, fresh.version()));
    assertThat(sessions.getConsistent(EXPIRED)).contains(fresh);
    assertThat(stored()).doesNotContainKeys("leftOver", "expiresAt");
    assertThatThrownBy(() -> write.apply(session(live.id(), null)))
        .isInstanceOf(DynaloomException.class);
    assertThat(sessions.getConsistent("u", live.id())).contains(live);
  }

  @Test
  void anUpsertStartsAfresh() {
    Session fresh = sessions.update(EXPIRED, SESSION.hits().add(1).upsert());

    assertThat(fresh)
        .isEqualTo(new Session("u", EXPIRED.id(), null, null, 1, null, NOW, fresh.version()));
  }

  @Test
  void deletingItGivesNothing() {
    assertThat(sessions.deleteByKey(EXPIRED)).isEmpty();
    assertThat(stored()).isEmpty();
  }

  @Test
  void whoeverHoldsItsVersionCanRenewIt() {
    Session renewed =
        sessions.save(
            new Session(
                "u",
                EXPIRED.id(),
                null,
                null,
                7,
                NEXT_SECOND,
                expired.createdAt(),
                expired.version()));

    assertThat(sessions.getConsistent(EXPIRED)).contains(renewed);
    assertThat(renewed.version()).isEqualTo(expired.version() + 1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "-1", "1700000000"})
  void aTimeThatDynamoDbIgnoresDoesNotExpire(String seconds) {
    set("expiresAt", AttributeValue.fromN(seconds));

    assertThat(sessions.getConsistent(EXPIRED)).isPresent();
    assertThat(sessions.query("u").count()).isEqualTo(3);
    assertThatThrownBy(() -> sessions.insert(session(EXPIRED.id(), null)))
        .isInstanceOf(ItemExistsException.class);
  }

  @Table
  record Grant(
      @PartitionKey String id, @Ttl Instant until, @StoredAs(Form.EPOCH_SECONDS) Instant other) {}

  @Test
  void noUpdateCopiesSuchATimeAndABatchMayKeepOne(GrantRepository grants) {
    grants.put(new Grant("a", null, Instant.EPOCH));
    Map<String, AttributeValue> never =
        Map.of("id", AttributeValue.fromS("b"), "until", AttributeValue.fromN("0"));
    sandbox.client().putItem(put -> put.tableName(grants.tableName()).item(never));

    assertThatThrownBy(
            () -> grants.update("a", GrantFields.GRANT.until().copyFrom(GrantFields.GRANT.other())))
        .isInstanceOf(MappingException.class);
    assertThat(grants.putAll(grants.getAll(List.of("a", "b")))).isEqualTo(2);
  }

  @Test
  void suchATimeMayStayButIsNeverSet() {
    set("expiresAt", AttributeValue.fromN("0"));
    Session revoked =
        new Session("u", live.id(), null, null, 0, Instant.EPOCH, null, live.version());

    sessions.put(sessions.save(sessions.getConsistent(EXPIRED).orElseThrow()));

    assertThat(stored()).containsEntry("expiresAt", AttributeValue.fromN("0"));
    assertThatThrownBy(() -> sessions.save(revoked))
        .isInstanceOf(MappingException.class)
        .hasMessageContainingAll("expiresAt", "current time");
    assertThat(sessions.getConsistent("u", live.id())).contains(live);
  }

  @Test
  @Requires(Feature.TRANSACTIONS)
  void transactionsFollowTheSameRules() {
    var read = sessions.tx().get(EXPIRED);
    assertThat(db.transactGet(read).get(read)).isEmpty();
    assertThatThrownBy(() -> db.transact(sessions.tx().update(EXPIRED, SESSION.hits().add(1))))
        .isInstanceOf(TransactionFailedException.class);
    assertThatThrownBy(() -> db.transact(sessions.tx().check(EXPIRED)))
        .isInstanceOf(TransactionFailedException.class);

    db.transact(sessions.tx().checkAbsent(EXPIRED));
    db.transact(sessions.tx().save(session(EXPIRED.id(), null)));

    Session fresh = sessions.getConsistent(EXPIRED).orElseThrow();
    assertThat(fresh)
        .isEqualTo(new Session("u", EXPIRED.id(), "phone", "t", 0, null, NOW, fresh.version()));
  }

  private Dynaloom at(Instant time) {
    return sandbox.dynaloomBuilder().clock(Clock.fixed(time, ZoneOffset.UTC)).build();
  }

  private static Session session(String id, Instant expiresAt) {
    return new Session("u", id, "phone", "t", 0, expiresAt, null, 0);
  }

  private void set(String attribute, AttributeValue value) {
    Map<String, AttributeValue> item = new HashMap<>(stored());
    item.put(attribute, value);
    sandbox.client().putItem(r -> r.tableName(sessions.tableName()).item(item));
  }

  private Map<String, AttributeValue> stored() {
    var key = Map.of("user", AttributeValue.fromS("u"), "id", AttributeValue.fromS(EXPIRED.id()));
    return sandbox
        .client()
        .getItem(r -> r.tableName(sessions.tableName()).key(key).consistentRead(true))
        .item();
  }
}
