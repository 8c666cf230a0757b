package dev.dynaloom.it.manual.testing;

import static dev.dynaloom.it.manual.testing.TicketFields.TICKET;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.RETURNS_DEEP_STUBS;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.insight.Carrier;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Engine;
import dev.dynaloom.testkit.Feature;
import dev.dynaloom.testkit.Requires;
import dev.dynaloom.testkit.Sandbox;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class TestingSamplesTest {
  @Nested
  @DynaloomTest
  class TicketsTest {
    @Test
    void findsWhatWasInserted(TicketRepository tickets) {
      Ticket stored = tickets.insert(Ticket.open(1));
      assertThat(tickets.query("web").consistent().list()).containsExactly(stored);
    }

    @Test
    @Requires(Feature.TRANSACTIONS)
    void opensTwoAtOnce(Dynaloom db, TicketRepository tickets) {
      db.transact(tickets.tx().insert(Ticket.open(1)), tickets.tx().insert(Ticket.open(2)));
      assertThat(tickets.query("web").consistent().count()).isEqualTo(2);
    }

    @Test
    void stampsTheTime(Sandbox sandbox) {
      Instant noon = Instant.parse("2027-03-01T12:00:00Z");
      Dynaloom db = sandbox.dynaloomBuilder().clock(Clock.fixed(noon, ZoneOffset.UTC)).build();
      var tickets = new TicketRepository(db);
      tickets.createTable();
      assertThat(tickets.insert(Ticket.open(1)).changedAt()).isEqualTo(noon);
    }

    @Test
    void anAsyncRepositoryHasItsTableToo(TicketAsyncRepository tickets, Sandbox sandbox) {
      Ticket stored = tickets.insert(Ticket.open(1)).join();
      assertThat(tickets.tableName()).isEqualTo(sandbox.tablePrefix() + "Tickets");
      assertThat(new TicketRepository(sandbox.dynaloom()).getConsistent("web", 1)).contains(stored);
    }

    @Test
    void bothKindsOfRepositoryShareATable(TicketRepository blocking, TicketAsyncRepository async) {
      Ticket stored = blocking.insert(Ticket.open(1));
      assertThat(async.getConsistent("web", 1).join()).contains(stored);
    }

    @Test
    void theEnvironmentChoosesTheCarrier(Dynaloom db) {
      boolean forced = "map".equals(System.getenv("DYNALOOM_CARRIER"));
      assertThat(List.of(db.carrier(), db.asyncCarrier()))
          .extracting(Carrier::kind)
          .containsOnly(forced ? Carrier.Kind.MAP : Carrier.Kind.STREAMED);
    }
  }

  @Test
  @Tag(DynaloomTest.TAG)
  void withoutTheExtension() {
    try (Sandbox sandbox = Engine.shared().openSandbox()) {
      var tickets = new TicketRepository(sandbox.dynaloom());
      tickets.createTable();
      assertThat(tickets.scan().count()).isZero();
    }
  }

  @Test
  void withAMock() {
    TicketRepository tickets = mock(TicketRepository.class, RETURNS_DEEP_STUBS);
    when(tickets.query("web").filter(TICKET.status().eq("OPEN")).list())
        .thenReturn(List.of(Ticket.open(7)));

    closeAll(tickets, "web");

    verify(tickets).update(new TicketKey("web", 7), TICKET.status().set("CLOSED"));
  }

  @Test
  void withAMockedDynaloom() {
    Dynaloom db = mock(Dynaloom.class);
    var tickets = new TicketRepository(db);

    replace(db, tickets, 7, Ticket.open(8));

    verify(db)
        .transact(
            tickets.tx().deleteByKey(new TicketKey("web", 7)), tickets.tx().insert(Ticket.open(8)));
  }

  @Test
  void anOperationSaysWhatItDoes() {
    var tx = new TicketRepository(mock(Dynaloom.class)).tx();
    TicketKey key = new TicketKey("web", 7);

    assertThat(tx.save(Ticket.open(7), TICKET.status().ne("DONE")))
        .hasToString(
            "save Ticket{project=\"web\", number=7, status=\"OPEN\", version=0} in Tickets IF"
                + " status <> \"DONE\"");
    assertThat(tx.update(key, TICKET.status().remove().expectVersion(3)))
        .hasToString(
            "update Ticket{project=\"web\", number=7} in Tickets: REMOVE status AT VERSION 3");
    assertThat(tx.checkAbsent(key))
        .hasToString("check absent Ticket{project=\"web\", number=7} in Tickets");
    assertThat(tx.get(key)).hasToString("get Ticket{number=7, project=\"web\"} in Tickets");
  }

  private static void replace(Dynaloom db, TicketRepository tickets, int old, Ticket fresh) {
    db.transact(
        tickets.tx().deleteByKey(new TicketKey(fresh.project(), old)), tickets.tx().insert(fresh));
  }

  private static void closeAll(TicketRepository tickets, String project) {
    for (Ticket open : tickets.query(project).filter(TICKET.status().eq("OPEN")).list()) {
      tickets.update(new TicketKey(project, open.number()), TICKET.status().set("CLOSED"));
    }
  }
}
