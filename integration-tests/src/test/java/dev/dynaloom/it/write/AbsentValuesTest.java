package dev.dynaloom.it.write;

import static dev.dynaloom.it.write.BadgeFields.BADGE;
import static dev.dynaloom.it.write.ContactFields.CONTACT;
import static dev.dynaloom.it.write.OfferFields.OFFER;
import static dev.dynaloom.it.write.StaffFields.STAFF;
import static dev.dynaloom.it.write.TariffFields.TARIFF;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.annotations.CreatedAt;
import dev.dynaloom.annotations.Flatten;
import dev.dynaloom.annotations.Form;
import dev.dynaloom.annotations.Format;
import dev.dynaloom.annotations.GeneratedId;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.StoredAs;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Versioned;
import dev.dynaloom.errors.ItemNotFoundException;
import dev.dynaloom.errors.MappingException;
import dev.dynaloom.errors.TransactionFailedException;
import dev.dynaloom.it.support.Fault;
import dev.dynaloom.testkit.Feature;
import dev.dynaloom.testkit.Requires;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** What is stored as nothing must not read back as something else. */
class AbsentValuesTest extends OnBothFaces {
  public static class Limits {
    public Integer daily = 5;
    public String note;
  }

  @Table
  public static class Tariff {
    @PartitionKey public String id = "a";
    public Integer quota = 100;
    public String label;
    public List<String> notes = new ArrayList<>();
    public Map<String, List<Limits>> limits = new HashMap<>();
    public Limits main = new Limits();
    @Versioned public long version;
  }

  @Table(format = Format.ENHANCED)
  public static class Staff {
    @PartitionKey public String id = "a";
    public Set<String> roles = new HashSet<>(Set.of("writer"));
  }

  /** It cannot be built from its key alone. */
  @Table
  public record Badge(@PartitionKey String id, String name, String note, Set<String> doors) {
    public Badge {
      Objects.requireNonNull(name);
      doors = doors.isEmpty() ? Set.of("lobby") : doors;
    }
  }

  @StoredAs(Form.VALUE)
  public record Email(String value) {}

  public record Phone(String number) {}

  @Table
  public record Contact(
      @PartitionKey String id,
      Email email,
      List<Email> others,
      Optional<Email> spare,
      @Flatten Phone phone) {}

  public record Money(BigDecimal amount, String currency) {
    public Money {
      Objects.requireNonNull(currency);
    }
  }

  public static class Origin {
    @CreatedAt public Instant created;
    public String source = "web";
  }

  @Table
  public static class Offer {
    @PartitionKey public String id = "a";
    @Flatten public Limits limits;
    @Flatten public Money price;
    @Flatten public Origin origin;
    public boolean listed = true;
    public List<String> steps = new ArrayList<>(List.of("b"));
  }

  @Table
  public record Leaflet(@PartitionKey @GeneratedId String id, String slug, Email author) {
    public Leaflet {
      slug = slug == null ? id : slug;
      author = author == null ? new Email(null) : author;
    }
  }

  @Test
  void aRemovalIsTriedWithinAFlattenedMemberAndOnAPrimitive() {
    OfferRepository offers = open(OfferRepository.class);
    Offer offer = new Offer();
    offer.limits = new Limits();
    offer.limits.note = "kept";
    offer.price = new Money(BigDecimal.ONE, "EUR");
    offers.put(offer);

    assertRefused("daily", () -> offers.update("a", OFFER.daily().remove()));
    assertRefused("currency", () -> offers.update("a", OFFER.currency().remove()));
    assertRefused("listed", () -> offers.update("a", OFFER.listed().remove()));
    assertThat(offers.update("a", OFFER.note().remove()).limits.note).isNull();
  }

  @Test
  void aChangeBuildsOnTheDefaultThatAMissingAttributeReadsAs() {
    TariffRepository tariffs = open(TariffRepository.class);
    StaffRepository staff = open(StaffRepository.class);
    OfferRepository offers = open(OfferRepository.class);
    putRaw(tariffs, Map.of("id", text("a")));
    putRaw(offers, Map.of("id", text("a"), "note", text("x")));

    assertThat(tariffs.update("a", TARIFF.quota().add(-1)).quota).isEqualTo(99);
    assertThat(tariffs.update("a", TARIFF.quota().add(-1)).quota).isEqualTo(98);
    assertThat(staff.update("a", STAFF.roles().add("reader").upsert()).roles)
        .containsOnly("writer", "reader");
    assertThat(staff.update("b", STAFF.roles().delete("reader").upsert()).roles)
        .containsOnly("writer");
    assertRefused("roles", () -> staff.update("c", STAFF.roles().delete("writer").upsert()));
    Offer changed = offers.update("a", OFFER.steps().prepend("a").and(OFFER.daily().add(1)));
    assertThat(changed.steps).containsExactly("a", "b");
    assertThat(changed.limits.daily).isEqualTo(6);
  }

  @Test
  void whatTheClassBuildsAgainOrMakesFromItsStampsIsNoLoss() {
    LeafletRepository pages = open(LeafletRepository.class);
    OfferRepository offers = open(OfferRepository.class);
    Offer cleared = offers.insert(new Offer());

    Leaflet page = pages.insert(new Leaflet(null, null, null));

    assertThat(pages.getConsistent(page.id()))
        .contains(new Leaflet(page.id(), page.id(), new Email(null)));
    assertThat(cleared.origin.source).isEqualTo("web");
    cleared.origin.source = null;
    assertRefused("source", () -> offers.put(cleared));
  }

  @Test
  void aLostRequestDoesNotMakeAWrongGuessUnknown() {
    BadgeRepository badges = open(BadgeRepository.class);
    badges.put(new Badge("a", "Ann", null, Set.of("lab")));
    proxy.script("UpdateItem", Fault.dropRequest());

    assertThat(badges.update("a", BADGE.doors().delete("roof")).doors()).containsOnly("lab");
    proxy.script("UpdateItem", Fault.dropRequest());
    assertUnknown(() -> badges.update("a", BADGE.doors().delete("lab")));
  }

  @Test
  void exactlyTheNullsThatADefaultWouldFillAreRefused() {
    TariffRepository tariffs = open(TariffRepository.class);
    Random random = new Random(14);
    for (int i = 0; i < 30; i++) {
      Tariff tariff = new Tariff();
      tariff.id = "t" + i;
      Limits deep = new Limits();
      tariff.limits.put("k", List.of(new Limits(), deep));
      int choice = random.nextInt(5);
      switch (choice) {
        case 0 -> tariff.quota = null;
        case 1 -> deep.daily = null;
        case 2 -> tariff.main = null;
        default -> tariff.label = "kept";
      }
      Runnable write =
          random.nextBoolean()
              ? () -> tariffs.save(tariff)
              : () -> tariffs.putAllUnchecked(List.of(tariff));

      if (choice < 3) {
        String path = List.of("quota", "limits[key][1].daily", "main").get(choice);
        assertThatThrownBy(write::run).hasMessageContainingAll(path + ": ", "default");
        assertThat(raw(tariffs, tariff.id)).isEmpty();
      } else {
        write.run();
        assertThat(tariffs.getConsistent(tariff.id))
            .get()
            .usingRecursiveComparison()
            .isEqualTo(tariff);
      }
    }
  }

  @Test
  void aNullCollectionMayStartOutEmpty() {
    Tariff tariff = new Tariff();
    tariff.notes = null;

    assertThat(open(TariffRepository.class).save(tariff).notes).isEmpty();
  }

  @Test
  void noChangeBringsADefaultBack() {
    TariffRepository tariffs = open(TariffRepository.class);
    tariffs.insert(new Tariff());
    Limits none = new Limits();
    none.daily = null;
    proxy.forgetRequests();

    assertRefused("quota", () -> tariffs.update("a", TARIFF.quota().setOrRemove(null)));
    assertRefused("main.daily", () -> tariffs.update("a", TARIFF.main().daily().remove()));
    assertRefused("main.daily", () -> tariffs.update("a", TARIFF.main().set(none)));
    assertRefused(
        "limits[key].daily", () -> tariffs.update("a", TARIFF.limits().at("k").append(none)));
    tariffs.update("a", TARIFF.label().remove().and(TARIFF.main().note().remove()));
    assertThat(proxy.operations()).containsExactly("UpdateItem");
    assertRefused(
        "quota",
        () ->
            tariffs.modify(
                "a",
                tariff -> {
                  tariff.quota = null;
                  return tariff;
                }));
  }

  @Test
  void aSetWithADefaultKeepsItsLastMember() {
    StaffRepository staff = open(StaffRepository.class);
    staff.update("a", STAFF.roles().set(Set.of("x", "y", "z")).upsert());

    assertThat(staff.update("a", STAFF.roles().delete("z")).roles).containsOnly("x", "y");
    assertThat(staff.update("a", STAFF.roles().deleteAll(Set.of("y", "z"))).roles)
        .containsOnly("x");
    assertRefused("roles", () -> staff.update("a", STAFF.roles().delete("x")));
    assertThat(staff.getConsistent("a").orElseThrow().roles).containsOnly("x");
  }

  @Test
  @Requires(Feature.TRANSACTIONS)
  void soItDoesInATransaction() {
    StaffRepository staff = open(StaffRepository.class);
    staff.put(new Staff());

    assertThatThrownBy(
            () -> face.transact(db, staff.tx().update("a", STAFF.roles().delete("writer"))))
        .isInstanceOfSatisfying(
            TransactionFailedException.class,
            e -> assertThat(e.failureOf(0)).containsInstanceOf(MappingException.class));
  }

  @Test
  void aClassThatNeedsMoreThanItsKeyIsTriedOnTheStoredItem() {
    BadgeRepository badges = open(BadgeRepository.class);
    badges.put(new Badge("a", "Ann", "new", Set.of("lab")));

    assertRefused("name", () -> badges.update("a", BADGE.name().remove()));
    assertRefused("doors", () -> badges.update("a", BADGE.doors().delete("lab")));
    assertThat(badges.update("a", BADGE.note().remove()))
        .isEqualTo(new Badge("a", "Ann", null, Set.of("lab")));
    assertThatThrownBy(() -> badges.update("b", BADGE.note().remove()))
        .isInstanceOf(ItemNotFoundException.class);
  }

  @Test
  void anObjectWithNothingToStoreIsRefusedWhereItWouldReadAsNull() {
    ContactRepository contacts = open(ContactRepository.class);
    Email blank = new Email(null);

    assertRefused(
        "email", () -> contacts.put(new Contact("a", blank, null, Optional.empty(), null)));
    assertRefused(
        "others[0]",
        () -> contacts.put(new Contact("a", null, List.of(blank), Optional.empty(), null)));
    assertRefused(
        "spare", () -> contacts.put(new Contact("a", null, null, Optional.of(blank), null)));
    assertRefused(
        "phone",
        () -> contacts.put(new Contact("a", null, null, Optional.empty(), new Phone(null))));
    assertRefused("email", () -> CONTACT.email().eq(blank));
    assertRefused("email", () -> CONTACT.email().set(blank));
    assertThatThrownBy(
            () ->
                contacts.putAll(
                    List.of(new Contact("a", null, null, Optional.empty(), new Phone(null)))))
        .hasMessageContaining("phone: ");
    assertThat(proxy.requests()).isEmpty();
  }

  private static void assertRefused(String path, Runnable write) {
    assertThatThrownBy(write::run)
        .isInstanceOfSatisfying(
            MappingException.class,
            e -> assertThat(List.of(e.path(), e.isInStoredItem())).containsExactly(path, false));
  }
}
