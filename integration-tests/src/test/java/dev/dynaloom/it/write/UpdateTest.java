package dev.dynaloom.it.write;

import static dev.dynaloom.it.write.AccountFields.ACCOUNT;
import static dev.dynaloom.it.write.NoteFields.NOTE;
import static dev.dynaloom.it.write.RotaFields.ROTA;
import static dev.dynaloom.it.write.TicketFields.TICKET;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.errors.AppliedButUnreadableException;
import dev.dynaloom.errors.ConditionFailedException;
import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.errors.ItemNotFoundException;
import dev.dynaloom.expression.Update;
import dev.dynaloom.it.support.Fault;
import dev.dynaloom.it.support.Reply;
import dev.dynaloom.it.support.Request;
import dev.dynaloom.it.write.Account.Address;
import dev.dynaloom.testkit.Feature;
import dev.dynaloom.testkit.Requires;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

class UpdateTest extends OnBothFaces {
  @Table
  record Rota(@PartitionKey String id, List<Set<String>> shifts, String lead, String deputy) {}

  private AccountRepository accounts;

  @BeforeEach
  void table() {
    accounts = open(AccountRepository.class);
    accounts.insert(Account.of("a", 1));
  }

  @Test
  void createsAnItemOnlyAsAnUpsert() {
    Update<Account> deposit = ACCOUNT.balance().add(5L);

    assertThatThrownBy(() -> accounts.update("b", deposit))
        .isInstanceOf(ItemNotFoundException.class);
    Account created = accounts.update("b", deposit.upsert());
    assertThat(created).isEqualTo(Account.of("b", 5).withVersion(created.version()));
    assertThat(accounts.update("b", deposit.upsert()))
        .isEqualTo(Account.of("b", 10).withVersion(created.version() + 1));
  }

  @Test
  void repeatedConditionsMustAllHold() {
    Update<Account> both =
        ACCOUNT.note().set("x").onlyIf(ACCOUNT.balance().eq(2L)).onlyIf(ACCOUNT.balance().eq(1L));

    assertThatThrownBy(() -> accounts.update("a", both))
        .isInstanceOf(ConditionFailedException.class);
  }

  @Test
  void overlappingPathsAreNamed() {
    Update<Account> nested = ACCOUNT.address().city().set("Oslo").and(ACCOUNT.address().remove());
    Update<Account> twice = ACCOUNT.tags().add("x").and(ACCOUNT.tags().delete("y"));

    assertThatThrownBy(() -> accounts.update("a", nested))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining("address and address.city");
    assertThatThrownBy(() -> accounts.update("a", twice))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining("tags twice");
  }

  @Test
  void aMissingElementOrSourceIsNamed() {
    Account before = accounts.update("a", ACCOUNT.log().append("one"));

    assertThatThrownBy(() -> accounts.update("a", ACCOUNT.log().at(3).set("x")))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining("log[3]");
    assertThatThrownBy(() -> accounts.update("a", ACCOUNT.note().copyFrom(ACCOUNT.owner())))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining("note cannot be copied from owner");
    assertThat(accounts.getConsistent("a")).contains(before);
  }

  @Test
  void aMapKeyStaysOutOfMessages() {
    putRaw(accounts, Map.of("id", text("a"), "scores", text("none")));
    assertThatThrownBy(() -> accounts.update("a", ACCOUNT.scores().at("ann@example.com").set(1)))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining("scores is stored as no map")
        .hasMessageNotContaining("ann@");
  }

  @Test
  void nullFromAnotherToolCountsAsAbsent() {
    AttributeValue none = AttributeValue.fromNul(true);
    putRaw(
        accounts,
        Map.of(
            "id", text("n"), "note", none, "visits", none, "log", none, "tags", none, "version",
            number(1)));

    assertThat(accounts.update("n", ACCOUNT.note().setIfAbsent("first")).note()).isEqualTo("first");
    Account updated =
        accounts.update(
            "n",
            ACCOUNT.visits().add(2).and(ACCOUNT.log().append("x")).and(ACCOUNT.tags().add("t")));
    assertThat(updated)
        .isEqualTo(
            new Account("n", null, 0, 2, null, List.of("x"), null, Set.of("t"), null, "first", 3));
  }

  @Test
  void saysWhenItAppliedButLeftAnUnreadableItem() {
    putRaw(accounts, Map.of("id", text("a"), "visits", text("many")));

    assertThatThrownBy(() -> accounts.update("a", ACCOUNT.balance().add(1L)))
        .isInstanceOf(AppliedButUnreadableException.class)
        .hasMessageContaining("visits");
    assertThat(raw(accounts, "a")).containsEntry("balance", number(1));
  }

  @Test
  void anUpdatePastTheLimitsIsRefusedUnsent() {
    Update<Account> many = Update.empty();
    for (int i = 0; i < 151; i++) {
      many = many.and(ACCOUNT.scores().at("k" + i).add(1));
    }
    Update<Account> tooMany = many;
    proxy.forgetRequests();

    assertThatThrownBy(() -> accounts.update("a", tooMany))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining("300");
    assertThat(proxy.requests()).isEmpty();
  }

  @Test
  void aComposedIndexKeyFollowsItsPartsOrTheUpdateIsRefused() {
    TicketRepository tickets = open(TicketRepository.class);
    tickets.insert(new Ticket("t", "open", "red", "Help", 0, 0));

    assertThatThrownBy(() -> tickets.update("t", TICKET.state().set("done")))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining("[team]");
    tickets.update("t", TICKET.views().add(1));
    assertThat(raw(tickets, "t")).containsEntry("queue", text("open#red"));
    tickets.update("t", TICKET.state().set("done").and(TICKET.team().set("blue")));
    assertThat(raw(tickets, "t")).containsEntry("queue", text("done#blue"));
    tickets.update("t", TICKET.team().remove());
    assertThat(raw(tickets, "t")).doesNotContainKey("queue");
    tickets.modify("t", ticket -> new Ticket("t", ticket.state(), "green", "Help", 1, 0));
    assertThat(raw(tickets, "t")).containsEntry("queue", text("done#green"));
  }

  @Test
  void aDerivedAttributeIsNeverLeftStale() {
    TicketRepository tickets = open(TicketRepository.class);
    tickets.insert(new Ticket("t", null, null, "Help", 0, 0));

    assertThatThrownBy(() -> tickets.update("t", TICKET.title().set("Other")))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining("lowerTitle is derived from title");
    tickets.modify("t", ticket -> new Ticket("t", null, null, "Other", 0, 0));
    assertThat(raw(tickets, "t")).containsEntry("lowerTitle", text("other"));
  }

  @Test
  void modifyLeavesComputedAttributesRightWhateverItRead() {
    TicketRepository tickets = open(TicketRepository.class);
    Map<String, AttributeValue> old =
        Map.of("id", text("t"), "state", text("open"), "team", text("red"), "title", text("Help"));
    Map<String, AttributeValue> backfilled = new HashMap<>(old);
    backfilled.put("queue", text("open#red"));
    putRaw(tickets, old);
    proxy.script("UpdateItem", Fault.NONE.precededBy(() -> putRaw(tickets, backfilled)));

    tickets.modify("t", ticket -> new Ticket("t", "open", null, "Help", 0, 0));

    assertThat(raw(tickets, "t"))
        .containsEntry("lowerTitle", text("help"))
        .doesNotContainKey("queue");
  }

  @Test
  void randomUpdatesAgreeWithPlainJava() {
    Random random = new Random(2027);
    accounts.update(
        "a",
        ACCOUNT.address().set(new Address("Oslo", "Main")).and(ACCOUNT.scores().set(Map.of())));
    AccountModel model = new AccountModel(accounts.getConsistent("a").orElseThrow());

    for (int round = 0; round < 150; round++) {
      Update<Account> update = model.changeRandomly(random);
      assertThat(accounts.update("a", update))
          .as("round %d: %s", round, update)
          .isEqualTo(model.account());
    }
  }

  @Test
  void aSetInAListKeepsItsPlaceWhenItIsEmpty() {
    RotaRepository rotas = open(RotaRepository.class);
    rotas.put(
        new Rota(
            "1", List.of(Set.of(), Set.of("a"), Set.of("a", "b"), Set.of("c", "d")), null, null));

    assertThat(rotas.update("1", ROTA.shifts().at(0).delete("a")).shifts()).hasSize(4);
    assertThat(rotas.update("1", ROTA.shifts().at(1).delete("a")).shifts()).hasSize(4);
    rotas.update("1", ROTA.shifts().at(2).deleteAll(List.of("a", "b", "x")));
    Rota after = rotas.update("1", ROTA.shifts().at(3).deleteAll(List.of("c", "x")));

    assertThat(after.shifts()).containsExactly(Set.of(), Set.of(), Set.of(), Set.of("d"));
  }

  @Test
  void aCopyFromNullIsRefusedAsOneFromAMissingAttributeIs() {
    RotaRepository rotas = open(RotaRepository.class);
    putRaw(
        rotas,
        Map.of("id", text("1"), "lead", text("ann"), "deputy", AttributeValue.fromNul(true)));

    assertThatThrownBy(() -> rotas.update("1", ROTA.lead().copyFrom(ROTA.deputy())))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining("lead cannot be copied from deputy");
    assertThat(rotas.getConsistent("1").orElseThrow().lead()).isEqualTo("ann");
  }

  /** DynamoDB makes no item for an update that only removes. The local engines do make one. */
  @Nested
  class WithNothingButAKey {
    private static final Note BARE = Note.of("n", null);

    private NoteRepository notes;

    @BeforeEach
    void table() {
      notes = open(NoteRepository.class);
      proxy.decide(
          request -> removesFromNothing(request) ? Fault.reply(Reply.ok("{}")) : Fault.NONE);
    }

    @Test
    void aSaveCreatesTheItemAndKeepsWhatItDoesNotMap() {
      assertThatThrownBy(() -> notes.save(BARE, NOTE.text().exists()))
          .isInstanceOf(ConditionFailedException.class);
      assertThat(notes.save(BARE)).isEqualTo(BARE);
      assertThat(raw(notes, "n")).containsOnlyKeys("id");

      putRaw(notes, Map.of("id", text("n"), "text", text("x"), "newer", text("y")));
      notes.save(BARE);
      assertThat(raw(notes, "n")).containsOnlyKeys("id", "newer");
    }

    @Test
    void anUpsertCreatesTheItemAndKeepsWhatItDoesNotName() {
      assertThat(notes.update("n", Update.<Note>empty().upsert())).isEqualTo(BARE);
      assertThat(notes.deleteByKey("n")).contains(BARE);
      assertThat(notes.update("n", NOTE.text().remove().upsert())).isEqualTo(BARE);
      assertThat(raw(notes, "n")).containsOnlyKeys("id");

      notes.put(new Note("n", "x", 1L, null));
      assertThat(notes.update("n", NOTE.text().remove().upsert()))
          .isEqualTo(new Note("n", null, 1L, null));
    }

    @Test
    void aSaveCreatesAnItemThatWasDeletedMeanwhile() {
      notes.put(Note.of("n", "x"));
      proxy.script(
          "UpdateItem", Fault.NONE.precededBy(() -> direct(NoteRepository.class).deleteByKey("n")));

      notes.save(BARE);

      assertThat(raw(notes, "n")).containsOnlyKeys("id");
    }

    @Test
    @Requires(Feature.TRANSACTIONS)
    void aTransactionCreatesItToo() {
      notes.put(new Note("old", "x", 1L, null));

      face.transact(
          db, notes.tx().save(BARE), notes.tx().update("old", NOTE.text().remove().upsert()));

      assertThat(raw(notes, "n")).containsOnlyKeys("id");
      assertThat(raw(notes, "old")).containsOnlyKeys("id", "hits");
    }

    private boolean removesFromNothing(Request request) {
      return request.json().findParents("UpdateExpression").stream()
          .anyMatch(
              update ->
                  update.get("UpdateExpression").asText().startsWith("REMOVE")
                      && !update.path("ConditionExpression").asText().contains("attribute_exists")
                      && raw(notes, update.at("/Key/id/S").asText()).isEmpty());
    }
  }
}
