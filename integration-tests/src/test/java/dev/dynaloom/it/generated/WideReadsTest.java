package dev.dynaloom.it.generated;

import static dev.dynaloom.it.generated.WideFields.WIDE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.Dynaloom;
import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.it.support.CannedHttp;
import dev.dynaloom.it.support.Reply;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Writes that depend on a read of more attributes than one condition can check. */
class WideReadsTest {
  private static final String ITEM =
      """
      {"Item": {"id": {"S": "w"}, "position": {"N": "1"}, "version": %s}}\
      """;

  @AutoClose private final CannedHttp http = new CannedHttp();
  private final Dynaloom db = http.dynaloomBuilder().beforeWrite(Wide.class, wide -> {}).build();
  private final WideRepository wides = new WideRepository(db);
  private final WideKey key = new WideKey("w", 1);

  private void readOneAndDeleteAnother() {
    db.inTransaction(
        tx -> {
          tx.get(wides, key);
          tx.add(wides.tx().deleteByKey(new WideKey("w", 2)));
          return null;
        });
  }

  @Test
  void areRefusedWithoutAVersion() {
    String item = ITEM.formatted("{\"NULL\": true}");
    http.otherwise(
        request ->
            Reply.ok(
                request.operation().equals("GetItem") ? item : "{\"Responses\": [" + item + "]}"));

    assertThatThrownBy(() -> wides.update(key, WIDE.text1().set("x")))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining("has no version");
    assertThatThrownBy(this::readOneAndDeleteAnother)
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining("has no version");
    assertThat(http.operations()).isSubsetOf("GetItem", "TransactGetItems");
  }

  @Test
  void checkOnlyTheVersionIfThereIsOne() {
    http.reply(ITEM.formatted("{\"N\": \"7\"}"), "{}");

    readOneAndDeleteAnother();

    assertThat(
            http.lastRequest()
                .json()
                .at("/TransactItems/1/ConditionCheck/ExpressionAttributeNames"))
        .extracting(name -> name.asText())
        .containsExactlyInAnyOrder("id", "version");
  }
}
