package dev.dynaloom.it.mapper;

import static dev.dynaloom.it.mapper.OldOrderFields.OLD_ORDER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.amazonaws.auth.AWSStaticCredentialsProvider;
import com.amazonaws.auth.BasicAWSCredentials;
import com.amazonaws.client.builder.AwsClientBuilder.EndpointConfiguration;
import com.amazonaws.services.dynamodbv2.AmazonDynamoDB;
import com.amazonaws.services.dynamodbv2.AmazonDynamoDBClientBuilder;
import com.amazonaws.services.dynamodbv2.datamodeling.DynamoDBMapper;
import com.amazonaws.services.dynamodbv2.datamodeling.DynamoDBMapperConfig;
import com.amazonaws.services.dynamodbv2.datamodeling.DynamoDBQueryExpression;
import com.amazonaws.services.dynamodbv2.datamodeling.DynamoDBScanExpression;
import com.amazonaws.services.dynamodbv2.model.CreateTableRequest;
import dev.dynaloom.errors.VersionConflictException;
import dev.dynaloom.it.support.Json;
import dev.dynaloom.testkit.DynaloomTest;
import dev.dynaloom.testkit.Sandbox;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.retries.api.BackoffStrategy;

/** Old and new code share a table. The mapper is the real one. */
@DynaloomTest
class OldMapperTest {
  private static final int ORDERS = 25;

  private AmazonDynamoDB oldClient;
  private DynamoDBMapper mapper;
  private Sandbox sandbox;
  private OldOrderRepository orders;

  @BeforeEach
  void createTheMappersTable(Sandbox fresh) {
    sandbox = fresh;
    orders = new OldOrderRepository(fresh.dynaloom());
    oldClient =
        AmazonDynamoDBClientBuilder.standard()
            .withEndpointConfiguration(
                new EndpointConfiguration(fresh.endpoint().toString(), "us-east-1"))
            .withCredentials(
                new AWSStaticCredentialsProvider(new BasicAWSCredentials("dynaloom", "dynaloom")))
            .build();
    // Otherwise it saves with AttributeUpdates, of which moto turns a BOOL or a B into text.
    mapper =
        new DynamoDBMapper(
            oldClient,
            DynamoDBMapperConfig.builder()
                .withSaveBehavior(DynamoDBMapperConfig.SaveBehavior.PUT)
                .withTableNameOverride(
                    DynamoDBMapperConfig.TableNameOverride.withTableNamePrefix(fresh.tablePrefix()))
                .build());
    CreateTableRequest table =
        mapper.generateCreateTableRequest(OldOrder.class).withBillingMode("PAY_PER_REQUEST");
    table
        .getGlobalSecondaryIndexes()
        .forEach(index -> index.getProjection().setProjectionType("ALL"));
    table
        .getLocalSecondaryIndexes()
        .forEach(index -> index.getProjection().setProjectionType("ALL"));
    oldClient.createTable(table);
    fresh
        .client()
        .waiter()
        .waitUntilTableExists(
            wait -> wait.tableName(orders.tableName()),
            pace ->
                pace.backoffStrategyV2(
                    BackoffStrategy.fixedDelayWithoutJitter(Duration.ofMillis(20))));
  }

  @AfterEach
  void disconnect() {
    oldClient.shutdown();
  }

  @Test
  void theMappersItemsAreReadQueriedAndWrittenBackUnchanged() {
    List<OldOrder> written = orders(1);
    written.forEach(mapper::save);
    List<Map<String, Object>> before = storedWithoutVersions();

    assertSame(orders.query("c").list(), written);
    assertSame(
        new OldOrderRepository(sandbox.dynaloomBuilder().forceMapCarrier().build())
            .query("c")
            .list(),
        written);
    assertSame(
        orders.query("c").wherePlaced().ge(written.get(20).getPlaced()).list(),
        written.subList(20, ORDERS));
    assertSame(orders.queryByTotal("c").whereTotal().lt(3).list(), written.subList(0, 3));
    assertSame(orders.queryByOpen(true).list(), written.stream().filter(OldOrder::isOpen).toList());
    assertSame(orders.queryByUrl("u7").list(), written.subList(7, 8));
    assertSame(
        orders.query("c").filter(OLD_ORDER.paid().eq(true)).list(),
        written.stream().filter(it -> Boolean.TRUE.equals(it.getPaid())).toList());

    orders.query("c").list().forEach(orders::put);
    assertThat(storedWithoutVersions()).isEqualTo(before);
    orders.query("c").list().forEach(orders::save);
    assertThat(storedWithoutVersions()).isEqualTo(before);
    assertThat(mapper.load(written.get(0)).getVersion()).isEqualTo(3);
  }

  @Test
  void theMapperReadsQueriesAndSavesWhatDynaloomWrote() {
    List<OldOrder> written = orders(2);
    written.forEach(orders::insert);
    List<Map<String, Object>> before = storedWithoutVersions();
    OldOrder open = new OldOrder();
    open.setOpen(true);

    OldOrder first = written.get(0);
    assertSame(List.of(mapper.load(OldOrder.class, "c", first.getPlaced())), List.of(first));
    assertSame(
        mapper.query(
            OldOrder.class,
            new DynamoDBQueryExpression<OldOrder>()
                .withIndexName("byOpen")
                .withHashKeyValues(open)
                .withConsistentRead(false)),
        written.stream().filter(OldOrder::isOpen).toList());
    assertThat(written).allMatch(it -> it.getVersion() == 1 && it.getToken() != null);

    List.copyOf(mapper.scan(OldOrder.class, new DynamoDBScanExpression())).forEach(mapper::save);
    assertThat(storedWithoutVersions()).isEqualTo(before);
    assertThatThrownBy(() -> orders.save(first)).isInstanceOf(VersionConflictException.class);
  }

  private static void assertSame(List<OldOrder> actual, List<OldOrder> expected) {
    assertThat(expected).isNotEmpty();
    assertThat(List.copyOf(actual))
        .usingRecursiveComparison()
        .ignoringFields("secret")
        .isEqualTo(expected);
    assertThat(actual).allMatch(it -> it.getSecret() == null);
  }

  /** Sets, and the members of JSON text, have no order. */
  private List<Map<String, Object>> storedWithoutVersions() {
    List<Map<String, Object>> items = new ArrayList<>();
    for (var item : sandbox.client().scan(scan -> scan.tableName(orders.tableName())).items()) {
      Map<String, Object> plain = new TreeMap<>();
      item.forEach(
          (name, value) ->
              plain.put(
                  name,
                  value.hasSs()
                      ? Map.of("SS", Set.copyOf(value.ss()))
                      : value.hasNs() ? Map.of("NS", Set.copyOf(value.ns())) : value));
      plain.computeIfPresent("label", (name, value) -> Json.parse(item.get(name).s()));
      plain.remove("v");
      items.add(plain);
    }
    return items;
  }

  private static List<OldOrder> orders(long seed) {
    Random random = new Random(seed);
    return IntStream.range(0, ORDERS).mapToObj(n -> OldOrders.random(n, random)).toList();
  }
}
