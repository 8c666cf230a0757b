package dev.dynaloom.it.changing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.errors.ItemExistsException;
import dev.dynaloom.it.changing.first.BillRepository;
import dev.dynaloom.it.changing.first.BillSchema;
import dev.dynaloom.it.changing.first.ClickRepository;
import dev.dynaloom.it.changing.first.ClickSchema;
import dev.dynaloom.it.changing.first.DealRepository;
import dev.dynaloom.it.changing.first.DealSchema;
import dev.dynaloom.it.changing.first.FirstRelease;
import dev.dynaloom.it.changing.first.FirstRelease.Address;
import dev.dynaloom.it.changing.first.FirstRelease.Bill;
import dev.dynaloom.it.changing.first.FirstRelease.Click;
import dev.dynaloom.it.changing.first.FirstRelease.Deal;
import dev.dynaloom.it.changing.first.FirstRelease.Home;
import dev.dynaloom.it.changing.first.FirstRelease.Login;
import dev.dynaloom.it.changing.first.FirstRelease.Person;
import dev.dynaloom.it.changing.first.FirstRelease.Seat;
import dev.dynaloom.it.changing.first.FirstRelease.User;
import dev.dynaloom.it.changing.first.FirstRelease.Visit;
import dev.dynaloom.it.changing.first.HomeRepository;
import dev.dynaloom.it.changing.first.HomeSchema;
import dev.dynaloom.it.changing.first.LoginRepository;
import dev.dynaloom.it.changing.first.LoginSchema;
import dev.dynaloom.it.changing.first.PersonRepository;
import dev.dynaloom.it.changing.first.PersonSchema;
import dev.dynaloom.it.changing.first.SeatRepository;
import dev.dynaloom.it.changing.first.SeatSchema;
import dev.dynaloom.it.changing.first.UserFields;
import dev.dynaloom.it.changing.first.UserRepository;
import dev.dynaloom.it.changing.first.UserSchema;
import dev.dynaloom.it.changing.first.VisitRepository;
import dev.dynaloom.it.changing.first.VisitSchema;
import dev.dynaloom.it.changing.hasty.HastyBargainSchema;
import dev.dynaloom.it.changing.hasty.HastyBillSchema;
import dev.dynaloom.it.changing.hasty.HastyClickSchema;
import dev.dynaloom.it.changing.hasty.HastyPersonSchema;
import dev.dynaloom.it.changing.hasty.HastySeatSchema;
import dev.dynaloom.it.changing.hasty.HastyVisitSchema;
import dev.dynaloom.it.changing.second.BargainRepository;
import dev.dynaloom.it.changing.second.BargainSchema;
import dev.dynaloom.it.changing.second.FoundUserRepository;
import dev.dynaloom.it.changing.second.FoundUserSchema;
import dev.dynaloom.it.changing.second.MailLoginRepository;
import dev.dynaloom.it.changing.second.MailLoginSchema;
import dev.dynaloom.it.changing.second.ReadyBillRepository;
import dev.dynaloom.it.changing.second.ReadyBillSchema;
import dev.dynaloom.it.changing.second.ResidentRepository;
import dev.dynaloom.it.changing.second.ResidentSchema;
import dev.dynaloom.it.changing.second.SecondRelease.Bargain;
import dev.dynaloom.it.changing.second.SecondRelease.FoundUser;
import dev.dynaloom.it.changing.second.SecondRelease.MailLogin;
import dev.dynaloom.it.changing.second.SecondRelease.ReadyBill;
import dev.dynaloom.it.changing.second.SecondRelease.Resident;
import dev.dynaloom.it.changing.second.SecondRelease.TwofoldVisit;
import dev.dynaloom.it.changing.second.SecondRelease.WideClick;
import dev.dynaloom.it.changing.second.SecondRelease.WideSeat;
import dev.dynaloom.it.changing.second.SecondRelease.ZipAddress;
import dev.dynaloom.it.changing.second.SecondRelease.ZipHome;
import dev.dynaloom.it.changing.second.TwofoldVisitRepository;
import dev.dynaloom.it.changing.second.TwofoldVisitSchema;
import dev.dynaloom.it.changing.second.WideClickKey;
import dev.dynaloom.it.changing.second.WideClickRepository;
import dev.dynaloom.it.changing.second.WideSeatKey;
import dev.dynaloom.it.changing.second.WideSeatRepository;
import dev.dynaloom.it.changing.second.ZipHomeRepository;
import dev.dynaloom.it.changing.second.ZipHomeSchema;
import dev.dynaloom.it.changing.third.GrownBillRepository;
import dev.dynaloom.it.changing.third.GrownBillSchema;
import dev.dynaloom.it.changing.third.MillisVisitRepository;
import dev.dynaloom.it.changing.third.MillisVisitSchema;
import dev.dynaloom.it.changing.third.ThirdRelease;
import dev.dynaloom.it.changing.third.ThirdRelease.GrownBill;
import dev.dynaloom.it.changing.third.ThirdRelease.MillisVisit;
import dev.dynaloom.keys.KeyRepair;
import dev.dynaloom.schema.ItemSchema;
import dev.dynaloom.table.BackfillOptions;
import dev.dynaloom.table.ChangeKind;
import dev.dynaloom.table.SchemaChange;
import dev.dynaloom.table.SchemaLock;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Feature;
import dev.dynaloom.testkit.Sandbox;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** For each kind of change: what the lock says, and both releases on one table as its steps go. */
@DynaloomTest
class SideBySideTest {
  @TempDir Path folder;

  @Test
  void aRenamedClassKeepsItsDiscriminator(DealRepository older, Dynaloom db) {
    assertThat(
            only(DealSchema.INSTANCE, HastyBargainSchema.INSTANCE, ChangeKind.DISCRIMINATOR_CHANGED)
                .remedy())
        .contains("@Discriminator(\"Deal\")");
    assertThat(unsafe(DealSchema.INSTANCE, BargainSchema.INSTANCE)).isEmpty();
    BargainRepository newer = new BargainRepository(db, older.tableName());

    older.put(new Deal("a", 1));
    newer.put(new Bargain("b", 2));

    assertThat(older.scan().list()).containsExactlyInAnyOrder(new Deal("a", 1), new Deal("b", 2));
    assertThat(newer.scan().list())
        .containsExactlyInAnyOrder(new Bargain("a", 1), new Bargain("b", 2));
  }

  @Test
  void aRenamedFieldKeepsItsAttribute(PersonRepository older, Dynaloom db) {
    assertThat(
            only(PersonSchema.INSTANCE, HastyPersonSchema.INSTANCE, ChangeKind.ATTRIBUTE_RENAMED)
                .remedy())
        .contains("@Attribute(\"lastName\")");
    assertThat(unsafe(PersonSchema.INSTANCE, ResidentSchema.INSTANCE)).isEmpty();
    ResidentRepository newer = new ResidentRepository(db, older.tableName());
    older.put(new Person("a", "Lee"));

    assertThat(newer.put(newer.getConsistent("a").orElseThrow()))
        .isEqualTo(new Resident("a", "Lee"));
    assertThat(older.getConsistent("a")).contains(new Person("a", "Lee"));
  }

  @Test
  void otherPaddingTakesANewTable(SeatRepository older, WideSeatRepository newer) {
    assertThat(
            only(SeatSchema.INSTANCE, HastySeatSchema.INSTANCE, ChangeKind.TABLE_KEY_CHANGED)
                .steps())
        .isNotEmpty();
    older.putAll(List.of(new Seat("h", 7, "ann"), new Seat("h", 12, "bob")));

    newer.putAll(
        older.scan().consistent().stream().map(it -> new WideSeat(it.hall(), it.n(), it.guest())));

    assertThat(older.query("h").list())
        .containsExactly(new Seat("h", 7, "ann"), new Seat("h", 12, "bob"));
    assertThat(newer.getConsistent(new WideSeatKey("h", 7))).contains(new WideSeat("h", 7, "ann"));
    assertThatThrownBy(() -> newer.insert(new WideSeat("h", 12, "twin")))
        .isInstanceOf(ItemExistsException.class);
  }

  @Test
  void moreShardsTakeANewTable(ClickRepository older, WideClickRepository newer) {
    only(ClickSchema.INSTANCE, HastyClickSchema.INSTANCE, ChangeKind.TABLE_KEY_CHANGED);
    List<String> ids = IntStream.range(10, 40).mapToObj(n -> "c" + n).toList();
    older.putAll(ids.stream().map(id -> new Click("d", id)));

    newer.putAll(older.scan().consistent().stream().map(it -> new WideClick(it.day(), it.id())));

    assertThat(older.query("d").list()).map(Click::id).isEqualTo(ids);
    assertThat(newer.getAll(ids.stream().map(id -> new WideClickKey("d", id))))
        .map(WideClick::id)
        .isEqualTo(ids);
  }

  @Test
  void anIndexKeyGetsAnotherTemplateByABackfill(LoginRepository older, Dynaloom db) {
    only(LoginSchema.INSTANCE, MailLoginSchema.INSTANCE, ChangeKind.INDEX_TEMPLATE_CHANGED);
    MailLoginRepository newer = new MailLoginRepository(db, older.tableName());
    older.insert(new Login("a", "a@x", 0));
    newer.insert(new MailLogin("b", "b@x", 0));

    // Both releases run. Each reads and changes the other's items, and its index may miss them.
    Login changed = older.modify("b", it -> new Login("b", "c@x", it.version()));
    assertThat(newer.getConsistent("a").orElseThrow().email()).isEqualTo("a@x");
    assertThat(newer.queryByEmail("b@x").list()).isEmpty();

    assertThat(newer.backfill().updated()).isEqualTo(2);

    assertThat(newer.queryByEmail("a@x").list()).map(MailLogin::id).containsExactly("a");
    assertThat(newer.queryByEmail("c@x").list())
        .containsExactly(new MailLogin("b", "c@x", changed.version()));
    assertThat(newer.audit().isClean()).isTrue();
  }

  @Test
  void aNewConstantOrMemberFollowsAReleaseWithAStandIn(BillRepository oldest, Dynaloom db) {
    assertThat(unsafe(BillSchema.INSTANCE, HastyBillSchema.INSTANCE))
        .map(SchemaChange::kind)
        .containsExactly(ChangeKind.VALUE_ADDED_UNREADABLE, ChangeKind.VALUE_ADDED_UNREADABLE);
    assertThat(unsafe(BillSchema.INSTANCE, ReadyBillSchema.INSTANCE)).isEmpty();
    assertThat(unsafe(ReadyBillSchema.INSTANCE, GrownBillSchema.INSTANCE)).isEmpty();
    ReadyBillRepository older = new ReadyBillRepository(db, oldest.tableName());
    GrownBillRepository newer = new GrownBillRepository(db, oldest.tableName());

    Bill first =
        oldest.put(new Bill("s", 1, FirstRelease.State.OPEN, new FirstRelease.Card("4111"), null));
    older.saveAll(older.query("s").list());
    assertThat(oldest.query("s").list()).containsExactly(first);

    newer.put(new GrownBill("s", 2, ThirdRelease.State.HELD, new ThirdRelease.Wallet("ann"), null));
    older.saveAll(
        older.query("s").stream()
            .map(it -> new ReadyBill("s", it.n(), it.state(), it.pay(), "seen")));

    assertThat(newer.query("s").list())
        .containsExactly(
            new GrownBill("s", 1, ThirdRelease.State.OPEN, new ThirdRelease.Card("4111"), "seen"),
            new GrownBill("s", 2, ThirdRelease.State.HELD, new ThirdRelease.Wallet("ann"), "seen"));
  }

  @Test
  void aNewNestedMemberIsSafe(HomeRepository older, Dynaloom db) {
    assertThat(changes(HomeSchema.INSTANCE, ZipHomeSchema.INSTANCE))
        .allMatch(it -> it.verdict() == SchemaChange.Verdict.SAFE)
        .map(SchemaChange::kind)
        .contains(ChangeKind.ATTRIBUTE_ADDED);
    ZipHomeRepository newer = new ZipHomeRepository(db, older.tableName());
    newer.insert(
        new ZipHome(
            "a", new ZipAddress("Oslo", "0150"), List.of(new ZipAddress("Bodo", "8001")), 0));

    older.save(older.getConsistent("a").orElseThrow());
    long version =
        older
            .modify(
                "a",
                it -> new Home("a", it.address(), List.of(new Address("Bod\u00f8")), it.version()))
            .version();

    assertThat(newer.getConsistent("a"))
        .contains(
            new ZipHome(
                "a",
                new ZipAddress("Oslo", "0150"),
                List.of(new ZipAddress("Bod\u00f8", "8001")),
                version));
  }

  @Test
  void aComposedIndexIsAddedWhileOldWritersRun(Sandbox sandbox, Dynaloom db) {
    only(UserSchema.INSTANCE, FoundUserSchema.INSTANCE, ChangeKind.COMPUTED_INDEX_ADDED);
    UserRepository older = new UserRepository(db);
    FoundUserRepository newer = new FoundUserRepository(db, older.tableName());
    if (sandbox.engine().supports(Feature.ADDING_INDEXES)) {
      older.createTable();
      newer.migrate(newer.planMigration());
    } else {
      newer.createTable();
    }

    older.insert(new User("a", "a@x", 0));
    newer.saveAll(Stream.of("b", "c", "d").map(id -> new FoundUser(id, id + "@x", 0)));
    older.update("b", UserFields.USER.email().set("b@y"));
    older.modify("c", it -> new User("c", null, it.version()));
    older.modify("d", it -> new User("d", "d@y", it.version()));
    assertThat(Stream.of("b@x", "c@x", "d@x").flatMap(it -> newer.queryByEmail(it).stream()))
        .isEmpty();
    newer.save(newer.getConsistent("c").orElseThrow());
    newer.save(newer.getConsistent("d").orElseThrow());

    newer.backfill(BackfillOptions.defaults().withKeyRepair(KeyRepair.ATTRIBUTES_WIN));

    assertThat(newer.scanByEmail().list())
        .map(FoundUser::email)
        .containsExactlyInAnyOrder("a@x", "b@y", "d@y");
    assertThat(newer.queryByEmail("b@y").list()).map(FoundUser::id).containsExactly("b");
    assertThat(newer.audit().isClean()).isTrue();
  }

  @Test
  void aChangedTypeMovesToANewAttribute(VisitRepository oldest, Dynaloom db) {
    assertThat(
            only(VisitSchema.INSTANCE, HastyVisitSchema.INSTANCE, ChangeKind.TYPE_CHANGED).steps())
        .isNotEmpty();
    assertThat(unsafe(VisitSchema.INSTANCE, TwofoldVisitSchema.INSTANCE)).isEmpty();
    only(TwofoldVisitSchema.INSTANCE, MillisVisitSchema.INSTANCE, ChangeKind.ATTRIBUTE_REMOVED);
    TwofoldVisitRepository both = new TwofoldVisitRepository(db, oldest.tableName());
    Instant noon = Instant.parse("2027-01-02T12:00:00Z");
    Instant later = noon.plusSeconds(60);

    oldest.put(new Visit("a", noon));
    both.put(new TwofoldVisit("b", noon, noon));
    oldest.save(new Visit("b", later));
    assertThat(both.scan().list()).map(TwofoldVisit::at).containsExactlyInAnyOrder(noon, later);

    both.rewrite(it -> new TwofoldVisit(it.id(), it.at(), it.at()));

    assertThat(new MillisVisitRepository(db, oldest.tableName()).scan().list())
        .containsExactlyInAnyOrder(new MillisVisit("a", noon), new MillisVisit("b", later));
  }

  /** The one change that fails the build, which must be of a kind. */
  private SchemaChange only(ItemSchema<?, ?> locked, ItemSchema<?, ?> changed, ChangeKind kind) {
    List<SchemaChange> found = unsafe(locked, changed);
    assertThat(found).map(SchemaChange::kind).containsExactly(kind);
    return found.get(0);
  }

  private List<SchemaChange> unsafe(ItemSchema<?, ?> locked, ItemSchema<?, ?> changed) {
    return changes(locked, changed).stream()
        .filter(it -> it.verdict() != SchemaChange.Verdict.SAFE)
        .toList();
  }

  private List<SchemaChange> changes(ItemSchema<?, ?> locked, ItemSchema<?, ?> changed) {
    Path lock = folder.resolve("dynaloom.lock");
    SchemaLock.of(locked).writeTo(lock);
    return SchemaLock.of(changed).changesSince(lock);
  }
}
