package dev.dynaloom.it.generated;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromN;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.it.support.FaultProxy;
import dev.dynaloom.it.support.Request;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Feature;
import dev.dynaloom.testkit.Requires;
import dev.dynaloom.testkit.Sandbox;
import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Items with more attributes than one condition can guard. */
@DynaloomTest
@Requires(Feature.WIDE_UPDATES)
class WideRewriteTest {
  private static final Pattern OPERATOR = Pattern.compile("[=(]|AND|OR|NOT");
  private static final List<Field> FIELDS =
      Stream.of(Wide.class.getFields()).filter(it -> it.getName().matches("\\D+\\d+")).toList();

  @Test
  void theFormIsWrittenInPiecesAndThenTheChangeOnce(Sandbox sandbox, WideRepository direct) {
    Map<String, AttributeValue> old =
        new HashMap<>(Map.of("id", fromS("w"), "position", fromN("1"), "version", fromN("5")));
    FIELDS.forEach(
        it -> old.put(it.getName(), it.getType() == String.class ? fromN("1") : fromS("1")));
    sandbox.client().putItem(put -> put.tableName(direct.tableName()).item(old));

    try (FaultProxy proxy = new FaultProxy(sandbox)) {
      WideRepository wides = new WideRepository(proxy.dynaloom());
      wides.rewrite(
          wide -> {
            wide.text1 += "!";
            return wide;
          });

      assertThat(proxy.requests("UpdateItem")).hasSizeBetween(2, 4);
      for (Request update : proxy.requests("UpdateItem")) {
        String condition = update.json().get("ConditionExpression").asText();
        assertThat(OPERATOR.matcher(condition).results().count()).isLessThanOrEqualTo(300);
      }
    }
    Wide read = direct.query("w").consistent().list().get(0);
    assertThat(List.of(read.text1, read.version)).containsExactly("1!", 6L);
    assertThat(direct.rewrite().updated()).isZero();
    assertThatThrownBy(() -> direct.rewrite(WideRewriteTest::emptied))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining("about a hundred");
  }

  private static Wide emptied(Wide full) {
    Wide empty = new Wide();
    empty.id = full.id;
    empty.position = full.position;
    return empty;
  }
}
