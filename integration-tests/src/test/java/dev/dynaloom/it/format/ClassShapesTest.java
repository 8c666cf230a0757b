package dev.dynaloom.it.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.annotations.Flatten;
import dev.dynaloom.annotations.Format;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.errors.MappingException;
import dev.dynaloom.testkit.DynaloomTest;
import java.beans.Transient;
import java.util.List;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.enhanced.dynamodb.TableSchema;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbBean;
import software.amazon.awssdk.enhanced.dynamodb.mapper.annotations.DynamoDbPartitionKey;

/** Builders, flattened objects, and the members that count as stored. */
class ClassShapesTest {
  static class Draft {
    final String held;

    Draft(String held) {
      this.held = held;
    }

    Draft id(String id) {
      return new Draft(id);
    }
  }

  @Table
  static final class Poster {
    @PartitionKey final String id;

    private Poster(Draft draft) {
      id = draft.held;
    }

    static final class Builder extends Draft {
      Builder() {
        super("unset");
      }

      Poster build() {
        return new Poster(this);
      }
    }
  }

  static class Address {
    String city = "Oslo";
  }

  static final class Flat extends Address {
    int floor = 3;
  }

  record Stop(@Flatten Address at) {}

  @Table
  record Delivery(@PartitionKey String id, @Flatten Address to, List<Stop> stops) {}

  @Table
  static class Memo {
    @PartitionKey String id = "m";
    private String text = "kept";

    @Transient(false)
    String getText() {
      return text;
    }

    void setText(String text) {
      this.text = text;
    }
  }

  @Table(format = Format.ENHANCED)
  @DynamoDbBean
  public static class Jotting {
    private String id = "j";
    private String text = "skipped";

    @DynamoDbPartitionKey
    public String getId() {
      return id;
    }

    public void setId(String id) {
      this.id = id;
    }

    @Transient(false)
    public String getText() {
      return text;
    }

    public void setText(String text) {
      this.text = text;
    }
  }

  @Test
  @DynaloomTest
  void aCopyThatIsNoBuilderIsRefused(PosterRepository posters) {
    assertThatThrownBy(() -> posters.put(new Poster(new Draft("p"))))
        .isInstanceOf(MappingException.class)
        .hasMessageContainingAll("id()", "Make it return");
  }

  @Test
  @DynaloomTest
  void aSubclassIsRefusedWhereItWouldBeFlattened(DeliveryRepository deliveries) {
    assertThatThrownBy(() -> deliveries.put(new Delivery("d", new Flat(), List.of())))
        .isInstanceOf(MappingException.class)
        .hasMessageContainingAll("to", "what it adds would be lost");
    assertThatThrownBy(() -> deliveries.put(new Delivery("d", null, List.of(new Stop(new Flat())))))
        .isInstanceOf(MappingException.class)
        .hasMessageContaining("stops[0].at");

    deliveries.put(new Delivery("d", new Address(), List.of()));
    assertThat(deliveries.getConsistent("d").orElseThrow().to().city).isEqualTo("Oslo");
  }

  @Test
  void aMemberWithTransientFalseIsStored() {
    assertThat(MemoSchema.tableSchema().itemToMap(new Memo(), true)).containsOnlyKeys("id", "text");
  }

  @Test
  void aMigratedBeanSkipsTransientFalseAsTheEnhancedClientDoes() {
    assertThat(TableSchema.fromBean(Jotting.class).itemToMap(new Jotting(), true))
        .containsOnlyKeys("id")
        .isEqualTo(JottingSchema.tableSchema().itemToMap(new Jotting(), true));
  }
}
