package dev.dynaloom.it.write;

import static org.assertj.core.api.Assertions.assertThat;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromM;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.it.support.Fault;
import dev.dynaloom.it.support.FaultProxy;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Sandbox;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** What a class has met lasts as long as the JVM, so these classes serve one test, on one face. */
@DynaloomTest
class FirstUnknownMemberTest {
  record Corner(String name) {}

  @Table
  record Kiosk(@PartitionKey String id, Corner corner, String note) {}

  @Test
  void aSaveIsOneRequestUntilThenAndAfterwardsKeepsTheLatestMember(
      Sandbox sandbox, KioskRepository direct) {
    Consumer<AttributeValue> store =
        corner ->
            sandbox
                .client()
                .putItem(
                    put ->
                        put.tableName(direct.tableName())
                            .item(
                                Map.of("id", fromS("a"), "corner", corner, "extra", fromS("top"))));
    try (FaultProxy proxy = new FaultProxy(sandbox)) {
      KioskRepository kiosks = new KioskRepository(proxy.dynaloom());
      store.accept(fromM(Map.of("name", fromS("x"))));
      kiosks.save(kiosks.getConsistent("a").orElseThrow());
      assertThat(proxy.operations()).containsExactly("GetItem", "UpdateItem");
      store.accept(onFloor("1"));
      Kiosk read = kiosks.getConsistent("a").orElseThrow();
      proxy.forgetRequests();
      AtomicBoolean raced = new AtomicBoolean();
      proxy.decide(
          request -> {
            if (request.operation().equals("UpdateItem") && !raced.getAndSet(true)) {
              store.accept(onFloor("2"));
            }
            return Fault.NONE;
          });

      kiosks.save(new Kiosk("a", read.corner(), "seen"));

      assertThat(proxy.operations()).startsWith("GetItem", "UpdateItem");
    }
    assertThat(sandbox.client().scan(scan -> scan.tableName(direct.tableName())).items().get(0))
        .containsEntry("corner", onFloor("2"))
        .containsEntry("note", fromS("seen"));
  }

  private static AttributeValue onFloor(String floor) {
    return fromM(Map.of("name", fromS("x"), "floor", fromS(floor)));
  }
}
