package dev.dynaloom.it.generated;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.annotations.Derived;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.it.support.CannedHttp;
import dev.dynaloom.table.BackfillOptions;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Feature;
import dev.dynaloom.testkit.Requires;
import java.lang.reflect.Field;
import java.util.Random;
import org.junit.jupiter.api.Test;

class WideEntityTest {
  @Table(value = "WideIndexed", typeName = "WideIndexed")
  @Gsi(name = "byLabel", partitionKey = "label")
  static class WideIndexed extends Wide {
    @Derived
    public String getLabel() {
      return id + position;
    }
  }

  @Test
  @DynaloomTest
  @Requires(Feature.WIDE_UPDATES)
  void savesAndReadsThreeHundredProperties(WideRepository repository) throws Exception {
    Wide wide = filled(1);
    assertThat(WideSchema.tableSchema().attributeNames()).hasSize(300);

    repository.save(wide);
    assertThat(repository.getConsistent("w", 0).orElseThrow())
        .usingRecursiveComparison()
        .isEqualTo(wide);

    Wide changed = filled(2);
    changed.version = wide.version;
    changed.text7 = null;
    repository.save(changed);
    assertThat(changed.version).isEqualTo(wide.version + 1);
    assertThat(repository.query("w").consistent().list())
        .singleElement()
        .usingRecursiveComparison()
        .isEqualTo(changed);
  }

  @Test
  void aBackfillWritesNoKeyWithTooManySourcesToGuard() {
    try (var http = new CannedHttp()) {
      http.reply(
          """
          {"Items": [{"id": {"S": "a"}, "position": {"N": "1"}}], "Count": 1, "ScannedCount": 1}
          """);
      var wide = new WideIndexedRepository(http.dynaloom());

      assertThatThrownBy(() -> wide.backfill(BackfillOptions.defaults().withSegments(1)))
          .isInstanceOf(InvalidRequestException.class)
          .hasMessageContaining("@Derived(from = ...)");
      assertThat(http.operations()).containsExactly("Scan");
    }
  }

  private static Wide filled(long seed) throws IllegalAccessException {
    Random random = new Random(seed);
    Wide wide = new Wide();
    for (Field field : Wide.class.getFields()) {
      if (field.getType() == String.class) {
        field.set(wide, "text " + random.nextInt());
      } else if (field.getType() == Long.class) {
        field.set(wide, random.nextLong());
      } else if (field.getType() == Boolean.class) {
        field.set(wide, random.nextBoolean());
      }
    }
    wide.id = "w";
    return wide;
  }
}
