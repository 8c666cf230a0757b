package dev.dynaloom.it.manual.kinds;

import static org.assertj.core.api.Assertions.assertThat;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.annotations.Discriminator;
import dev.dynaloom.annotations.KeyOnly;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Sandbox;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The manual's samples of kinds without an attribute, and of unreadable items. */
@DynaloomTest
class KindsSamplesTest {
  @Table("Shop")
  @Discriminator(byKey = true)
  @PartitionKey(name = "PK", template = "CUSTOMER#{customerId}")
  sealed interface ShopItem permits Customer, Purchase {}

  @Table
  @SortKey(name = "SK", template = "PROFILE")
  record Customer(@KeyOnly String customerId, String name) implements ShopItem {}

  @Table
  @SortKey(name = "SK", template = "PURCHASE#{id}")
  record Purchase(@KeyOnly String customerId, @KeyOnly String id, int cents) implements ShopItem {}

  @Test
  void anUnreadableItemIsLeftOut(Sandbox sandbox, PurchaseRepository purchases) {
    Purchase purchase = purchases.put(new Purchase("c-1", "2", 250));
    new CustomerRepository(sandbox.dynaloom()).put(new Customer("c-1", "Ada"));
    var key = Map.of("PK", fromS("CUSTOMER#c-1"), "SK", fromS("PURCHASE#1"));
    Map<String, AttributeValue> item = new HashMap<>(key);
    item.put("cents", fromS("many"));
    sandbox.client().putItem(it -> it.tableName(purchases.tableName()).item(item));
    List<Map<String, AttributeValue>> toMend = new ArrayList<>();

    List<Purchase> readable =
        purchases.query("c-1").onUnreadable(e -> toMend.add(e.key().orElseThrow())).list();

    assertThat(readable).containsExactly(purchase);
    assertThat(toMend).containsExactly(key);
  }
}
