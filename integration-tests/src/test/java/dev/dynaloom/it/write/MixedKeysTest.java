package dev.dynaloom.it.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.annotations.Discriminator;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Ttl;
import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.schema.EntityKey;
import dev.dynaloom.testkit.DynaloomTest;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A family's getAll takes the keys of any of its kinds. */
@DynaloomTest
class MixedKeysTest {
  @Table("Quay")
  sealed interface Berthed {}

  @Table("Quay")
  @Discriminator("barge")
  @PartitionKey(name = "PK", template = "BOAT#{name}")
  @SortKey(name = "SK", template = "HULL")
  record Barge(String name) implements Berthed {}

  @Table("Quay")
  @Discriminator("tug")
  @PartitionKey(name = "PK", template = "BOAT#{name}")
  @SortKey(name = "SK", template = "HULL")
  record Tug(String name) implements Berthed {}

  @Table("Quay")
  @PartitionKey(name = "PK", template = "BOAT#{boat}")
  @SortKey(name = "SK", template = "DECKHAND#{number:3}")
  record Deckhand(String boat, int number, @Ttl Instant until) implements Berthed {}

  @ParameterizedTest
  @EnumSource(Face.class)
  void inTheKeysOrderWithoutTheMissingTheExpiredAndOtherKinds(Face face, Dynaloom db) {
    new BerthedRepository(db).createTable();
    BerthedRepository quay = face.repository(BerthedRepository.class, db);
    List<Berthed> crew =
        IntStream.range(0, 110).<Berthed>mapToObj(n -> new Deckhand("a", n, null)).toList();
    quay.saveAll(crew);
    quay.saveAll(
        List.of(
            new Barge("a"), new Tug("b"), new Deckhand("b", 1, Instant.now().minusSeconds(60))));
    List<EntityKey<? extends Berthed, ?>> keys = new ArrayList<>();
    IntStream.range(0, 111)
        .forEach(n -> keys.add(DeckhandSchema.INSTANCE.key(new DeckhandKey("a", n))));
    keys.addAll(
        List.of(
            BargeSchema.INSTANCE.key("a"),
            BargeSchema.INSTANCE.key("b"),
            BargeSchema.INSTANCE.key("a"),
            DeckhandSchema.INSTANCE.key(new DeckhandKey("b", 1))));

    assertThat(quay.getAll(keys))
        .containsExactlyElementsOf(
            Stream.concat(crew.stream(), Stream.of(new Barge("a"))).toList());
    assertThat(quay.getAll(List.of(BargeSchema.INSTANCE.key("b"), TugSchema.INSTANCE.key("b"))))
        .containsExactly(new Tug("b"));
    assertThatThrownBy(() -> quay.getAll(List.of(BerthedSchema.INSTANCE.key("a"))))
        .isInstanceOf(InvalidRequestException.class);
  }
}
