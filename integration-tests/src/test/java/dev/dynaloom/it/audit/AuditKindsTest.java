package dev.dynaloom.it.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.annotations.Discriminator;
import dev.dynaloom.annotations.KeyOnly;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.table.Audit;
import dev.dynaloom.table.AuditOptions;
import dev.dynaloom.table.Finding;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

class AuditKindsTest extends OnBothFaces {
  @Table("Shop")
  @Discriminator(attribute = "type")
  @PartitionKey(name = "PK", template = "C#{customer}")
  sealed interface Traded permits Client, Sale {}

  @Table
  @SortKey(name = "SK", template = "PROFILE")
  record Client(String customer, String name) implements Traded {}

  @Table
  @SortKey(name = "SK", template = "O#{id}")
  record Sale(String customer, String id) implements Traded {}

  /** What Sale was called before. */
  @Table
  @Discriminator
  @PartitionKey(name = "PK", template = "C#{customer}")
  @SortKey(name = "SK", template = "O#{id}")
  record Deal(String customer, String id) {}

  @Table
  @Discriminator("Deal")
  @PartitionKey(name = "PK", template = "C#{customer}")
  @SortKey(name = "SK", template = "O#{id}")
  record RenamedSale(String customer, String id) {}

  @Table
  @Discriminator
  @PartitionKey(name = "PK", template = "W#{id}")
  @SortKey(name = "SK", template = "W")
  record Depot(String id) {}

  @Table("Keyed")
  @Discriminator(byKey = true)
  sealed interface Keyed permits Team, Player {}

  @Table
  @PartitionKey(name = "PK", template = "TEAM#{id}")
  record Team(@KeyOnly String id) implements Keyed {}

  @Table
  @PartitionKey(name = "PK", template = "PLAYER#{id}")
  record Player(@KeyOnly String id) implements Keyed {}

  @Test
  void aRenamedClassIsToldItsOldDiscriminator() {
    create(DealRepository.class).put(new Deal(SECRET, "1"));

    Finding found = assertFinds(open(TradedRepository.class), "UNKNOWN_KIND Sale.type 1").get(0);

    assertThat(found.remedy()).contains("@Discriminator(\"Deal\")");
    assertThat(found.keys())
        .containsExactly(Map.of("PK", fromS("C#" + SECRET), "SK", fromS("O#1")));
    assertFinds(open(SaleRepository.class), "UNKNOWN_KIND Sale.type 1");
    assertClean(open(RenamedSaleRepository.class));
  }

  @Test
  void aMemberPassesOverItsSiblings() {
    ClientRepository clients = create(ClientRepository.class);
    clients.put(new Client("c", "Ann"));
    store(clients, sale("1", Map.of("type", fromS("Sale"), "note", fromS(SECRET))));
    store(clients, sale("2", Map.of()));

    assertThat(audit(clients)).isEqualTo(new Audit(clients.tableName(), 3, 1, true, List.of()));
    assertFinds(
        open(TradedRepository.class),
        "MISSING_DISCRIMINATOR Sale.type 1",
        "ERASED_BY_PUT Sale.note 1");
  }

  @Test
  void aBackfillAddsTheDiscriminator() {
    store(create(TradedRepository.class), sale(SECRET, Map.of()));
    TradedRepository shop = open(TradedRepository.class);

    assertFinds(shop, "MISSING_DISCRIMINATOR Sale.type 1");
    assertThat(assertFinds(open(DealRepository.class), "UNKNOWN_KIND . 1").get(0).remedy())
        .contains("sealed");
    shop.backfill();
    assertClean(shop);
  }

  @Test
  void aKindOutsideTheFamilyIsUnknownUntilItIsNamed() {
    create(DepotRepository.class).put(new Depot(SECRET));
    TradedRepository shop = open(TradedRepository.class);

    Finding found = assertFinds(shop, "UNKNOWN_KIND .type 1").get(0);

    assertThat(found.examples().get(0).value()).isEqualTo(fromS("Depot"));
    assertThat(audit(shop, AuditOptions.defaults().besides(DepotSchema.INSTANCE)).isClean())
        .isTrue();
  }

  @Test
  void aDiscriminatorThatIsNoNameStaysOutOfTheText() {
    TradedRepository shop = create(TradedRepository.class);
    store(shop, sale("1", Map.of("type", fromS(SECRET + "@example.org"))));
    store(shop, sale("2", Map.of("type", fromN("7"))));

    assertFinds(open(TradedRepository.class), "UNKNOWN_KIND . 1", "UNKNOWN_KIND Sale.type 1");
  }

  @Test
  void aKeyInAnotherCaseIsOfNoKind() {
    TeamRepository teams = create(TeamRepository.class);
    store(teams, Map.of("PK", fromS("PLAYER#1")));
    store(teams, Map.of("PK", fromS("team#" + SECRET)));

    Finding found = assertFinds(open(TeamRepository.class), "UNKNOWN_KIND . 1").get(0);

    assertThat(found.remedy()).contains("letter case");
    assertThat(found.keys()).containsExactly(Map.of("PK", fromS("team#" + SECRET)));
  }

  private static Map<String, AttributeValue> sale(String id, Map<String, AttributeValue> more) {
    Map<String, AttributeValue> item = new HashMap<>(more);
    item.putAll(Map.of("PK", fromS("C#c"), "SK", fromS("O#" + id), "id", fromS(id)));
    return item;
  }
}
