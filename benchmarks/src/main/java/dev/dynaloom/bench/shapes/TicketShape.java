package dev.dynaloom.bench.shapes;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.schema.View;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.LinkedHashSet;
import java.util.List;
import software.amazon.awssdk.enhanced.dynamodb.EnhancedType;
import software.amazon.awssdk.enhanced.dynamodb.TableSchema;

public final class TicketShape extends Shape<Ticket, TicketKey> {
  public TicketShape() {
    super("ticket", Ticket.class);
  }

  @Override
  public Generated<Ticket, TicketKey> generated(Dynaloom db) {
    var blocking = new TicketRepository(db);
    var async = new TicketAsyncRepository(db);
    return new Generated<>(
        blocking,
        blocking::query,
        async,
        async::query,
        TicketKey::new,
        title -> TicketFields.TICKET.title().set(title),
        TicketSchema.tableSchema());
  }

  @Override
  public View<Ticket, ?> titleOnly() {
    return TicketTitleProjection.TICKET_TITLE;
  }

  @Override
  Ticket content(int n) {
    Ticket ticket = new Ticket();
    ticket.setDue(LocalDate.ofEpochDay(20_000 + n % 900));
    ticket.setHours(BigDecimal.valueOf(15 + 10L * (n % 400), 1));
    ticket.setWatchers(new LinkedHashSet<>(List.of(7L + n, 9000L + n)));
    ticket.setComments(List.of(comment(n), comment(n + 1)));
    return ticket;
  }

  private static Ticket.Comment comment(int n) {
    Ticket.Comment comment = new Ticket.Comment();
    comment.setAuthor(Samples.words(n, 1));
    comment.setAt(Samples.time(n));
    comment.setText(Samples.words(n + 1, 9));
    return comment;
  }

  @Override
  public TableSchema<Ticket> staticSchema() {
    return StaticSchema.ofVersionedRow(Ticket.class, Ticket::new)
        .with("due", LocalDate.class, Ticket::getDue, Ticket::setDue)
        .with("hours", BigDecimal.class, Ticket::getHours, Ticket::setHours)
        .with("watchers", EnhancedType.setOf(Long.class), Ticket::getWatchers, Ticket::setWatchers)
        .with(
            "comments",
            EnhancedType.listOf(commentType()),
            Ticket::getComments,
            Ticket::setComments)
        .build();
  }

  private static EnhancedType<Ticket.Comment> commentType() {
    return new StaticSchema<>(Ticket.Comment.class, Ticket.Comment::new)
        .with("author", String.class, Ticket.Comment::getAuthor, Ticket.Comment::setAuthor)
        .with("at", Instant.class, Ticket.Comment::getAt, Ticket.Comment::setAt)
        .with("text", String.class, Ticket.Comment::getText, Ticket.Comment::setText)
        .asDocument();
  }
}
