package dev.dynaloom.it.forms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.errors.ConditionFailedException;
import dev.dynaloom.expression.Condition;
import dev.dynaloom.expression.Update;
import dev.dynaloom.it.forms.RelicClaims.Claim;
import dev.dynaloom.it.forms.RelicEdits.Edit;
import dev.dynaloom.it.query.Dice;
import dev.dynaloom.it.query.Face;
import dev.dynaloom.it.support.FaultProxy;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Sandbox;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Seeded conditions and updates, on items in every form, agree with plain Java on the entities. */
@DynaloomTest
class OtherFormsModelTest {
  private final Dice dice = new Dice(1);
  private Sandbox sandbox;
  private FaultProxy proxy;
  private RelicRepository direct;
  private RelicRepository relics;

  private record Row(Relic entity, Map<String, AttributeValue> item) {
    boolean meets(Claim claim) {
      return claim.meaning().test(entity, item);
    }
  }

  @BeforeEach
  void connect(Sandbox fresh, RelicRepository repository) {
    sandbox = fresh;
    direct = repository;
    proxy = new FaultProxy(fresh);
    relics = new RelicRepository(proxy.dynaloom());
  }

  @AfterEach
  void disconnect() {
    proxy.close();
  }

  @Test
  void filtersAndCounts(RelicAsyncRepository async) {
    List<Row> rows = IntStream.range(0, 16).mapToObj(n -> storeAny("r" + n)).toList();
    RelicClaims claims = new RelicClaims(dice);

    claims.all.addAll(claims.onWholes);
    for (Claim leaf : claims.all) {
      Claim claim = dice.roll(0, 3) == 0 ? leaf.negate() : leaf;
      assertThat(direct.scan().filter(claim.condition()).list())
          .as("%s", claim.condition())
          .containsExactlyInAnyOrderElementsOf(matching(rows, claim));
    }
    for (int round = 0; round < 20; round++) {
      Claim claim = claims.tree(claims.all, 3);
      assertThat(
              Face.values()[round % 2]
                  .read(direct.scan(), async.scan())
                  .filter(claim.condition())
                  .count())
          .as("%s", claim.condition())
          .isEqualTo(matching(rows, claim).size());
    }
  }

  @Test
  void guards() {
    RelicClaims claims = new RelicClaims(dice);
    for (int round = 0; round < 12; round++) {
      Row row = storeAny("r");
      for (int i = 0; i < 12; i++) {
        Claim claim = claims.tree(claims.all, i % 3);
        assertThat(passes(claim.condition()))
            .as("%s on %s", claim.condition(), row.item)
            .isEqualTo(row.meets(claim));
      }
    }
  }

  @Test
  void guardsOnOurOwnFormTakeOneRequest() {
    Row row = null;
    List<Claim> claims = new RelicClaims(dice).decidable;
    for (int i = 0; i < claims.size(); i++) {
      if (i % 20 == 0) {
        direct.put(storeAny("r").entity);
        row = stored("r");
      }
      Claim claim = row.meets(claims.get(i)) ? claims.get(i) : claims.get(i).negate();
      proxy.forgetRequests();
      assertThat(passes(claim.condition())).as("%s on %s", claim.condition(), row.item).isTrue();
      assertThat(proxy.operations()).as("%s on %s", claim.condition(), row.item).hasSize(1);
    }
  }

  @Test
  void updates() throws ReflectiveOperationException {
    RelicClaims claims = new RelicClaims(dice);
    for (int round = 0; round < 40; round++) {
      Row row = storeAny("r");
      Map<String, Object> expected = propertiesOf(row.entity);
      Claim claim = claims.tree(claims.all, 1);
      Update<Relic> update =
          Update.<Relic>empty().onlyIf((row.meets(claim) ? claim : claim.negate()).condition());
      for (Edit edit : RelicEdits.of(row.entity, dice)) {
        if (dice.roll(0, 2) == 0) {
          update = update.and(edit.update());
          expected.put(edit.property(), edit.expected());
        }
      }
      try {
        assertThat(propertiesOf(direct.update("r", update))).isEqualTo(expected);
      } catch (RuntimeException | AssertionError e) {
        throw new AssertionError(update + " on " + row.item, e);
      }
    }
  }

  private boolean passes(Condition<Relic> condition) {
    try {
      relics.update("r", Update.<Relic>empty().onlyIf(condition));
      return true;
    } catch (ConditionFailedException refused) {
      return false;
    }
  }

  private Row storeAny(String id) {
    sandbox
        .client()
        .putItem(put -> put.tableName(direct.tableName()).item(new Spellings(dice).item(id)));
    return stored(id);
  }

  private Row stored(String id) {
    Map<String, AttributeValue> key = Map.of("id", AttributeValue.fromS(id));
    return new Row(
        direct.getConsistent(id).orElseThrow(),
        sandbox.client().getItem(get -> get.tableName(direct.tableName()).key(key)).item());
  }

  private static List<Relic> matching(List<Row> rows, Claim claim) {
    return rows.stream().filter(row -> row.meets(claim)).map(Row::entity).toList();
  }

  private static Map<String, Object> propertiesOf(Relic relic) throws ReflectiveOperationException {
    Map<String, Object> properties = new TreeMap<>();
    for (RecordComponent component : Relic.class.getRecordComponents()) {
      properties.put(component.getName(), component.getAccessor().invoke(relic));
    }
    return properties;
  }
}
