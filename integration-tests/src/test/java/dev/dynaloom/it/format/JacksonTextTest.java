package dev.dynaloom.it.format;

import static org.assertj.core.api.Assertions.assertThat;
import static software.amazon.awssdk.services.dynamodb.model.AttributeValue.fromS;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonNaming;
import dev.dynaloom.annotations.Form;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.StoredAs;
import dev.dynaloom.annotations.Table;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Date;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** JSON text has the names that Jackson databind gives, wherever a class states them. */
class JacksonTextTest {
  private static final ObjectMapper JACKSON = new ObjectMapper();

  @Table
  record Blob(
      @PartitionKey String id,
      @StoredAs(Form.JSON) Named named,
      @StoredAs(Form.JSON) Received received,
      @StoredAs(Form.JSON) List<Object> numbers,
      @StoredAs(Form.JSON) Map<Date, Integer> byTime) {}

  record Named(
      Snake snake,
      UpperSnake upperSnake,
      Kebab kebab,
      Dotted dotted,
      Pascal pascal,
      Lower lower,
      Heir heir) {}

  record Received(Created created, Built built) {}

  record Unnamed(int innerName) {}

  /** Names at which ways of splitting words part. */
  @SuppressWarnings("checkstyle:MemberName")
  static class Words {
    public int myURLPath = 1;
    public int line2Of3 = 2;
    public int userID = 3;
    public int half_Done = 4;
    public int _rev = 5;
    public Unnamed heldValue = new Unnamed(6);

    @JsonProperty("keptAsIs")
    public int stated = 7;

    private int xCoord = 8;

    public int getXCoord() {
      return xCoord;
    }

    public void setXCoord(int it) {
      xCoord = it;
    }
  }

  @JsonNaming(PropertyNamingStrategies.SnakeCaseStrategy.class)
  static class Snake extends Words {}

  @JsonNaming(PropertyNamingStrategies.UpperSnakeCaseStrategy.class)
  static class UpperSnake extends Words {}

  @JsonNaming(PropertyNamingStrategies.KebabCaseStrategy.class)
  static class Kebab extends Words {}

  @JsonNaming(PropertyNamingStrategies.LowerDotCaseStrategy.class)
  static class Dotted extends Words {}

  @JsonNaming(PropertyNamingStrategies.UpperCamelCaseStrategy.class)
  static class Pascal extends Words {}

  @JsonNaming(PropertyNamingStrategies.LowerCaseStrategy.class)
  static class Lower extends Words {}

  interface Ancestor {
    @JsonProperty("n")
    String getName();

    @JsonIgnore
    String getSecret();

    @JsonIgnore
    String getShown();
  }

  static class Heir implements Ancestor {
    String name = "a";
    String secret = "b";
    String shown = "c";

    @Override
    public String getName() {
      return name;
    }

    @Override
    public String getSecret() {
      return secret;
    }

    @Override
    @JsonIgnore(false)
    public String getShown() {
      return shown;
    }
  }

  static class Created {
    final String firstName;

    @JsonCreator
    Created(@JsonProperty("first") String firstName) {
      this.firstName = firstName;
    }
  }

  @JsonDeserialize(builder = Built.Builder.class)
  static class Built {
    final String lastName;

    private Built(Builder builder) {
      lastName = builder.lastName;
    }

    static class Builder {
      private String lastName;

      @JsonProperty("last")
      Builder withLastName(String it) {
        lastName = it;
        return this;
      }

      Built build() {
        return new Built(this);
      }
    }
  }

  @Test
  void strategiesAndInheritedAnnotationsGiveJacksonsNames() throws IOException {
    Named named =
        new Named(
            new Snake(),
            new UpperSnake(),
            new Kebab(),
            new Dotted(),
            new Pascal(),
            new Lower(),
            new Heir());

    assertThat(JACKSON.readTree(written(new Blob("a", named, null, null, null), "named")))
        .isEqualTo(JACKSON.readTree(JACKSON.writeValueAsString(named)));
  }

  @Test
  void namesOnParametersAndBuildersCount() throws IOException {
    String text = "{\"created\":{\"first\":\"a\"},\"built\":{\"last\":\"b\"}}";
    Blob blob = read("received", text);

    assertThat(blob.received())
        .usingRecursiveComparison()
        .isEqualTo(JACKSON.readValue(text, Received.class));
    assertThat(written(blob, "received")).isEqualTo(text);
  }

  @Test
  void numbersOfADocumentKeepTheirScale() throws IOException {
    List<Object> numbers = List.of(1.0, 2f, 3, new BigDecimal("1.50"), new BigDecimal("1E+200"));
    String text = JACKSON.writeValueAsString(numbers);

    assertThat(written(new Blob("a", null, null, numbers, null), "numbers")).isEqualTo(text);
    assertThat(written(read("numbers", text), "numbers")).isEqualTo(text);
  }

  @Test
  void datesAreTextAsKeys() throws IOException {
    Map<Date, Integer> byTime = Map.of(Date.from(Golden.AT), 1);
    Blob blob = read("byTime", JACKSON.writeValueAsString(byTime));

    assertThat(blob.byTime()).isEqualTo(byTime);
    assertThat(
            JACKSON.readValue(written(blob, "byTime"), new TypeReference<Map<Date, Integer>>() {}))
        .isEqualTo(byTime);
  }

  private static Blob read(String attribute, String text) {
    return BlobSchema.tableSchema().mapToItem(Map.of("id", fromS("a"), attribute, fromS(text)));
  }

  private static String written(Blob blob, String attribute) {
    return BlobSchema.tableSchema().itemToMap(blob, true).get(attribute).s();
  }
}
