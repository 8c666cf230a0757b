package dev.dynaloom.it.write;

import static dev.dynaloom.it.write.ProfileFields.PROFILE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.dynaloom.errors.BulkWriteException;
import dev.dynaloom.errors.ItemExistsException;
import dev.dynaloom.errors.VersionConflictException;
import dev.dynaloom.testkit.Feature;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

class StampsTest extends OnBothFaces {
  @Test
  void aMutableEntityIsStampedAfterSuccessOnly() {
    DraftRepository drafts = open(DraftRepository.class);
    Draft draft = new Draft();
    Draft stored = drafts.insert(draft);

    assertThat(draft).usingRecursiveComparison().isEqualTo(stored);
    assertThat(draft.id).hasSize(36);
    long first = stored.version;
    now = START.plusSeconds(5);
    drafts.save(stored);
    assertThatThrownBy(() -> drafts.save(draft)).isInstanceOf(VersionConflictException.class);
    assertThat(List.of(draft.version, draft.createdAt, draft.updatedAt))
        .isEqualTo(List.of(first, START, START));
    assertThat(List.of(stored.version, stored.createdAt, stored.updatedAt))
        .isEqualTo(List.of(first + 1, START, now));
  }

  @Test
  void modifySeesAMutationAndKeepsTheCreationTime() {
    DraftRepository drafts = open(DraftRepository.class);
    String id = drafts.insert(new Draft()).id;
    now = START.plusSeconds(5);

    drafts.modify(
        id,
        draft -> {
          draft.text = "changed";
          draft.createdAt = Instant.EPOCH;
          return draft;
        });

    Draft stored = drafts.getConsistent(id).orElseThrow();
    assertThat(List.of(stored.text, stored.createdAt, stored.updatedAt))
        .isEqualTo(List.of("changed", START, now));
  }

  @Test
  void creationTimeAndIdAreSetOnceOnEveryPath() {
    ProfileRepository profiles = open(ProfileRepository.class);
    Profile forged = new Profile("p", "Ann", UUID.randomUUID(), Instant.EPOCH, Instant.EPOCH);
    List<Supplier<Profile>> paths =
        new ArrayList<>(
            List.of(
                () -> profiles.save(Profile.of("p", "Ann")),
                () -> profiles.put(Profile.of("p", "Ann")),
                () -> profiles.save(forged),
                () -> profiles.update("p", PROFILE.name().set("Ann").upsert()),
                () -> profiles.saveAll(List.of(forged)).get(0),
                () -> {
                  profiles.putAll(List.of(forged));
                  return profiles.getConsistent("p").orElseThrow();
                }));
    if (sandbox.engine().supports(Feature.TRANSACTIONS)) {
      paths.add(() -> face.transact(db, profiles.tx().put(forged)).stored(0, Profile.class));
      paths.add(
          () ->
              face.transact(db, "token", List.of(profiles.tx().save(forged)))
                  .stored(0, Profile.class));
    }
    Profile first = profiles.update("p", PROFILE.name().set("Ann").upsert());
    assertThat(first.token()).isNotNull();

    for (Supplier<Profile> path : paths) {
      now = now.plusSeconds(1);
      Profile expected = new Profile("p", "Ann", first.token(), START, now);
      assertThat(path.get()).isEqualTo(expected);
      assertThat(profiles.getConsistent("p")).contains(expected);
    }
  }

  @Test
  void aCreationTimeInAnotherSpellingStands() {
    ProfileRepository profiles = open(ProfileRepository.class);
    putRaw(
        profiles,
        Map.of(
            "id",
            text("p"),
            "createdAt",
            text("2020-05-01T02:00:00+02:00"),
            "token",
            AttributeValue.fromNul(true)));

    Profile saved = profiles.save(Profile.of("p", "Ann"));

    assertThat(saved.createdAt()).isEqualTo("2020-05-01T00:00:00Z");
    assertThat(saved.token()).isNotNull();
    assertThat(profiles.getConsistent("p")).contains(saved);
  }

  /** Entities that get a part of their key from the write are new, so none replaces another. */
  @Test
  void aBatchGivesEachKeyATimeOfItsOwn() {
    VisitRepository visits = open(VisitRepository.class);
    List<String> pages = IntStream.range(0, 30).mapToObj(i -> "page" + i).toList();

    visits.putAll(pages.stream().map(page -> new Visit("ann", null, page)));

    assertThat(direct(VisitRepository.class).query("ann").consistent().list())
        .extracting(Visit::page)
        .isEqualTo(pages);
  }

  @Test
  void aTimeTooCoarseToTellEntitiesApartRefusesTheLaterOne() {
    TickRepository ticks = open(TickRepository.class);
    Tick second = new Tick("a", null, 2);

    BulkWriteException failure =
        catchThrowableOfType(
            BulkWriteException.class,
            () -> ticks.putAll(List.of(new Tick("a", null, 1), new Tick("b", null, 1), second)));

    assertThat(failure.notWritten(Tick.class)).containsExactly(second);
    assertThatThrownBy(() -> ticks.put(second)).isInstanceOf(ItemExistsException.class);
    assertThatThrownBy(() -> ticks.save(second)).isInstanceOf(ItemExistsException.class);
    assertThat(direct(TickRepository.class).scan().consistent().list())
        .containsExactlyInAnyOrder(new Tick("a", START, 1), new Tick("b", START, 1));
    assertThat(ticks.put(new Tick("a", START, 3)).level()).isEqualTo(3);
  }

  @Test
  void saveAllTellsApartKeysThatAreDerivedFromGeneratedIds() {
    List<Login> stored =
        open(LoginRepository.class).saveAll(List.of(new Login(null, "ann"), new Login(null, "bo")));

    assertThat(direct(LoginRepository.class).scan().consistent().list())
        .hasSize(2)
        .containsExactlyInAnyOrderElementsOf(stored);
  }
}
