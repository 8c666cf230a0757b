package dev.dynaloom.it.matrix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.dynaloom.annotations.Derived;
import dev.dynaloom.annotations.Ignore;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Versioned;
import dev.dynaloom.errors.BulkWriteException;
import dev.dynaloom.it.matrix.Entities.Rota;
import dev.dynaloom.it.matrix.Entities.Shift;
import dev.dynaloom.testkit.DynaloomTest;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What was written reads back, or the write is refused: also where no entity is returned. */
@DynaloomTest
class ReadsBackTest {
  static class Child {
    String name = "child";
    @Ignore Parent parent;
  }

  /** Its setters take over what they are given. */
  @Table
  static class Parent {
    @PartitionKey String id = "p";
    private List<Child> children = new ArrayList<>();
    private byte[] secret = {1};

    List<Child> getChildren() {
      return children;
    }

    void setChildren(List<Child> given) {
      given.forEach(child -> child.parent = this);
      children = new ArrayList<>(given);
      given.clear();
    }

    byte[] getSecret() {
      return secret;
    }

    void setSecret(byte[] given) {
      secret = given.clone();
      Arrays.fill(given, (byte) 0);
    }
  }

  @Table
  static class Guardian extends Parent {
    @Versioned Long version;

    @Derived
    int getWards() {
      return getChildren().size();
    }
  }

  @Test
  void derivingLeavesTheValuesThatAreWrittenAlone(GuardianRepository guardians) {
    Guardian guardian = new Guardian();
    guardian.getChildren().add(new Child());

    guardians.insert(guardian);
    guardians.modify(
        "p",
        it -> {
          it.getChildren().add(new Child());
          return it;
        });

    Guardian stored = guardians.getConsistent("p").orElseThrow();
    assertThat(stored.getChildren()).hasSize(2);
    assertThat(stored.getSecret()).containsExactly(1);
    assertThat(guardian.getChildren()).hasSize(1);
  }

  @Test
  void batchesAndTheTableSchemaRefuseExactlyWhatCannotBeRead(RotaRepository rotas) {
    Random random = new Random(13);
    List<Rota> all = IntStream.range(0, 200).mapToObj(i -> rota("r" + i, random)).toList();
    List<Rota> unreadable = all.stream().filter(ReadsBackTest::hasShiftWithinASecond).toList();
    assertThat(unreadable).hasSizeBetween(20, 180);

    BulkWriteException failure =
        catchThrowableOfType(BulkWriteException.class, () -> rotas.putAll(all));

    assertThat(failure.notWritten(Rota.class)).isEqualTo(unreadable);
    assertThat(failure.failures())
        .allSatisfy(it -> assertThat(it.reason()).hasMessageContaining("shifts[key]["));
    assertThat(rotas.scan().consistent().list()).hasSize(all.size() - unreadable.size());
    assertThat(all)
        .filteredOn(
            it -> catchThrowable(() -> RotaSchema.tableSchema().itemToMap(it, true)) != null)
        .isEqualTo(unreadable);
  }

  @Test
  void tryingTheClassLeavesTheCallersObjectsAlone(ParentRepository parents) {
    Parent parent = new Parent();
    parent.setChildren(new ArrayList<>(List.of(new Child())));

    parents.putAll(List.of(parent));

    assertThat(parent.getChildren()).singleElement().matches(child -> child.parent == parent);
    assertThat(parent.getSecret()).containsExactly(1);
  }

  private static Rota rota(String id, Random random) {
    Map<String, List<Shift>> shifts = new HashMap<>();
    for (int i = random.nextInt(5); i > 0; i--) {
      Instant from = Instant.ofEpochMilli(random.nextInt(10_000) - 5_000);
      shifts
          .computeIfAbsent("day" + random.nextInt(2), day -> new ArrayList<>())
          .add(new Shift(from, from.plusMillis(1 + random.nextInt(2_000))));
    }
    return new Rota(id, shifts);
  }

  private static boolean hasShiftWithinASecond(Rota rota) {
    return rota.shifts().values().stream()
        .flatMap(List::stream)
        .anyMatch(shift -> shift.from().getEpochSecond() == shift.to().getEpochSecond());
  }
}
