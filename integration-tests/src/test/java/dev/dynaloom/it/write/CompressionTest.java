package dev.dynaloom.it.write;

import static dev.dynaloom.it.write.FolioFields.FOLIO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.annotations.Form;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.StoredAs;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.annotations.Versioned;
import dev.dynaloom.errors.ItemTooLargeException;
import dev.dynaloom.errors.MappingException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Values that are stored as gzip. */
class CompressionTest extends OnBothFaces {
  private static final int LIMIT = 4 << 20;

  record Section(String title, Set<Integer> pages, SdkBytes seal) {}

  @Table
  record Folio(
      @PartitionKey String id,
      @StoredAs(Form.GZIP) String body,
      @StoredAs(Form.GZIP) SdkBytes scan,
      @StoredAs(Form.GZIP) List<Section> sections,
      @Versioned long version) {}

  @Table
  record PlainFolio(
      @PartitionKey String id,
      String body,
      SdkBytes scan,
      List<Section> sections,
      @Versioned long version) {}

  record NewSection(String title, String author) {}

  @Table
  record NewFolio(
      @PartitionKey String id,
      @StoredAs(Form.GZIP) List<NewSection> sections,
      @Versioned long version) {}

  private FolioRepository folios;

  @BeforeEach
  void createTable() {
    folios = open(FolioRepository.class);
  }

  @Test
  void anyValueReadsBack() {
    Random random = new Random(17);
    for (int round = 0; round < 20; round++) {
      byte[] bytes = new byte[random.nextInt(40)];
      random.nextBytes(bytes);
      String text =
          random
              .ints(random.nextInt(40), 0, 0x11000)
              .filter(c -> c < 0xD800 || c > 0xDFFF)
              .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
              .toString();
      List<Section> sections =
          Collections.nCopies(
              round % 3, new Section(text, Set.of(round), SdkBytes.fromByteArray(bytes)));

      Folio stored =
          folios.insert(new Folio("f" + round, text, SdkBytes.fromByteArray(bytes), sections, 0));

      assertThat(stored)
          .isEqualTo(
              new Folio(
                  "f" + round, text, SdkBytes.fromByteArray(bytes), sections, stored.version()));
      assertThat(folios.getConsistent(stored.id())).contains(stored);
    }
  }

  @Test
  void textIsPlainGzipAndMayBeLargerThanAnItem() throws IOException {
    String body = "All work and no play. ".repeat(50_000);

    folios.update("a", FOLIO.body().set(body).upsert());

    SdkBytes stored = raw(folios, "a").get("body").b();
    assertThat(stored.asByteArray()).hasSizeLessThan(5_000);
    assertThat(new GZIPInputStream(stored.asInputStream()).readAllBytes())
        .asString(StandardCharsets.UTF_8)
        .isEqualTo(body);
    assertThat(direct(FolioRepository.class).scan().filter(FOLIO.body().exists()).list())
        .extracting(Folio::body)
        .containsExactly(body);
  }

  @Test
  void whatWasStoredBeforeReadsAsItDidAlsoAGzipFile() throws IOException {
    SdkBytes file = gzip("a user's file".getBytes(StandardCharsets.UTF_8));
    List<Section> sections = List.of(new Section("one", Set.of(1), file));
    long version =
        new PlainFolioRepository(sandbox.dynaloom(), folios.tableName())
            .insert(new PlainFolio("a", "text", file, sections, 0))
            .version();
    Folio same = new Folio("a", "text", file, sections, version);

    assertThat(folios.getConsistent("a")).contains(same);
    assertThat(folios.rewrite().updated()).isOne();
    assertThat(raw(folios, "a").get("sections").b()).isNotNull();
    assertThat(folios.getConsistent("a")).contains(same);
    assertThat(folios.rewrite().updated()).isZero();
    assertThat(direct(FolioRepository.class).audit().isClean()).isTrue();
  }

  @Test
  void textThatOtherCodeCompressedIsRead() throws IOException {
    putRaw(
        folios,
        Map.of(
            "id",
            text("a"),
            "body",
            AttributeValue.fromB(gzip("theirs".getBytes(StandardCharsets.UTF_8)))));

    assertThat(folios.getConsistent("a").orElseThrow().body()).isEqualTo("theirs");
  }

  @Test
  void aSaveKeepsUnknownMembersWithinIt() {
    NewFolioRepository newer = new NewFolioRepository(sandbox.dynaloom(), folios.tableName());
    List<NewSection> sections = List.of(new NewSection("one", "ann"));
    newer.insert(new NewFolio("a", sections, 0));

    folios.save(folios.getConsistent("a").orElseThrow());

    assertThat(newer.getConsistent("a").orElseThrow().sections()).isEqualTo(sections);
  }

  @Test
  void nothingExpandsPastTheLimitAndDamageIsAnError() throws IOException {
    byte[] whole = gzip("cut short".repeat(9).getBytes(StandardCharsets.UTF_8)).asByteArray();
    putRaw(
        folios,
        Map.of("id", text("bomb"), "body", AttributeValue.fromB(gzip(new byte[LIMIT + 1]))));
    putRaw(
        folios,
        Map.of(
            "id",
            text("cut"),
            "body",
            AttributeValue.fromB(SdkBytes.fromByteArray(Arrays.copyOf(whole, whole.length - 3)))));
    putRaw(
        folios,
        Map.of(
            "id",
            text("latin"),
            "body",
            AttributeValue.fromB(gzip(new byte[] {'a', (byte) 0xE9}))));

    assertThatThrownBy(() -> folios.getConsistent("bomb"))
        .isInstanceOf(MappingException.class)
        .hasMessageContaining("expands to more than");
    for (String id : List.of("cut", "latin")) {
      assertThatThrownBy(() -> folios.getConsistent(id))
          .isInstanceOf(MappingException.class)
          .hasMessageContaining("gzip");
    }
    assertThatThrownBy(() -> folios.put(new Folio("a", "x".repeat(LIMIT + 1), null, null, 0)))
        .isInstanceOf(ItemTooLargeException.class);
    assertThat(folios.put(new Folio("a", "x".repeat(LIMIT), null, null, 0)).body()).hasSize(LIMIT);
  }

  @Test
  void itsFieldHasNoOperatorThatLooksIntoTheValue() throws NoSuchMethodException {
    for (String name : List.of("body", "scan", "sections")) {
      assertThat(FolioFields.class.getMethod(name).getReturnType().getMethods())
          .extracting(Method::getName)
          .containsOnly("exists", "notExists", "set", "setIfAbsent", "setOrRemove", "remove");
    }
  }

  private static SdkBytes gzip(byte[] content) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(content);
    }
    return SdkBytes.fromByteArray(bytes.toByteArray());
  }
}
