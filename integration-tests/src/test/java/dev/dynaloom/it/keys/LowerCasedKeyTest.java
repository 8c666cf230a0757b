package dev.dynaloom.it.keys;

import static dev.dynaloom.annotations.Escaping.VERBATIM;
import static dev.dynaloom.it.keys.HandleFields.HANDLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import dev.dynaloom.annotations.Gsi;
import dev.dynaloom.annotations.KeyOnly;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Projection;
import dev.dynaloom.annotations.ProjectionOf;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.errors.InvalidRequestException;
import dev.dynaloom.errors.ItemExistsException;
import dev.dynaloom.errors.MappingException;
import dev.dynaloom.testkit.DynaloomTest;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

@DynaloomTest
class LowerCasedKeyTest {
  private static final String ODOS = "\u039F\u0394\u039F\u03A3";

  @Table
  @PartitionKey(name = "PK", template = "site#{site}", lowerCase = true)
  @SortKey(name = "SK", template = "{name}", lowerCase = true)
  @Gsi(name = "keys", partitionKey = "team", sortKey = "name", projection = Projection.KEYS_ONLY)
  @Gsi(name = "named", partitionKey = "team", projection = Projection.INCLUDE, include = "name")
  record Handle(@KeyOnly String site, String name, @Nullable String team) {}

  @ProjectionOf(Handle.class)
  record HandleName(String name) {}

  @Table
  @PartitionKey(name = "PK", template = "site#{site}", lowerCase = true)
  @SortKey(name = "SK", template = "{name}", lowerCase = true)
  @Gsi(name = "keys", partitionKey = "team", projection = Projection.KEYS_ONLY)
  record BareHandle(@KeyOnly String site, String name, @Nullable String team) {}

  @ProjectionOf(BareHandle.class)
  record BareName(String name) {}

  enum Grade {
    a,
    A,
    Top
  }

  @Table
  @PartitionKey(name = "PK", template = "{word}:{grade}", escaping = VERBATIM, lowerCase = true)
  record Graded(String word, @KeyOnly Grade grade) {}

  @Test
  void idsThatDifferOnlyInCaseAreOneItem(HandleRepository handles) {
    Handle ann = handles.insert(new Handle("web", "Ann", null));

    assertThatThrownBy(() -> handles.insert(new Handle("web", "ANN", null)))
        .isInstanceOf(ItemExistsException.class);
    assertThat(handles.getAll(List.of(new HandleKey("web", "ann"), new HandleKey("web", "ANN"))))
        .containsOnly(ann);
    assertThat(handles.update(new HandleKey("web", "ANN"), HANDLE.team().set("red")))
        .isEqualTo(new Handle("web", "Ann", "red"));
    handles.put(new Handle("web", "aNN", null));
    assertThat(handles.scan().consistent().list()).containsExactly(new Handle("web", "aNN", null));
  }

  @Test
  void aKeyOnlyPartMustReadBack(HandleRepository handles) {
    var schema = GradedSchema.tableSchema();

    assertThatThrownBy(() -> handles.put(new Handle("Web", "Ann", null)))
        .isInstanceOf(MappingException.class)
        .hasMessageContainingAll("site", "@KeyOnly");
    assertThatThrownBy(() -> schema.itemToMap(new Graded("x", Grade.A), true))
        .isInstanceOf(MappingException.class);
    for (Graded item : List.of(new Graded("X", Grade.a), new Graded("X", Grade.Top))) {
      assertThat(schema.mapToItem(schema.itemToMap(item, true))).isEqualTo(item);
    }
  }

  @Test
  void anIndexThatIncludesThePartGivesItsCase(HandleRepository handles) {
    handles.put(new Handle("web", "Ann", "red"));

    assertThat(handles.queryNamed("red").list()).extracting(it -> it.name()).containsExactly("Ann");
    assertThat(handles.queryKeys("red").list()).extracting(it -> it.name()).containsExactly("Ann");
    assertThat(handles.query("web").select(HandleNameProjection.HANDLE_NAME).list())
        .containsExactly(new HandleName("Ann"));
  }

  @Test
  void anIndexWithoutThePartDoesNotPassOffItsLowerCase(BareHandleRepository handles) {
    BareHandle ann = handles.put(new BareHandle("web", "Ann", "red"));

    assertThat(handles.queryKeys("red").list().get(0).toString())
        .contains("web")
        .doesNotContainIgnoringCase("ann");
    assertThat(handles.queryKeys("red").hydrate().list()).containsExactly(ann);
    assertThatThrownBy(() -> handles.queryKeys("red").select(BareNameProjection.BARE_NAME).list())
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining("does not project name");
  }

  @Test
  void aPrefixThatEndsInSigmaFindsBothOfItsForms(HandleRepository handles) {
    List<String> names = List.of(ODOS, ODOS + "\u03A4", ODOS.substring(0, 3) + "\u03A4");
    handles.putAll(names.stream().map(name -> new Handle("web", name, null)).toList());

    assertThat(handles.query("web").whereName().beginsWith(ODOS).consistent().list())
        .extracting(Handle::name)
        .containsExactlyElementsOf(names.subList(0, 2));
  }

  @Test
  void aSigmaThatDependsOnTheNextPartIsRefused() {
    assertThatThrownBy(
            () -> GradedSchema.tableSchema().itemToMap(new Graded(ODOS, Grade.Top), true))
        .isInstanceOf(MappingException.class)
        .hasMessageContainingAll("word", "sigma");
  }

  @Test
  void aKeyThatItsPartsDoNotGiveIsAnErrorWithAHint() {
    assertThatThrownBy(
            () ->
                HandleSchema.tableSchema()
                    .mapToItem(
                        Map.of("PK", fromS("site#web"), "SK", fromS("bob"), "name", fromS("Ann"))))
        .isInstanceOf(MappingException.class)
        .hasMessageContaining("SK");
    assertThatThrownBy(
            () ->
                HandleSchema.tableSchema()
                    .mapToItem(Map.of("PK", fromS("site#Web"), "SK", fromS("ann"))))
        .isInstanceOf(MappingException.class)
        .hasMessageContaining("lowerCase = false");
    assertThatThrownBy(
            () ->
                PhraseSchema.tableSchema()
                    .mapToItem(Map.of("PK", fromS("P#b"), "SK", fromS("x#y|\\z"))))
        .isInstanceOf(MappingException.class)
        .hasMessageContaining("Escaping.VERBATIM")
        .hasMessageContaining("add @Discriminator");
  }

  @Test
  void anItemWithoutTheAttributeReadsAsItsKey() {
    assertThat(
            HandleSchema.tableSchema()
                .mapToItem(Map.of("PK", fromS("site#web"), "SK", fromS("ann"))))
        .isEqualTo(new Handle("web", "ann", null));
  }
}
