package dev.dynaloom.table;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.spi.codec.CodecException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Changes random entities at random, and holds the lock's verdicts against the items. */
class LockModelTest {
  @Test
  void whateverAltersAnItemIsNoticedAndWhateverIsSafeLosesNothing() {
    Random random = new Random(6);
    int altered = 0;
    int alteredSafely = 0;
    for (int i = 0; i < 2400; i++) {
      int[] genes = random.ints(Design.GENES, 0, 1000).toArray();
      int[] changed = genes.clone();
      changed[i % 3 == 0 ? Design.FORM_GENE : random.nextInt(genes.length)] +=
          1 + random.nextInt(2);
      Design before = new Design(genes);
      Design after = new Design(changed);
      Map<String, AttributeValue> item = storedOrNull(before, before.sample());
      if (item == null || storedOrNull(after, after.sample()) == null) {
        continue;
      }
      String locked = SchemaLock.of(before.schema).toString();
      String today = SchemaLock.of(after.schema).toString();
      List<SchemaChange> changes = Locks.changes(locked, today);
      boolean isAltered =
          !item.equals(savedBy(after, item))
              || !before.schema.tableName().equals(after.schema.tableName());

      assertThat(isAltered && changes.isEmpty()).as("unnoticed:%n%s%s", locked, today).isFalse();
      altered += isAltered ? 1 : 0;
      if (changes.stream().allMatch(it -> it.verdict() == SchemaChange.Verdict.SAFE)) {
        assertThat(survives(before, after) && survives(after, before))
            .as("%s%s", locked, today)
            .isTrue();
        alteredSafely += isAltered ? 1 : 0;
      }
    }
    assertThat(altered).isGreaterThan(700);
    assertThat(alteredSafely).isGreaterThan(10);
  }

  /** Whether one release's item keeps its keys and its values when the other saves it. */
  private static boolean survives(Design writer, Design other) {
    Map<String, AttributeValue> item = writer.itemOf(writer.sample());
    Map<String, AttributeValue> saved = savedBy(other, item);
    return saved != null
        && writer.schema.tableName().equals(other.schema.tableName())
        && Stream.of("pk", "PK", "sk", "gsi")
            .allMatch(key -> Objects.equals(item.get(key), saved.get(key)))
        && item.equals(savedBy(writer, saved));
  }

  /** What a release writes for an item that it has read; null if it cannot. */
  private static Map<String, AttributeValue> savedBy(
      Design release, Map<String, AttributeValue> item) {
    try {
      return release.schema.roles().owns(item)
          ? release.itemOf(release.schema.entityOf(item))
          : null;
    } catch (CodecException unreadable) {
      return null;
    }
  }

  /** Null for a design that cannot store its sample, as an ambiguous key cannot. */
  private static Map<String, AttributeValue> storedOrNull(Design design, List<Object> entity) {
    try {
      Map<String, AttributeValue> item = design.itemOf(entity);
      return item.equals(savedBy(design, item)) ? item : null;
    } catch (CodecException unstorable) {
      return null;
    }
  }
}
