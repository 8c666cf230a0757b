package dev.dynaloom.it.manual.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.annotations.Escaping;
import dev.dynaloom.annotations.KeyOnly;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.errors.MappingException;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Sandbox;
import java.util.Map;
import org.junit.jupiter.api.Test;

@DynaloomTest
class ExistingKeysSamplesTest {
  @Table("Orders")
  @PartitionKey(name = "PK", template = "{tenant}-ORDER-{id}", escaping = Escaping.VERBATIM)
  record Order(@KeyOnly String tenant, @KeyOnly String id, String status) {}

  @Test
  void findsAndKeepsAKeyThatOtherCodeJoined(Sandbox sandbox, OrderRepository orders) {
    String table = sandbox.tablePrefix() + "Orders";
    var item = Map.of("PK", fromS("eu-west-ORDER-1"), "status", fromS("PAID"));
    sandbox.client().putItem(put -> put.tableName(table).item(item));

    Order order = orders.getConsistent(new OrderKey("eu-west", "1")).orElseThrow();
    orders.save(order);

    assertThat(order).isEqualTo(new Order("eu-west", "1", "PAID"));
    assertThat(sandbox.client().scan(scan -> scan.tableName(table).consistentRead(true)).items())
        .containsExactly(item);
    assertThatThrownBy(() -> orders.save(new Order("secret-ORDER", "1", "PAID")))
        .isInstanceOf(MappingException.class)
        .hasMessageContainingAll("tenant", "{tenant}-ORDER-{id}")
        .hasMessageNotContaining("secret");
  }
}
