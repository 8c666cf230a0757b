package dev.dynaloom.it.keys;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.dynaloom.annotations.Converter;
import dev.dynaloom.annotations.PartitionKey;
import dev.dynaloom.annotations.SortKey;
import dev.dynaloom.annotations.Table;
import dev.dynaloom.errors.DynaloomException;
import dev.dynaloom.errors.MappingException;
import dev.dynaloom.it.format.CurrencyConverter;
import dev.dynaloom.testkit.DynaloomTest;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.enhanced.dynamodb.AttributeConverter;
import software.amazon.awssdk.enhanced.dynamodb.AttributeValueType;
import software.amazon.awssdk.enhanced.dynamodb.EnhancedType;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Keys, of a table or of a map, that pass through a converter of the caller's. */
class ConvertedKeyTest {
  public static final class BlankAsNull implements AttributeConverter<String> {
    @Override
    public AttributeValue transformFrom(String text) {
      return text.isBlank() ? AttributeValue.fromNul(true) : AttributeValue.fromS(text);
    }

    @Override
    public String transformTo(AttributeValue stored) {
      return stored.s();
    }

    @Override
    public EnhancedType<String> type() {
      return EnhancedType.of(String.class);
    }

    @Override
    public AttributeValueType attributeValueType() {
      return AttributeValueType.S;
    }
  }

  @Table
  @PartitionKey(name = "PK", template = "HALL#{hall}")
  record Booth(
      @Converter(BlankAsNull.class) String hall,
      @SortKey @Converter(BlankAsNull.class) String stand) {}

  static final class Untyped extends CurrencyConverter {
    @Override
    public AttributeValueType attributeValueType() {
      return null;
    }
  }

  @Table
  record Mint(@PartitionKey @Converter(Untyped.class) Currency currency) {}

  @Table
  record Purse(@PartitionKey String id, @Converter(Untyped.class) Map<Currency, Integer> coins) {}

  @Test
  @DynaloomTest
  void aKeyThatItsConverterDropsIsRefusedByName(BoothRepository booths) {
    assertRefusedEverywhere(booths, new Booth(" ", "s"), "hall");
    assertRefusedEverywhere(booths, new Booth("h", " "), "stand");
    assertRefused(() -> booths.query(" ").list(), "PK: is a key");
    assertRefused(() -> booths.query("h").whereStand().eq(" ").list(), "stand");
  }

  @Test
  void aTablesKeyNeedsAConverterThatStatesItsType() {
    assertThatThrownBy(MintSchema::tableSchema)
        .rootCause()
        .isInstanceOf(MappingException.class)
        .hasMessageContainingAll("currency", "attributeValueType() is null");
  }

  @Test
  void aMapsKeyNeedsAConverterThatStatesItsType() {
    Purse purse = new Purse("p", Map.of(Currency.getInstance("EUR"), 1));

    assertThatThrownBy(() -> PurseSchema.tableSchema().itemToMap(purse, true))
        .isInstanceOf(MappingException.class)
        .hasMessageContainingAll("coins", "attributeValueType() is null");
  }

  private static void assertRefusedEverywhere(BoothRepository booths, Booth booth, String name) {
    BoothKey key = new BoothKey(booth.hall(), booth.stand());
    assertRefused(() -> booths.put(booth), name);
    assertRefused(() -> booths.putAll(List.of(booth)), name);
    assertRefused(() -> booths.get(key), name);
    assertRefused(() -> booths.getAll(List.of(key)), name);
    assertRefused(() -> booths.deleteByKey(key), name);
  }

  private static void assertRefused(ThrowingCallable call, String name) {
    assertThatThrownBy(call).isInstanceOf(DynaloomException.class).hasMessageContaining(name);
  }
}
