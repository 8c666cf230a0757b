package dev.dynaloom.it.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.annotations.Derived;
import dev.dynaloom.annotations.Form;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.KeyOnly;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.StoredAs;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.keys.KeyRepair;
import dev.dynaloom.table.BackfillOptions;
import dev.dynaloom.table.Finding;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AuditKeysTest extends OnBothFaces {
  @Table
  @PartitionKey(name = "PK", template = "{payer}#{n:4}")
  record Bill(String payer, int n) {}

  @Table
  @PartitionKey(name = "PK", template = "{payer}#{n:6}")
  record WideBill(String payer, int n) {}

  @Table
  @PartitionKey(name = "PK", template = "{payer}#{n:4}", lowerCase = true)
  record LowerBill(String payer, int n) {}

  @Table
  @PartitionKey(name = "PK", template = "{payer}#{n:4}")
  record TidyBill(String payer, int n) {
    TidyBill {
      payer = payer.toLowerCase(Locale.ROOT);
    }
  }

  @Table
  record MisnamedBill(@PartitionKey String pk, String payer, int n) {}

  @Table
  @PartitionKey(name = "PK", template = "{page}", shards = 8, shardBy = "id")
  record Hit(String page, @SortKey String id) {}

  @Table
  @PartitionKey(name = "PK", template = "{page}", shards = 16, shardBy = "id")
  record SpreadHit(String page, @SortKey String id) {}

  @Table
  record Tick(@PartitionKey Instant at) {}

  @Table
  record ShortTick(@PartitionKey @StoredAs(Form.ENHANCED_TEXT) Instant at) {}

  @Table
  @Gsi(name = "bySeat", composedPartitionKey = @PartitionKey(name = "G", template = "{row}#{n:3}"))
  record Seat(@PartitionKey String id, String row, Integer n) {}

  @Table
  @Gsi(
      name = "bySeat",
      composedPartitionKey = @PartitionKey(name = "G", template = "R#{row}#{n:3}"))
  record PrefixedSeat(@PartitionKey String id, String row, Integer n) {}

  @Table
  @Gsi(name = "bySeat", composedPartitionKey = @PartitionKey(name = "G", template = "{row}#{n:3}"))
  record KeyedSeat(@PartitionKey String id, String row, @KeyOnly Integer n) {}

  @Table
  @Gsi(name = "byMail", partitionKey = "mailKey")
  @Gsi(name = "byRank", partitionKey = "rank")
  record Mailbox(@PartitionKey String id, String mail, int rank) {
    @Derived(from = "mail")
    String mailKey() {
      return mail.toLowerCase(Locale.ROOT);
    }

    @Derived(from = "mail")
    int length() {
      return mail.length();
    }
  }

  @Test
  void anotherPaddingOrCase() {
    BillRepository bills = create(BillRepository.class);
    Bill bill = bills.put(new Bill("S3cret", 42));
    WideBillRepository wide = open(WideBillRepository.class);

    assertFinds(wide, "UNREACHABLE_KEY WideBill.PK 1");
    assertFinds(open(LowerBillRepository.class), "UNREACHABLE_KEY LowerBill.PK 1");
    assertFinds(open(TidyBillRepository.class), "UNREACHABLE_KEY TidyBill.PK 1");
    assertFinds(open(MisnamedBillRepository.class), "UNREACHABLE_KEY MisnamedBill.pk 1");
    assertClean(open(BillRepository.class));

    wide.put(new WideBill(bill.payer(), bill.n()));
    bills.delete(bill);
    assertClean(wide);
  }

  @Test
  void anotherShardCountIsFoundForExactlyTheItemsThatAGetMisses() {
    List<Hit> hits = IntStream.range(0, 12).mapToObj(i -> new Hit(SECRET, "h" + i)).toList();
    create(HitRepository.class).putAll(hits);
    SpreadHitRepository spread = open(SpreadHitRepository.class);
    long missed = hits.stream().filter(it -> spread.get(it.page(), it.id()).isEmpty()).count();

    assertThat(missed).isBetween(1L, 11L);
    assertFinds(spread, "UNREACHABLE_KEY SpreadHit.PK " + missed);
  }

  @Test
  void anotherSpellingNamesTheAnnotation() {
    create(ShortTickRepository.class).put(new ShortTick(Instant.EPOCH));

    assertThat(assertFinds(open(TickRepository.class), "UNREACHABLE_KEY Tick.at 1").get(0).remedy())
        .contains("ENHANCED_TEXT");
    assertClean(open(ShortTickRepository.class));
  }

  @Test
  void aBackfillMendsMissingAndStaleIndexKeys() {
    SeatRepository seats = create(SeatRepository.class);
    seats.put(new Seat("outside the index", SECRET, null));
    store(seats, Map.of("id", fromS("a"), "row", fromS(SECRET), "n", fromN("1")));
    store(
        seats,
        Map.of("id", fromS("b"), "row", fromS(SECRET), "n", fromN("2"), "G", fromS("x#002")));

    assertFinds(
        open(SeatRepository.class), "MISSING_INDEX_KEY Seat.G 1", "STALE_INDEX_KEY Seat.G 1");
    seats.backfill();
    assertClean(open(SeatRepository.class));
  }

  @Test
  void aBackfillMendsTheKeysOfAnOlderTemplate() {
    create(SeatRepository.class).put(new Seat("a", SECRET, 1));
    PrefixedSeatRepository seats = open(PrefixedSeatRepository.class);

    assertThat(assertFinds(seats, "STALE_INDEX_KEY PrefixedSeat.G 1").get(0).problem())
        .contains("R#{row}#{n}");
    seats.backfill();
    assertClean(seats);
  }

  @Test
  void aKeyMayBeAPartsOnlyCopy() {
    create(KeyedSeatRepository.class).put(new KeyedSeat("a", SECRET, 1));

    Finding found = assertFinds(open(SeatRepository.class), "PART_ONLY_IN_KEY Seat.G 1").get(0);

    assertThat(found.toString()).contains("[n]", "@KeyOnly");
    assertClean(open(KeyedSeatRepository.class));
  }

  @ParameterizedTest
  @EnumSource(names = {"KEY_WINS", "ATTRIBUTES_WIN"})
  void orABackfillIsToldWhichWins(KeyRepair repair) {
    create(KeyedSeatRepository.class).put(new KeyedSeat("a", SECRET, 1));
    SeatRepository seats = open(SeatRepository.class);

    assertThat(assertFinds(seats, "PART_ONLY_IN_KEY Seat.G 1").get(0).remedy())
        .contains(repair.name());
    seats.backfill(BackfillOptions.defaults().withKeyRepair(repair));
    assertClean(seats);
  }

  @Test
  void derivedAndDefaultedKeys() {
    store(
        create(MailboxRepository.class),
        Map.of("id", fromS("a"), "mail", fromS("S3CRET"), "mailKey", fromS("old " + SECRET)));
    MailboxRepository mailboxes = open(MailboxRepository.class);

    assertFinds(
        mailboxes,
        "MISSING_INDEX_KEY Mailbox.rank 1",
        "STALE_INDEX_KEY Mailbox.mailKey 1",
        "STALE_DERIVED_VALUE Mailbox.length 1");
    mailboxes.backfill();
    assertFinds(
        mailboxes, "MISSING_INDEX_KEY Mailbox.rank 1", "STALE_DERIVED_VALUE Mailbox.length 1");
    mailboxes.rewrite();
    assertClean(mailboxes);
  }

  @Test
  void anItemThatCouldNotBeWrittenBack() {
    store(
        create(SeatRepository.class),
        Map.of("id", fromS("a"), "row", fromS(SECRET), "n", fromN("1000")));
    SeatRepository seats = open(SeatRepository.class);

    assertThat(assertFinds(seats, "UNWRITABLE Seat.n 1").get(0).problem()).contains("3 digits");
    seats.put(new Seat("a", SECRET, 100));
    assertClean(seats);
  }
}
