package dev.dynaloom.it.write;

import static dev.dynaloom.it.write.CatFields.CAT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.dynaloom.errors.BulkWriteException;
import dev.dynaloom.errors.ItemExistsException;
import dev.dynaloom.errors.ItemNotFoundException;
import dev.dynaloom.errors.VersionConflictException;
import dev.dynaloom.it.write.Fleet.Bike;
import dev.dynaloom.it.write.Fleet.Van;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

class KindsTest extends OnBothFaces {
  private CatRepository cats;

  @BeforeEach
  void table() {
    cats = open(CatRepository.class);
  }

  @Test
  void anotherKindIsNeverReadChangedOrDeleted() {
    DogRepository dogs = face.repository(DogRepository.class, db);
    Dog rex = dogs.insert(new Dog("rex", "one"));
    Cat cat = new Cat("rex", 9);

    assertThat(cats.get("rex")).isEmpty();
    assertThat(cats.getAll(List.of("rex"))).isEmpty();
    assertThatThrownBy(() -> cats.insert(cat)).isInstanceOf(ItemExistsException.class);
    assertThatThrownBy(() -> cats.put(cat))
        .isInstanceOf(ItemExistsException.class)
        .hasMessageContaining("not that of Cat");
    assertThatThrownBy(() -> cats.save(cat)).isInstanceOf(ItemExistsException.class);
    assertThatThrownBy(() -> cats.putAll(List.of(cat)))
        .hasCauseInstanceOf(ItemExistsException.class);
    assertThatThrownBy(() -> cats.update("rex", CAT.lives().set(1)))
        .isInstanceOf(ItemNotFoundException.class);
    assertThatThrownBy(() -> cats.update("rex", CAT.lives().set(1).upsert()))
        .isInstanceOf(ItemExistsException.class);
    assertThat(cats.deleteByKey("rex")).isEmpty();
    assertThat(cats.deleteByKey("rex", CAT.lives().exists())).isEmpty();
    cats.delete(cat);
    cats.deleteAllByKey(List.of("rex"));
    assertThat(dogs.getConsistent("rex")).contains(rex);
  }

  @Test
  void anUpsertMakesTheItemThatAnInsertWould() {
    cats.insert(new Cat("tom", 9));
    Map<String, AttributeValue> inserted = raw(cats, "PET#tom");
    cats.deleteByKey("tom");

    cats.update("tom", CAT.lives().add(9).upsert());

    assertThat(raw(cats, "PET#tom"))
        .isEqualTo(inserted)
        .containsOnlyKeys("id", "type", "name", "lives", "roll");
  }

  @Test
  void aMixedListIsWrittenWithEachKindsGuards() {
    FleetRepository fleet = open(FleetRepository.class);
    Bike bike = new Bike("north", "1");

    List<Fleet> first = fleet.saveAll(List.of(bike, new Van("north", "1", 0)));
    long version = ((Van) first.get(1)).version();

    assertThat(direct(FleetRepository.class).query("north").consistent().list())
        .isEqualTo(first)
        .containsExactly(bike, new Van("north", "1", version));

    Van van = fleet.put(fleet.save(new Van("north", "1", version)));
    BulkWriteException failure =
        catchThrowableOfType(BulkWriteException.class, () -> fleet.saveAll(first));

    assertThat(van.version()).isEqualTo(version + 2);
    assertThat(failure.notWritten(Fleet.class)).containsExactly(first.get(1));
    assertThatThrownBy(() -> fleet.put(first.get(1))).isInstanceOf(VersionConflictException.class);
  }
}
