package dev.dynaloom.processor.emit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.dynaloom.internal.plan.ItemPipeline;
import dev.dynaloom.spi.codec.Items;
import dev.dynaloom.spi.codec.Values;
import dev.dynaloom.spi.schema.EntitySchema;
import dev.dynaloom.spi.schema.Slots;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Runs what was generated for the fixtures. */
class GeneratedSchemaTest {
  private static final AttributeValue ONE = AttributeValue.fromS("1");
  private static URLClassLoader fixtures;

  @BeforeAll
  static void load() throws IOException {
    fixtures = newLoader();
  }

  @AfterAll
  static void close() throws IOException {
    fixtures.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "shop.Order", "mall.Customer", "mall.Item", "mall.Activity", "mall.Settings", "forms.Bean",
        "forms.Built", "forms.Tree", "forms.Parcel", "forms.Plain", "forms.Legacy", "names.Odd",
        "names.Taken", "names.Keywords", "in.source.Target"
      })
  void readsBackTheItemAndTheKeyThatItWrites(String entity) throws Exception {
    EntitySchema<Object, Object> schema = schema(entity);
    Object sample = sample(schema);

    Values read = schema.fromItem(item(schema, sample));

    assertThat(schema.create(read)).usingRecursiveComparison().isEqualTo(sample);
    assertThat(schema.keys().keyOf(schema.valuesOfKey(schema.createKey(read))))
        .isEqualTo(schema.keys().keyOf(read));
  }

  @Test
  void storesAnyAttributeNameAsItWasWritten() throws Exception {
    EntitySchema<Object, Object> schema = schema("names.Odd");

    assertThat(item(schema, sample(schema)))
        .containsOnlyKeys(
            "a.b[0] #c :d",
            "size",
            "\"'",
            "$T$$",
            "*/ /*",
            "\\u000a \\u \\",
            "{@link x} <b>&amp; } @param",
            "a\nb\r\t\0001\u2028",
            "ü😀",
            "*/ \\u002a/")
        .containsEntry("*/ \\u002a/", AttributeValue.fromS("*/{@$L\"6}"));
  }

  @Test
  void composesKeysFromTheTemplates() throws Exception {
    EntitySchema<Object, Object> schema = schema("mall.Item");

    assertThat(item(schema, sample(schema)))
        .containsEntry("PK", AttributeValue.fromS("o#7"))
        .containsEntry("SK", AttributeValue.fromS("p#-9997"))
        .containsEntry("kind", AttributeValue.fromS("Item"))
        .doesNotContainKey("orderId");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "forms.Bean:colour:red",
        "forms.Built:size:7",
        "forms.Bean:tags:[]",
        "forms.Built:marks:[]"
      })
  void anAbsentAttributeLeavesTheInitialiserAndASetIsEmpty(String expectation) throws Exception {
    String[] parts = expectation.split(":");
    EntitySchema<Object, Object> schema = schema(parts[0]);

    Object entity = schema.create(schema.fromItem(Map.of("id", ONE)));

    assertThat(entity).extracting(parts[1]).hasToString(parts[2]);
  }

  @Test
  void stampsAMutableEntityAndNothingElseOfIt() throws Exception {
    EntitySchema<Object, Object> schema = schema("forms.Bean");
    Object withGroup = sample(schema);
    Object withoutGroup = schema.create(schema.fromItem(Map.of("id", ONE)));
    Values stored = schema.itemLayout().newValues();
    Slots.set(schema.property("version"), stored, 4L);
    Slots.set(schema.property("created"), stored, Instant.EPOCH);
    Slots.set(schema.property("colour"), stored, "green");

    schema.applyStamps(withGroup, stored);
    schema.applyStamps(withoutGroup, stored);

    assertThat(withGroup).extracting("version", "colour").containsExactly(4L, "blue");
    assertThat(auditOf(withGroup))
        .extracting("created", "author")
        .containsExactly(Instant.EPOCH, "me");
    assertThat(auditOf(withoutGroup)).extracting("created").isEqualTo(Instant.EPOCH);
  }

  /** The field itself: its getter gives a copy. */
  private static Object auditOf(Object bean) throws ReflectiveOperationException {
    Field audit = bean.getClass().getDeclaredField("audit");
    audit.setAccessible(true);
    return audit.get(bean);
  }

  @Test
  void keysOfBytesAreEqualByContent() throws Exception {
    EntitySchema<Object, Object> schema = schema("mall.Blob");
    List<Object> keys = new ArrayList<>();
    for (String part : List.of("a", "a", "b")) {
      AttributeValue bytes = AttributeValue.fromB(SdkBytes.fromUtf8String(part));
      keys.add(schema.createKey(schema.fromItem(Map.of("hash", bytes, "part", bytes))));
    }

    assertThat(keys.get(0))
        .isEqualTo(keys.get(1))
        .hasSameHashCodeAs(keys.get(1))
        .isNotEqualTo(keys.get(2));
  }

  @Test
  void aFamilyAndItsMembersInitialiseFromManyThreadsAtOnce() throws Exception {
    List<String> entities = List.of("mall.Customer", "mall.Item", "mall.Invoice");
    ExecutorService threads = Executors.newCachedThreadPool();
    try (URLClassLoader cold = newLoader()) {
      CyclicBarrier start = new CyclicBarrier(entities.size() + 1);
      List<Future<Integer>> sizes = new ArrayList<>();
      for (String entity : entities) {
        sizes.add(
            threads.submit(
                () -> {
                  start.await();
                  return schema(cold, entity).tableMembers().size();
                }));
      }
      start.await();
      threads.submit(() -> Class.forName("mall.MallSchema", true, cold)).get(30, TimeUnit.SECONDS);
      for (Future<Integer> size : sizes) {
        assertThat(size.get(30, TimeUnit.SECONDS)).isEqualTo(entities.size());
      }
    } finally {
      threads.shutdownNow();
    }
  }

  private static URLClassLoader newLoader() throws IOException {
    URL classes = Build.ofFixtures().folder().toUri().toURL();
    return new URLClassLoader(new URL[] {classes}, GeneratedSchemaTest.class.getClassLoader());
  }

  private static EntitySchema<Object, Object> schema(String entity) throws Exception {
    return schema(fixtures, entity);
  }

  @SuppressWarnings("unchecked")
  private static EntitySchema<Object, Object> schema(ClassLoader loader, String entity)
      throws Exception {
    Field instance = loader.loadClass(entity + "Schema").getField("INSTANCE");
    instance.setAccessible(true);
    return (EntitySchema<Object, Object>) instance.get(null);
  }

  private static Object sample(EntitySchema<Object, Object> schema) throws Exception {
    Method sample = schema.type().getDeclaredMethod("sample");
    sample.setAccessible(true);
    return sample.invoke(null);
  }

  private static Map<String, AttributeValue> item(
      EntitySchema<Object, Object> schema, Object entity) {
    Values values = schema.valuesOf(entity);
    schema.keys().completeTableKey(values);
    return Items.toMap(new ItemPipeline<>(schema).stream(values, Instant.EPOCH));
  }
}
