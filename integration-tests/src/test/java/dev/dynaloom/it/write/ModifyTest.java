package dev.dynaloom.it.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Ttl;
import dev.dynaloom.annotations.Versioned;
import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.errors.ItemNotFoundException;
import dev.dynaloom.errors.VersionConflictException;
import dev.dynaloom.expression.Update;
import dev.dynaloom.it.support.Fault;
import dev.dynaloom.it.support.Reply;
import dev.dynaloom.it.write.Account.Address;
import dev.dynaloom.testkit.Feature;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ResourceNotFoundException;

class ModifyTest extends OnBothFaces {
  @Table
  record Permit(@PartitionKey String id, @Ttl Instant until, @Versioned long version) {}

  private AccountRepository accounts;

  @BeforeEach
  void table() {
    accounts = open(AccountRepository.class);
  }

  @Test
  void keepsWhatTheClassDoesNotMapAtEveryDepth() {
    AttributeValue oslo =
        AttributeValue.fromM(
            Map.of("city", text("Oslo"), "street", text("Main"), "zip", text("1")));
    putRaw(
        accounts,
        Map.of(
            "id",
            text("a"),
            "newer",
            text("x"),
            "address",
            oslo,
            "earlier",
            AttributeValue.fromL(List.of(oslo)),
            "version",
            number(1)));
    Address bergen = new Address("Bergen", null);

    Account result =
        accounts.modify(
            "a",
            account -> account.withAddresses(bergen, List.of(bergen, account.earlier().get(0))));

    assertThat(accounts.getConsistent("a")).contains(result);
    assertThat(raw(accounts, "a"))
        .isEqualTo(
            Map.of(
                "id", text("a"),
                "newer", text("x"),
                "address", AttributeValue.fromM(Map.of("city", text("Bergen"), "zip", text("1"))),
                "earlier",
                    AttributeValue.fromL(
                        List.of(AttributeValue.fromM(Map.of("city", text("Bergen"))), oslo)),
                "version", number(2)));
  }

  @Test
  void tellsAnObjectWithOtherMembersFromAMapWithOtherSpellings() {
    HouseRepository houses = open(HouseRepository.class);
    AttributeValue hall = map(Map.of("name", text("Hall"), "newer", text("x")));
    putRaw(houses, Map.of("id", text("h"), "rooms", map(Map.of("1", hall))));
    putRaw(houses, Map.of("id", text("i"), "rooms", map(Map.of("01", hall))));

    for (String id : List.of("h", "i")) {
      houses.modify(id, house -> new House(id, Map.of(1, new House.Room("Hall", 2)), null, 0));
    }

    assertThat(raw(houses, "h").get("rooms").m().get("1").m())
        .isEqualTo(Map.of("name", text("Hall"), "newer", text("x"), "windows", number(2)));
    assertThat(raw(houses, "i").get("rooms").m()).containsOnlyKeys("1");
  }

  @Test
  void anotherMemberOfASealedTypeInheritsNothing() {
    HouseRepository houses = open(HouseRepository.class);
    AttributeValue stove =
        map(Map.of("type", text("Stove"), "fuel", text("oak"), "watts", number(9)));
    putRaw(houses, Map.of("id", text("h"), "heating", stove));

    House result =
        houses.modify("h", house -> new House("h", null, new House.Pump("air", null), 0));

    assertThat(houses.getConsistent("h")).contains(result);
  }

  @Test
  void changesMoreMapEntriesThanAnExpressionHolds() {
    Map<String, Integer> before = new HashMap<>();
    IntStream.range(0, 600).forEach(i -> before.put("k" + i, i));
    accounts.insert(new Account("a", null, 0, null, null, null, null, Set.of(), before, null, 0));

    for (String dropped : List.of("k0", "k1")) {
      Account result =
          accounts.modify(
              "a",
              account -> {
                Map<String, Integer> raised = new HashMap<>(account.scores());
                raised.replaceAll((name, score) -> score + 1);
                raised.remove(dropped);
                return new Account("a", null, 0, null, null, null, null, Set.of(), raised, null, 0);
              });
      assertThat(accounts.getConsistent("a")).contains(result);
      assertThat(result.scores()).doesNotContainKey(dropped);
    }
  }

  @Test
  void writesNothingIfNothingChanged() {
    Account stored = accounts.insert(Account.of("a", 1));

    assertThat(accounts.modify("a", account -> account.withVersion(77))).isEqualTo(stored);
    assertThat(proxy.requests("UpdateItem")).isEmpty();
  }

  @Test
  void startsOverAfterAnotherWrite() {
    Account stored = accounts.insert(Account.of("a", 1));
    proxy.script(
        "UpdateItem",
        Fault.NONE.precededBy(() -> direct(AccountRepository.class).save(stored.withBalance(10))));

    assertThat(accounts.modify("a", account -> account.withBalance(account.balance() + 1)))
        .isEqualTo(Account.of("a", 11).withVersion(stored.version() + 2));
  }

  @Test
  void anExpectedVersionNeverStartsOver() {
    Account stored = accounts.insert(Account.of("a", 1));
    proxy.script(
        "UpdateItem", Fault.NONE.precededBy(() -> direct(AccountRepository.class).save(stored)));

    assertThatThrownBy(
            () -> accounts.modify("a", stored.version(), account -> account.withBalance(5)))
        .isInstanceOf(VersionConflictException.class);
    assertThatThrownBy(() -> accounts.modify("a", stored.version(), account -> account))
        .isInstanceOf(VersionConflictException.class);
    assertThat(
            accounts.modify("a", stored.version() + 1, account -> account.withBalance(5)).version())
        .isEqualTo(stored.version() + 2);
  }

  @Test
  void givesUpAfterTheConfiguredAttempts() {
    accounts.insert(Account.of("a", 1));
    AccountRepository impatient =
        face.repository(AccountRepository.class, builder().conflictAttempts(2).build());
    proxy.always(
        "UpdateItem",
        Fault.NONE.precededBy(() -> direct(AccountRepository.class).update("a", Update.empty())));

    assertThatThrownBy(() -> impatient.modify("a", account -> account.withBalance(5)))
        .isInstanceOf(VersionConflictException.class)
        .hasMessageContaining("2 times");
  }

  @Test
  void waitingForATransactionIsNoLostRace() {
    accounts.insert(Account.of("a", 1));
    Fault race =
        Fault.NONE.precededBy(() -> direct(AccountRepository.class).update("a", Update.empty()));
    proxy.script(
        "UpdateItem", race, Fault.reply(Reply.error("TransactionConflictException")), race);

    assertThat(
            face.repository(AccountRepository.class, builder().conflictAttempts(3).build())
                .modify("a", account -> account.withBalance(5))
                .balance())
        .isEqualTo(5);
  }

  @Test
  void anItemThatExpiresWhileTheFunctionRunsStaysExpired() {
    PermitRepository permits = open(PermitRepository.class);
    permits.insert(new Permit("p", START.plusSeconds(10), 0));

    assertThatThrownBy(
            () ->
                permits.modify(
                    "p",
                    permit -> {
                      now = START.plusSeconds(20);
                      return new Permit("p", START.plusSeconds(99), 0);
                    }))
        .isInstanceOf(ItemNotFoundException.class);
  }

  @Test
  void doesNotBringBackAnItemDeletedMeanwhile() {
    accounts.insert(Account.of("a", 1));
    proxy.script(
        "UpdateItem",
        Fault.NONE.precededBy(() -> direct(AccountRepository.class).deleteByKey("a")));

    assertThatThrownBy(() -> accounts.modify("a", account -> account.withBalance(5)))
        .isInstanceOf(ItemNotFoundException.class);
    assertThatThrownBy(() -> accounts.modify("a", account -> account))
        .isInstanceOf(ItemNotFoundException.class);
    assertThat(raw(accounts, "a")).isEmpty();
  }

  @Test
  void refusesAChangedKeyAndPassesTheFunctionsExceptionOn() {
    Account stored = accounts.insert(Account.of("a", 1));
    RuntimeException own = new VersionConflictException("Other", "from a nested call", null, null);

    assertThatThrownBy(() -> accounts.modify("a", account -> Account.of("b", 1)))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining("changed the key");
    assertThatThrownBy(
            () ->
                accounts.modify(
                    "a",
                    account -> {
                      throw own;
                    }))
        .isSameAs(own);
    assertThat(accounts.getConsistent("a")).contains(stored);
  }

  @Test
  void evenTheSdksOwnExceptionPassesUnchanged() {
    accounts.insert(Account.of("a", 1));
    RuntimeException own = ResourceNotFoundException.builder().build();

    assertThatThrownBy(
            () ->
                accounts.modify(
                    "a",
                    account -> {
                      throw own;
                    }))
        .isSameAs(own);
  }

  @Test
  void sixteenThreadsLoseNoIncrement() {
    long first = accounts.insert(Account.of("a", 0)).version();
    // moto lets two updates pass one condition, and is too slow for the full race.
    boolean atomic = sandbox.engine().supports(Feature.ATOMIC_WRITES);
    proxy.serialise();
    AccountRepository racing =
        atomic ? face.repository(AccountRepository.class, sandbox.dynaloom()) : accounts;
    int each = atomic && face == Face.BLOCKING ? 100 : 2;

    Workers.run(
        16,
        random -> {
          for (int i = 0; i < each; i++) {
            racing.modify("a", account -> account.withBalance(account.balance() + 1));
          }
        });

    assertThat(accounts.getConsistent("a"))
        .contains(Account.of("a", 16L * each).withVersion(first + 16L * each));
  }
}
