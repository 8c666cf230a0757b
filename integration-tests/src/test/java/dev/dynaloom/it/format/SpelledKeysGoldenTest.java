package dev.dynaloom.it.format;

import static dev.dynaloom.annotations.Escaping.VERBATIM;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.KeyOnly;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.it.support.CannedHttp;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Pins the keys that are verbatim, lower-cased or end at a null part. */
class SpelledKeysGoldenTest {
  enum State {
    InUse
  }

  @Table
  @PartitionKey(name = "PK", template = "{tenant}-ORDER-{id}", escaping = VERBATIM)
  @SortKey(name = "SK", template = "{name}#{state}#{at}", lowerCase = true)
  @Gsi(
      name = "sharded",
      composedPartitionKey =
          @PartitionKey(
              name = "shardKey",
              template = "day",
              lowerCase = true,
              shards = 8,
              shardBy = "name"))
  @Gsi(
      name = "early",
      composedPartitionKey =
          @PartitionKey(name = "earlyKey", template = "owner_{owner}#id_{id}", endsAtNull = true),
      composedSortKey =
          @SortKey(
              name = "lateKey",
              template = "tenant_{tenant}#owner_{owner}#end",
              endsAtNull = true))
  @Gsi(
      name = "absent",
      composedPartitionKey =
          @PartitionKey(name = "noKey", template = "owner_{owner}", endsAtNull = true))
  record SpelledKeys(
      String tenant,
      String id,
      String name,
      State state,
      @KeyOnly Instant at,
      @Nullable String owner) {}

  @Test
  void areWrittenAndReadAsInTheGoldenItem() {
    var entity =
        new SpelledKeys("eu-west", "\\A#1", "A#\u039F\u03A3", State.InUse, Golden.AT, null);
    JsonNode item = Golden.item("spelled-keys");
    try (CannedHttp http =
        new CannedHttp().reply("{}", "{\"Count\":1,\"ScannedCount\":1,\"Items\":[" + item + "]}")) {
      var items = new SpelledKeysRepository(http.dynaloom());

      items.put(entity);

      assertThat(http.lastRequest().json().get("Item")).isEqualTo(item);
      assertThat(items.scan().list()).containsExactly(entity);
    }
  }
}
